"""The rows or the columns of a two-way table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil
from typing import Any

from sheepwidgets.charts.naming import WORDS as CHARTS
from sheepwidgets.charts.naming import name_of, value_look, value_name
from sheepwidgets.charts.units import along_axis
from sheepwidgets.probability import Event, Question
from sheepwidgets.probability.expression import in_order
from sheepwidgets.probability.tail import Tail
from sheepwidgets.words import Catalogue, Joined, Refusal, Text

WORDS = Catalogue("sheepwidgets.charts.two_way")
MOST_VALUES = 13
_CLASSES = 6


@dataclass(frozen=True)
class Span:
    """A class of numbers, with both ends included. None leaves an end open."""

    first: Any
    last: Any


@dataclass(frozen=True)
class Side:
    """The rows or the columns. An event has two: it happens, then it does not."""

    question: Question
    letter: str
    values: Sequence[Any]
    totals: Sequence[int]

    @property
    def is_event(self) -> bool:
        return isinstance(self.question, Event)

    @property
    def is_grouped(self) -> bool:
        return isinstance(self.values[0], Span)

    def event(self, place: int) -> Event:
        question, value = self.question, self.values[place]
        if isinstance(question, Event):
            return ~question if place else question
        event: Event
        if isinstance(value, Tail):
            event = question > value.last if value.side > 0 else question < value.last
        elif not isinstance(value, Span):
            event = question == value
        elif value.first is None or value.last is None:
            event = question <= value.last if value.first is None else question >= value.first
        else:
            event = (question >= value.first) & (question <= value.last)
        return event

    def symbol(self, place: int, *, negated: bool = False) -> Text:
        value = self.values[place]
        if self.is_event:
            return WORDS("not", event=self.letter) if bool(place) != negated else self.letter
        if isinstance(value, Span) and value.first == value.last:
            value = value.first
        if isinstance(value, Tail):
            words = [self.letter, ("><", "≤≥")[negated][value.side < 0], value_name(value.last)]
        elif not isinstance(value, Span):
            words = [self.letter, "=≠"[negated], value_look(self.question.node, value).name]
        elif value.first is None:
            words = [self.letter, "≤>"[negated], value_name(value.last)]
        elif value.last is None:
            words = [self.letter, "≥<"[negated], value_name(value.first)]
        else:
            words = [value_name(value.first), "≤", self.letter, "≤", value_name(value.last)]
            if negated:
                return WORDS("outside", span=Joined(words, "\xa0"))
        return Joined(words, "\xa0")

    def legend(self) -> Text:
        return WORDS("legend", letter=self.letter, name=name_of(self.question))


def headings(question: Question, weights: Mapping[Any, int]) -> dict[Any, Any]:
    """The heading that each value comes under, in order. Too many numbers are grouped in classes."""
    if isinstance(question, Event):
        return {True: True, False: False}
    is_numeric = all(isinstance(value, int | float | Fraction | Tail) for value in weights)
    values = sorted(weights, key=along_axis) if is_numeric else in_order(weights)
    if len(values) <= MOST_VALUES:
        return {value: value for value in values}
    if not is_numeric:
        raise Refusal(CHARTS("refused.many_values", question=repr(question), n=len(values), most=MOST_VALUES))
    # The classes share out the middle 98% evenly, and the first and the last take in the rest.
    so_far = list(accumulate(weights[value] for value in values))
    low, high = (sum(100 * n < share * so_far[-1] for n in so_far) for share in (1, 99))
    size = ceil((high - low + 1) / _CLASSES)
    inner = range(1 + isinstance(values[0], Tail), len(values) - isinstance(values[-1], Tail))
    cuts = [cut for cut in range(low + size, high + 1, size) if cut in inner] or [
        max(inner[0], min(low, inner[-1]))
    ]
    return {
        value: Span(values[start] if start else None, values[stop - 1] if stop < len(values) else None)
        for start, stop in pairwise([0, *cuts, len(values)])
        for value in values[start:stop]
    }
