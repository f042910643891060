"""What is left of a question once some of its dice, draws or steps are known."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sheepwidgets.charts.tree.goal import Goal
from sheepwidgets.probability import Experiment
from sheepwidgets.probability.counting import joint
from sheepwidgets.probability.experiments import Hand, Roll, Series, Weighted
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, operation
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.operations import operate
from sheepwidgets.probability.outcomes import Wait
from sheepwidgets.probability.parts import Part
from sheepwidgets.probability.stages import Law
from sheepwidgets.probability.summaries import Summary
from sheepwidgets.probability.walks import Walk

Place = tuple[Experiment, int]
"""One die, one draw, one trial of a wait, or a chain's state after so many steps. Others have place 0."""
Known = Mapping[Place, Any]
WHOLE = -1
"""The place of a wait that is one stage, with a branch for each length."""
Rests = dict[Experiment, Experiment]


def items_at(place: Place, known: Known) -> Mapping[Any, int]:
    """What can come at a place, each with its weight. Nothing can once a wait or a chain has stopped."""
    experiment, index = place
    if isinstance(experiment, Roll):
        return dict.fromkeys(range(1, experiment.sides[index] + 1), 1)
    if isinstance(experiment, Hand):
        gone = [] if experiment.replace else seen_of(experiment, known).values()
        return Counter(experiment.bag) - Counter(gone)
    if isinstance(experiment, Walk):
        return experiment.moves(known[experiment, index - 1]) if index else experiment.starts
    if isinstance(experiment, Wait) and index != WHOLE:
        hits, whole = experiment.chance.as_integer_ratio()
        return {} if known.get((experiment, index - 1)) else +Counter({True: hits, False: whole - hits})
    assert isinstance(experiment, Weighted)
    return experiment.weights


def law_given(goal: Goal, known: Known, budget: Budget) -> Law:
    rests: Rests = {}
    done: dict[Node, Node] = {}
    left = [_rewritten(node, known, rests, done) for node in goal.nodes]
    open_ = list(dict.fromkeys(node for node in left if not isinstance(node, Constant)))
    table = joint(open_, budget) if open_ else {(): 1}
    return goal.law(
        (tuple(node.value if isinstance(node, Constant) else row[open_.index(node)] for node in left), ways)
        for row, ways in table.items()
    )


def seen_of(experiment: Experiment, known: Known) -> dict[int, Any]:
    return {index: item for (other, index), item in known.items() if other is experiment}


def _rewritten(node: Node, known: Known, rests: Rests, done: dict[Node, Node]) -> Node:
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


def _reading(node: Reading, known: Known, rests: Rests) -> Node:
    experiment, summary = node.experiment, node.summary
    seen = seen_of(experiment, known)
    if not seen:
        return node
    if isinstance(experiment, Walk):
        return _rest_of_walk(node, experiment, tuple(seen.values()), rests)
    if WHOLE in seen:
        return Constant(seen[WHOLE])
    if isinstance(experiment, Wait):  # Trials have no memory, so the wait starts afresh.
        return Constant(len(seen)) if any(seen.values()) else operation("+", node, Constant(len(seen)))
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
    if summary.part is not None:
        return _rest_of_part(rest, summary.part, seen, unseen)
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


def _rest_of_part(rest: Reading, part: Part, seen: Mapping[int, Any], unseen: list[int]) -> Node:
    """Places become known from one end, so those of the part that are left are still evenly spaced."""
    summary = rest.summary
    left = sorted(unseen.index(place) for place in part.places if place not in seen)
    if not left:
        return Constant(summary.of(seen))
    places = range(left[0], left[-1] + 1, abs(part.places.step))
    so_far = tuple(part.value(seen[place]) for place in part.places if place in seen)

    def left_to_read(**changes: Any) -> Reading:
        return replace(rest, summary=replace(summary, **changes))

    def with_(values: tuple[Any, ...]) -> Any:
        values = so_far + values
        return replace(summary, part=Part(range(len(values)), None, part.ranks)).of(values)

    if not so_far:
        return left_to_read(part=replace(part, places=places))
    if part.ranks is None and summary.ask in ("total", "count"):
        return operation("+", left_to_read(part=replace(part, places=places)), Constant(with_(())))
    values = left_to_read(part=Part(places, part.field, range(len(places))), ask="values", items=frozenset())
    return operation("map", values, Constant(with_))


def _rest_of_walk(node: Reading, walk: Walk, path: tuple[Any, ...], rests: Rests) -> Node:
    summary, steps = node.summary, len(path) - 1
    if not walk.moves(path[-1]) or (summary.kind == "after" and summary.index <= steps):
        return Constant(summary.of(path))
    if walk not in rests:
        rests[walk] = Walk(walk.name, {path[-1]: 1}, walk.moves)
    if summary.kind == "after":
        summary = replace(summary, index=summary.index - steps)
    rest = Reading(rests[walk], summary, node.label)
    return operation("+", rest, Constant(steps)) if summary.kind == "steps" else rest
