"""A call that turns out to be long says how far it is and how to stop it, in a notebook or a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from html import escape
from math import inf
from threading import current_thread, main_thread
from time import monotonic
from typing import Any

from sheepwidgets.words.catalogue import Catalogue
from sheepwidgets.words.numbers import Whole
from sheepwidgets.words.voice import Joined, Voice

WORDS = Catalogue("sheepwidgets.words.progress")
FIRST_SECONDS, SECONDS_BETWEEN_UPDATES = 0.6, 0.25
BLANK = {"text/html": ""}
"""A bar's output starts and ends so. With no plain text, tools that compare notebooks pass over it."""
_STYLE = "width:20em;max-width:60%;accent-color:#3a7549"


class _Bar:
    def __init__(self, lang: str, unit: str | None, total: int, first: float) -> None:
        self._lang, self._unit, self._total, self._done = lang, unit, total, 0
        self._began = monotonic()
        self._due = self._began + first
        self._output: Any = None
        self._printed = 0

    def reach(self, done: int) -> None:
        self._done = done
        self.refresh()

    def refresh(self) -> None:
        if monotonic() < self._due or current_thread() is not main_thread():
            return
        if callable(sys.getprofile()):  # A user's function is being watched, and a display draws random ids.
            return
        self._due = monotonic() + SECONDS_BETWEEN_UPDATES
        ipython = sys.modules.get("IPython")
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            said = self._said("stop.site" if sys.platform == "emscripten" else "stop.kernel")
            amount = f' value="{self._done}" max="{self._total}"' if self._unit else ""
            bar = f'<label><progress{amount} style="{_STYLE}"></progress> {escape(said)}</label>'
            self._output = self._output or ipython.display.display(BLANK, raw=True, display_id=True)
            self._output.update({"text/plain": said, "text/html": bar}, raw=True)
        elif sys.stderr and sys.stderr.isatty():
            self._print(self._said("stop.terminal"))

    def clear(self) -> None:
        if self._output:
            self._output.update(BLANK, raw=True)
        if self._printed:
            self._print("")

    def _said(self, how_to_stop: str) -> str:
        if self._unit:
            far = WORDS(f"done.{self._unit}", done=Whole(self._done), total=Whole(self._total))
        else:
            far = WORDS("working", seconds=round(monotonic() - self._began))
        return Voice(self._lang).say(Joined([far, WORDS(how_to_stop)]))

    def _print(self, line: str) -> None:
        print(line.ljust(self._printed), end="\r", file=sys.stderr, flush=True)
        self._printed = len(line)


_BAR: ContextVar[_Bar | None] = ContextVar("bar", default=None)


@contextmanager
def progress(
    unit: str | None = None, total: int = 0, lang: str = "en", *, is_wanted: bool = True
) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with how many `unit`s are done. With no unit, the bar counts seconds.

    Inside another such call, it only keeps that one's bar alive.
    """
    if outer := _BAR.get():
        yield lambda _: outer.refresh()
        return
    token = _BAR.set(bar := _Bar(lang, unit, total, FIRST_SECONDS if is_wanted else inf))
    try:
        yield bar.reach
    finally:
        _BAR.reset(token)
        bar.clear()


def still_working() -> None:
    """For a loop whose rounds can be of any cost, such as one that calls a user's function."""
    if bar := _BAR.get():
        bar.refresh()
