"""Count the cases of several questions together, asking each experiment for no more than they need."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import lcm
from operator import itemgetter
from typing import Any

from sheepwidgets.words import Refusal
from sheepwidgets.words.progress import progress

from .expression import (
    Constant,
    Node,
    Operation,
    Reading,
    as_typed,
    experiments_of,
    in_order,
    parts_of,
    value_of,
)
from .limits import MAX_DRAWS, WORDS, Budget, TooLarge
from .operations import UNDEFINED, operate_on_columns
from .outcomes import Endless, Experiment, FairDice, Ordered, check_compatible
from .summaries import Row, Summaries, Summary, Ways
from .tail import Beyond, Tail, gathering
from .unordered import tally_parts


def count_values(node: Node, given: Node | None = None, *, reach: int = 0) -> dict[Any, int]:
    """{value: its weight}, in order, among the cases that meet the condition."""
    counts = count_as_they_come(node, given, Budget(reach=reach))
    if Beyond in map(type, counts):
        counts = {
            row[0]: ways for row, ways in _with_tails([node], {(v,): n for v, n in counts.items()}).items()
        }
        tails = [value for value in counts if type(value) is Tail]
        values = in_order(value for value in counts if value not in tails)
        values = [*(t for t in tails if t.side < 0), *values, *(t for t in tails if t.side > 0)]
    else:
        values = in_order(counts)
    return counts if values == list(counts) else {value: counts[value] for value in values}


def count_as_they_come(node: Node, given: Node | None, budget: Budget) -> dict[Any, int]:
    """In no order, and with each `Beyond` apart."""
    nodes = [node] if given is None else list(dict.fromkeys([node, given]))
    check_compatible(experiments_of(nodes))
    with progress():
        table = _far_enough(
            nodes, budget, lambda row: UNDEFINED in row and (given is None or row[-1] is not False)
        )
    if given is not None:
        require_defined(given, [row[-1] for row in table])
    counts = {row[0]: ways for row, ways in table.items() if given is None or row[-1]}
    if given is not None and not counts:
        raise Refusal(WORDS("question.impossible", given=as_typed(given)))
    require_defined(node, list(counts))
    return counts


def require_defined(node: Node, values: list[Any]) -> None:
    if UNDEFINED in values:
        key = "question.long_wait" if _can_go_on([node]) else "question.by_zero"
        raise Refusal(WORDS(key, question=as_typed(node)))


def _can_go_on(nodes: Sequence[Node]) -> bool:
    return any(isinstance(experiment, Endless) for experiment in experiments_of(nodes))


def _far_enough(nodes: Sequence[Node], budget: Budget, is_open: Callable[[Row], bool]) -> Ways:
    """Follow waits and chains until their longer runs all give the same answer, as in steps <= 50."""
    if not _can_go_on(nodes):
        return _joint(nodes, budget)
    constants = [part.value for node in nodes for part in parts_of(node) if isinstance(part, Constant)]
    listed = [each for value in constants for each in (value if isinstance(value, frozenset) else [value])]
    table = _joint(nodes, budget)
    named = {number for number in listed if type(number) is int and 0 < number <= MAX_DRAWS}
    for reach in sorted({*sorted(named)[-1:], 32, 128, 400, MAX_DRAWS}):
        if not any(map(is_open, table)):
            break
        try:
            table = (
                _joint(nodes, Budget(reach=reach, is_brief=budget.is_brief))
                if reach > budget.reach
                else table
            )
        except TooLarge:
            break
    return table


def _with_tails(nodes: Sequence[Node], table: Ways) -> Ways:
    columns = [list(map(itemgetter(column), table)) for column in range(len(nodes))]
    for node, column in zip(nodes, columns, strict=True):
        tails = gathering({row[0]: ways for row, ways in _pooled([column], table.values()).items()})
        if tails is None:
            require_defined(node, [UNDEFINED])
        column[:] = map((tails or {}).get, column, column)
    return _pooled(columns, table.values())


def joint(nodes: Sequence[Node], budget: Budget) -> Ways:
    """{the values of these distinct nodes: weight}. Where every experiment is fair, a weight counts cases."""
    table = _far_enough(nodes, budget, lambda row: UNDEFINED in row)
    return _with_tails(nodes, table) if _can_go_on(nodes) else table


def _joint(nodes: Sequence[Node], budget: Budget) -> Ways:
    opened: list[tuple[Sequence[Node], Operation]] = []
    while len(groups := _independent_groups(nodes)) == 1:
        closed = [node for node in nodes if isinstance(node, Operation) and node.position is None]
        if not closed:
            break
        budget.spend(len(nodes))
        deepest = max(closed, key=lambda node: node.depth)
        opened.append((nodes, deepest))
        nodes = _with_operands(nodes, deepest)
    table = _product(nodes, groups, budget) if len(groups) > 1 else _read(nodes, budget)
    # Listing the rows has paid for a few operations on each.
    budget.spend(len(table) * max(0, len(opened) - 4) // 4)
    for wanted, operation in reversed(opened):
        table = _apply(operation, wanted, table, budget)
    return table


def _with_operands(nodes: Sequence[Node], opened: Operation) -> list[Node]:
    """The other nodes, followed by what is needed to work this one out."""
    kept = [node for node in nodes if node is not opened]
    operands = opened.operands[:1] if _branches_are_new(opened, kept) else opened.operands
    return list(dict.fromkeys([*kept, *(node for node in operands if node.experiments)]))


def _branches_are_new(opened: Operation, others: Sequence[Node]) -> bool:
    """Whether it is a stage whose branches nothing else reads, so that each can be counted alone."""
    if opened.symbol != "then":
        return False
    return set(experiments_of(opened.operands[1:])).isdisjoint(experiments_of([opened.operands[0], *others]))


def _branch_out(opened: Operation, nodes: Sequence[Node], before: Ways, budget: Budget) -> Ways:
    """Total probability: each row goes on by the branch that its first stage picks."""
    first, places, *branches = opened.operands
    assert isinstance(places, Constant)
    laws = [{(each.value,): 1} if isinstance(each, Constant) else _joint([each], budget) for each in branches]
    wholes = [sum(law.values()) for law in laws]
    common, column, at = lcm(*wholes), _with_operands(nodes, opened).index(first), nodes.index(opened)
    table: defaultdict[Row, int] = defaultdict(int)
    for row, ways in before.items():
        place = places.value.get(row[column])
        law, whole = ({(UNDEFINED,): 1}, 1) if place is None else (laws[place], wholes[place])
        budget.spend(len(law) * (1 + common.bit_length() // 2000))
        share = ways * (common // whole)
        for value, weight in law.items():
            table[row[:at] + value + row[at : len(nodes) - 1]] += share * weight
    return table


def _independent_groups(nodes: Sequence[Node]) -> list[list[Node]]:
    groups: list[tuple[set[Experiment], list[Node]]] = []
    for node in nodes:
        experiments, members = set(node.experiments), [node]
        for linked in [group for group in groups if not group[0].isdisjoint(node.experiments)]:
            groups.remove(linked)
            experiments |= linked[0]
            members = linked[1] + members
        groups.append((experiments, members))
    return [members for _, members in groups]


def _product(nodes: Sequence[Node], groups: list[list[Node]], budget: Budget) -> Ways:
    budget.foresee(_cases_to_list(nodes))
    table: Ways = {(): 1}
    for group in groups:
        part = _joint(group, budget)
        bits = min(max(table.values()), max(part.values())).bit_length()  # Long integers multiply slowly.
        budget.spend(len(table) * len(part) * (1 + bits // 500))
        table = {row + more: ways * other for row, ways in table.items() for more, other in part.items()}
    order = [node for group in groups for node in group]
    return _select(table, [order.index(node) for node in nodes])


def _cases_to_list(nodes: Sequence[Node]) -> int:
    """The cases of the rolls that .map reads whole, which is known before any is listed."""
    rolls, waiting = set(), list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, Operation):
            waiting += node.operands
        elif isinstance(node, Reading) and node.summary.kind == "outcome":
            rolls.add(node.experiment)
    return sum(roll.cases for roll in rolls if isinstance(roll, FairDice))


def _apply(opened: Operation, nodes: Sequence[Node], operands: Ways, budget: Budget) -> Ways:
    """The table of `nodes`, from the table that has one operation's operands in its place."""
    if _branches_are_new(opened, [node for node in nodes if node is not opened]):
        return _branch_out(opened, nodes, operands, budget)
    simpler = _with_operands(nodes, opened)
    columns = [list(map(itemgetter(column), operands)) for column in range(len(simpler))]
    inputs = [
        [node.value] * len(operands) if isinstance(node, Constant) else columns[simpler.index(node)]
        for node in opened.operands
    ]
    kept = columns[: len(nodes) - 1]
    kept.insert(nodes.index(opened), operate_on_columns(opened.symbol, inputs, budget))
    return _pooled(kept, operands.values())


def _pooled(columns: Sequence[Iterable[Any]], counts: Iterable[int]) -> Ways:
    """A table from its columns, with equal rows added up."""
    table: dict[Row, int] = {}
    for row, ways in zip(zip(*columns, strict=True), counts, strict=True):
        table[row] = table.get(row, 0) + ways
    return table


def _column(node: Node, experiment: Experiment, outcomes: Iterable[Any]) -> Iterable[Any]:
    if isinstance(node, Reading):
        return outcomes if node.summary.kind == "outcome" else map(node.summary.of, outcomes)
    return (value_of(node, {experiment: outcome}) for outcome in outcomes)


def _read(nodes: Sequence[Node], budget: Budget) -> Ways:
    """Count nodes of one experiment, each of which is a reading or depends on one position."""
    (experiment,) = experiments_of(nodes)
    summaries = {node: node.summary for node in nodes if isinstance(node, Reading) and node.position is None}
    distinct = list(dict.fromkeys(summaries.values()))
    if isinstance(experiment, Endless):
        return _select(experiment.tally(distinct, budget), list(map(distinct.index, summaries.values())))
    if not isinstance(experiment, Ordered) or Summary("outcome") in summaries.values():
        outcomes = experiment.outcomes(budget)
        listed = [_column(node, experiment, outcomes) for node in nodes]
        return _pooled(listed, outcomes.values())
    probed: defaultdict[int, list[Node]] = defaultdict(list)
    for node in nodes:
        if node.position is not None:
            probed[node.position].append(node)
    probes = {index: _probe(experiment, index, asked) for index, asked in probed.items()}
    order: list[Node | Summary] = [*(node for asked in probed.values() for node in asked), *distinct]
    columns = [order.index(summaries.get(node, node)) for node in nodes]  # type: ignore[arg-type]
    if any(summary.kind == "part" for summary in distinct):
        return _select(tally_parts(experiment, probes, distinct, budget), columns)
    return _select(experiment.tally(probes, Summaries(distinct), budget), columns)


def _probe(experiment: Experiment, index: int, nodes: list[Node]) -> Callable[[Any], Row]:
    return lambda item: tuple(value_of(node, {experiment: {index: item}}) for node in nodes)


def _select(table: Ways, columns: list[int]) -> Ways:
    """Rearrange the columns. None is dropped, so no two rows merge."""
    if columns == list(range(len(columns))):
        return table
    return {tuple([row[column] for column in columns]): ways for row, ways in table.items()}
