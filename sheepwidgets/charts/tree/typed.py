"""Which probabilities were typed as decimals, so that a branch can say 0.02 and not 1/50."""

from sheepwidgets.probability import Experiment
from sheepwidgets.probability.classroom import Chance, Coins, Spinner
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.expression import Node

_FINEST = 10**6


def is_decimal(experiment: Experiment) -> bool:
    if isinstance(experiment, Chance | Coins):
        whole = sum(experiment.bag.values()) if isinstance(experiment, Coins) else experiment.cases
        return "." in experiment.name and _FINEST % whole == 0
    if isinstance(experiment, Hand) and isinstance(experiment.source, Node):
        return all(map(is_decimal, experiment.source.experiments))
    return isinstance(experiment, Spinner) and not experiment.is_fair and _FINEST % experiment.cases == 0
