"""What a review says of one event: what happened, and for a mistake, what was wrong with it."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from sheepwidgets.analysis.records import Record
from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.history import Position
from sheepwidgets.present.log import told_alone
from sheepwidgets.present.presenter import Comparison, presenter_of
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.words import Joined, Text


class Account:
    """Unless a seat is given, an event is told as the one that it most concerns saw it."""

    def __init__(self, path: Sequence[Position]) -> None:
        self._path, self._game = path, path[0].game
        self._presenter = presenter_of(self._game)
        self.told, self.comparison = cache(self._told), cache(self._comparison)

    def step(self, record: Record, move: str, seat: int | None = None) -> SeenEvent[Any]:
        """The event, or another move in its place, which is not added to the match's tree."""
        game, state = self._game, self._path[record.event - 1].state
        event, seat = GameEvent(record.who, move), record.seat if seat is None else seat
        after = game.apply(state, *event)
        return SeenEvent(game.seen(event, seat), game.view(state, seat), game.view(after, seat))

    def move(self, record: Record, move: str) -> Text:
        """The move alone, without what follows from it."""
        return told_alone(self._presenter, self.step(record, move))[0]

    def _told(self, record: Record, seat: int) -> Text:
        """What happened, and what that meant for a seat."""
        step = self.step(record, record.what, seat)
        said = [*told_alone(self._presenter, step), self._presenter.remark(step)]
        return Joined([text for text in said if text])

    def remark(self, record: Record) -> Text | None:
        return self._presenter.remark(self.step(record, record.what))

    def _comparison(self, record: Record) -> Comparison | None:
        if not record.mistake or record.best is None:
            return None
        played, better = self.step(record, record.what), self.step(record, record.best)
        return self._presenter.compare(played, better, self._path[record.event - 1].moves(record.seat))

    def story(self, record: Record) -> Text:
        """What happened, and why it was a mistake if it was one."""
        if comparison := self.comparison(record):
            return Joined([self.move(record, record.what), comparison.reason])
        return self.told(record, record.seat)
