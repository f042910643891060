"""The judge of a game that brings none: short, seeded, random playouts."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import fsum
from operator import sub
from random import Random
from typing import Any, NamedTuple

from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.judge import Fortune, Judge, Verdict, half_width
from sheepwidgets.core.luck import Luck

PLAYOUTS = 32
MEASURING = 64
HORIZON = 30
"""A playout stops after so many events, and whoever leads then has won it."""
MOST_MOVES = 6


class _Run(NamedTuple):
    """Numbers from 0 to 1. Chance has its own, so that two playouts meet the same dice in the same order."""

    chance: Sequence[float]
    moves: Sequence[float]


def _runs(seed: int, count: int) -> list[_Run]:
    """At each step the runs' numbers are spread evenly, so that no batch is rich in sixes."""
    random = Random(seed).random

    def spread() -> list[float]:
        shift = random()
        return sorted([(place + shift) / count for place in range(count)], key=lambda _: random())

    rows = zip(*[spread() for _ in range(2 * HORIZON)], strict=True)
    return [_Run(row[:HORIZON], row[HORIZON:]) for row in rows]


class PlayoutJudge(Judge):
    unit = "win chance"
    most_outcomes = 6

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        # Every state is played out with the same numbers, so that a difference is the states' own.
        self._usual = _runs(0, PLAYOUTS)
        self._recent: list[tuple[Any, list[list[float]]]] = []

    def standing(self, state: Any) -> tuple[float, ...]:
        return tuple(fsum(wins) / PLAYOUTS for wins in zip(*self._playouts(state), strict=True))

    def fortune(self, state: Any, event: GameEvent, luck: Luck) -> Fortune:
        found = super().fortune(state, event, luck)
        after = self._playouts(self.game.apply(state, event.who, event.what))
        noise = [half_width(wins) for wins in zip(*after, strict=True)]
        return Fortune(found.luck, tuple(map(sum, zip(found.errors, noise, strict=True))))

    def verdict(self, view: Any, seat: int, moves: Sequence[str], move: str, luck: Luck) -> Verdict:
        """The best of noisy figures looks better than it is, so its lead is measured on fresh playouts."""
        if self.game.has_secrets:
            return Verdict(None)
        tried = luck.shuffled(sorted(moves))[:MOST_MOVES]
        choosing, measuring = (_runs(luck.below(2**64), count) for count in (PLAYOUTS, MEASURING))

        def wins(first: str, runs: Sequence[_Run]) -> list[float]:
            after = self.game.apply(view, seat, first)
            return [self._play_out(after, run)[seat] for run in runs]

        best = max(tried, key=lambda each: fsum(wins(each, choosing)))
        if best == move:
            return Verdict(move, 0.0, 1 / MEASURING)
        leads = list(map(sub, wins(best, measuring), wins(move, measuring)))
        cost, error = fsum(leads) / MEASURING, max(half_width(leads), 1 / MEASURING)
        return Verdict(best, cost, error) if cost > 0 else Verdict(move, 0.0, error)

    def _playouts(self, state: Any) -> list[list[float]]:
        """The last few are kept in a list, since a state need not be hashable."""
        for known, wins in self._recent:
            if known == state:
                return wins
        wins = [self._play_out(state, run) for run in self._usual]
        self._recent = [(state, wins), *self._recent[:15]]
        return wins

    def _play_out(self, state: Any, run: _Run) -> list[float]:
        """Each seat's share of the win."""
        game, for_chance, for_moves = self.game, iter(run.chance), iter(run.moves)
        for _ in range(HORIZON):
            mover = game.to_move(state)
            if mover is None:
                break
            if isinstance(mover, int):
                moves = sorted(game.legal_moves(state))
                state = game.apply(state, mover, moves[int(next(for_moves) * len(moves))])
            else:
                outcome = _outcome_at(sorted(game.outcomes(state).items()), next(for_chance))
                state = game.apply(state, mover, outcome)
        winners = game.winners(state) if game.to_move(state) is None else _leaders(game.scores(state))
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]


def _leaders(scores: Sequence[int]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def _outcome_at(weights: Sequence[tuple[str, int]], number: float) -> str:
    ends = list(accumulate(weight for _, weight in weights))
    return weights[bisect(ends, number * ends[-1], hi=len(ends) - 1)][0]
