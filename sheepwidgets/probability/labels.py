"""Names and looks that games and teachers give to questions and experiments. Only charts use them."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol
from weakref import WeakKeyDictionary

if TYPE_CHECKING:  # Counting does not need the drawing layers.
    from sheepwidgets.scene import Art, Node
    from sheepwidgets.words import Text


@dataclass(frozen=True)
class Look:
    name: Text
    figure: Node | None = None
    """A figure about 50 pixels high."""


class Looks(Protocol):
    """How the items of one bag look."""

    def art(self) -> Art: ...
    def look(self, item: Hashable) -> Look | None: ...


NAMES: WeakKeyDictionary[object, Callable[[], Text | None]] = WeakKeyDictionary()
"""By node. A name is made only when a chart asks for it."""
LOOKS: WeakKeyDictionary[object, Callable[[], Looks | None]] = WeakKeyDictionary()
"""By experiment."""
