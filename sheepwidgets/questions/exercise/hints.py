"""Which hint a number question gets. It follows from the question's form, never from its answer."""

from collections.abc import Sequence

from sheepwidgets.probability.classroom import Coins, Pick, Spinner
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import (
    Node,
    experiments_of,
    has_equal_cases,
    readings,
)
from sheepwidgets.probability.outcomes import Wait
from sheepwidgets.probability.walks import Walk
from sheepwidgets.questions.exercise.cases import has_stages, orders_ignored
from sheepwidgets.questions.exercise.slips import is_from_a_bag


def hint_for(kind: str, nodes: Sequence[Node]) -> str:
    """`nodes` are the question, and then any condition."""
    experiments = experiments_of(nodes)
    if kind == "variance":
        return kind
    if len(nodes) == 1 and any(isinstance(each, Walk) for each in experiments):
        return f"first_step_{kind}"
    if kind == "mean":
        return "mean_wait" if any(isinstance(each, Wait) for each in experiments) else kind
    is_staged = has_stages(nodes)
    if len(nodes) > 1:
        return "bayes" if is_staged else "given" if has_equal_cases(*nodes) else "given_unequal"
    return "stages" if is_staged else _for_one_stage(nodes[0])


def _for_one_stage(event: Node) -> str:
    summaries = [each.summary for each in readings(event)]
    first, *others = event.experiments
    if orders_ignored([event]) > 1:
        return "combinations"
    if any(summary.part and summary.ask == "distinct" for summary in summaries):
        return "all_different"
    for hand in event.experiments:
        if isinstance(hand, Hand) and is_from_a_bag(hand):
            return "put_back" if hand.replace else "kept_out"
    if others:
        return "probability" if has_equal_cases(event) else "unequal"
    is_trials = isinstance(first, Coins) or (isinstance(first, Hand) and first.noun == "trials")
    if is_trials and first.length > 2 and all(summary.kind == "count" for summary in summaries):
        return "binomial"
    if isinstance(first, Wait):
        return "wait"
    if isinstance(first, Spinner | Pick):
        return "spinner" if isinstance(first, Spinner) else "data"
    return "probability" if has_equal_cases(event) else "unequal"
