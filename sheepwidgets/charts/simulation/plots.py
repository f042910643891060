"""How a frequency settles, and how it varies from sample to sample."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil, log10, sqrt

from sheepwidgets.charts.chart import LIT, PLAIN, SECOND
from sheepwidgets.charts.simulation.groups import WORDS
from sheepwidgets.scene import Node, el, figure, label
from sheepwidgets.scene.axes import Scale, level_lines, percent_axis, percent_label, ticks
from sheepwidgets.words import Text, Whole

Hits = bytes
"""For each trial, 1 or 0."""
Frequency = tuple[int, float]
"""A number of trials, and the share of them that were hits."""
_WIDTH, _HEIGHT, _LEFT, _RIGHT, _TOP, _FLOOR = 440, 230, 54, 408, 12, 186
_Z = 1.96


def margin(chance: float, trials: float) -> float:
    """Half the width of the 95% band, by the normal approximation."""
    return _Z * sqrt(chance * (1 - chance) / trials)


def estimate(hits: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for an unknown chance, which holds up when hits are rare."""
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (centre - half if hits else 0.0), (centre + half if hits < trials else 1.0)


def hits_by_sample(hits: Hits, size: int) -> list[int]:
    """The trials, cut in order into whole samples."""
    return [hits.count(1, start, start + size) for start in range(0, len(hits) - size + 1, size)]


def _caption(text: Text, x: float, y: float, anchor: str | None = None) -> Node:
    return label(text, x, y, 13, "currentColor", text_anchor=anchor)


def _line(points: Sequence[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _steps(trials: int) -> list[int]:
    """Evenly spread along the axis, which ends at a power of ten."""
    decades = max(2, ceil(log10(max(trials, 1))))
    return sorted({round(10 ** (decades * n / 240)) for n in range(241)})


def running_plot(hits: Hits, chance: Fraction | None, about: Text) -> Node:
    counts = [n for n in _steps(len(hits)) if n < len(hits)] + [len(hits)] * bool(len(hits))
    so_far = accumulate(hits.count(1, start, stop) for start, stop in pairwise([0, *counts]))
    return settling_plot([(n, hit / n) for hit, n in zip(so_far, counts, strict=True)], chance, about)


def settling_plot(
    curve: Sequence[Frequency], chance: Fraction | None, about: Text, dots: Sequence[Frequency] = ()
) -> Node:
    """`dots` are the parts that the curve adds up, such as each pupil's own trials."""
    steps, shares = _steps(curve[-1][0] if curve else 0), [share for _, share in (*curve, *dots)]
    decades = round(log10(steps[-1]))
    highest = 1.0 if chance is None else float(chance) + margin(float(chance), 4)
    levels = ticks(0, min(1, max(0.01, highest, *shares)), 4)
    x, y = Scale(0, decades, _LEFT, _RIGHT), Scale(0, levels[-1], _FLOOR, _TOP)
    drawn = percent_axis(levels, y, _LEFT, _RIGHT)
    drawn += [_caption(Whole(10**n), x(n), _FLOOR + 13) for n in range(decades, -1, -1 - (decades > 5))]
    drawn.append(_caption(WORDS("axis.trials"), (_LEFT + _RIGHT) / 2, _HEIGHT - 10))
    if chance is not None:
        p = float(chance)
        upper = [(x(log10(n)), y(min(levels[-1], p + margin(p, n)))) for n in steps]
        lower = [(x(log10(n)), y(max(0, p - margin(p, n)))) for n in reversed(steps)]
        drawn.append(el("path", d=_line(upper + lower) + "z", fill=PLAIN, fill_opacity=0.35))
        drawn.append(
            el("path", d=f"M{_LEFT} {y(p):.1f}H{_RIGHT}", stroke="currentColor", stroke_dasharray="6 4")
        )
    if spots := "".join(f"M{x(log10(n)):.1f} {y(share):.1f}h0" for n, share in dots):
        drawn.append(el("path", d=spots, stroke=SECOND, stroke_width=6, stroke_linecap="round", opacity=0.7))
    if points := [(x(log10(n)), y(share)) for n, share in curve]:
        drawn.append(
            el("path", d=_line(points), fill="none", stroke=LIT, stroke_width=2.5, stroke_linejoin="round")
        )
        drawn.append(el("circle", cx=points[-1][0], cy=points[-1][1], r=4, fill=LIT, stroke="currentColor"))
    return figure(_WIDTH, _HEIGHT, drawn, aria_label=about)


def samples_plot(counted: list[int], size: int, chance: Fraction | None, about: Text) -> Node:
    """The axis is the same for every size, so that larger samples are seen to vary less."""
    width = max(1, size // 100)
    heights = Counter(hits // width for hits in counted)
    levels = ticks(0, max([4, *heights.values()]), 3)
    x, y = Scale(0, 1, _LEFT + 10, _RIGHT), Scale(0, levels[-1], _FLOOR, _TOP)
    drawn = [level_lines(levels, y, _LEFT, _RIGHT)]
    drawn += [_caption(Whole(int(level)), _LEFT - 4, y(level), "end") for level in levels]
    drawn += [_caption(percent_label(n / 5), x(n / 5), _FLOOR + 13) for n in range(6)]
    drawn.append(_caption(WORDS("axis.samples", size=Whole(size)), (_LEFT + _RIGHT) / 2, _HEIGHT - 10))
    if chance is not None:
        p, half = float(chance), margin(float(chance), size)
        band = (
            f"M{x(max(0, p - half)):.1f} {_TOP}H{x(min(1, p + half)):.1f}V{_FLOOR}H{x(max(0, p - half)):.1f}z"
        )
        drawn.append(el("path", d=band, fill=PLAIN, fill_opacity=0.35))
    sticks = "".join(
        f"M{x(min(1, (n * width + (width - 1) / 2) / size)):.1f} {_FLOOR}V{y(height):.1f}"
        for n, height in sorted(heights.items())
    )
    drawn.append(el("path", d=sticks, stroke=LIT, stroke_width=min(16, 280 * width / size)))
    if chance is not None:
        drawn.append(
            el("path", d=f"M{x(p):.1f} {_TOP}V{_FLOOR}", stroke="currentColor", stroke_dasharray="6 4")
        )
    return figure(_WIDTH, _HEIGHT, drawn, aria_label=about)
