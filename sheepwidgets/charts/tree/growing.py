"""The stages of a question about dice and draws, of a bare experiment, and of several questions in turn."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from sheepwidgets.charts.grid.cases import places_read
from sheepwidgets.charts.naming import WORDS as CHARTS
from sheepwidgets.charts.naming import item_look, name_of, value_name
from sheepwidgets.charts.tree.names import answer, group_name, place_name
from sheepwidgets.charts.tree.remainder import Known, Place, items_at, law_given
from sheepwidgets.probability import Experiment, Question
from sheepwidgets.probability.counting import joint
from sheepwidgets.probability.experiments import Hand, Series
from sheepwidgets.probability.expression import Node, Operation, Reading, experiments_of, in_order, parts_of
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.outcomes import check_compatible
from sheepwidgets.probability.stages import Branch, Law, Stage
from sheepwidgets.probability.summaries import Row, Ways
from sheepwidgets.words import Refusal

_MOST_READABLE_CASES = 10_000


def of_experiment(experiment: Experiment, known: Known) -> Stage:
    """Every item has its branch, and every path runs to the end."""
    place = (experiment, len(known))
    items = items_at(place, known)
    out_of, is_last = sum(items.values()), len(known) + 1 == experiment.length
    branches = []
    for item, ways in items.items():
        grow = None if is_last else partial(of_experiment, experiment, {**known, place: item})
        branches.append(Branch(item_look(experiment, item).name, ways, out_of, {}, grow))
    return Stage(place_name(place, [experiment]), tuple(branches))


def of_question(node: Node) -> Stage:
    """One stage for each die or draw that is read. A path ends as soon as the value is settled."""
    places = [(experiment, index) for experiment, read in places_read([node]).items() for index in read]
    if not places:
        raise Refusal(CHARTS("refused.no_stage"))
    return _stage(node, places, {})


def _stage(node: Node, places: Sequence[Place], known: Known) -> Stage:
    place, budget = places[len(known)], Budget()
    items = items_at(place, known)
    looks, alike = _lookers(node, place), defaultdict(list)
    for item in items:
        alike[tuple(_seen_by(look, item) for look in looks)].append(item)

    groups: dict[Hashable, tuple[list[Any], Law]] = {}
    for members in alike.values():
        law = law_given(node, {**known, place: members[0]}, budget)
        budget.spend(10 + len(law))
        key = ("settled", *law) if len(law) == 1 else ("open", members[0])
        groups.setdefault(key, ([], law))[0].extend(members)

    probes = [part for part in dict.fromkeys(parts_of(node)) if _reads_only(part, place)]
    out_of, branches = sum(items.values()), list[Branch]()
    for members, law in groups.values():
        grow = partial(_stage, node, places, {**known, place: members[0]}) if len(law) > 1 else None
        name = group_name(place[0], members, items, probes)
        ways = sum(items[item] for item in members)
        branches.append(Branch(name, ways, out_of, law, grow, place=len(branches)))
    if len(branches) == 2 and all(isinstance(value, bool) for value in branches[0].law):
        branches.sort(key=lambda branch: -branch.law.get(True, 0))
    return Stage(place_name(place, node.experiments), tuple(branches))


def _reads_only(node: Node, place: Place) -> bool:
    return isinstance(node, Operation) and node.experiments == (place[0],) and node.position == place[1]


def _lookers(node: Node, place: Place) -> list[Node]:
    """The largest parts of a question that the item at this place can change, each by one of its traits.

    An item that is not put back changes the later draws too, so what those ask of it also counts.
    """
    experiment, index = place
    if experiment not in node.experiments:
        return []
    if node.position is not None:
        stays_out = isinstance(experiment, Hand) and not experiment.replace
        return [node] if node.position == index or (stays_out and node.position > index) else []
    if isinstance(node, Operation):
        return [look for operand in node.operands for look in _lookers(operand, place)]
    return [node]


def _seen_by(look: Node, item: Any) -> Any:
    if look.position is not None:
        return answer(look, item)
    return item in look.summary.items if isinstance(look, Reading) and look.summary.kind == "count" else item


def of_sequence(questions: Sequence[Question]) -> Stage:
    """One stage for each question, given those before it. The laws are those of the last."""
    nodes = list(dict.fromkeys(question.node for question in questions))
    check_compatible(experiments_of(nodes))
    columns = [nodes.index(question.node) for question in questions]
    table = {tuple(row[column] for column in columns): ways for row, ways in joint(nodes, Budget()).items()}
    return _step(questions, table, 0)


def _step(questions: Sequence[Question], table: Ways, depth: int) -> Stage:
    by_value: defaultdict[Any, dict[Row, int]] = defaultdict(dict)
    for row, ways in table.items():
        by_value[row[depth]][row] = ways
    values, whole = in_order(by_value), sum(table.values())
    if all(isinstance(value, bool) for value in values):
        values.reverse()
    chances = [Fraction(sum(by_value[value].values()), whole) for value in values]
    out_of = _textbook_whole([question.node for question in questions[: depth + 1]], chances, whole)
    branches = []
    for value, chance in zip(values, chances, strict=True):
        last: Counter[Any] = Counter()
        for row, ways in by_value[value].items():
            last[row[-1]] += ways
        law = {end: Fraction(ways, last.total()) for end, ways in last.items()}
        grow = partial(_step, questions, by_value[value], depth + 1) if depth + 1 < len(questions) else None
        below = out_of or chance.denominator
        branches.append(Branch(value_name(value), int(chance * below), below, law, grow))
    return Stage(name_of(questions[depth]), tuple(branches))


def _textbook_whole(nodes: Sequence[Node], chances: Sequence[Fraction], cases: int) -> int | None:
    """The faces of the die or the items left in the bag; else the cases left; None where fractions reduce."""
    *earlier, node = nodes
    wholes = [cases] if cases <= _MOST_READABLE_CASES else []
    experiment = node.experiments[0]
    if node.position is not None and isinstance(experiment, Series):
        size = sum(items_at((experiment, node.position), {}).values())
        if isinstance(experiment, Hand) and not experiment.replace:
            drawn = {other.position for other in earlier if other.experiments == (experiment,)}
            size -= len(drawn - {None, node.position})
        wholes.insert(0, size)
    return next((whole for whole in wholes if all(whole % p.denominator == 0 for p in chances)), None)
