"""What is to be guessed: a chance, a mean or the likeliest value."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from sheepwidgets.charts.simulation.groups import MOST_BARS, answer_name, are_numbers
from sheepwidgets.core.errors import quoted
from sheepwidgets.probability import Event, Question
from sheepwidgets.probability.operations import number
from sheepwidgets.probability.tail import Tail, mean_of
from sheepwidgets.questions.typed import likeliest, meanings_of
from sheepwidgets.scene.axes import percent_label, tick_label, ticks
from sheepwidgets.words import Catalogue, Joined, Mean, Precise, Probability, Refusal, Text

WORDS = Catalogue("sheepwidgets.questions.predict")
_FINEST = 10**100
"""A power can have more digits than kept work has room for."""


@dataclass(frozen=True)
class Quantity:
    """All of this is shown before the guess, so it depends on what can happen, not on how likely it is."""

    kind: str
    options: Sequence[Text]
    """What hands can be raised for: ranges, or the values themselves."""
    edges: Sequence[Fraction] = ()
    values: Sequence[Any] = ()

    def name(self, guess: Fraction) -> Text:
        if self.kind == "likeliest":
            return self.options[int(guess)]
        return Probability(guess, "percent") if self.kind == "chance" else Mean(guess, "decimal")

    def mark(self, edge: Fraction) -> Text:
        return percent_label(float(edge)) if self.kind == "chance" else tick_label(float(edge))

    def allows(self, guess: Fraction) -> bool:
        return self.edges[0] <= guess <= self.edges[-1] if self.edges else guess in range(len(self.options))

    def average(self, counts: Mapping[Any, int]) -> Fraction:
        """The mean, which for an event is its share."""
        return mean_of(counts, 1, number)

    def modes(self, counts: Mapping[Any, int]) -> list[int]:
        most = max(counts.values())
        return [place for place, value in enumerate(self.values) if counts.get(value) == most]

    def right_options(self, counts: Mapping[Any, int]) -> list[int]:
        """An answer on the edge between two ranges makes both right."""
        if self.kind == "likeliest":
            return self.modes(counts)
        answer = self.average(counts)
        return [place for place, (low, high) in enumerate(pairwise(self.edges)) if low <= answer <= high]

    def read(self, typed: str, lang: str) -> Fraction:
        """A typed guess. A chance of "1" could be certainty or 1%, so above 1 it needs its sign."""
        meant = [meaning.typed for meaning in likeliest(meanings_of(typed, lang), self.allows)]
        numbers = [
            each.value for each in meant if self.kind == "chance" or not (each.is_percent and each.step)
        ]
        guesses = sorted(set(filter(self.allows, numbers)))
        if len(guesses) > 1:
            raise Refusal(WORDS("unreadable.ambiguous", one=Precise(guesses[0]), other=Precise(guesses[1])))
        if guesses:
            return guesses[0].limit_denominator(_FINEST)
        low, high = self.mark(self.edges[0]), self.mark(self.edges[-1])
        raise Refusal(WORDS(f"unreadable.{self.kind}", low=low, high=high))


def quantity_for(question: Question, values: Sequence[Any], ask: str | None) -> Quantity:
    if ask not in (None, "likeliest", "mean"):
        raise Refusal(WORDS("error.ask", given=quoted(ask)))
    if isinstance(question, Event):
        if ask is not None:
            raise Refusal(WORDS("error.event"))
        return _ranges("chance", [Fraction(n, 10) for n in range(11)])
    if ask != "mean" and len(values) <= MOST_BARS:
        return Quantity("likeliest", [answer_name(question, value) for value in values], values=values)
    if ask == "likeliest":
        raise Refusal(WORDS("error.many_values", most=MOST_BARS))
    ends = [end for value in values for end in (_reach(value) if isinstance(value, Tail) else [value])]
    if not are_numbers(ends):
        raise Refusal(WORDS("error.not_numbers"))
    return _ranges("mean", [Fraction(str(mark)) for mark in ticks(float(min(ends)), float(max(ends)), 8)])


def _reach(tail: Tail) -> list[Any]:
    """A tail has no end, so the scale goes on to its mean, which is further out than the whole mean."""
    return [tail.last, round(tail.moment(1)) + tail.side]


def _ranges(kind: str, edges: list[Fraction]) -> Quantity:
    scale, unit = (100, "\u202f%") if kind == "chance" else (1, "")
    marks = [tick_label(float(edge * scale)) for edge in edges]
    return Quantity(kind, [Joined([low, "–", high, unit], "") for low, high in pairwise(marks)], edges)
