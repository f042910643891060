"""The judge of a game that brings none: short, seeded, random playouts."""

from collections.abc import Sequence
from math import fsum
from random import Random
from typing import Any

from sheepwidgets.core.events import Event
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.judge import Fortune, Judge, Verdict, half_width
from sheepwidgets.core.luck import Luck

PLAYOUTS = 32
HORIZON = 30
"""A playout stops after so many events, and whoever leads then has won it."""
MOST_MOVES = 6


class PlayoutJudge(Judge):
    unit = "win chance"
    most_outcomes = 6

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game)
        # Every state is played out with the same numbers, so that a difference is the states' own.
        numbers = Random(0)
        runs = [[numbers.random() for _ in range(HORIZON)] for _ in range(2 * PLAYOUTS)]
        self._usual, self._fresh = runs[:PLAYOUTS], runs[PLAYOUTS:]
        self._recent: list[tuple[Any, list[list[float]]]] = []

    def standing(self, state: Any) -> tuple[float, ...]:
        return tuple(fsum(wins) / PLAYOUTS for wins in zip(*self._playouts(state), strict=True))

    def fortune(self, state: Any, event: Event, luck: Luck) -> Fortune:
        found = super().fortune(state, event, luck)
        after = self._playouts(self.game.apply(state, event.who, event.what))
        noise = [half_width(wins) for wins in zip(*after, strict=True)]
        return Fortune(found.luck, tuple(map(sum, zip(found.errors, noise, strict=True))))

    def verdict(self, view: Any, seat: int, moves: Sequence[str], move: str) -> Verdict:
        """The best of noisy figures looks better than it is, so its lead is measured on fresh playouts."""
        if self.game.has_secrets:
            return Verdict(None)
        tried = Luck("moves").shuffled(sorted(moves))[:MOST_MOVES]
        after = {each: self.game.apply(view, seat, each) for each in [*tried, move]}
        best = max(tried, key=lambda each: self.standing(after[each])[seat])
        if best == move:
            return Verdict(move, 0.0, 1 / PLAYOUTS)
        leads = [
            self._play_out(after[best], run)[seat] - self._play_out(after[move], run)[seat]
            for run in self._fresh
        ]
        cost, error = fsum(leads) / PLAYOUTS, max(half_width(leads), 1 / PLAYOUTS)
        return Verdict(best, cost, error) if cost > 0 else Verdict(move, 0.0, error)

    def _playouts(self, state: Any) -> list[list[float]]:
        """The last few are kept in a list, since a state need not be hashable."""
        for known, wins in self._recent:
            if known == state:
                return wins
        wins = [self._play_out(state, run) for run in self._usual]
        self._recent = [(state, wins), *self._recent[:15]]
        return wins

    def _play_out(self, state: Any, run: Sequence[float]) -> list[float]:
        """Each seat's share of the win."""
        game = self.game
        for number in run:
            mover = game.to_move(state)
            if mover is None:
                break
            if isinstance(mover, int):
                moves = sorted(game.legal_moves(state))
                state = game.apply(state, mover, moves[int(number * len(moves))])
            else:
                state = game.apply(state, mover, _outcome_at(sorted(game.outcomes(state).items()), number))
        winners = game.winners(state) if game.to_move(state) is None else _leaders(game.scores(state))
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]


def _leaders(scores: Sequence[int]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def _outcome_at(weights: Sequence[tuple[str, int]], number: float) -> str:
    left = number * sum([weight for _, weight in weights])
    for outcome, weight in weights:
        left -= weight
        if left < 0:
            return outcome
    return weights[-1][0]
