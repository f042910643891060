"""Runs where the Python under test is: in a plain process, in a kernel, or in Pyodide."""

import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from time import perf_counter
from typing import Any

from benchmarks.everything.inputs import inputs
from sheepwidgets.scene.feed import Feed, News
from sheepwidgets.scene.screen import Screen
from sheepwidgets.widgets.traits import screen_of


def refused(call: Callable[[], object]) -> None:
    try:
        call()
    except ValueError:
        return
    raise AssertionError("It was not refused.")


def _draw(shown: Any) -> None:
    """All that Python does to show it, where there is no notebook."""
    if isinstance(getattr(shown, "_screen", None), Screen):
        Feed(screen_of(shown), json.dumps).close()
    else:
        repr(shown)


def names_for(folder: str, *, is_large: bool) -> dict[str, Any]:
    os.chdir(folder)
    return inputs(is_large=is_large) | {"refused": refused, "show": _draw}


class _Terminal(io.StringIO):
    """Notes when progress is shown."""

    def __init__(self) -> None:
        super().__init__()
        self.times = [perf_counter()]

    def isatty(self) -> bool:
        return True

    def flush(self) -> None:
        self.times.append(perf_counter())


class Stopwatch:
    """Takes a line of JSON, with "code" to run or a page's "message", and gives one."""

    def __init__(self) -> None:
        self._news: list[News] = []
        self._feed: Feed | None = None
        self._names: dict[str, Any] = {"watch": self._watch}

    def _watch(self, widget: Any) -> None:
        if self._feed:
            self._feed.close()
        self._feed = Feed(screen_of(widget), self._news.append)

    def answer(self, line: str) -> str:
        asked, terminal, fault = json.loads(line), _Terminal(), None
        self._news.clear()
        try:
            with redirect_stderr(terminal), redirect_stdout(io.StringIO()):
                if "code" in asked:
                    exec(asked["code"], self._names)
                elif self._feed:
                    self._feed.receive(asked["message"])
        except Exception as error:
            fault = f"{type(error).__name__}: {error}"
        return json.dumps({"times": [*terminal.times, perf_counter()], "news": self._news, "fault": fault})


if __name__ == "__main__":
    stopwatch = Stopwatch()
    for each in sys.stdin:
        print(stopwatch.answer(each), flush=True)
