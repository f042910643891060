"""The same questions, asked of other dice or another bag."""

from collections.abc import Sequence

from .experiments import Hand, Roll, Series, Variable
from .expression import Constant, Node, Reading, operation, readings
from .labels import LOOKS, NAMES
from .outcomes import Experiment
from .selecting import reading as read


def can_change(experiment: Experiment) -> bool:
    """A game's dice and bags are fixed by its rules and its position."""
    return isinstance(experiment, Roll | Hand) and experiment.position is None and not experiment.groups


def rebuild(nodes: Sequence[Node], old: Experiment, new: Series) -> list[Node]:
    """The nodes with `new` in place of `old`. What depended on each other still does."""
    made: dict[Node, Node] = {}

    def again(node: Node) -> Node:
        if isinstance(node, Constant) or old not in node.experiments:
            return node
        if node not in made:
            if isinstance(node, Reading):
                made[node] = _read_again(node, new)
            else:
                made[node] = operation(node.symbol, *map(again, node.operands))
            if node in NAMES:
                NAMES[made[node]] = NAMES[node]
        return made[node]

    if isinstance(old, Hand):  # What was counted before is no slip now that the bag has none.
        counts = [each.summary.items for node in nodes for each in readings(node) if each.experiment is old]
        new.absent = [item for item in {*old.items, *old.absent}.union(*counts) if item not in new.items]
    if old in LOOKS:
        LOOKS[new] = LOOKS[old]
    return [again(node) for node in nodes]


def _read_again(reading: Reading, new: Series) -> Node:
    """Through the experiment's own methods, so that it refuses what it cannot offer."""
    summary = reading.summary
    match summary.kind:
        case "total" | "highest" | "lowest":
            variable: Variable = getattr(new, summary.kind)
            return variable.node
        case "position":
            return new[summary.index].node
        case "count":
            if new.fields:
                return Reading(new, summary, reading.label)
            only, *others = summary.items or [None]
            return new.count(only if isinstance(only, str | int) and not others else set(summary.items)).node
    if summary.part is not None:
        part = summary.part.resized(reading.experiment.length, new.length)
        return read(new, part, summary.ask, reading.label, summary.items)
    return Reading(new, summary, reading.label)
