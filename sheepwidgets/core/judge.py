"""What a review asks of a game: who stands where, how lucky an outcome was, and how good a move."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import fsum, sqrt
from statistics import stdev
from typing import Any, ClassVar

from sheepwidgets.core.events import CHANCE, GameEvent
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.luck import Luck

Z_95 = 1.96


@dataclass(frozen=True)
class Verdict:
    """A move beside the best one found. With `cards`, the cost is exactly that many expected cards."""

    best: str | None
    cost: float = 0.0
    error: float = 0.0
    exact: bool = False
    cards: Fraction | None = None


@dataclass(frozen=True)
class Fortune:
    """An outcome beside the mean of all, by seat. `cards` is exact, for the seat concerned."""

    luck: tuple[float, ...]
    errors: tuple[float, ...]
    cards: Fraction | None = None


class Judge(ABC):
    """Every answer is a pure function of the arguments, and takes a bounded count of steps."""

    unit: ClassVar[str]
    events_a_step: ClassVar[int] = 1
    most_outcomes: ClassVar[int] = 16
    card_worth = 0.0
    """What an expected card counts for, in `unit`."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    @abstractmethod
    def standing(self, state: Any) -> tuple[float, ...]:
        """How well each seat is doing, from the referee's state."""

    @abstractmethod
    def verdict(self, view: Any, seat: int, moves: Sequence[str], move: str, luck: Luck) -> Verdict:
        """Judge one of two or more legal moves. It is given no state, so it cannot peek."""

    def concerns(self, state: Any) -> int | None:
        """The seat that chance is about to serve. None: whichever the outcome affects most."""
        return None

    def luck_standing(self, state: Any, before: Any) -> tuple[float, ...]:
        """The standing after an outcome. It may give 0 for seats to whom all outcomes are alike."""
        return self.standing(state)

    def fortune(self, state: Any, event: GameEvent, luck: Luck) -> Fortune:
        """The mean is over every outcome or, if there are many, over a fair sample of them."""
        weights = self.game.outcomes(state)
        sampled = len(weights) > self.most_outcomes
        cases = (
            [(luck.outcome(weights), 1) for _ in range(self.most_outcomes)]
            if sampled
            else sorted(weights.items())
        )
        after = {
            what: self.luck_standing(self.game.apply(state, CHANCE, what), state)
            for what in {event.what, *(what for what, _ in cases)}
        }
        total = sum(weight for _, weight in cases)
        lucks, errors = [], []
        for seat, got in enumerate(after[event.what]):
            lucks.append(fsum((got - after[what][seat]) * weight for what, weight in cases) / total)
            errors.append(half_width([after[what][seat] for what, _ in cases]) if sampled else 0.0)
        return Fortune(tuple(lucks), tuple(errors))


def half_width(samples: Sequence[float]) -> float:
    """Of the 95% interval for their mean."""
    return Z_95 * stdev(samples) / sqrt(len(samples))


def by_rule_of_thumb(readings: Sequence[Mapping[str, float]], move: str, floor: float) -> Verdict:
    """Judge by the first reading of the moves' worths. The others change its guesses, to give the margin.

    So a move is a mistake only if it is worse than the best by more than `floor` on every reading.
    """
    usual = readings[0]
    best = max(sorted(usual), key=usual.__getitem__)
    if usual[best] - usual[move] < 1e-9:
        return Verdict(move, 0.0, floor)
    costs = [reading[best] - reading[move] for reading in readings]
    return Verdict(best, costs[0], floor + costs[0] - min(costs))
