"""Which tree suits what was asked, and the same tree turned round."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sheepwidgets.charts.naming import WORDS as CHARTS
from sheepwidgets.charts.tree import folding
from sheepwidgets.charts.tree.goal import Goal
from sheepwidgets.charts.tree.growing import PrunedTree, WholeTree, places_read, with_waits_whole
from sheepwidgets.charts.tree.matching import of_matches
from sheepwidgets.charts.tree.sequences import SequenceTree, Step, is_staged, steps_of
from sheepwidgets.probability import Experiment, Variable
from sheepwidgets.probability.classroom import Chance, Pick, Spinner
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, experiments_of
from sheepwidgets.probability.limits import TooLarge
from sheepwidgets.probability.outcomes import Endless
from sheepwidgets.probability.parts import Part
from sheepwidgets.probability.stages import Stage
from sheepwidgets.probability.walks import Walk
from sheepwidgets.words import Refusal


@dataclass(frozen=True)
class Plan:
    root: Stage
    turn: Callable[[], Stage] | None = None
    """Makes the tree with its two stages in the other order."""
    is_summary: bool = False
    """Whether it has only the answer's own stage, as the real ones have too many cases."""


def of_experiment(experiment: Experiment, part: Part, given: Node | None) -> Plan:
    if not len(part):
        raise Refusal(CHARTS("refused.empty_hand"))
    places = [(experiment, index) for index in part.places]
    field = part.field if given is None else None  # A condition may look at the other field.
    return _by_places(WholeTree(places, Goal(Constant(None), given), field))


def of_questions(nodes: Sequence[Node], goal: Goal) -> Plan:
    """One stage for each, and then those that the condition needs."""
    steps = [Step(node, is_asked_for=True) for node in nodes]
    if goal.given is not None:
        steps += steps_of(goal.given) if _goes_by_steps([goal.given]) else [Step(goal.given)]
    return _by_steps(SequenceTree(steps, goal))


def of_question(goal: Goal, *, by_trial: bool) -> Plan:
    """The states of a playout are whole positions, which no branch could name."""
    if not any(isinstance(each, Walk) and each.play is not None for each in experiments_of(goal.nodes)):
        with suppress(TooLarge):
            plan = _in_stages(goal, by_trial=by_trial)
            folding.at_first(plan.root)
            return plan
    return replace(of_questions([goal.node], goal), is_summary=True)


def _in_stages(goal: Goal, *, by_trial: bool) -> Plan:
    node = goal.node
    if isinstance(node, Operation) and node.symbol == "joint" and not any(map(is_staged, node.operands)):
        return of_questions([operand for operand in node.operands if operand.experiments], goal)
    if isinstance(node, Reading) and isinstance(node.experiment, Pick) and node.experiment.fields:
        return of_questions([Variable(node)[field].node for field in node.experiment.fields], goal)
    if _goes_by_steps(goal.nodes):
        return _by_steps(SequenceTree([step for each in goal.nodes for step in steps_of(each)], goal))
    if not (places := places_read(goal)):
        raise Refusal(CHARTS("refused.no_stage"))
    places = places if by_trial else with_waits_whole(places, goal)
    root = of_matches(goal)
    return Plan(root) if root else _by_places(PrunedTree(places, goal))


def _goes_by_steps(nodes: Sequence[Node]) -> bool:
    is_given_whole = any(isinstance(each, Chance | Spinner | Pick) for each in experiments_of(nodes))
    return is_given_whole or any(map(is_staged, nodes))


def _by_steps(tree: SequenceTree) -> Plan:
    can_turn = len(tree.steps) == 2 and not tree.steps[1].only_after
    return Plan(tree.stage(), tree.turned().stage if can_turn else None)


def _by_places(tree: WholeTree | PrunedTree) -> Plan:
    can_turn = len(tree.places) == 2 and not any(isinstance(each, Endless) for each, _ in tree.places)
    return Plan(tree.stage(), replace(tree, places=tree.places[::-1]).stage if can_turn else None)
