"""The game so far in sentences, as one seat saw it."""

from collections.abc import Iterator, Sequence
from typing import Any

from sheepwidgets.core.history import Position
from sheepwidgets.core.presenter import Presenter
from sheepwidgets.core.sight import step_to
from sheepwidgets.words import Text


class Log:
    def __init__(self, presenter: Presenter[Any]) -> None:
        self._presenter = presenter
        self._told: dict[tuple[Position, int | None], Sequence[Text]] = {}

    def told(self, position: Position, seat: int | None) -> Sequence[Text]:
        """The sentences of the event that led to a position."""
        if (position, seat) not in self._told:
            step = step_to(position, seat)
            self._told[position, seat] = self._presenter.tell(step) if step else ()
        return self._told[position, seat]

    def newest_first(self, position: Position, seat: int | None) -> Iterator[tuple[int, Sequence[Text]]]:
        """Each event that has sentences, with its number."""
        while position.parent:
            if sentences := self.told(position, seat):
                yield position.depth, sentences
            position = position.parent
