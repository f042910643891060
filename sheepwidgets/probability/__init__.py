"""Exact probability: experiments, events and random variables. This layer counts, and draws nothing."""

from .classroom import cards, chance, coin, pick, spinner
from .enumerating import cases
from .experiments import Event, Question, Variable, joint
from .measures import E, P, count_cases, distribution, evaluate, quantile, variance
from .outcomes import Experiment
from .positions import alternatives, pin
from .sources import dice, die, draw, weighted

__all__ = [
    "E",
    "Event",
    "Experiment",
    "P",
    "Question",
    "Variable",
    "alternatives",
    "cards",
    "cases",
    "chance",
    "coin",
    "count_cases",
    "dice",
    "die",
    "distribution",
    "draw",
    "evaluate",
    "joint",
    "pick",
    "pin",
    "quantile",
    "spinner",
    "variance",
    "weighted",
]
