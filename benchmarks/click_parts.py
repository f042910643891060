"""Where the time of a click goes, from Chromium's trace and the dates on the kernel's messages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import mean
from typing import Any

CATEGORIES = ["devtools.timeline", "toplevel"]
MARKS = ("clicked", "changed", "painted")
"""What the page passes to `console.timeStamp` for each click."""

_RENDERING = {"UpdateLayoutTree", "Layout", "PrePaint", "Paint", "Layerize", "Commit"}
_HEADER = re.compile(r'"msg_type": "(\w+)".*?"date": "([^"]+)"')

Span = tuple[float, float]


@dataclass(frozen=True)
class Parts:
    """Means, in milliseconds, so that they add up."""

    total: float
    python: float
    script: float
    rendering: float

    def __str__(self) -> str:
        rest = self.total - self.python - self.script - self.rendering
        return (
            f"{self.total:.1f} ms = Python {self.python:.1f} + script {self.script:.1f} "
            f"+ style, layout and paint {self.rendering:.1f} + round trip and waiting {rest:.1f}"
        )


def python_time(messages: Sequence[str]) -> float:
    """From the kernel's saying that it is busy with a click to its first answer."""
    headers = [found.groups() for message in messages if (found := _HEADER.search(message))]
    answer = next(place for place, (kind, _) in enumerate(headers) if kind == "comm_msg")
    busy, answered = (datetime.fromisoformat(date) for _, date in headers[answer - 1 : answer + 1])
    return 1000 * (answered - busy).total_seconds()


def split(events: list[dict[str, Any]], totals: Sequence[float], pythons: Sequence[float]) -> Parts:
    """Script is the task of the click and the task that takes in the answer, less any rendering in them.

    Rendering counts in those two and after them. A frame drawn between them falls under Python or waiting.
    """
    marks = [e for e in events if e["name"] == "TimeStamp" and e["args"]["data"]["message"] in MARKS]
    page = [e for e in events if "dur" in e and (e["pid"], e["tid"]) == (marks[0]["pid"], marks[0]["tid"])]
    tasks = _outermost([e for e in page if e["name"].endswith("RunTask")])
    clicks = _outermost([e for e in page if e["name"] == "EventDispatch"])
    drawing = _outermost([e for e in page if e["name"] in _RENDERING])
    times = sorted(mark["ts"] / 1000 for mark in marks)
    scripts, renderings = [], []
    for clicked, changed, painted in zip(times[::3], times[1::3], times[2::3], strict=True):
        click, answer = (_around(clicked, clicks)[0], _around(clicked, tasks)[1]), _around(changed, tasks)
        if changed <= click[1]:  # a rehearsed frame is drawn by the click itself
            answer = click[1], click[1]
        forced = sum(_within(click, drawing)) + sum(_within(answer, drawing))
        scripts.append(click[1] - click[0] + answer[1] - answer[0] - forced)
        renderings.append(forced + sum(_within((answer[1], painted), drawing)))
    return Parts(mean(totals), mean(pythons), mean(scripts), mean(renderings))


def _outermost(events: list[dict[str, Any]]) -> list[Span]:
    spans: list[Span] = []
    for event in sorted(events, key=lambda one: (one["ts"], -one["dur"])):
        if not spans or event["ts"] / 1000 >= spans[-1][1]:
            spans.append((event["ts"] / 1000, (event["ts"] + event["dur"]) / 1000))
    return spans


def _around(time: float, spans: list[Span]) -> Span:
    return next(span for span in spans if span[0] <= time <= span[1])


def _within(outer: Span, spans: list[Span]) -> Iterator[float]:
    return (end - start for start, end in spans if outer[0] <= start < outer[1])
