"""The one widget class beneath all others. It carries frames to the page and messages back."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.resources import files
from typing import Any

from sheepwidgets.scene import as_output
from sheepwidgets.scene.controls import WORDS
from sheepwidgets.scene.feed import Feed, News
from sheepwidgets.scene.screen import Message, Screen
from sheepwidgets.widgets.packages import AnyWidget, traitlets, wants_stills
from sheepwidgets.widgets.still.output import Drawn, Still
from sheepwidgets.words import Refusal

_BUNDLE = (files("sheepwidgets.widgets") / "static" / "widget.js").read_text("utf-8")
_UNSEEN = ContextVar("unseen", default=False)


@contextmanager
def unseen() -> Iterator[None]:
    """Widgets made here serve only for their models: they draw nothing, and the page never hears of them."""
    token = _UNSEEN.set(True)
    try:
        yield
    finally:
        _UNSEEN.reset(token)


class SceneWidget(AnyWidget):
    """Frames hold secrets, so they travel as messages: hosts save synced traits with the notebook."""

    _esm = _BUNDLE
    _stored = traitlets.Dict().tag(sync=True)
    """What the page shows while no Python answers it."""
    _frame = traitlets.Dict()
    _usual_name = "chart"
    _call: str | None = None
    """Code that gives this widget again, where no variable holds it."""

    def __init__(self, model: Screen) -> None:
        self._model = model
        self._is_live = not (_UNSEEN.get() or wants_stills())
        if not self._is_live:
            return
        self._feed = Feed(model)
        first = self._feed.whole()
        super().__init__()
        self._parts = [self.layout]
        model.changed = self._refresh
        self.on_msg(self._receive)
        self._tell(first)  # unasked, as a kernel that is running the next cells would not answer

    def _tell(self, news: News) -> None:
        if news:
            self.send(news)
            self._frame = self._feed.frame

    def _refresh(self) -> None:
        if not self._is_live:
            return
        with self._model.lock:
            try:
                self._tell(self._feed.news())
            except KeyboardInterrupt:  # it may have come between drawing a frame and sending it
                self._tell(self._feed.whole())
                raise

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview]) -> None:
        try:
            with self._model.lock:
                self._tell(self._feed.answer(message, bytes(buffers[0]) if buffers else b""))
        except KeyboardInterrupt as interrupt:
            with self._model.lock:
                self._tell(self._feed.interrupted(message, interrupt))

    @contextmanager
    def _from_python(self) -> Iterator[None]:
        """What is done inside counts as if it were done on the page, but a refusal is raised."""
        model = self._model
        with model.lock:
            model.catch_up()
            model.send_guest_away()
            try:
                yield
            except Refusal as refusal:
                refusal.args = (model.voice().say(refusal.reason),)
                raise
            finally:
                model.worked()
                model.changed()

    def _act(self, act: str, value: str = "") -> None:
        self._model.act(Message(act, value, is_fresh=True, data=b""))

    def _still(self, name: str) -> Drawn:
        return self._model.picture(), []

    def set_state(self, sync_data: Mapping[str, Any]) -> None:
        """The page holds no truth: whatever it writes is put back."""
        self.send_state([name for name in sync_data if name in self.keys])

    def close(self) -> None:
        """Take the widget off the page, and let go of its model."""
        if model := getattr(self, "_model", None):
            model.close()
        for part in getattr(self, "_parts", ()):  # a layout is a widget too, and ipywidgets leaves it open
            part.close()
        super().close()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if not self._is_live or wants_stills():
            return Still(self, self._model, self._still, self._usual_name)._repr_mimebundle_(), {}
        output = as_output(self._model.stored_picture())
        self._stored = {
            "picture": output["image/svg+xml"],
            "note": self._model.voice().say(WORDS("kernel.gone")),
        }
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/plain": repr(self), **output}, metadata
