"""The usual slips. Each is another question, which a pupil may have answered in place of the one asked."""

from collections.abc import Iterator
from fractions import Fraction

from sheepwidgets.charts.naming import value_name
from sheepwidgets.probability import Event, Question, Variable
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import (
    Constant,
    Node,
    Operation,
    Reading,
    experiments_of,
    operation,
    parts_of,
)
from sheepwidgets.probability.rebuilding import rebuild
from sheepwidgets.questions.exercise.task import WORDS, Mark, slipped

Misreading = tuple[Mark, Question, Event | None]
_OTHER_SIDE = {">=": ">", ">": ">=", "<=": "<", "<": "<="}
_COMPARISONS = {">=": "at_least", ">": "more_than", "<=": "at_most", "<": "less_than"}
_MOST_BOUNDARIES = 4


def misreadings(question: Question, given: Event | None) -> Iterator[Misreading]:
    """Where two give the same number, the earlier is the one that is named."""
    nodes = [question.node] if given is None else [question.node, given.node]

    def asked(slip: Mark, changed: list[Node]) -> Misreading:
        return slip, type(question)(changed[0]), None if given is None else Event(changed[1])

    if isinstance(question, Event):
        if given is not None:
            yield slipped("condition_reversed"), given, question
        yield slipped("complement"), ~question, given
    boundaries = list(dict.fromkeys(each for node in nodes for each in _boundaries(node)))
    groups = [[each] for each in boundaries[:_MOST_BOUNDARIES]] + [boundaries] * (len(boundaries) > 1)
    for group in groups:
        yield asked(_at_the_limit(group), [_moved(node, group) for node in nodes])
    for hand in experiments_of(nodes):
        if isinstance(hand, Hand) and is_from_a_bag(hand) and hand.length <= sum(hand.bag.values()):
            other = Hand(hand.bag, hand.length, replace=not hand.replace)
            slip = "with_replacement" if other.replace else "without_replacement"
            yield asked(slipped(slip), rebuild(nodes, hand, other))
    if given is not None:
        yield slipped("condition_ignored"), question, None
        if isinstance(question, Event):
            yield slipped("both_for_given"), question & given, None


def _at_the_limit(boundaries: list[Operation]) -> Mark:
    """It speaks of the question's own limit and comparison, where there is just one."""
    first = boundaries[0]
    slip = "boundary_left_out" if "=" in first.symbol else "boundary_counted"
    match first.operands:
        case [_, Constant(int() | Fraction() as limit)] if len(boundaries) == 1:
            said = WORDS(f"limit.{_COMPARISONS[first.symbol]}", limit=value_name(Fraction(limit)))
            return Mark(False, said, slip)
    return slipped(slip)


def at_least_one_of(question: Question) -> Variable | None:
    """The count, if the question is "at least one". Adding each draw's chance gives that count's mean."""
    match question.node:
        case Operation(symbol, (Reading() as count, Constant(limit))) if count.summary.kind == "count":
            return Variable(count) if (symbol, limit) in ((">=", 1), (">", 0), ("!=", 0)) else None
    return None


def is_from_a_bag(hand: Hand) -> bool:
    """Loaded dice and repeated trials are hands too, but nobody thinks of keeping a face out."""
    return hand.length > 1 and (not hand.replace or hand.name.startswith("draw("))


def _boundaries(node: Node) -> list[Operation]:
    return [part for part in parts_of(node) if isinstance(part, Operation) and part.symbol in _OTHER_SIDE]


def _moved(node: Node, boundaries: list[Operation]) -> Node:
    if not isinstance(node, Operation):
        return node
    symbol = _OTHER_SIDE[node.symbol] if node in boundaries else node.symbol
    return operation(symbol, *[_moved(operand, boundaries) for operand in node.operands])
