"""What stands between the screens of a page."""

from collections.abc import Sequence

from sheepwidgets.scene import Art, Node, el
from sheepwidgets.scene.markup import prose
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text
from sheepwidgets.work.booklet.outline import WORDS, NotShown, Prose


class ProseScreen(Screen):
    def __init__(self, preferences: Preferences, pieces: Sequence[Prose]) -> None:
        super().__init__(preferences)
        self._pieces = pieces

    def title(self) -> Text:
        return WORDS("prose")

    def own_art(self) -> Art:
        return Art.read(WORDS.package, "prose.css")

    def scene(self) -> Node:
        return el("div.reading.stack", map(_drawn, self._pieces))


def _drawn(piece: Prose) -> Node:
    if isinstance(piece, NotShown):
        return el("p.not-shown", WORDS("not_shown", what=piece.what))
    return prose(piece) if isinstance(piece, str) else piece
