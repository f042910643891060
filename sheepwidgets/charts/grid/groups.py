"""Cases that are too many to draw, or weighted, in groups with their counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, prod
from numbers import Rational
from typing import Any

from sheepwidgets.charts.grid.cases import number_of_cases, places_read, simple_events, variables_behind
from sheepwidgets.probability.counting import joint
from sheepwidgets.probability.expression import Node, experiments_of, in_order
from sheepwidgets.probability.limits import Budget

MOST_GROUPS = 48
_MOST_ROWS = 16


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


def group_cases(question: Node, given: Node | None) -> Grouping:
    """By what the event compares if that can be shown, else by its parts, else by its own value."""
    for by in variables_behind(question), simple_events(question):
        try:
            if len(by) > 1 and (len(by) > 4 or prod(len(joint([n], Budget())) for n in by) > _MOST_ROWS):
                continue
            groups = _count(by, question, given)
        except ValueError:  # Over the limit of cases, which the question alone is not.
            continue
        changes = len(list(groupby(groups, lambda group: group.value)))
        if len(groups) <= MOST_GROUPS or by[0] is question or (_are_numbers(groups) and changes <= 8):
            return Grouping(by, groups)
    return Grouping([question], _count([question], question, given))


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
    return all(isinstance(group.first[0], Rational) for group in groups)


def _count(by: Sequence[Node], question: Node, given: Node | None) -> list[Group]:
    nodes = list(dict.fromkeys([*by, question, *([given] if given else [])]))
    # The draws that nothing reads multiply every count alike.
    unread = prod(each.cases for each in experiments_of(nodes)) // number_of_cases(places_read(nodes))
    counts: dict[tuple[Any, ...], tuple[Any, int, int]] = {}
    for row, ways in joint(nodes, Budget()).items():
        key, kept = row[: len(by)], given is None or row[nodes.index(given)] is True
        _, cases, left = counts.get(key, (None, 0, 0))
        counts[key] = row[nodes.index(question)], cases + ways // unread, left + kept * ways // unread
    return [Group(key, key, *counts[key]) for key in in_order(counts)]
