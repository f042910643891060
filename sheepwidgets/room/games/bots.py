"""The bots of a table in a room. The room drives them, so a game goes on while every phone sleeps."""

from asyncio import Future
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TypeAlias

from sheepwidgets.core.apart import GameApart
from sheepwidgets.core.bots import bot
from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import Change
from sheepwidgets.core.seats import Seat
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.turns import BotError, next_bot_move
from sheepwidgets.present.match import Match
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.present.sight import seen_event
from sheepwidgets.room.classroom import Classroom

Choice: TypeAlias = tuple[GameEvent | None, BotError | None]
_TIME_TO_CUT_IN, _LEAST_PAUSE, _MOST_AHEAD = 2.0, 0.3, 8.0


class BotDriver:
    """A bot thinks aside while the screens show what has just happened, and moves once they have shown it."""

    def __init__(
        self, classroom: Classroom, live: GameApart[Match], broken: Callable[[BotError], None]
    ) -> None:
        self._classroom, self._live, self._broken = classroom, live, broken
        self._presenter = presenter_of(live.match.rules)
        self._timed, self._shown_at = live.match.position, monotonic() + _TIME_TO_CUT_IN
        """The last position whose showing has been timed, and when the screens will be done with it."""
        self._is_busy = self._is_closed = False
        live.subscribe(self._follow)
        self._think()

    def close(self) -> None:
        self._is_closed = True
        self._live.unsubscribe(self._follow)

    def _follow(self, change: Change) -> None:
        position, now = self._live.match.position, monotonic()
        seconds, step = 0.0, position
        while step.parent and step.depth > self._timed.depth:
            seconds, step = seconds + self._pause(step), step.parent
        if step is not self._timed:  # a move was taken back
            seconds = _TIME_TO_CUT_IN
        if position is not self._timed:
            if position.game.has_moves_out_of_turn and position.to_move in self._live.match.setup.bots:
                seconds = max(seconds, _TIME_TO_CUT_IN)  # whatever anyone holds, so the wait tells nothing
            shown_at = max(self._shown_at, now) + max(seconds, _LEAST_PAUSE)
            self._timed, self._shown_at = position, min(shown_at, now + _MOST_AHEAD)
        self._think()

    def _pause(self, position: Position) -> float:
        event = seen_event(position, None)
        return self._presenter.pause(event) if event else 0

    def _think(self) -> None:
        if not self._is_busy and not self._is_closed and self._live.bots_may_act:
            self._is_busy, setup, position = True, self._live.match.setup, self._live.match.position
            self._classroom.aside(partial(_choose, setup, position), partial(self._wait, setup, position))

    def _wait(self, setup: Setup, position: Position, thought: "Future[Choice]") -> None:
        if not self._is_closed and not thought.cancelled():
            seconds = self._shown_at - monotonic() if position is self._live.match.position else 0
            self._classroom.soon(partial(self._move, setup, position, *thought.result()), max(seconds, 0))

    def _move(self, setup: Setup, position: Position, move: GameEvent | None, error: BotError | None) -> None:
        """What was thought is dropped if the game, or who plays it, has changed meanwhile."""
        self._is_busy, live = False, self._live
        if not self._is_closed and live.match.position is position and live.match.setup is setup:
            if error:
                self._broken(error)
            live.bot_chose(position, move)
        self._think()


def _choose(setup: Setup, position: Position) -> Choice:
    """A broken bot plays at random in its turn, and lets pass what it might have played out of turn."""
    try:
        return next_bot_move(setup, position), None
    except BotError as error:
        stand_in = Seat(bot=bot(setup.rules, "random") if error.seat == position.to_move else None)
        seats = tuple(stand_in if n == error.seat else seat for n, seat in enumerate(setup.seats))
        return _choose(replace(setup, seats=seats), position)[0], error
