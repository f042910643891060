"""Exercises whose answer is a number: a probability, a count of cases, a mean or a variance."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from math import factorial

from sheepwidgets.charts.amounts import Count
from sheepwidgets.charts.working import working_of
from sheepwidgets.probability import E, Event, Question, variance
from sheepwidgets.probability.classroom import Pick
from sheepwidgets.probability.expression import Operation, experiments_of, has_equal_cases
from sheepwidgets.probability.measures import Cases, count_cases
from sheepwidgets.probability.operations import number
from sheepwidgets.questions.exercise import methods
from sheepwidgets.questions.exercise.cases import (
    can_be_counted,
    dealt_in,
    is_of_dice_and_bags,
    orders_ignored,
)
from sheepwidgets.questions.exercise.hints import hint_for
from sheepwidgets.questions.exercise.own_numbers import NumericTask
from sheepwidgets.questions.exercise.rounded_paths import from_rounded_branches
from sheepwidgets.questions.exercise.rounding import LEAST_FIGURES, to_figures
from sheepwidgets.questions.exercise.slips import at_least_one_of, misreadings
from sheepwidgets.questions.exercise.target import Target
from sheepwidgets.questions.exercise.task import WORDS, WRONG, Mark, slipped
from sheepwidgets.words import Refusal, Text, Whole

_TOO_MANY_TO_NAME = 10**5


class NumberTask(NumericTask):
    def __init__(self, ask: str, question: Question, given: Event | None) -> None:
        self.kind, self.question, self.given = "count" if ask == "hands" else ask, question, given
        self.experiments = question.node.experiments
        ordered = count_cases(question, given=given)
        self.nodes = [question.node] if given is None else [question.node, given.node]
        self.orders = (
            1 if self.kind in ("mean", "variance") else orders_ignored(self.nodes, in_bags=ask == "hands")
        )
        """How many ordered deals are one of its `cases`."""
        if self.kind == "count" and not can_be_counted(self.nodes):
            raise Refusal(WORDS("error.unequal_count"))
        if ask == "hands" and self.orders == 1 and any(each.length > 1 for each in self.experiments):
            raise Refusal(WORDS("error.no_hands"))
        if not has_equal_cases(*self.nodes):
            self.orders = 1
        by_value = {value: ways // self.orders for value, ways in ordered.by_value.items()}
        self.cases = Cases(by_value, ordered.whole // self.orders)
        self.answer = self._measure(question, given)

    def value_of(self, question: Question) -> Fraction:
        return self._measure(question, self.given)

    def _measure(self, question: Question, given: Event | None) -> Fraction:
        """An event's probability is its mean."""
        if self.kind == "count":
            return Fraction(count_cases(question, given=given).favourable, self.orders)
        return (variance if self.kind == "variance" else E)(question, given=given)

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
    def _rival_slips(self) -> list[tuple[Mark, Fraction]]:
        """Those for which an answer that fits both them and the right one is asked for more digits."""
        if self.kind != "variance" and is_of_dice_and_bags(self.nodes):
            return self.slips
        rounded = to_figures(self.answer, LEAST_FIGURES)
        return [(slip, value) for slip, value in self.slips if to_figures(value, LEAST_FIGURES) != rounded]

    @cached_property
    def _slips_of_method(self) -> list[tuple[Mark, Fraction]]:
        found: list[tuple[str, Fraction]] = []
        with suppress(ValueError):  # those found before one that is too large to count are kept
            if self.kind == "variance":
                found += methods.of_a_variance(self.question, self.given)
            elif self.kind == "probability" and isinstance(self.question, Event):
                found += methods.of_a_probability(self.question, self.given)
            elif self.orders > 1:
                found.append(("order_counted", self.answer * self.orders))
            elif self.kind == "count":
                hands = dealt_in(self.nodes)
                found += [("order_not_counted", self.answer / factorial(hand.length)) for hand in hands]
        return [(slipped(slip), value) for slip, value in found if value and value != self.answer]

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

    def usual_mark(self, typed: str) -> Mark:
        """A slip of method only ever explains an answer that is wrong already."""
        slips, follows = lambda: self._rival_slips, lambda: self._from_rounded_branches
        target = Target(self.kind, self.answer, self.lang, slips, follows, limits=self._limits)
        mark = target.mark(typed)
        if mark.reason == WRONG.reason:
            explained = replace(target, slips=lambda: [*self.slips, *self._slips_of_method]).mark(typed)
            return explained if explained.slip else mark
        return mark

    @property
    def _counted(self) -> str:
        """What a count is of."""
        experiments = experiments_of(self.nodes)
        if len(experiments) == 1 and isinstance(experiments[0], Pick):
            return "rows"
        return "hands" if self.orders > 1 else "count"

    def usual_guide(self) -> Text:
        if self.kind != "count":
            return WORDS("guide.probability" if self.kind == "probability" else "guide.mean")
        whole = self.cases.whole
        return WORDS(f"guide.{self._counted}", whole=Whole(whole) if whole < 10**20 else Count(whole))

    def hint(self) -> Text:
        return WORDS(f"hint.{self._counted if self.kind == 'count' else hint_for(self.kind, self.nodes)}")

    def solution(self) -> Text:
        ways, whole = Whole(self.cases.favourable), Whole(self.cases.whole)
        if self.kind == "mean" and not self._values:
            return WORDS("solution.mean_alone", mean=self.written_answer())
        if self.kind in ("mean", "variance"):
            return WORDS(f"solution.{self.kind}", mean=self.written_answer())
        if self.kind == "count":
            return WORDS("solution.hands" if self.orders > 1 else "solution.count", ways=ways, whole=whole)
        if self.cases.whole >= _TOO_MANY_TO_NAME or not has_equal_cases(*self.nodes):
            return WORDS("solution.chance", chance=self.written_answer())
        return WORDS("solution.probability", ways=ways, whole=whole, chance=self.written_answer())

    @cached_property
    def _working(self) -> list[Text]:
        if self.kind == "count" and self.orders > 1:  # the working of a count is of ordered cases
            return [*working_of(self.question, self.given), self.solution()]
        return working_of(self.question, self.given, self.kind)

    def working(self) -> list[Text]:
        return self._working
