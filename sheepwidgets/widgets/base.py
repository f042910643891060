"""The one widget class beneath all others. It carries frames to the page and messages back."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any

import traitlets

from sheepwidgets.scene import as_output
from sheepwidgets.scene.controls import WORDS
from sheepwidgets.scene.feed import Feed
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Screen
from sheepwidgets.scene.still import Drawn
from sheepwidgets.widgets.boxes import IN_ROWS, is_unseen
from sheepwidgets.widgets.boxes import unseen as unseen
from sheepwidgets.widgets.packages import AnyWidget, wants_stills
from sheepwidgets.widgets.still.output import Still
from sheepwidgets.widgets.traits import Observable
from sheepwidgets.widgets.traits import screen_of as screen_of
from sheepwidgets.words import Refusal
from sheepwidgets.words.progress import progress

_BUNDLE = (files("sheepwidgets.widgets") / "static" / "widget.js").read_text("utf-8")


class SceneWidget(Observable, AnyWidget):
    """Frames hold secrets, so they travel as messages: hosts save synced traits with the notebook."""

    _esm = _BUNDLE
    _css = IN_ROWS
    _stored = traitlets.Dict().tag(sync=True)
    """What the page shows while no Python answers it."""
    _usual_name = "chart"

    def __init__(self, screen: Screen, *, waits: bool = False) -> None:
        """One that `waits` reaches the page only once it is shown or boxed. Till then it can be freed."""
        self._is_live = not (is_unseen() or wants_stills())
        self._parts: list[Any] = []
        self._screen = screen
        if not waits:
            self._reach_the_page()
        super()._follow(screen)

    def _reach_the_page(self) -> None:
        if self._is_live and not self._parts:
            self._parts = [self.layout]
            super().__init__()
            self._feed_the_page()
            self.on_msg(self._receive)

    def _feed_the_page(self) -> None:
        for old in self._parts[1:]:
            old.close()
        self._feed = Feed(self._screen, self.send)
        self._parts[1:] = [self._feed]

    def _follow(self, screen: Screen) -> None:
        """Show this screen, in place of any other."""
        self._screen = screen
        if self._parts:
            self._feed_the_page()
        super()._follow(screen)

    @property
    def model_id(self) -> str:
        """A box asks for it, even of a still picture, which has none."""
        self._reach_the_page()
        return str(super().model_id) if self._is_live else "still"

    @property
    def _frame(self) -> dict[str, Any]:
        return self._feed.frame

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview]) -> None:
        try:
            self._feed.receive(message, bytes(buffers[0]) if buffers else b"")
        except KeyboardInterrupt as interrupt:
            self._feed.interrupted(message, interrupt)

    @contextmanager
    def _from_python(self) -> Iterator[None]:
        """What is done inside counts as if it were done on the page, but a refusal is raised."""
        with self._screen.changing(), progress(lang=self._screen.preferences.lang):
            self._screen.catch_up()
            self._screen.close_guest()
            try:
                yield
            except Refusal as refusal:
                refusal.args = (self._screen.voice().say(refusal.reason),)
                raise

    def _act(self, act: str, value: str = "") -> None:
        self._screen.act(Message(act, value))

    def _still(self, name: str) -> Drawn:
        return self._screen.still(name)

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        """The page holds no truth: whatever it writes is put back."""
        self.send_state([name for name in sync_data if name in self.keys])

    def close(self) -> None:
        """Take the widget off the page, and let go of its screen."""
        if screen := getattr(self, "_screen", None):
            screen.close()
        for part in getattr(self, "_parts", ()):  # a layout is a widget too, and ipywidgets leaves it open
            part.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if not self._is_live or wants_stills():
            return Still(self, self._screen, self._still, self._usual_name)._repr_mimebundle_(), {}
        self._reach_the_page()
        output = as_output(self._screen.stored_picture())
        self._stored = {
            "picture": output["image/svg+xml"],
            "note": self._screen.voice().say(WORDS("kernel.gone")),
        }
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/plain": repr(self), **output}, metadata


def is_closed(shown: object) -> bool:
    """marimo closes a widget when the cell that made it runs again."""
    return isinstance(shown, SceneWidget) and bool(shown._parts) and shown.comm is None  # noqa: SLF001
