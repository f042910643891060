"""Independent repeats of a question: a fixed number of trials, or as many as a first success takes."""

from collections.abc import Hashable
from math import gcd, log10

from .experiments import Hand, Wait
from .expression import Operation, Reading, Summary
from .limits import MAX_DIGITS, MAX_DRAWS
from .measures import P, count_cases
from .questions import Event, Question, Variable
from .sources import _whole
from .tail import tail


def repeated(question: Question, times: int) -> Hand:
    """Each trial is a draw, with replacement, from a bag of the question's cases in lowest terms."""
    times = _whole(times, "The number of trials", 1, MAX_DRAWS)
    cases = count_cases(question)
    common = gcd(*cases.by_value.values())
    _check_digits(cases.whole // common, times)
    trials = Hand({value: ways // common for value, ways in cases.by_value.items()}, times, replace=True)
    trials.name = f"{_subject(question)}.repeated({times})"
    trials.noun = "trials"
    trials.hint = ".count(True), [0] or .map(...)" if isinstance(question, Event) else ".total or .count(...)"
    return trials


def wait(event: Event, at_most: int) -> Variable:
    """The geometric law, over the cases of `at_most` trials."""
    last = _whole(at_most, "at_most", 1, MAX_DRAWS)
    chance = P(event)
    if not chance:
        raise ValueError(f"{event!r} is impossible, so the wait never ends. Use an event that can happen.")
    hits, whole = chance.as_integer_ratio()
    _check_digits(whole, last)
    misses = whole - hits
    weights: dict[Hashable, int] = {
        trial: misses ** (trial - 1) * hits * whole ** (last - trial) for trial in range(1, last + 1)
    }
    weights[tail(last, chance)] = misses**last
    name = f"{_subject(event)}.wait(at_most={last})"
    experiment = Wait({value: ways for value, ways in weights.items() if ways}, name, None)
    return Variable(Reading(experiment, Summary("outcome"), name))


def _subject(question: Question) -> str:
    return f"({question!r})" if isinstance(question.node, Operation) else repr(question)


def _check_digits(cases: int, trials: int) -> None:
    if trials * log10(cases) > MAX_DIGITS:
        most = int(MAX_DIGITS / log10(cases))
        raise ValueError(f"The number of cases would pass {MAX_DIGITS:,} digits. Use at most {most} trials.")
