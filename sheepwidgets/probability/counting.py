"""Count the cases of several questions together, asking each experiment for no more than they need."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any

from sheepwidgets.words import Refusal

from .expression import Constant, Node, Operation, Reading, as_typed, experiments_of, in_order, value_of
from .limits import WORDS, Budget
from .operations import UNDEFINED, operate_on_columns
from .outcomes import Experiment, FairDice, Ordered, Wait, check_compatible
from .summaries import Row, Summaries, Summary, Ways


def count_values(node: Node, given: Node | None = None) -> dict[Any, int]:
    """{value: number of cases}, in order, among the cases that meet the condition."""
    nodes = [node] if given is None else list(dict.fromkeys([node, given]))
    check_compatible(experiments_of(nodes))
    table = joint(nodes, Budget())
    if given is not None:
        require_defined(given, [row[-1] for row in table])
    counts = {row[0]: ways for row, ways in table.items() if given is None or row[-1]}
    if given is not None and not counts:
        raise Refusal(WORDS("question.impossible", given=as_typed(given)))
    require_defined(node, list(counts))
    values = in_order(counts)
    return counts if values == list(counts) else {value: counts[value] for value in values}


def require_defined(node: Node, values: list[Any]) -> None:
    if UNDEFINED in values:
        waits = any(isinstance(experiment, Wait) for experiment in node.experiments)
        raise Refusal(WORDS("question.long_wait" if waits else "question.by_zero", question=as_typed(node)))


def joint(nodes: Sequence[Node], budget: Budget) -> Ways:
    """{the values of these distinct nodes: number of cases}, over all the experiments that they read."""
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
    return list(dict.fromkeys([*kept, *(node for node in opened.operands if node.experiments)]))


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
        part = joint(group, budget)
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
    if not isinstance(experiment, Ordered) or Summary("outcome") in summaries.values():
        outcomes = experiment.outcomes(budget)
        listed = [_column(node, experiment, outcomes) for node in nodes]
        return _pooled(listed, outcomes.values())
    probed: defaultdict[int, list[Node]] = defaultdict(list)
    for node in nodes:
        if node.position is not None:
            probed[node.position].append(node)
    distinct = list(dict.fromkeys(summaries.values()))
    probes = {index: _probe(experiment, index, asked) for index, asked in probed.items()}
    order: list[Node | Summary] = [*(node for asked in probed.values() for node in asked), *distinct]
    columns = [order.index(summaries.get(node, node)) for node in nodes]  # type: ignore[arg-type]
    return _select(experiment.tally(probes, Summaries(distinct), budget), columns)


def _probe(experiment: Experiment, index: int, nodes: list[Node]) -> Callable[[Any], Row]:
    return lambda item: tuple(value_of(node, {experiment: {index: item}}) for node in nodes)


def _select(table: Ways, columns: list[int]) -> Ways:
    """Rearrange the columns. None is dropped, so no two rows merge."""
    if columns == list(range(len(columns))):
        return table
    return {tuple([row[column] for column in columns]): ways for row, ways in table.items()}
