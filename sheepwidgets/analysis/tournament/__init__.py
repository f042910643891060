"""Bots against bots, over many games."""

from sheepwidgets.analysis.tournament.result import Fault, Result
from sheepwidgets.analysis.tournament.running import tournament

__all__ = ["Fault", "Result", "tournament"]
