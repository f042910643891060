"""Exercises whose answer is a number: a probability, a count of cases, or a mean."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from sheepwidgets.probability import E, Event, Question
from sheepwidgets.probability.experiments import Hand, Weighted
from sheepwidgets.probability.expression import Operation
from sheepwidgets.probability.measures import count_cases
from sheepwidgets.probability.operations import number
from sheepwidgets.questions.exercise.rounded_paths import from_rounded_branches
from sheepwidgets.questions.exercise.slips import at_least_one_of, is_from_a_bag, misreadings
from sheepwidgets.questions.exercise.target import Target
from sheepwidgets.questions.exercise.task import WORDS, Mark, Task, slipped
from sheepwidgets.words import Joined, Mean, Precise, Text, Whole

_TOO_LONG_TO_READ, _TOO_MANY_TO_NAME = 10**9, 10**5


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
    def slips(self) -> list[tuple[Mark, Fraction]]:
        """What each slip leads to. One that leads to the right answer is no slip here."""
        found = []
        for slip, question, given in misreadings(self.question, self.given):
            with suppress(ValueError):  # the misread question may be impossible, or too large to count
                found.append((slip, self._measure(question, given)))
        node = self.question.node
        if isinstance(node, Operation) and node.symbol == "|":
            with suppress(ValueError):
                parts = [self._measure(Event(part), self.given) for part in node.operands]
                found.append((slipped("overlap_counted_twice"), parts[0] + parts[1]))
        if (counted := at_least_one_of(self.question)) is not None and self.kind == "probability":
            found.append((slipped("chances_added"), E(counted, given=self.given)))
        if self.kind == "mean" and self._values:
            found.append((slipped("unweighted_mean"), sum(self._values, Fraction()) / len(self._values)))
        return [(slip, value) for slip, value in found if value != self.answer]

    @cached_property
    def _values(self) -> list[Fraction]:
        try:
            return [Fraction(number(value)) for value in self.cases.by_value]
        except TypeError:  # an endless wait has no list of values
            return []

    @cached_property
    def _from_rounded_branches(self) -> set[Fraction]:
        question = self.question
        return (
            from_rounded_branches(question) if isinstance(question, Event) and self.given is None else set()
        )

    @cached_property
    def _limits(self) -> tuple[Fraction, Fraction] | None:
        if self.kind == "count":
            return Fraction(0), Fraction(self.cases.whole)
        return (min(self._values), max(self._values)) if self.kind == "mean" and self._values else None

    def mark(self, typed: str) -> Mark:
        slips, follows = lambda: self.slips, lambda: self._from_rounded_branches
        return Target(self.kind, self.answer, self.lang, slips, follows, limits=self._limits).mark(typed)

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


def exact_and_rounded(value: Fraction) -> Text:
    """The fraction, and a decimal with three significant figures or more."""
    if value.denominator == 1:
        return Mean(value, "fraction")
    rounded = Precise(value)
    exact = [Mean(value, "fraction")] if value.denominator < _TOO_LONG_TO_READ else []
    return Joined(
        [*exact, "=" if rounded.is_exact else "≈", rounded] if exact or not rounded.is_exact else [rounded]
    )
