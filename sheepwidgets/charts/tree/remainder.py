"""What is left of a question once some of its dice or draws are known."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from sheepwidgets.probability import Experiment
from sheepwidgets.probability.counting import joint
from sheepwidgets.probability.experiments import Hand, Roll, Series, Weighted
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, operation
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.operations import operate
from sheepwidgets.probability.stages import Law
from sheepwidgets.probability.summaries import Summary

Place = tuple[Experiment, int]
"""One die or one draw. An experiment that is no series has the one place 0."""
Known = Mapping[Place, Any]


def items_at(place: Place, known: Known) -> Mapping[Any, int]:
    """What can come at a place, each with its number of equally likely cases."""
    experiment, index = place
    if isinstance(experiment, Roll):
        return dict.fromkeys(range(1, experiment.sides[index] + 1), 1)
    if isinstance(experiment, Hand):
        gone = [] if experiment.replace else _seen(experiment, known).values()
        return Counter(experiment.bag) - Counter(gone)
    assert isinstance(experiment, Weighted)
    return experiment.weights


def law_given(node: Node, known: Known, budget: Budget) -> Law:
    rest = _rewritten(node, known, {}, {})
    if isinstance(rest, Constant):
        return {rest.value: Fraction(1)}
    table = joint([rest], budget)
    whole = sum(table.values())
    return {value: Fraction(ways, whole) for (value,), ways in table.items()}


def _seen(experiment: Experiment, known: Known) -> dict[int, Any]:
    return {index: item for (other, index), item in known.items() if other is experiment}


def _rewritten(node: Node, known: Known, rests: dict[Experiment, Series], done: dict[Node, Node]) -> Node:
    """The same question, asked of smaller experiments: the dice not yet rolled, and the bag as it is now."""
    if node not in done:
        if isinstance(node, Operation):
            operands = [_rewritten(operand, known, rests, done) for operand in node.operands]
            values = [operand.value for operand in operands if isinstance(operand, Constant)]
            is_known = len(values) == len(operands)
            done[node] = (
                Constant(operate(node.symbol, values)) if is_known else operation(node.symbol, *operands)
            )
        else:
            done[node] = _reading(node, known, rests) if isinstance(node, Reading) else node
    return done[node]


def _reading(node: Reading, known: Known, rests: dict[Experiment, Series]) -> Node:
    experiment, summary = node.experiment, node.summary
    seen = _seen(experiment, known)
    if not seen:
        return node
    if not isinstance(experiment, Series):
        return Constant(seen[0])
    if summary.kind == "position" and summary.index in seen:
        return Constant(seen[summary.index])
    unseen = [index for index in range(experiment.length) if index not in seen]

    def whole_outcome(others: tuple[Any, ...]) -> tuple[Any, ...]:
        items = seen | dict(zip(unseen, others, strict=True))
        return tuple(items[index] for index in sorted(items))

    if not unseen:
        return Constant(summary.of(whole_outcome(())))
    if experiment not in rests:
        rests[experiment] = _rest_of(experiment, unseen, known)
    if summary.kind == "position":
        return Reading(rests[experiment], Summary("position", unseen.index(summary.index)), node.label)
    rest = Reading(rests[experiment], summary, node.label)
    if summary.kind == "outcome":
        return operation("map", rest, Constant(whole_outcome))
    so_far = summary.of(seen.values())
    if summary.kind in ("total", "count"):
        return operation("+", rest, Constant(so_far))
    return operation("map", rest, Constant(lambda value: summary.of((so_far, value))))


def _rest_of(experiment: Series, unseen: list[int], known: Known) -> Series:
    if isinstance(experiment, Roll):
        return Roll([experiment.sides[index] for index in unseen])
    assert isinstance(experiment, Hand)
    return Hand(items_at((experiment, 0), known), len(unseen), replace=experiment.replace)
