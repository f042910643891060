"""The numbers behind an odds table: distributions on one axis, and a threshold across them."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import isqrt
from typing import Any

from sheepwidgets.charts.grid.cases import unread_ways
from sheepwidgets.charts.odds_table.controls import WORDS
from sheepwidgets.probability import Event, Question, Variable, count_cases
from sheepwidgets.probability.expression import Constant, Operation, in_order
from sheepwidgets.probability.floats import exact
from sheepwidgets.words import Refusal

MODES = {"exactly": operator.eq, "at least": operator.ge, "at most": operator.le}
SIGNS = {"exactly": "=", "at least": "≥", "at most": "≤"}
_MODE_OF = {"==": "exactly", ">=": "at least", ">": "at least", "<=": "at most", "<": "at most"}
_MOST_FILLED = 40


def is_number(value: object) -> bool:
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


@dataclass(frozen=True)
class AxisLaw:
    """The cases of one variable, for each value of the axis."""

    variable: Variable
    values: Sequence[Any]
    ways: Sequence[int]

    @cached_property
    def before(self) -> list[int]:
        """The cases that lie before each place on the axis."""
        return [0, *accumulate(self.ways)]

    @property
    def whole(self) -> int:
        return self.before[-1]

    def within(self, places: range) -> int:
        return self.before[places.stop] - self.before[places.start] if places else 0

    @cached_property
    def mean(self) -> Fraction:
        return self._moment(1)

    @cached_property
    def variance(self) -> Fraction:
        return self._moment(2) - self.mean**2

    @property
    def deviation(self) -> Fraction:
        """The square root of the variance, to nine places."""
        return Fraction(isqrt(int(self.variance * 10**18)), 10**9)

    def _moment(self, power: int) -> Fraction:
        return Fraction(sum(v**power * n for v, n in zip(self.values, self.ways, strict=True)), self.whole)


def laws_of(variables: Sequence[Variable], given: Event | None) -> list[AxisLaw]:
    counted = [_counts(variable, given) for variable in variables]
    if len({all(isinstance(value, bool) for value in counts) for counts in counted}) > 1:
        raise Refusal(WORDS("refused.yes_and_no"))
    values = in_order(dict.fromkeys(value for counts in counted for value in counts))
    if all(isinstance(value, bool) for value in values):
        values = [False, True]
    elif all(type(value) is int for value in values) and values[-1] - values[0] < _MOST_FILLED:
        values = list(range(values[0], values[-1] + 1))
    return [
        AxisLaw(variable, values, [counts.get(value, 0) for value in values])
        for variable, counts in zip(variables, counted, strict=True)
    ]


def _counts(variable: Variable, given: Event | None) -> Mapping[Any, int]:
    counts: dict[Any, int] = {}
    cases = count_cases(variable, given=given)
    unread = unread_ways([variable.node] if given is None else [variable.node, given.node])
    for value, ways in cases.by_value.items():
        counts[exact(value)] = counts.get(exact(value), 0) + ways // unread
    return counts


def opening(questions: Sequence[Question]) -> tuple[list[Variable], tuple[str, Any] | None]:
    """The variables to show, and the mode and threshold that the events share. Other events are yes or no."""
    split = [_split(question) if isinstance(question, Event) else None for question in questions]
    cuts = {part and part[1:] for part, q in zip(split, questions, strict=True) if isinstance(q, Event)}
    if len(cuts) == 1 and (cut := cuts.pop()):
        return [part[0] if part else Variable(q.node) for part, q in zip(split, questions, strict=True)], cut
    return [Variable(question.node) for question in questions], None


def _split(event: Event) -> tuple[Variable, str, Any] | None:
    node = event.node
    if not isinstance(node, Operation) or node.symbol not in _MODE_OF:
        return None
    left, right = node.operands
    if not isinstance(right, Constant):
        return None
    variable, threshold = Variable(left), exact(right.value)
    try:
        values = list(_counts(variable, None))
    except ValueError:  # Only the condition makes the variable defined, so the event stays whole.
        return None
    if not (is_number(threshold) and all(map(is_number, values))):
        return (variable, "exactly", threshold) if node.symbol == "==" and threshold in values else None
    if node.symbol == ">":
        threshold = min((value for value in values if value > threshold), default=None)
    elif node.symbol == "<":
        threshold = max((value for value in values if value < threshold), default=None)
    return None if threshold is None else (variable, _MODE_OF[node.symbol], threshold)
