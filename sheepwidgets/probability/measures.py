"""Answers: whole-number counts, and the Fractions made from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from .counting import count_values, require_defined
from .experiments import Event, Question, Series, Variable
from .expression import show, value_of
from .operations import number
from .outcomes import Experiment
from .results import Distribution, Exact
from .tail import Tail


@dataclass(frozen=True)
class Cases:
    """How many of `whole` equally likely cases give each value. An event's values are False and True."""

    by_value: Mapping[Any, int]
    whole: int

    @property
    def favourable(self) -> int:
        """The number of cases in which an event happens."""
        return self.by_value.get(True, 0)


def P(event: Event, *, given: Event | None = None) -> Fraction:
    """The exact probability of `event`, or its probability once the event `given` is known to happen.

    Examples:
        >>> roll = sw.dice("2d6")
        >>> sw.P(roll.total >= 10), sw.P(roll.total >= 10, given=roll[0] == 6)
        (Fraction(1, 6), Fraction(1, 2))
    """
    _require_event(event, "P")
    cases = count_cases(event, given=given)
    return Exact(cases.favourable, cases.whole)


def E(variable: Question, *, given: Event | None = None) -> Fraction:
    """The exact mean of `variable`, or its mean once the event `given` is known to happen.

    Examples:
        >>> sw.E(sw.dice("d6").total)
        Fraction(7, 2)
    """
    cases = count_cases(variable, given=given)
    return Exact(_moment(cases, 1))


def variance(variable: Question, *, given: Event | None = None) -> Fraction:
    """The exact variance of `variable`, or its variance once the event `given` is known to happen.

    Examples:
        >>> sw.variance(sw.dice("d6").total)
        Fraction(35, 12)
    """
    cases = count_cases(variable, given=given)
    return Exact(_moment(cases, 2) - _moment(cases, 1) ** 2)


def _moment(cases: Cases, power: Literal[1, 2]) -> Fraction:
    """The mean of the values or of their squares."""

    def term(value: Any) -> int | Fraction:
        if isinstance(value, Tail):
            return value.mean if power == 1 else value.variance + value.mean**2
        return number(value) ** power

    return Fraction(sum(term(value) * ways for value, ways in cases.by_value.items()), cases.whole)


def distribution(variable: Question, *, given: Event | None = None) -> Distribution:
    """The probability of each value of `variable` that can occur, once any event `given` is known to happen.

    Examples:
        >>> sw.distribution(sw.dice("2d2").total)
        {2: Fraction(1, 4), 3: Fraction(1, 2), 4: Fraction(1, 4)}
    """
    cases = count_cases(variable, given=given)
    # Reducing a fraction is the slow part, and many values share a count.
    chances = {ways: Fraction(ways, cases.whole) for ways in set(cases.by_value.values())}
    return Distribution(zip(cases.by_value, map(chances.__getitem__, cases.by_value.values()), strict=True))


def count_cases(question: Question, *, given: Event | None = None) -> Cases:
    """The counts behind a probability, not reduced: 275 of 960. Draws are counted in order."""
    _require_question(question)
    if given is not None:
        _require_event(given, "given=")
    counts = count_values(question.node, None if given is None else given.node)
    return Cases(counts, sum(counts.values()))


def evaluate(question: Question, *outcomes: Any) -> Any:
    """The value in one concrete case: one outcome for each experiment, in the order they are written."""
    _require_question(question)
    experiments = question.node.experiments
    if len(outcomes) != len(experiments):
        raise ValueError(f"{question!r} needs one outcome for each of {list(experiments)}.")
    case = {}
    for experiment, outcome in zip(experiments, outcomes, strict=True):
        listed = isinstance(experiment, Series) and isinstance(outcome, list)
        case[experiment] = tuple(outcome) if listed else outcome
        if not experiment.possible(case[experiment]):
            raise ValueError(f"{show(outcome)} is not an outcome of {experiment!r}. Give one that can occur.")
    value = value_of(question.node, case)
    require_defined(question.node, [value])
    return value


def _require_question(question: object) -> None:
    if isinstance(question, Experiment):
        question.misuse()
    if not isinstance(question, Event | Variable):
        raise TypeError(f'Give a variable or an event, such as dice("2d6").total, not {show(question)}.')


def _require_event(event: object, asker: str) -> None:
    if isinstance(event, Experiment):
        event.misuse()
    if isinstance(event, Variable):
        raise TypeError(
            f"{asker} needs an event, and {event!r} is a variable. Compare it with ==, >= or another "
            "comparison, or see all its values with distribution(...)."
        )
    if not isinstance(event, Event):
        raise TypeError(
            f"{asker} needs an event, such as roll.total == 7 or hand[0] == 'wolf', not {show(event)}."
        )
