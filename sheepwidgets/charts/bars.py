"""Bars of chances, with observed frequencies beside them if there are any."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from sheepwidgets.charts.chart import LIT, PLAIN
from sheepwidgets.scene import Child, Node, Value, el, figure, label
from sheepwidgets.scene.axes import Scale, percent_axis, ticks
from sheepwidgets.words import Text, Voice

_LEFT, _TOP, _FOOT = 52, 12, 44
_FEW = 8


@dataclass(frozen=True)
class Bar:
    name: Text
    chance: Fraction
    observed: float | None = None
    """With a frequency, the exact chance is drawn as an outline, and the frequency fills it."""
    lit: bool = False
    attributes: Mapping[str, Value] = field(default_factory=dict)
    """For the whole column, such as `data_tip` or `data_act`."""


def bar_chart(
    bars: Sequence[Bar], axis: Text, about: Text, *, width: float = 700, height: float = 260, top: float = 0
) -> Node:
    """`about` is the text alternative. `top` is the least height of the axis, to keep it steady."""
    levels = ticks(0, max(top, *(max(float(bar.chance), bar.observed or 0) for bar in bars)), 4)
    y = Scale(0, levels[-1], height - _FOOT, _TOP)
    step = min((width - _LEFT - 6) / len(bars), 110)
    right = _LEFT + step * len(bars)
    every = ceil(max(len(Voice().say(bar.name)) * 8 + 8 for bar in bars) / step)
    columns = [
        _column(bar, _LEFT + step * n, step, y, rank=n / every).set(key=n) for n, bar in enumerate(bars)
    ]
    frame: list[Child] = [
        percent_axis(levels, y, _LEFT, round(right, 1)),
        label(axis, (_LEFT + right) / 2, height - 10, 14, "currentColor"),
    ]
    is_live = any(bar.attributes for bar in bars)
    drawn = el("g.columns-of-bars", columns, data_group=is_live)
    look = "bars.many" if len(bars) > _FEW else "bars"
    return figure(
        right + 6, height, frame, drawn, look=look, aria_label=about, role="group" if is_live else "img"
    )


def _column(bar: Bar, x: float, step: float, y: Scale, *, rank: float) -> Node:
    """The bars of whole `rank` are named. A narrow page names only the even ones."""

    def block(share: float, inset: float, **paint: Value) -> Node:
        return el(
            "rect",
            x=x + step * inset,
            y=y(share),
            width=step * (1 - 2 * inset),
            height=y(0) - y(share),
            **paint,
        )

    colour = LIT if bar.lit else PLAIN
    if bar.observed is None:
        blocks = [block(float(bar.chance), 0.1, fill=colour, stroke="currentColor" if bar.lit else None)]
    else:
        outline = block(float(bar.chance), 0.08, fill="none", stroke="currentColor", stroke_width=1.5)
        blocks = [block(bar.observed, 0.2, fill=colour), outline]
        if bar.lit:  # Here every bar has an outline, so colour alone would tell this one.
            peak = y(max(bar.observed, float(bar.chance)))
            blocks.append(el("path", d=f"M{x + step / 2:.1f} {peak - 3:.1f}l-5-8h10z", fill="currentColor"))
    reach = el("rect.spot", x=x, y=y.end, width=step, height=y.start - y.end, fill="#fff", fill_opacity=0)
    look = "label minor" if rank % 2 else "label"
    name = rank.is_integer() and label(bar.name, x + step / 2, y(0) + 13, 13, "currentColor").set(class_=look)
    return el("g", bool(bar.attributes) and reach, blocks, name).set(**bar.attributes)
