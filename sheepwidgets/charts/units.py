"""What the numbers of a table stand for: cases, rows of data, hands, or mere weights."""

from collections import Counter
from collections.abc import Sequence
from math import factorial, inf, perm, prod
from typing import Any, Literal

from sheepwidgets.charts.grid.cases import unread_ways
from sheepwidgets.probability.classroom import Pick
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import Node, experiments_of, has_equal_cases, readings
from sheepwidgets.probability.rebuilding import can_change
from sheepwidgets.probability.tail import Tail

Unit = Literal["cases", "data", "hands", "weights"]


def unit_of(nodes: Sequence[Node], *, unordered: bool = True) -> tuple[Unit, int]:
    """The unit, and how many of the counted ways make one of it."""
    if not has_equal_cases(*nodes):
        return "weights", 1
    experiments = experiments_of(nodes)
    if len(experiments) == 1 and isinstance(experiments[0], Pick):
        return "data", 1
    orders = prod(_orders(each, nodes) for each in experiments if unordered and isinstance(each, Hand))
    return "hands" if orders > 1 and len(experiments) == 1 else "cases", orders * unread_ways(nodes)


def _orders(hand: Hand, nodes: Sequence[Node]) -> int:
    """In how many orders the same hands can be dealt, or 1 if a question looks at the order."""
    summaries = [each.summary for node in nodes for each in readings(node) if each.experiment is hand]
    if hand.replace or not can_change(hand) or any(s.kind in ("position", "outcome") for s in summaries):
        return 1
    slices = {range(hand.length) if s.part is None else s.part.places for s in summaries}
    shares = Counter(frozenset(each for each in slices if place in each) for place in range(hand.length))
    unread = shares.pop(frozenset(), 0)
    return prod(map(factorial, shares.values())) * perm(sum(hand.bag.values()) - shares.total(), unread)


def along_axis(value: Any) -> Any:
    """The key that puts numbers in order, with a tail such as "> 20" at its end."""
    return value.side * inf if isinstance(value, Tail) else value
