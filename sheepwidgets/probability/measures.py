"""Answers: whole-number counts, and the Fractions made from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .counting import joint
from .experiments import Experiment, Series
from .expression import experiments_of, in_order, show, value_of
from .limits import Budget
from .operations import UNDEFINED, number
from .positions import check_compatible
from .questions import Event, Question, Variable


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
    """The exact probability of an event, or its probability once `given` is known to happen."""
    _require_event(event, "P")
    cases = count_cases(event, given=given)
    return Fraction(cases.favourable, cases.whole)


def E(variable: Question, *, given: Event | None = None) -> Fraction:
    """The exact mean of a variable, or its mean once `given` is known to happen."""
    cases = count_cases(variable, given=given)
    return Fraction(sum(number(value) * ways for value, ways in cases.by_value.items()), cases.whole)


def distribution(variable: Question, *, given: Event | None = None) -> dict[Any, Fraction]:
    """{value: probability} for each value that can occur, in order where the values sort."""
    cases = count_cases(variable, given=given)
    return {value: Fraction(ways, cases.whole) for value, ways in cases.by_value.items()}


def count_cases(question: Question, *, given: Event | None = None) -> Cases:
    """The counts behind a probability, not reduced: 275 of 960. Draws are counted in order."""
    _require_question(question)
    nodes = [question.node]
    if given is not None:
        _require_event(given, "given=")
        nodes = list(dict.fromkeys([question.node, given.node]))
    check_compatible(experiments_of(nodes))
    table = joint(nodes, Budget())
    if given is not None:
        _require_defined(given, [row[-1] for row in table])
    counts = {row[0]: ways for row, ways in table.items() if given is None or row[-1]}
    if not counts:
        raise ValueError(
            f"The condition {given!r} is impossible, so nothing has a probability given it. "
            "Use a condition that can happen."
        )
    _require_defined(question, list(counts))
    return Cases({value: counts[value] for value in in_order(counts)}, sum(counts.values()))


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
    _require_defined(question, [value])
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


def _require_defined(question: Question, values: list[Any]) -> None:
    if any(value is UNDEFINED for value in values):
        raise ValueError(f"{question!r} divides by zero in some cases. Rule them out with given=.")
