"""Exercises whose answer is a number: a probability, a count of cases, or a mean."""

import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from sheepwidgets.probability import E, Event, Question
from sheepwidgets.probability.experiments import Hand, Weighted
from sheepwidgets.probability.expression import Operation
from sheepwidgets.probability.measures import count_cases
from sheepwidgets.probability.operations import number
from sheepwidgets.teaching.exercise.rounding import fits, fits_roughly, is_near
from sheepwidgets.teaching.exercise.slips import at_least_one_of, is_from_a_bag, misreadings
from sheepwidgets.teaching.exercise.task import RIGHT, WORDS, WRONG, Mark, Task, sent_back, slipped
from sheepwidgets.teaching.typed import LONGEST, Typed, read_number
from sheepwidgets.words import Joined, Mean, Text, Whole

Slips = Callable[[], list[tuple[str, Fraction]]]
"""What each slip leads to. It can be slow to count, and an exact answer does not need it."""

_TOO_LONG_TO_READ, _TOO_MANY_TO_NAME = 10**9, 10**5
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})+")


class NumberTask(Task):
    def __init__(self, kind: str, question: Question, given: Event | None) -> None:
        self.kind, self.question, self.given = kind, question, given
        self.experiments = question.node.experiments
        self.cases = count_cases(question, given=given)
        self.answer = self._measure(question, given)

    def _measure(self, question: Question, given: Event | None) -> Fraction:
        """An event's probability is its mean."""
        if self.kind == "count":
            return Fraction(count_cases(question, given=given).favourable)
        return E(question, given=given)

    @cached_property
    def slips(self) -> list[tuple[str, Fraction]]:
        """What each slip leads to. One that leads to the right answer is no slip here."""
        found = []
        for slip, question, given in misreadings(self.question, self.given):
            with suppress(ValueError):  # the misread question may be impossible, or too large to count
                found.append((slip, self._measure(question, given)))
        node = self.question.node
        if isinstance(node, Operation) and node.symbol == "|":
            with suppress(ValueError):
                parts = [self._measure(Event(part), self.given) for part in node.operands]
                found.append(("overlap_counted_twice", parts[0] + parts[1]))
        if (counted := at_least_one_of(self.question)) is not None and self.kind == "probability":
            found.append(("chances_added", E(counted, given=self.given)))
        if self.kind == "mean":
            with suppress(TypeError):  # an endless wait has no list of values
                values = [number(value) for value in self.cases.by_value]
                found.append(("unweighted_mean", Fraction(sum(values), len(values))))
        return [(slip, value) for slip, value in found if value != self.answer]

    def mark(self, typed: str) -> Mark:
        return mark_number(self.kind, typed, self.answer, lambda: self.slips)

    def hint(self) -> Text:
        if self.kind != "probability":
            return WORDS(f"hint.{self.kind}")
        if self.given is not None:
            return WORDS("hint.given")
        for hand in self.question.node.experiments:
            if isinstance(hand, Hand) and is_from_a_bag(hand):
                return WORDS("hint.put_back" if hand.replace else "hint.kept_out")
        return WORDS("hint.probability")

    def solution(self) -> Text:
        ways, whole = Whole(self.cases.favourable), Whole(self.cases.whole)
        if self.kind == "mean":
            return WORDS("solution.mean", mean=exact_and_rounded(self.answer))
        if self.kind == "count":
            return WORDS("solution.count", ways=ways, whole=whole)
        is_weighted = any(isinstance(each, Weighted) for each in self.question.node.experiments)
        if self.cases.whole >= _TOO_MANY_TO_NAME or is_weighted:
            return WORDS("solution.chance", chance=exact_and_rounded(self.answer))
        return WORDS("solution.probability", ways=ways, whole=whole, chance=exact_and_rounded(self.answer))


def mark_number(kind: str, typed: str, answer: Fraction, slips: Slips) -> Mark:
    if kind == "count" and len(typed) <= LONGEST and _THOUSANDS.fullmatch(typed.strip()):
        typed = typed.replace(",", "")
    read = read_number(typed)
    if read is None or (read.is_percent and kind != "probability"):
        return sent_back(WORDS(f"form.{kind}"))
    if read.value == answer:
        return RIGHT
    if kind != "count":
        return _mark_inexact(kind, read, answer, slips)
    if read.value.denominator != 1 or read.value < 0:
        return sent_back(WORDS("form.count"))
    return next((slipped(slip) for slip, value in slips() if value == read.value), WRONG)


def _mark_inexact(kind: str, read: Typed, answer: Fraction, slips: Slips) -> Mark:
    slip = next((slip for slip, value in slips() if fits(read, value)), None)
    if fits(read, answer):
        return sent_back(WORDS("mark.more_digits")) if slip else RIGHT
    if kind == "probability" and not 0 <= read.value <= 1 and not slip:
        lacks_sign = 1 < read.value <= 100 and not (read.is_percent or read.is_fraction)
        return sent_back(WORDS("mark.percent_sign" if lacks_sign else "mark.range"))
    if fits_roughly(read, answer):
        return sent_back(WORDS("mark.two_figures"))
    if slip:
        return slipped(slip)
    if is_near(read, answer):
        return slipped("approximate_fraction" if read.is_fraction else "rounding")
    return WRONG


def exact_and_rounded(value: Fraction) -> Text:
    """The fraction, and a decimal with three significant figures or more."""
    if value.denominator == 1:
        return Mean(value, "fraction")
    places = 1
    while abs(value) * 10**places < 100 and (value * 10**places).denominator != 1:
        places += 1
    sign = "=" if (value * 10**places).denominator == 1 else "≈"
    exact = [Mean(value, "fraction")] if value.denominator < _TOO_LONG_TO_READ else []
    return Joined([*exact, sign, Mean(value, "decimal", places)])
