"""The teacher's page of a room, in the notebook."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import TYPE_CHECKING, Any

import traitlets

from sheepwidgets.room.door.signs import WORDS
from sheepwidgets.scene import as_output, el
from sheepwidgets.scene.art import Art
from sheepwidgets.scene.nodes import to_data
from sheepwidgets.scene.page import PageFeed
from sheepwidgets.scene.screen import Screen
from sheepwidgets.scene.still import to_svg
from sheepwidgets.widgets.packages import AnyWidget
from sheepwidgets.words import Voice

if TYPE_CHECKING:
    from sheepwidgets.room.server import Server


def stored_picture(title: str, lang: str) -> str:
    """Notebooks are passed around, so it holds no name, code, address or token."""
    voice = Voice(lang)
    scene = el("section.table", el("h2", title), el("p", WORDS("saved.note")))
    return to_svg([(to_data(scene, voice), Screen.still_width)], Art(), voice.say(WORDS("saved.title")))


class RoomView(AnyWidget):
    """Frames travel as messages, which no host saves. Drawing and clicks are done on the room's thread."""

    _esm = (files("sheepwidgets.widgets") / "static" / "page.js").read_text("utf-8")
    _stored = traitlets.Dict().tag(sync=True)

    def __init__(self, server: "Server") -> None:
        self._server = server
        self._feed: PageFeed | None = None
        picture = stored_picture(server.call(server.activity.title), server.classroom.lang)
        super().__init__(_stored={"picture": picture})
        server.call(self._feed_the_page)
        self.on_msg(self._receive)

    def _feed_the_page(self) -> None:
        self._stop_feeding()
        self._feed = PageFeed(self._server.teachers_page, self.send)

    def _stop_feeding(self) -> None:
        if self._feed:
            self._feed.close()
        self._feed = None

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview]) -> None:
        """A new view says "page", and is sent all of it."""
        if message == "page":
            self._server.call(self._feed_the_page)
        elif feed := self._feed:
            self._server.call(lambda: feed.receive(message, bytes(buffers[0]) if buffers else b""))

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        """The page holds no truth: whatever it writes is put back."""
        self.send_state([name for name in sync_data if name in self.keys])

    def close(self) -> None:
        """Before the server closes."""
        if self._feed:
            self._server.call(self._stop_feeding)
            self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, **as_output(self._stored["picture"])}, metadata
