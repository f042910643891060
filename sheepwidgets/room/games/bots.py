"""The bots of a table in a room. The room drives them, so a game goes on while every phone sleeps."""

from asyncio import Future
from collections.abc import Callable
from functools import partial
from time import monotonic

from sheepwidgets.core.apart import GameApart
from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import Change
from sheepwidgets.core.turns import BotError, next_bot_move
from sheepwidgets.present.match import Match
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.present.sight import seen_event
from sheepwidgets.room.classroom import Classroom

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
            self._is_busy, match = True, self._live.match
            thinking = partial(next_bot_move, match.setup, match.position)
            self._classroom.aside(thinking, partial(self._wait, match.setup, match.position))

    def _wait(self, setup: object, position: Position, thought: "Future[GameEvent | None]") -> None:
        if not self._is_closed and not thought.cancelled():
            seconds = self._shown_at - monotonic() if position is self._live.match.position else 0
            self._classroom.soon(partial(self._move, setup, position, thought), max(seconds, 0))

    def _move(self, setup: object, position: Position, thought: "Future[GameEvent | None]") -> None:
        """What was thought is dropped if the game, or who plays it, has changed meanwhile."""
        self._is_busy, live = False, self._live
        if self._is_closed:
            return
        if live.match.position is position and live.match.setup is setup and live.bots_may_act:
            try:
                live.bot_chose(position, thought.result())
            except BotError as error:
                self._broken(error)
                if error.seat == position.to_move:
                    live.stand_in_for(error.seat)
                elif position.to_move in live.match.setup.bots and isinstance(position.to_move, int):
                    live.stand_in_for(position.to_move)
                else:
                    live.bot_chose(position, None)
        self._think()
