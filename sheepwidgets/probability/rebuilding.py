"""The same questions, asked of other dice or another bag."""

from collections.abc import Sequence
from dataclasses import replace

from .experiments import Hand, Roll, Series, Variable
from .expression import Constant, Node, Operation, Reading, experiments_of, operation, parts_of, readings
from .labels import LOOKS, NAMES
from .outcomes import Experiment
from .selecting import reading as read


def can_change(experiment: Experiment) -> bool:
    """A game's dice and bags are fixed by its rules and its position."""
    return isinstance(experiment, Roll | Hand) and experiment.position is None and not experiment.groups


def changeable(nodes: Sequence[Node]) -> list[Series]:
    """The experiments that can be replaced. The branches of a `then` fit only the old ones."""
    stages = [p for node in nodes for p in parts_of(node) if isinstance(p, Operation) and p.symbol == "then"]
    fixed = set(experiments_of(stages))
    free = [each for each in experiments_of(nodes) if each not in fixed]
    return [each for each in free if isinstance(each, Series) and can_change(each)]


def least_length(nodes: Sequence[Node], old: Series) -> int:
    """With fewer dice or draws than this, the nodes would ask something else."""
    summaries = [each.summary for node in nodes for each in readings(node) if each.experiment is old]
    places = [summary.index + 1 for summary in summaries if summary.kind == "position"]
    parts = [summary.part.least_length(old.length) for summary in summaries if summary.part is not None]
    return max([0, *places, *parts])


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
                made[node] = replace(operation(node.symbol, *map(again, node.operands)), name=node.name)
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
