"""Exact probability: experiments, events and random variables. This layer counts, and draws nothing."""

from .experiments import Event, Question, Variable
from .measures import E, P, count_cases, distribution, evaluate, variance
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
    "count_cases",
    "dice",
    "die",
    "distribution",
    "draw",
    "evaluate",
    "pin",
    "variance",
    "weighted",
]
