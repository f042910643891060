"""Independent repeats of a question: a fixed number of trials, or as many as a first success takes."""

from collections.abc import Hashable
from fractions import Fraction
from math import gcd, log10

from sheepwidgets.words import Refusal, Whole

from .counting import count_values
from .expression import Node, Operation, Reading, as_typed
from .limits import MAX_DIGITS, MAX_DRAWS, WORDS, whole_number
from .outcomes import Wait
from .summaries import Summary


def bag_of_trials(node: Node, times: int) -> dict[Hashable, int]:
    """Each trial is a draw, with replacement, from a bag of the question's cases in lowest terms."""
    counts = count_values(node)
    common = gcd(*counts.values())
    _check_digits(sum(counts.values()) // common, times)
    return {value: ways // common for value, ways in counts.items()}


def wait_for(event: Node, at_most: int) -> Reading:
    """The geometric law, over the cases of `at_most` trials."""
    last = whole_number(at_most, "at_most", 1, MAX_DRAWS)
    counts = count_values(event)
    chance = Fraction(counts.get(True, 0), sum(counts.values()))
    if not chance:
        raise Refusal(WORDS("question.endless", event=as_typed(event)))
    _check_digits(chance.denominator, last)
    name = f"{before_a_dot(event)}.wait(at_most={last})"
    experiment = Wait(chance, last, name, event)
    return Reading(experiment, Summary("outcome"), name)


def before_a_dot(node: Node) -> str:
    return f"({as_typed(node)})" if isinstance(node, Operation) else as_typed(node)


def _check_digits(cases: int, trials: int) -> None:
    if trials * log10(cases) > MAX_DIGITS:
        raise Refusal(WORDS("limit.trials", digits=Whole(MAX_DIGITS), most=int(MAX_DIGITS / log10(cases))))
