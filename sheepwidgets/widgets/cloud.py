"""The cloud of trials: a dot for each, on a canvas."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from math import ceil

import numpy as np
from anywidget import AnyWidget
from ipycanvas import Canvas, hold_canvas

from sheepwidgets.charts.chart import LIT
from sheepwidgets.charts.simulation.screen import CLOUD, SimulationScreen

_WIDTH, _HEIGHT, _FLOOR = 1760, 300, 256
_PAPER, _STRIPE, _INK, _DOT = "#fffaf0", "#f4ead6", "#33261d", "#3f74b3"


class _Keeper(AnyWidget):
    """Shows nothing. In the page, it fits the canvas beside it to the keyboard and the theme."""

    _esm = (files("sheepwidgets.widgets") / "static" / "cloud.js").read_text("utf-8")


@contextmanager
def _in_one_message() -> Iterator[None]:
    """`hold_canvas` buffers every canvas for ever if an error leaves it. So errors and interrupts wait."""
    waiting: list[BaseException] = []
    usual = None
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        with suppress(ValueError):  # Not the main thread, which alone is interrupted.
            usual = signal.signal(signal.SIGINT, lambda *_: waiting.append(KeyboardInterrupt()))
    try:
        with hold_canvas():
            try:
                yield
            except BaseException as error:
                waiting.append(error)
    finally:
        if usual:
            signal.signal(signal.SIGINT, usual)
    if waiting:
        raise waiting[0]


class Cloud:
    def __init__(self, screen: SimulationScreen) -> None:
        self._screen = screen
        self._drawn: object = None
        # A dot keeps its place in its column for as long as it is shown.
        self._scatter = np.random.default_rng(0).random((2, CLOUD))
        self.canvas = Canvas(
            width=_WIDTH, height=_HEIGHT, layout={"width": "100%", "height": "auto", "margin": "0"}
        )
        self.canvas.add_class("jupyter-widgets").add_class("sheepwidgets-cloud")
        self.spare = Canvas(width=1, height=1, layout={"display": "none"})
        self.spare.add_class("jupyter-widgets")
        self.keeper = _Keeper()
        self.canvas.on_client_ready(self.draw)

    def follow(self, screen: SimulationScreen) -> None:
        screen.subscribe(self.update)
        if screen is not self._screen:
            self._screen = screen
            self.draw()

    def update(self) -> None:
        if self._drawn != self._state():
            self.draw()

    def _state(self) -> object:
        return tuple(self._screen.trials.heights), self._screen.followed, self._screen.preferences.lang

    def draw(self) -> None:
        with self._screen.lock, _in_one_message():
            # ipycanvas says which canvas is meant only when that changes, which a reloaded page has missed.
            self.spare.clear_rect(0, 0, 1, 1)
            step = _WIDTH / len(self._screen.trials.heights)
            self._draw_columns(step)
            self._draw_dots(step)
            self._drawn = self._state()

    def _draw_columns(self, step: float) -> None:
        canvas, voice = self.canvas, self._screen.voice()
        names = [voice.say(name) for name in self._screen.trials.groups.names]
        canvas.fill_style = _PAPER
        canvas.fill_rect(0, 0, _WIDTH, _HEIGHT)
        canvas.fill_style = _STRIPE
        canvas.fill_rects(np.arange(0, len(names), 2) * step, 0, step, _FLOOR)
        canvas.fill_style, canvas.font, canvas.text_align = _INK, "bold 26px Arial, sans-serif", "center"
        for place in range(0, len(names), ceil((max(map(len, names)) * 15 + 16) / step)):
            canvas.fill_text(names[place], (place + 0.5) * step, _HEIGHT - 12)

    def _draw_dots(self, step: float) -> None:
        trials = self._screen.trials
        first = max(0, trials.kept - CLOUD)
        bars = np.frombuffer(trials.bars(first), np.uint8)
        across, up = self._scatter[:, np.arange(first, trials.kept) % CLOUD]
        x, y = (bars + 0.12 + 0.76 * across) * step, 12 + up * (_FLOOR - 24)
        radius = 9 if len(bars) <= 100 else 5 if len(bars) <= 1000 else 3
        for colour, chosen in (_DOT, bars != self._screen.followed), (LIT, bars == self._screen.followed):
            if chosen.any():
                self.canvas.fill_style = colour
                self.canvas.fill_circles(x[chosen].astype(np.int16), y[chosen].astype(np.int16), radius)

    def close(self) -> None:
        for widget in self.canvas, self.spare, self.keeper:
            widget.layout.close()
            widget.close()
