"""Which probabilities were typed as decimals, so that a branch can say 0.02 and not 1/50."""

from sheepwidgets.probability import Experiment
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import Node

_FINEST = 10**6


def is_decimal(experiment: Experiment) -> bool:
    """Not for `1 / 3`, which is a float too."""
    if isinstance(experiment, Hand) and isinstance(experiment.source, Node):
        return all(map(is_decimal, experiment.source.experiments))
    whole = sum(experiment.bag.values()) if isinstance(experiment, Hand) else experiment.cases
    return experiment.is_decimal and _FINEST % whole == 0
