"""Slips of method: what a pupil finds who works on the right question in a wrong way."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, isqrt, prod

from sheepwidgets.probability import E, Event, P, Question, Variable, distribution, variance
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, parts_of, value_of
from sheepwidgets.questions.exercise.cases import dealt_in, orders_of
from sheepwidgets.questions.exercise.rounded_paths import winning_paths

Found = Iterator[tuple[str, Fraction]]
_MOST_CAUSES, _MOST_UNORDERED, _ROOT_SCALE = 12, 500, 10**40


def of_a_variance(variable: Question, given: Event | None) -> Found:
    mean, spread = E(variable, given=given), variance(variable, given=given)
    yield "mean_of_squares", spread + mean**2
    yield "standard_deviation", Fraction(isqrt(int(spread * _ROOT_SCALE**2)), _ROOT_SCALE)
    yield "mean_not_squared", spread + mean**2 - mean


def of_a_probability(event: Event, given: Event | None) -> Found:
    answer, nodes = P(event, given=given), [event.node]
    if given is not None:
        yield from _without_base_rate(event, given)
        return
    yield from without_arrangements(event.node, answer)
    yield from (("one_path_only", chance) for chance in winning_paths(event))
    for hand in dealt_in(nodes):
        if (orders := orders_of(hand, nodes)) > 1:
            yield "order_counted", answer / orders
        yield "order_not_counted", answer * factorial(hand.length)
    yield from _without_order(event.node)
    for cause in _causes(event.node):
        yield "one_path_only", P(event & cause)


def without_arrangements(event: Node, answer: Fraction) -> Found:
    """For "exactly k of n": the chance of one order of the successes."""
    match event:
        case Operation("==", (Reading(experiment, summary), Constant(int(k)))) if summary.kind == "count":
            if 0 < k < experiment.length:
                yield "arrangements_forgotten", answer / comb(experiment.length, k)


def _causes(node: Node) -> list[Event]:
    """The branches of its first stage, if it is told in stages."""
    stages = [part for part in parts_of(node) if isinstance(part, Operation) and part.symbol == "then"]
    if not stages:
        return []
    first = Variable(stages[-1].operands[0])
    values = distribution(first)
    return [first == value for value in values] if len(values) <= _MOST_CAUSES else []


def _without_base_rate(event: Event, given: Event) -> Found:
    """Bayes's rule, as if every cause were as likely."""
    for causes in _causes(given.node), [event, ~event]:
        if causes and all(map(P, causes)):
            both = sum((P(event & given, given=cause) for cause in causes), Fraction())
            yield "base_rate_forgotten", both / sum(P(given, given=cause) for cause in causes)


def _without_order(event: Node) -> Found:
    """As if "two heads, two tails, one of each" were three equally likely cases."""
    series, *others = event.experiments
    if others or not isinstance(series, Roll | Hand) or not series.replace or series.length < 2:
        return
    is_alike = not isinstance(series, Roll) or len(set(series.sides)) == 1
    size = comb(len(series.items) + series.length - 1, series.length)
    if is_alike and prod(series.contents().values()) == 1 and size <= _MOST_UNORDERED:
        cases = combinations_with_replacement(series.items, series.length)
        yield "order_not_counted", Fraction(sum(value_of(event, {series: c}) is True for c in cases), size)
