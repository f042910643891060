"""A place in a history tree, on one line through it."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

from sheepwidgets.core.history import Position
from sheepwidgets.core.saving import nearest_in_tree
from sheepwidgets.present.presenter import Presenter

UNITS = ("event", "turn", "round")


def _spectators_view(position: Position) -> object:
    return position.game.view(position.state, None)


class Cursor:
    def __init__(
        self,
        through: Position,
        presenter: Presenter[Any],
        start: int,
        stop: int | None,
        end: Callable[[], Position | None] = lambda: None,
    ) -> None:
        self._presenter = presenter
        self._end = end
        """Where the game stands, while nothing but the way there may be shown."""
        self._spectators_view = lru_cache(4)(_spectators_view)
        """Each is asked for again, for the next position and the next unit."""
        self.line = through.path()[:-1] + self._onward(through)
        self.first = start = min(start, len(self.line) - 1)
        self.index = start
        self._beyond = self.line[stop + 1] if stop is not None and stop + 1 < len(self.line) else None

    def _onward(self, position: Position) -> list[Position]:
        if (end := self._end()) is None:
            return position.line()
        way = end.path()[position.depth :]
        return way if way[:1] == [position] else [position]

    @property
    def here(self) -> Position:
        return self.line[self.index]

    @property
    def last(self) -> int:
        """A passage ends at its stop, but a variation of it may run on."""
        end, beyond = len(self.line) - 1, self._beyond
        return (
            beyond.depth - 1 if beyond and beyond.depth <= end and self.line[beyond.depth] is beyond else end
        )

    @property
    def fork(self) -> Position | None:
        """The first position of the innermost variation that the line follows."""
        if self.line[-1] is self._end():
            return None
        for position in reversed(self.line):
            if position.parent and position.parent.children[0] is not position:
                return position
        return None

    def go(self, index: int) -> None:
        self.index = min(max(index, self.first), self.last)

    def enter(self, position: Position) -> None:
        """Go to any position of the tree, and follow its main line from there."""
        self.line = position.path()[:-1] + self._onward(position)
        self.go(position.depth)

    def catch_up(self) -> None:
        """The tree is shared: the game may have gone on, or another stepper deleted this variation."""
        end = nearest_in_tree(self.line[-1])
        self.line[end.depth :] = self._onward(end)
        self.go(min(self.index, end.depth))

    def leave_variations(self, end: Position) -> None:
        """Go back to the way that leads to a position."""
        way = end.path()
        shared = sum(ours is theirs for ours, theirs in zip(self.line, way, strict=False))
        self.line = way
        self.go(min(self.index, shared - 1))

    def step(self, unit: str, direction: int) -> None:
        index, first, last = self.index + direction, self.first, self.last
        while first < index < last and not self.begins(unit, self.line[index]):
            index += direction
        self.go(index)

    def begins(self, unit: str, position: Position) -> bool:
        if unit == "event" or position.parent is None:
            return True
        mark: Callable[[Any], Hashable] = self._presenter.turn if unit == "turn" else self._presenter.round
        before, now = (mark(self._spectators_view(each)) for each in (position.parent, position))
        if now is not None:
            return now != before
        # Otherwise a turn begins when another seat is to move, and a round when the seats start again.
        mover, previous = position.to_move, position.last_mover()
        if not isinstance(mover, int) or previous is None:
            return isinstance(mover, int)
        return mover != previous if unit == "turn" else mover < previous
