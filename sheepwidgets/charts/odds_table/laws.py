"""The numbers behind an odds table: distributions on one axis, and a threshold across them."""

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import isqrt
from typing import Any

from sheepwidgets.charts.odds_table.controls import WORDS
from sheepwidgets.charts.units import Unit, along_axis, unit_of
from sheepwidgets.probability import Event, Question, Variable
from sheepwidgets.probability.counting import count_values
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, in_order
from sheepwidgets.probability.floats import exact
from sheepwidgets.probability.tail import Tail, mean_of, tail
from sheepwidgets.words import Refusal

MODES = {"exactly": operator.eq, "at least": operator.ge, "at most": operator.le}
SIGNS = {"exactly": "=", "at least": "≥", "at most": "≤"}
_MODE_OF = {"==": "exactly", ">=": "at least", ">": "at least", "<=": "at most", "<": "at most"}
_MOST_FILLED = 40


def is_number(value: object) -> bool:
    return isinstance(value, int | Fraction) and not isinstance(value, bool)


@dataclass(frozen=True)
class AxisLaw:
    """The cases or weights of one variable, for each value of the axis."""

    variable: Variable
    values: Sequence[Any]
    ways: Sequence[int]
    unit: Unit
    counts: Mapping[Any, int]
    """By its own values, whose tails know their mean."""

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
        return mean_of(self.counts, 1)

    @cached_property
    def variance(self) -> Fraction:
        return mean_of(self.counts, 2) - self.mean**2

    @property
    def deviation(self) -> Fraction:
        """The square root of the variance, to nine places."""
        return Fraction(isqrt(int(self.variance * 10**18)), 10**9)

    def quantile(self, level: Fraction) -> Any:
        """The least value v for which P(X ≤ v) is at least `level`."""
        return self.values[bisect_left(self.before, level * self.whole) - 1]

    def interval(self, level: Fraction) -> tuple[Any, Any]:
        """The fluctuation interval: the shortest that leaves at most half of 1 − `level` on each side."""
        outside = (1 - level) / 2
        return self.values[bisect_right(self.before, outside * self.whole) - 1], self.quantile(1 - outside)


def are_numbers(values: Iterable[Any]) -> bool:
    return all(is_number(value) or isinstance(value, Tail) for value in values)


def laws_of(variables: Sequence[Variable], given: Event | None, reach: int = 0) -> list[AxisLaw]:
    """Waits and chains are followed for at least `reach` steps."""
    counted = [_counts(variable, given, reach) for variable in variables]
    seen = [value for _, counts in counted for value in counts]
    if len({all(isinstance(value, bool) for value in counts) for _, counts in counted}) > 1:
        raise Refusal(WORDS("refused.yes_and_no"))
    place_of = _places(seen)
    values = list(dict.fromkeys(place_of.values()))
    laws = []
    for variable, (unit, counts) in zip(variables, counted, strict=True):
        ways = dict.fromkeys(values, 0)
        for value, number in counts.items():
            ways[place_of[value]] += number
        laws.append(AxisLaw(variable, values, list(ways.values()), unit, counts))
    return laws


def _places(seen: Sequence[Any]) -> dict[Any, Any]:
    """The value of the axis that each value comes under, in order. The longest tail takes in the others."""
    if all(isinstance(value, bool) for value in seen):
        return {False: False, True: True}
    if not are_numbers(seen):
        return {value: value for value in in_order(dict.fromkeys(seen))}
    numbers = [value for value in seen if is_number(value)]
    if (
        numbers
        and all(type(value) is int for value in numbers)
        and max(numbers) - min(numbers) < _MOST_FILLED
    ):
        seen = [*seen, *range(min(numbers), max(numbers))]
    places = {value: value for value in sorted(set(seen), key=along_axis)}
    for side in (-1, 1):
        if edges := [side * value.last for value in seen if isinstance(value, Tail) and value.side == side]:
            edge = min(edges)
            rest = tail(side * edge, {}, side)
            places |= {value: rest for value in places if side * along_axis(value) > edge}
    return places


def _counts(variable: Variable, given: Event | None, reach: int = 0) -> tuple[Unit, Mapping[Any, int]]:
    condition = None if given is None else given.node
    unit, each = unit_of([variable.node] if condition is None else [variable.node, condition])
    counts: dict[Any, int] = {}
    for value, ways in count_values(variable.node, condition, reach=reach).items():
        counts[exact(value)] = counts.get(exact(value), 0) + ways // each
    return unit, counts


def opening(questions: Sequence[Question]) -> tuple[list[Variable], tuple[Any, ...] | None]:
    """The variables to show, and the mode and threshold that the events share. Other events are yes or no."""
    split = [_split(question.node) if isinstance(question, Event) else None for question in questions]
    cuts = {part and part[1:] for part, q in zip(split, questions, strict=True) if isinstance(q, Event)}
    if len(cuts) == 1 and (cut := cuts.pop()):
        return [part[0] if part else Variable(q.node) for part, q in zip(split, questions, strict=True)], cut
    return [Variable(question.node) for question in questions], None


def _split(node: Node) -> tuple[Any, ...] | None:
    """The variable, the mode, the threshold and, for "between", the upper end."""
    if isinstance(node, Operation) and node.symbol == "&":
        ends = {part[1]: part for part in map(_split, node.operands) if part}
        if ends.keys() != {"at least", "at most"}:
            return None
        (variable, _, low), (other, _, high) = ends["at least"], ends["at most"]
        return (variable, "between", low, high) if _same(variable.node, other.node) and low <= high else None
    if not isinstance(node, Operation) or node.symbol not in _MODE_OF:
        return None
    left, right = node.operands
    if not isinstance(right, Constant):
        return None
    variable, threshold = Variable(left), exact(right.value)
    try:
        values = list(_counts(variable, None)[1])
    except ValueError:  # Only the condition makes the variable defined, so the event stays whole.
        return None
    if not (is_number(threshold) and are_numbers(values)):
        is_a_bar = node.symbol == "==" and threshold in values
        return (variable, "exactly", values[values.index(threshold)]) if is_a_bar else None
    if node.symbol in (">", "<"):
        side = 1 if node.symbol == ">" else -1
        beyond = [value for value in values[::side] if side * along_axis(value) > side * threshold]
        threshold = beyond[0] if beyond else None
        if any(isinstance(v, Tail) and v.side * exact(right.value) > v.side * v.last for v in values):
            return None
    return None if threshold is None else (variable, _MODE_OF[node.symbol], threshold)


def _same(a: Node, b: Node) -> bool:
    """`roll.total` is a new node each time that it is written."""
    if isinstance(a, Reading) and isinstance(b, Reading):
        return a.experiment is b.experiment and a.summary == b.summary
    return a is b
