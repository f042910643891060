"""Answers: whole-number counts, and the Fractions made from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Any

from sheepwidgets.words import Refusal, Whole

from .counting import count_as_they_come, count_values, require_defined
from .experiments import Event, Question, Variable
from .expression import Node, Operation, show, value_of
from .limits import MAX_DRAWS, WORDS, Budget
from .operations import number, operate, probability
from .outcomes import Unread
from .results import Distribution, Exact
from .tail import Tail, mean_of


@dataclass(frozen=True)
class Cases:
    """Each value's share of `whole`: real cases where `has_equal_cases`, and otherwise weights."""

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
    counts = _weights(event, given)
    return Exact(counts.get(True, 0), sum(counts.values()))


def E(variable: Question, *, given: Event | None = None) -> Fraction:
    """The exact mean of `variable`, or its mean once the event `given` is known to happen.

    Examples:
        >>> sw.E(sw.dice("d6").total)
        Fraction(7, 2)
    """
    return Exact(mean_of(_weights(variable, given), 1, number))


def variance(variable: Question, *, given: Event | None = None) -> Fraction:
    """The exact variance of `variable`, or its variance once the event `given` is known to happen.

    Examples:
        >>> sw.variance(sw.dice("d6").total)
        Fraction(35, 12)
    """
    counts = _weights(variable, given)
    return Exact(mean_of(counts, 2, number) - mean_of(counts, 1, number) ** 2)


def _weights(question: Question, given: Event | None) -> Mapping[Any, int]:
    return count_as_they_come(*_nodes(question, given), Budget(is_brief=True))


def _nodes(question: Question, given: Event | None) -> tuple[Node, Node | None]:
    _require_question(question)
    if given is not None:
        _require_event(given, "given=")
    return question.node, None if given is None else given.node


def quantile(variable: Variable, level: float | Fraction, *, given: Event | None = None) -> Any:
    """The least value v for which P(`variable` <= v) is at least `level`, once any `given` is known.

    Examples:
        >>> heads = sw.coin(100, p=0.52).count("heads")
        >>> sw.quantile(heads, 0.025), sw.quantile(heads, 0.975)
        (42, 62)
    """
    share = probability(level)
    for reach in (0, 100, 400, MAX_DRAWS):
        counts = count_values(*_nodes(variable, given), reach=reach)
        for value in counts:
            operate("<=", [value, 0])  # It refuses values that are no numbers.
        wanted = share * sum(counts.values())
        value = next(
            v for v, so_far in zip(counts, accumulate(counts.values()), strict=True) if so_far >= wanted
        )
        if type(value) is not Tail:
            return value
    raise Refusal(WORDS("question.far_quantile", question=repr(variable), most=Whole(MAX_DRAWS)))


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
    counts = count_values(*_nodes(question, given))
    return Cases(counts, sum(counts.values()))


def evaluate(question: Question, *outcomes: Any) -> Any:
    """The value in one concrete case: one outcome for each experiment, in the order they are written."""
    _require_question(question)
    experiments = question.node.experiments
    if len(outcomes) != len(experiments):
        raise ValueError(f"{question!r} needs one outcome for each of {list(experiments)}.")
    case = {}
    for experiment, outcome in zip(experiments, outcomes, strict=True):
        listed = isinstance(outcome, list)
        case[experiment] = tuple(outcome) if listed else outcome
        if not experiment.possible(case[experiment]):
            raise ValueError(f"{show(outcome)} is not an outcome of {experiment!r}. Give one that can occur.")
    value = value_of(question.node, case)
    require_defined(question.node, [value])
    return value


def _require_question(question: object) -> None:
    if isinstance(question, Unread):
        question.misuse()
    if not isinstance(question, Event | Variable):
        raise TypeError(f'Give a variable or an event, such as dice("2d6").total, not {show(question)}.')


def _require_event(event: object, asker: str) -> None:
    if isinstance(event, Unread):
        event.misuse()
    if isinstance(event, Variable):
        is_mapped = isinstance(event.node, Operation) and event.node.symbol == "map"
        if is_mapped and set(map(type, count_values(event.node))) == {bool}:
            return
        raise TypeError(
            f"{asker} needs an event, and {event!r} is a variable. Compare it with ==, >= or another "
            "comparison, or see all its values with distribution(...)."
        )
    if not isinstance(event, Event):
        raise TypeError(
            f"{asker} needs an event, such as roll.total == 7 or hand[0] == 'wolf', not {show(event)}."
        )
