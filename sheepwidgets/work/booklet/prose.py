"""What stands between the screens of a page."""

from collections.abc import Callable, Sequence

from sheepwidgets.scene import Art, Node, el
from sheepwidgets.scene.markup import prose
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text
from sheepwidgets.work.booklet.outline import WORDS, NotShown, Prose, Solution


class ProseScreen(Screen):
    def __init__(
        self, preferences: Preferences, pieces: Sequence[Prose], is_done: Callable[[str], bool]
    ) -> None:
        super().__init__(preferences)
        self._pieces, self._is_done = pieces, is_done

    def title(self) -> Text:
        return WORDS("prose")

    def own_art(self) -> Art:
        return Art.read(WORDS.package, "prose.css")

    def scene(self) -> Node:
        return el("div.reading.stack", map(self._drawn, self._pieces))

    def _drawn(self, piece: Prose) -> Node:
        if isinstance(piece, NotShown):
            return el("p.not-shown", WORDS("not_shown", what=piece.what))
        if not isinstance(piece, Solution):
            return prose(piece) if isinstance(piece, str) else piece
        if self._is_done(piece.question.id):
            return prose(piece.markdown)
        return el("p.not-shown", WORDS("not_earned", label=piece.question.label))
