"""Counting a game's question out of the draws that it is about."""

from collections.abc import Sequence
from math import perm

from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import Node, experiments_of, readings
from sheepwidgets.probability.rebuilding import can_change


def unread_ways(nodes: Sequence[Node]) -> int:
    """In how many ways the draws that no node reads can fall. It divides every count.

    A game looks several draws ahead, but a question about the next tile has 68 cases, not 68 × 67 × 66 × 65.
    """
    ways, found = 1, [reading for node in nodes for reading in readings(node)]
    for hand in experiments_of(nodes):
        read = {reading.position for reading in found if reading.experiment is hand}
        if isinstance(hand, Hand) and not can_change(hand) and None not in read:
            size, unread = sum(hand.bag.values()), hand.length - len(read)
            ways *= size**unread if hand.replace else perm(size - len(read), unread)
    return ways
