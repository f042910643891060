"""Cases that are too many to draw, or not equally likely, in groups with their weights."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, inf, prod
from numbers import Rational
from typing import Any

from sheepwidgets.charts.grid.cases import number_of_cases, places_read, simple_events, variables_behind
from sheepwidgets.probability.counting import joint
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import (
    Constant,
    Node,
    Reading,
    experiments_of,
    has_equal_cases,
    in_order,
)
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.tail import Tail

MOST_GROUPS = 48
_MOST_ROWS = 16
_MOST_COUNTED = 10**6


@dataclass(frozen=True)
class Group:
    first: tuple[Any, ...]
    """The value of each variable that the cases are grouped by."""
    last: tuple[Any, ...]
    """The same, unless the group is a range."""
    value: Any
    cases: int
    kept: int
    """How many of them the condition leaves."""


@dataclass(frozen=True)
class Grouping:
    by: Sequence[Node]
    groups: Sequence[Group]
    are_cases: bool
    """Whether the weights count equally likely cases, few enough to read. If not, probabilities are shown."""

    @property
    def whole(self) -> int:
        return sum(group.cases for group in self.groups)


def _stages(node: Node) -> list[Node]:
    """The results that settle it, in the order in which they come."""
    if isinstance(node, Constant):
        return []
    if isinstance(node, Reading):
        hand = node.experiment
        is_short = isinstance(hand, Hand) and node.position is None and 1 < hand.length <= 3
        return [hand[n].node for n in range(hand.length)] if is_short and isinstance(hand, Hand) else [node]
    if node.symbol == "then" and experiments_of(node.operands[2:]):
        return [*_stages(node.operands[0]), node]
    return [node] if node.symbol == "[]" else [each for operand in node.operands for each in _stages(operand)]


def group_cases(question: Node, given: Node | None) -> Grouping:
    """By the first that can be shown of its stages, what it compares, its parts and its own value."""
    nodes = [question, given] if given else [question]
    are_equal = has_equal_cases(*nodes)
    are_cases = are_equal and number_of_cases(places_read(nodes)) < _MOST_COUNTED
    stages = {
        (n.experiment, n.summary) if isinstance(n, Reading) else n: n for node in nodes for n in _stages(node)
    }
    for by in [
        *([] if are_equal else [list(stages.values())]),
        variables_behind(question),
        simple_events(question),
    ]:
        most = _MOST_ROWS if are_cases else MOST_GROUPS
        try:
            if len(by) > 1 and (len(by) > 4 or prod(len(joint([n], Budget())) for n in by) > most):
                continue
            groups = _count(by, question, given)
        except ValueError:  # Over the limit of cases, which the question alone is not.
            continue
        changes = len(list(groupby(groups, lambda group: group.value)))
        if len(groups) <= MOST_GROUPS or by[0] is question or (_are_numbers(groups) and changes <= 8):
            return Grouping(by, groups, are_cases)
    return Grouping([question], _count([question], question, given), are_cases)


def fold(groups: Sequence[Group], lit: Any) -> list[Group]:
    """Neighbours joined into ranges until they are few enough. No range mixes lit cases with others."""
    if len(groups) <= MOST_GROUPS:
        return list(groups)
    size = next(n for n in (5, 10, 20, 50, 100, ceil(len(groups) / 30)) if len(groups) <= 30 * n)
    runs = [list(run) for _, run in groupby(groups, lambda group: group.value == lit)]
    parts = [run[start : start + size] for run in runs for start in range(0, len(run), size)]
    return [
        Group(p[0].first, p[-1].last, p[0].value, sum(g.cases for g in p), sum(g.kept for g in p))
        for p in parts
    ]


def _are_numbers(groups: Sequence[Group]) -> bool:
    return all(isinstance(group.first[0], Rational | Tail) for group in groups)


def _count(by: Sequence[Node], question: Node, given: Node | None) -> list[Group]:
    nodes = list(dict.fromkeys([*by, question, *([given] if given else [])]))
    # The draws that nothing reads multiply every count alike.
    unread = prod(each.cases for each in experiments_of(nodes)) // number_of_cases(places_read(nodes))
    unread = unread if has_equal_cases(*nodes) else 1
    counts: dict[tuple[Any, ...], tuple[Any, int, int]] = {}
    for row, ways in joint(nodes, Budget()).items():
        key, kept = row[: len(by)], given is None or row[nodes.index(given)] is True
        _, cases, left = counts.get(key, (None, 0, 0))
        counts[key] = row[nodes.index(question)], cases + ways // unread, left + kept * ways // unread
    return [Group(key, key, *counts[key]) for key in in_reading_order(counts)]


def in_reading_order(keys: Iterable[tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    """Yes before no, and a tail such as "> 20" at its end of the numbers."""

    def place(value: Any) -> Any:
        return (
            value.side * inf if isinstance(value, Tail) else not value if isinstance(value, bool) else value
        )

    places = {tuple(map(place, key)): key for key in keys}
    return [places[each] for each in in_order(places)]
