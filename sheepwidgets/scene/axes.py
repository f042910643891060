"""Placing numbers on a chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, log10

from sheepwidgets.scene.drawing import label
from sheepwidgets.scene.nodes import Node, el
from sheepwidgets.words import Joined, Mean, Text


@dataclass(frozen=True)
class Scale:
    """From values between `low` and `high` to places between `start` and `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (self.end - self.start) * (value - self.low) / (self.high - self.low or 1)


def ticks(low: float, high: float, about: int = 5) -> list[float]:
    """Round numbers, evenly spaced, that enclose a range."""
    if high <= low:
        high = low + 1
    power = 10.0 ** floor(log10((high - low) / about))
    step = next(
        step for step in (power, 2 * power, 5 * power, 10 * power) if (high - low) / step <= about * 1.4
    )
    return [round(n * step, 12) for n in range(floor(low / step), ceil(high / step - 1e-9) + 1)]


def spread_apart(places: Sequence[float], gap: float) -> list[float]:
    """Push labels along until they are at least `gap` apart, keeping their order."""
    moved, least = list(places), -float("inf")
    for index in sorted(range(len(places)), key=places.__getitem__):
        moved[index] = max(places[index], least)
        least = moved[index] + gap
    return moved


def tick_label(value: float) -> Text:
    return Mean(Fraction(str(value)), "decimal", len(f"{value:f}".rstrip("0").partition(".")[2]))


def percent_label(share: float) -> Text:
    return Joined([tick_label(round(100 * share, 9)), "%"], "\u202f")


def level_lines(levels: Sequence[float], y: Scale, left: float, right: float) -> Node:
    """A faint line across a chart at each level."""
    return el("path", d="".join(f"M{left:g} {y(level):.1f}H{right:g}" for level in levels), stroke="#8885")


def percent_axis(levels: Sequence[float], y: Scale, left: float, right: float) -> list[Node]:
    """Those lines, each with its percentage on the left."""
    names = [
        label(percent_label(level), left - 6, y(level), 13, "currentColor", text_anchor="end")
        for level in levels
    ]
    return [level_lines(levels, y, left, right), *names]
