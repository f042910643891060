"""A lesson's table in a room. Its bots think on another thread, so that one pupil's game holds up nobody."""

from asyncio import Future
from functools import partial

from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.history import Position
from sheepwidgets.present.match import Match
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.work.booklet.copies import BookletTable


class _NotThoughtYet(Exception):
    pass


class _Waiting(Match):
    """Its bots only say what they have already thought."""

    thought: "tuple[Position, Future[GameEvent | None]] | None" = None

    def bot_move(self) -> GameEvent | None:
        thought, self.thought = self.thought, None
        if thought is None or thought[0] is not self.position:
            raise _NotThoughtYet
        return thought[1].result()


class ThinkingTable(BookletTable):
    def __init__(
        self, classroom: Classroom, match: Match, preferences: Preferences, allowed: Allowed
    ) -> None:
        waiting = match if isinstance(match, _Waiting) else _Waiting.at(match.setup, match.position)
        super().__init__(waiting, preferences, allowed)
        self._classroom, self._is_thinking, self._is_closed = classroom, False, False

    def do_advance(self, message: Message) -> None:
        try:
            super().do_advance(message)
        except _NotThoughtYet:
            if not self._is_thinking:
                self._is_thinking, position = True, self.match.position
                think = Match.at(self.setup, position).bot_move
                self._classroom.aside(think, partial(self._go_on, position))

    def _go_on(self, position: Position, thought: "Future[GameEvent | None]") -> None:
        """After an undo or a new game the thought is of no use, and any step that is due is thought anew."""
        self._is_thinking = False
        if not self._is_closed and not thought.cancelled() and isinstance(self.match, _Waiting):
            self.match.thought = position, thought
            self.receive({"act": "advance", "value": "", "revision": self.revision})

    def close(self) -> None:
        self._is_closed = True
        super().close()
