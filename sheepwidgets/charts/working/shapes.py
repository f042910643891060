"""What a question is made of, which decides the method that suits it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from typing import Any

from sheepwidgets.probability.counting import count_as_they_come
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import (
    Constant,
    Node,
    Operation,
    Reading,
    operation,
    parts_of,
    readings,
)
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.operations import operate
from sheepwidgets.probability.outcomes import Experiment, Ordered
from sheepwidgets.probability.summaries import Summary

Key = tuple[Experiment, Summary]


def key_of(reading: Reading) -> Key:
    """The same for two readings of the same thing."""
    return reading.experiment, reading.summary


def subjects(node: Node) -> list[Reading]:
    """The different things that it reads."""
    return list({key_of(each): each for each in readings(node)}.values())


def value_at(node: Node, values: Mapping[Key, Any]) -> Any:
    """Its value, once all that it reads is known."""
    if isinstance(node, Constant):
        return node.value
    if isinstance(node, Reading):
        return values[key_of(node)]
    return operate(node.symbol, [value_at(operand, values) for operand in node.operands])


def joined_by(symbol: str, node: Node) -> list[Node]:
    """A, B and C, for A & B & C."""
    if isinstance(node, Operation) and node.symbol == symbol:
        return [part for operand in node.operands for part in joined_by(symbol, operand)]
    return [node]


def all_of(*events: Node) -> Node:
    return reduce(lambda a, b: operation("&", a, b), events)


def opposite(event: Node) -> Node:
    return (
        event.operands[0] if isinstance(event, Operation) and event.symbol == "~" else operation("~", event)
    )


def being(node: Node, value: Any) -> Node:
    """The event that it has this value, for its name."""
    if isinstance(value, bool):
        return node if value else opposite(node)
    return operation("==", node, Constant(value))


def is_stage(node: Node) -> bool:
    """Whether it is a stage with chance of its own, and not just a value for each value."""
    return (
        isinstance(node, Operation)
        and node.symbol == "then"
        and any(b.experiments for b in node.operands[2:])
    )


def first_stage(node: Node) -> Node | None:
    """What its last stage depends on."""
    return next(
        (part.operands[0] for part in parts_of(node) if isinstance(part, Operation) and is_stage(part)), None
    )


def places_of(reading: Reading) -> range:
    if reading.position is not None:
        return range(reading.position, reading.position + 1)
    return range(reading.experiment.length) if reading.summary.part is None else reading.summary.part.places


def are_independent(*nodes: Node) -> bool:
    """Whether they read different experiments, dice, or draws that are put back."""

    def sources(node: Node) -> set[tuple[Experiment, int]]:
        return {
            (each.experiment, place)
            for each in subjects(node)
            for place in (
                places_of(each) if isinstance(each.experiment, Ordered) and each.experiment.replace else [0]
            )
        }

    read = [source for node in nodes for source in sources(node)]
    return len(read) == len(set(read))


def bag_of(reading: Reading) -> Counter[Any] | None:
    """What each of its dice or draws can show, if that is the same for all and none is set aside."""
    experiment, part = reading.experiment, reading.summary.part
    if not isinstance(experiment, Roll | Hand) or (part is not None and part.ranks is not None):
        return None
    if isinstance(experiment, Roll):
        sides = {experiment.sides[place] for place in places_of(reading)}
        return Counter(range(1, max(sides) + 1)) if len(sides) == 1 else None
    bag: Counter[Any] = Counter()
    for item, copies in experiment.bag.items():
        bag[item if part is None else part.value(item)] += copies
    return +bag


def asked_by(reading: Reading) -> str:
    return reading.summary.kind if reading.summary.part is None else reading.summary.ask


def is_put_back(reading: Reading) -> bool:
    return isinstance(reading.experiment, Ordered) and reading.experiment.replace


def weights_of(node: Node, given: Node | None = None) -> Mapping[Any, int]:
    return count_as_they_come(node, given, Budget(is_brief=True))


def chance_of(event: Node, given: Node | None = None) -> Fraction:
    weights = weights_of(event, given)
    return Fraction(weights.get(True, 0), sum(weights.values()))


def in_decimals(*nodes: Node) -> bool:
    """Whether the teacher gave some probability in them as a decimal."""
    return any(
        each.is_decimal or (isinstance(each.source, Node) and in_decimals(each.source))
        for node in nodes
        for each in node.experiments
    )
