"""The game so far in sentences, as one seat saw it."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import groupby, islice
from typing import Any

from sheepwidgets.core.events import CHANCE, GameEvent
from sheepwidgets.core.history import Position
from sheepwidgets.present.presenter import Presenter
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.scene import Node, el, shared
from sheepwidgets.words import Joined, Text, Voice


@dataclass(frozen=True, eq=False)
class Entry:
    """One event, or a run of them that is told as one."""

    start: Position
    end: Position
    turn: Hashable
    sentences: Sequence[Text]


class Log:
    def __init__(self, presenter: Presenter[Any]) -> None:
        self._presenter = presenter
        self._entries: dict[tuple[Position, int | None], Entry] = {}
        self._alone: dict[tuple[Position, int | None], Sequence[Text]] = {}
        self._view = lru_cache(8)(_view)
        """The view after one event is that before the next."""
        self.line = shared(_line)
        """A turn, as an item of a list. The cache is this log's own, as its entries hold on to the game."""

    def entry(self, end: Position, seat: int | None) -> Entry:
        """The entry that ends at a position, which must not be the start of the game."""
        if (end, seat) not in self._entries:
            assert end.parent
            assert end.event
            game, start = end.game, end.parent
            event = game.seen(end.event, seat)
            while (
                start.parent
                and start.event
                and self._presenter.told_as_one(game.seen(start.event, seat), event)
            ):
                start = start.parent
            step = SeenEvent(event, self._view(start, seat), self._view(end, seat))
            turn = self._presenter.turn(step.before)
            sentences = self._presenter.tell(step)
            self._entries[end, seat] = Entry(start, end, end.depth if turn is None else turn, sentences)
        return self._entries[end, seat]

    def alone(self, position: Position, seat: int | None) -> Sequence[Text]:
        """The one event that led to a position, never left unsaid."""
        if (position, seat) not in self._alone:
            assert position.parent
            assert position.event
            before, after = self._view(position.parent, seat), self._view(position, seat)
            step = SeenEvent(position.game.seen(position.event, seat), before, after)
            self._alone[position, seat] = told_alone(self._presenter, step)
        return self._alone[position, seat]

    def chance(self, position: Position) -> Fraction:
        """That of being told what `alone` tells of a chance event, in a game without secrets."""
        assert position.parent
        assert position.event
        game, state, weights = position.game, position.parent.state, position.parent.outcomes()
        alike = [position.event.what]
        kind = type(self._presenter)
        if kind.tell is not Presenter.tell or kind.tell_alone is not Presenter.tell_alone:

            def told(what: str) -> str:
                step = SeenEvent(GameEvent(CHANCE, what), state, game.apply(state, CHANCE, what))
                return Voice().say(Joined(told_alone(self._presenter, step)))

            said = told(position.event.what)
            alike = [what for what in weights if told(what) == said]
        return Fraction(sum(weights[what] for what in alike), sum(weights.values()))

    def newest_first(self, position: Position, seat: int | None) -> Iterator[Entry]:
        """The entries that have something to say."""
        while position.parent:
            entry = self.entry(position, seat)
            if entry.sentences:
                yield entry
            position = entry.start

    def turns(self, position: Position, seat: int | None) -> Iterator[tuple[Entry, ...]]:
        """The newest turn first, each in reading order."""
        for _, entries in groupby(self.newest_first(position, seat), lambda entry: entry.turn):
            yield tuple(entries)[::-1]

    def recap(self, position: Position, seat: int | None) -> list[Text]:
        """What has just happened."""
        latest = list(islice(self.newest_first(position, seat), self._presenter.recap))
        return sentences_of([entry for entry in reversed(latest) if entry.turn == latest[0].turn])


def _view(position: Position, seat: int | None) -> Any:
    return position.game.view(position.state, seat)


def _line(turn: tuple[Entry, ...]) -> Node:
    return el("li", Joined(sentences_of(turn)), key=turn[0].start.depth)


def told_alone(presenter: Presenter[Any], step: SeenEvent[Any]) -> Sequence[Text]:
    said = presenter.tell_alone(step)
    return [*([said] if said else []), *presenter.tell(step)] or Presenter.tell(presenter, step)


def sentences_of(entries: Sequence[Entry]) -> list[Text]:
    return [sentence for entry in entries for sentence in entry.sentences]
