"""One panel of bars for each variable, on a shared axis, with the slider lined up beneath."""

from collections.abc import Sequence
from math import ceil

from sheepwidgets.charts.chart import LIT, PLAIN
from sheepwidgets.charts.odds_table.laws import AxisLaw
from sheepwidgets.scene import Child, Node, el, figure, label
from sheepwidgets.scene.axes import Scale, percent_axis, ticks
from sheepwidgets.words import Text, Voice

MOST_BARS = 68  # One for each tile of a full bag.
_WIDTH, _LEFT, _RIGHT, _FOOT = 600, 62, 586, 26


def bins(values: int) -> list[range]:
    """The places on the axis that each bar stands for."""
    size = ceil(values / MOST_BARS)
    return [range(start, min(start + size, values)) for start in range(0, values, size)]


def panels(
    laws: Sequence[AxisLaw], names: Sequence[Text], marks: Sequence[Text], tips: Sequence[Text], lit: range
) -> Node:
    """`marks` and `tips` have one entry for each bar."""
    groups = bins(len(laws[0].values))
    x = Scale(0, len(laws[0].values), _LEFT, _RIGHT)
    tall = 290 if len(laws) == 1 else 150 if len(laws) == 2 else 110
    top = max(law.within(group) / law.whole for law in laws for group in groups)
    levels = ticks(0, top, 4 if len(laws) == 1 else 2)
    drawn: list[Child] = []
    for number, (law, name) in enumerate(zip(laws, names, strict=True)):
        y = Scale(0, levels[-1], tall * (number + 1), tall * number + 34)
        title = label(name, _LEFT, tall * number + 17, 15, "currentColor", text_anchor="start")
        drawn += [title, percent_axis(levels, y, _LEFT, _RIGHT), _bars(law, groups, lit, x, y)]
    foot = tall * len(laws)
    step = x(len(groups[0])) - _LEFT
    every = ceil(max(len(Voice().say(mark)) * 11 + 8 for mark in marks) / step)
    columns = [
        el(
            "g",
            el("rect.spot.live", x=x(g.start), y=30, width=x(g.stop) - x(g.start), height=foot - 30),
            n % every == 0 and label(marks[n], x(g.start + len(g) / 2), foot + 14, 14, "currentColor"),
            key=n,
            data_act="place",
            data_value=g.start,
            data_tip=tips[n],
        )
        for n, g in enumerate(groups)
    ]
    return figure(_WIDTH, foot + _FOOT, drawn, el("g.columns-of-bars", columns, data_group=True), look="law")


def _bars(law: AxisLaw, groups: Sequence[range], lit: range, x: Scale, y: Scale) -> Child:
    """The event's share of each bar is outlined as well as coloured."""

    def block(group: range, ways: int) -> str:
        half = min((x(group.stop) - x(group.start)) * 0.4, 45)
        left = x(group.start + len(group) / 2) - half
        return f"M{left:.1f} {y(0):.0f}V{y(ways / law.whole):.1f}h{2 * half:.1f}V{y(0):.0f}z" if ways else ""

    shares = [law.within(range(max(g.start, lit.start), min(g.stop, lit.stop))) for g in groups]
    return [
        el("path", d="".join(block(group, law.within(group)) for group in groups), fill=PLAIN),
        el("path", d="".join(map(block, groups, shares)), fill=LIT, stroke="currentColor", stroke_width=1.3),
    ]


def slider(values: int, place: int, name: Text, said: Text) -> Node:
    inset = (_RIGHT - _LEFT) / values / 2
    return el(
        "input.threshold.live",
        type="range",
        min=0,
        max=values - 1,
        value=place,
        data_slider="place",
        aria_label=name,
        aria_valuetext=said,
        key=f"threshold of {values}",
        style=f"--from:{(_LEFT + inset) / _WIDTH:.2%};--to:{(_RIGHT - inset) / _WIDTH:.2%}",
    )
