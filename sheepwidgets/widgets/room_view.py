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
from sheepwidgets.widgets.packages import AnyWidget, wants_stills
from sheepwidgets.words import Text, Voice

if TYPE_CHECKING:
    from sheepwidgets.room.server import Server


def _stored_picture(server: "Server", note: Text) -> str:
    """Notebooks are passed around, so it holds no name, code, address or token."""
    voice = Voice(server.classroom.lang)
    scene = el("section.table", el("h2", server.activity.title()), el("p", note))
    return to_svg([(to_data(scene, voice), Screen.still_width)], Art(), voice.say(WORDS("saved.title")))


class RoomView(AnyWidget):
    """Frames travel as messages, which no host saves. Drawing and clicks are done on the room's thread."""

    _esm = (files("sheepwidgets.widgets") / "static" / "page.js").read_text("utf-8")
    _stored = traitlets.Dict().tag(sync=True)

    def __init__(self, server: "Server", picture: str) -> None:
        self._server = server
        self._feed: PageFeed | None = None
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
        """Once its room is closed."""
        if self._feed:
            self._stop_feeding()
            self.layout.close()
        super().close()

    def output(self) -> dict[str, Any]:
        data, _ = self._repr_mimebundle_() or ({}, {})
        return dict(data)


_VIEWS: "dict[Server, RoomView]" = {}
"""One for each open room, however often its cell is run."""


def output_of(server: "Server") -> dict[str, Any]:
    close_views()
    picture = _stored_picture(server, WORDS("saved.note"))
    if server.is_closed:
        return as_output(picture)
    if wants_stills():
        return as_output(_stored_picture(server, WORDS("saved.no_widgets")))
    if server not in _VIEWS:
        _VIEWS[server] = RoomView(server, picture)
    return _VIEWS[server].output() | as_output(picture)


def close_views() -> None:
    """Those of the rooms that have closed."""
    for server in [server for server in _VIEWS if server.is_closed]:
        _VIEWS.pop(server).close()
