"""What the results say of probabilities that nobody knows."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from math import ceil, floor
from typing import TYPE_CHECKING

from sheepwidgets.charts.simulation.plots import estimate, running_plot
from sheepwidgets.class_data.problems import WORDS
from sheepwidgets.scene import Node, act_button, el
from sheepwidgets.scene.axes import percent_label
from sheepwidgets.scene.controls import grid, row
from sheepwidgets.words import Probability, Text, Whole

if TYPE_CHECKING:
    from sheepwidgets.class_data.screen import ClassDataScreen


def _interval(hits: int, size: int) -> dict[str, Text]:
    """Rounded outwards, so that it claims no more than the results show."""
    low, high = estimate(hits, size)
    steps = 100 if size < 2000 else 1000
    return {
        "low": percent_label(floor(low * steps) / steps),
        "high": percent_label(ceil(high * steps) / steps),
    }


def settling(screen: ClassDataScreen, kind: Text) -> Node:
    """Counts have no order, so they are in the estimate but not in the curve."""
    results = screen.results
    ordered = [v for name, values in results.groups.items() if name not in results.unordered for v in values]
    size, hits = len(results.values), sum(map(screen.in_run, results.values))
    share = Probability(Fraction(hits, size), "percent")
    said = WORDS("estimate.said", kind=kind, hits=Whole(hits), n=size, share=share, **_interval(hits, size))
    title = WORDS("estimate.settling", kind=kind)
    curve = bool(ordered) and [
        el("h3", title),
        running_plot(bytes(map(screen.in_run, ordered)), None, title),
        bool(results.unordered) and el("p.small", WORDS("runs.unordered", n=len(results.unordered))),
    ]
    words = el("div.stack.tight", el("h3", WORDS("estimate.title")), _each(screen), el("p.working", said))
    return el("div.halves", bool(curve) and el("div.stack.tight", curve), words, key="estimates")


def _each(screen: ClassDataScreen) -> Node | None:
    if screen.marks_a_bound:
        return None
    counts, size = Counter(screen.results.values), len(screen.results.values)
    rows = [
        row(
            act_button("mark", n, screen.possible.name(value), aria_pressed=str(n == screen.mark).lower()),
            Whole(counts[value]),
            Probability(Fraction(counts[value], size), "percent"),
            WORDS("estimate.between", **_interval(counts[value], size)),
            key=n,
        )
        for n, value in enumerate(screen.values[:40])
    ]
    headings = [
        WORDS(key) for key in ("export.value", "estimate.count", "estimate.share", "estimate.interval")
    ]
    return el("div.wide", grid(headings, rows), data_group=True)
