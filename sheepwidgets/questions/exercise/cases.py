"""What a question's cases are to a pupil: ordered results, hands, or nothing that can be counted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import factorial, prod

from sheepwidgets.probability import Experiment
from sheepwidgets.probability.classroom import Cards, Chance, Coins, Pick, Spinner
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import (
    Node,
    Operation,
    Reading,
    experiments_of,
    has_equal_cases,
    parts_of,
    readings,
)
from sheepwidgets.probability.walks import Walk


def is_of_dice_and_bags(subjects: Iterable[Node | Experiment]) -> bool:
    """Whether it has no classroom object, chain, stage or part of a hand.

    Work that version 0.1.0 kept is about such questions, so their ids and their marks must not change.
    """
    for subject in subjects:
        if isinstance(subject, Experiment):
            sources = [subject.source] if isinstance(subject.source, Node) else []
            is_object = isinstance(subject, Cards | Chance | Coins | Pick | Spinner | Walk)
            if is_object or not is_of_dice_and_bags(sources):
                return False
        elif any(map(_is_stage_or_part, parts_of(subject))) or not is_of_dice_and_bags(subject.experiments):
            return False
    return True


def _is_stage_or_part(node: Node) -> bool:
    if isinstance(node, Reading):
        return node.summary.part is not None
    return isinstance(node, Operation) and node.symbol in ("then", "joint", "[]")


def has_stages(nodes: Sequence[Node]) -> bool:
    return any(isinstance(part, Operation) and part.symbol == "then" for n in nodes for part in parts_of(n))


def can_be_counted(nodes: Sequence[Node]) -> bool:
    """The weights of a loaded die are counted too, as that many trials."""
    return has_equal_cases(*nodes) or is_of_dice_and_bags(nodes)


def dealt_in(nodes: Sequence[Node]) -> list[Hand]:
    """The hands of several items, none of which is put back."""
    hands = [each for each in experiments_of(nodes) if isinstance(each, Hand)]
    return [hand for hand in hands if hand.length > 1 and not hand.replace]


def orders_of(hand: Hand, nodes: Sequence[Node]) -> int:
    """How many ordered deals make the same hand, or hands if it is sliced. It is 1 where order is read."""
    summaries = [each.summary for node in nodes for each in readings(node) if each.experiment is hand]
    if any(summary.kind in ("position", "outcome") for summary in summaries):
        return 1
    slices = [summary.part.places for summary in summaries if summary.part is not None]
    alike = Counter(tuple(place in places for places in slices) for place in range(hand.length))
    return prod(map(factorial, alike.values()))


def orders_ignored(nodes: Sequence[Node], *, in_bags: bool = False) -> int:
    """How many ordered cases a pupil counts as one. Cards make hands, and draws from a bag if `in_bags`."""
    return prod(orders_of(hand, nodes) for hand in dealt_in(nodes) if in_bags or isinstance(hand, Cards))
