"""The one widget class beneath all others. It carries frames to the page and messages back."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from importlib.resources import files
from typing import Any

from sheepwidgets.scene import Art, as_output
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
    _esm = _BUNDLE
    _art = traitlets.Dict().tag(sync=True)
    _frame = traitlets.Dict().tag(sync=True)
    _usual_name = "chart"
    _call: str | None = None
    """Code that gives this widget again, where no variable holds it."""

    def __init__(self, model: Screen) -> None:
        self._model = model
        self._is_live = not (_UNSEEN.get() or wants_stills())
        if not self._is_live:
            return
        self._art_sent = model.art()
        super().__init__(_art=_art_data(self._art_sent), _frame=model.frame())
        self._parts = [self.layout]
        model.changed = self._refresh
        self.on_msg(self._receive)

    def _refresh(self) -> None:
        if not self._is_live:
            return
        try:
            self._draw()
        except KeyboardInterrupt:
            self._draw_again()
            raise

    def _draw_again(self) -> None:
        """An interrupt may have come between setting a trait and sending it."""
        self._draw()
        self.send_state(["_art", "_frame"])

    def _draw(self) -> None:
        with self._model.lock, self.hold_sync():
            art = self._model.art()
            if art is not self._art_sent and art != self._art_sent:
                self._art_sent, self._art = art, _art_data(art)
            try:
                self._frame = self._model.frame()
            except Exception as error:  # a game's own drawing code: keep the last scene, and say why
                self._frame = {**self._frame, "wait": None, "fault": f"{type(error).__name__}: {error}"}

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview]) -> None:
        if not isinstance(message, dict):
            message = {}
        reply: dict[str, Any] = {}
        try:
            reply = self._model.receive(message, bytes(buffers[0]) if buffers else b"")
            self._refresh()
        except KeyboardInterrupt as interrupt:
            self._model.halt(interrupt)
            self._draw_again()
        finally:
            self.send({**reply, "answers": str(message.get("id"))[:100]})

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
        live = super()._repr_mimebundle_(**kwargs)
        data, metadata = live or ({}, {})
        return {**data, "text/plain": repr(self), **as_output(self._model.picture())}, metadata


def _art_data(art: Art) -> dict[str, Any]:
    return {"symbols": list(art.symbols), "css": art.css}
