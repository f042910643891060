"""The equally likely cases of a question, listed along the dice and draws that it really reads."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import product
from math import perm, prod
from typing import Any

from sheepwidgets.charts.tree.remainder import items_at
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import (
    Node,
    Operation,
    Reading,
    has_equal_cases,
    in_order,
    readings,
    value_of,
)
from sheepwidgets.probability.rebuilding import can_change

Places = dict[Experiment, list[int]]
"""For each experiment, the positions of its dice or draws."""

_LONGEST_AXIS = {1: 120, 2: 30, 3: 20}
_MOST_CASES = 1000
_LOGIC = ("&", "|", "~")
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "is_in")


@dataclass(frozen=True)
class Face:
    """One side of a die, or one item of a bag. `copy` tells equal items apart."""

    item: Hashable
    copy: int
    compared: Any


@dataclass(frozen=True)
class Axis:
    experiment: Experiment
    index: int
    faces: Sequence[Face]
    compared: Node | None
    """What the question makes of this die or draw alone, such as the paws on a card."""


@dataclass(frozen=True)
class Case:
    value: Any
    kept: bool
    """False where the condition rules it out."""
    behind: Any


@dataclass(frozen=True)
class Listing:
    axes: Sequence[Axis]
    cases: dict[tuple[int, ...], Case]
    """By the number of the face on each axis. A draw of the same item twice is missing."""
    behind: Node | None
    """The variable to write in each cell, such as the total."""


def places_read(nodes: Sequence[Node]) -> Places:
    found: dict[Experiment, set[int]] = {}
    for reading in (reading for node in nodes for reading in readings(node)):
        read = range(reading.experiment.length) if reading.position is None else [reading.position]
        found.setdefault(reading.experiment, set()).update(read)
    return {experiment: sorted(indices) for experiment, indices in found.items()}


def number_of_cases(places: Places) -> int:
    return prod(_cases_of(experiment, indices) for experiment, indices in places.items())


def unread_ways(nodes: Sequence[Node]) -> int:
    """In how many ways the draws that no node reads can fall. It divides every count.

    A game looks several draws ahead, but a question about the next tile has 68 cases, not 68 × 67 × 66 × 65.
    """
    hands = {h: read for h, read in places_read(nodes).items() if isinstance(h, Hand) and not can_change(h)}
    return prod(hand.cases // _cases_of(hand, read) for hand, read in hands.items())


def simple_events(node: Node) -> list[Node]:
    """What "and", "or" and "not" join in an event."""
    if isinstance(node, Operation) and node.symbol in _LOGIC:
        return list(dict.fromkeys(part for operand in node.operands for part in simple_events(operand)))
    return [node]


def variables_behind(node: Node) -> list[Node]:
    """What an event compares: the total, for "total ≥ 20". A variable stands for itself."""
    found: dict[object, Node] = {}
    for part in simple_events(node):
        for side in part.operands if isinstance(part, Operation) and part.symbol in _COMPARISONS else [part]:
            if side.experiments:
                found.setdefault((side.experiment, side.summary) if isinstance(side, Reading) else side, side)
    return list(found.values())


def list_cases(question: Node, given: Node | None) -> Listing | None:
    """None where the cases are too many to draw, or weighted."""
    nodes = [question, given] if given else [question]
    if not has_equal_cases(*nodes):
        return None
    places = places_read(nodes)
    read = [(experiment, index) for experiment, indices in places.items() for index in indices]
    if len(read) not in _LONGEST_AXIS or not all(
        isinstance(each, Roll | Hand) and len(each) for each in places
    ):
        return None
    longest = max(_cases_of(experiment, [index]) for experiment, index in read)
    if longest > _LONGEST_AXIS[len(read)] or number_of_cases(places) > _MOST_CASES:
        return None
    axes = [_axis(experiment, index, question) for experiment, index in read]
    if len(axes) == 3:  # The shortest axis makes the fewest layers.
        axes.insert(0, axes.pop(min(range(3), key=lambda n: len(axes[n].faces))))
    behind = next((node for node in variables_behind(question) if _size(node) > 1), None)
    cases = {}
    for numbers in product(*(range(len(axis.faces)) for axis in axes)):
        if outcomes := _outcomes(axes, numbers):
            kept = given is None or value_of(given, outcomes) is True
            cases[numbers] = Case(value_of(question, outcomes), kept, behind and value_of(behind, outcomes))
    return Listing(axes, cases, behind)


def _size(node: Node) -> int:
    return sum(map(len, places_read([node]).values()))


def _cases_of(experiment: Experiment, indices: Sequence[int]) -> int:
    if isinstance(experiment, Roll):
        return prod(experiment.sides[index] for index in indices)
    if isinstance(experiment, Hand):
        size: int = sum(experiment.bag.values())
        return int(size ** len(indices)) if experiment.replace else perm(size, len(indices))
    return experiment.cases


def _axis(experiment: Experiment, index: int, question: Node) -> Axis:
    """Dice keep their order. A bag is sorted by what is asked of it, so that like cases lie together."""

    def own(nodes: list[Node]) -> list[Node]:
        return [n for n in nodes if isinstance(n, Operation) and places_read([n]) == {experiment: [index]}]

    def read(node: Node, item: Hashable) -> Any:
        return value_of(node, {experiment: (item,) if experiment.length == 1 else {index: item}})

    compared = next(iter(own(variables_behind(question))), None)
    bag = items_at((experiment, index), {})
    faces = [
        Face(item, copy, read(compared, item) if compared else item)
        for item in in_order(bag)
        for copy in range(bag[item])
    ]
    if isinstance(experiment, Hand) and compared:
        order = in_order(dict.fromkeys(face.compared for face in faces))
        faces.sort(key=lambda face: order.index(face.compared))
    elif isinstance(experiment, Hand):
        events = own(simple_events(question))
        faces.sort(key=lambda face: [read(event, face.item) is not True for event in events])
    return Axis(experiment, index, faces, compared)


def _outcomes(axes: Sequence[Axis], numbers: Sequence[int]) -> dict[Experiment, Any] | None:
    """None where one item would be drawn twice without being put back."""
    drawn: dict[Experiment, dict[int, Face]] = {}
    for axis, number in zip(axes, numbers, strict=True):
        face, before = axis.faces[number], drawn.setdefault(axis.experiment, {})
        once = isinstance(axis.experiment, Hand) and not axis.experiment.replace
        if once and any((face.item, face.copy) == (other.item, other.copy) for other in before.values()):
            return None
        before[axis.index] = face
    outcomes: dict[Experiment, Any] = {}
    for experiment, faces in drawn.items():
        items = {index: faces[index].item for index in sorted(faces)}
        outcomes[experiment] = tuple(items.values()) if len(items) == experiment.length else items
    return outcomes
