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
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.games.wanted import WORDS
from sheepwidgets.screens.seat.pacing import seconds_before_a_bot
from sheepwidgets.words import Text

Choice: TypeAlias = tuple[GameEvent | None, BotError | None]
_LEAST_PAUSE = 0.3


class BotDriver:
    """A bot thinks aside while the screens show what has just happened, and moves once they have shown it."""

    def __init__(
        self, classroom: Classroom, live: GameApart[Match], tell_host: Callable[[Text], None]
    ) -> None:
        self._classroom, self._live, self._tell_host = classroom, live, tell_host
        self._timed: Position | None = None
        self._due = 0.0
        """When a bot may move in the position that was timed."""
        self._is_busy = self._is_closed = False
        live.subscribe(self._follow)
        self._follow(Change.REPLACED)

    def close(self) -> None:
        self._is_closed = True
        self._live.unsubscribe(self._follow)

    def _follow(self, change: Change) -> None:
        live = self._live
        if live.match.position is not self._timed:
            self._timed = live.match.position
            self._due = monotonic() + max(seconds_before_a_bot(live), _LEAST_PAUSE)
        self._watch_moments()
        self._think()

    def _watch_moments(self) -> None:
        """The phone that asked for a moment may never end it."""
        if self._live.is_held and not self._is_closed:
            self._classroom.soon(self._end_moments, self._live.moment_left)

    def _end_moments(self) -> None:
        if not self._is_closed:
            self._live.end_moments()
            self._watch_moments()

    def _think(self) -> None:
        if not self._is_busy and not self._is_closed and self._live.bots_may_act:
            self._is_busy, setup, position = True, self._live.match.setup, self._live.match.position
            self._classroom.aside(partial(_choose, setup, position), partial(self._wait, setup, position))

    def _wait(self, setup: Setup, position: Position, thought: "Future[Choice]") -> None:
        if not self._is_closed and not thought.cancelled():
            seconds = self._due - monotonic() if position is self._live.match.position else 0
            self._classroom.soon(partial(self._move, setup, position, thought), max(seconds, 0))

    def _move(self, setup: Setup, position: Position, thought: "Future[Choice]") -> None:
        """What was thought is dropped if the game, or who plays it, has changed meanwhile."""
        self._is_busy, live = False, self._live
        if not self._is_closed and live.match.position is position and live.match.setup is setup:
            try:
                move, fault = thought.result()
                if fault:
                    self._tell_host(WORDS("host.broken_bot", why=fault.reason))
                live.bot_chose(position, move)
            except Exception as error:  # in a game's own rules, so to try again would be of no use
                self._tell_host(WORDS("host.broken_game", error=f"{type(error).__name__}: {error}"[:300]))
                return
        self._think()


def _choose(setup: Setup, position: Position) -> Choice:
    """A broken bot plays at random in its turn, and lets pass what it might have played out of turn."""
    try:
        return next_bot_move(setup, position), None
    except BotError as error:
        stand_in = Seat(bot=bot(setup.rules, "random") if error.seat == position.to_move else None)
        seats = tuple(stand_in if n == error.seat else seat for n, seat in enumerate(setup.seats))
        return _choose(replace(setup, seats=seats), position)[0], error
