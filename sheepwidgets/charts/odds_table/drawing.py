"""One panel of bars for each variable, on a shared axis, with the slider lined up beneath."""

from collections.abc import Sequence
from math import ceil

from sheepwidgets.charts.chart import LIT, PLAIN, SECOND
from sheepwidgets.charts.odds_table.laws import AxisLaw
from sheepwidgets.charts.odds_table.normal import Curve
from sheepwidgets.charts.odds_table.odds import Odds
from sheepwidgets.probability.tail import Tail
from sheepwidgets.scene import Child, Node, el, figure, label
from sheepwidgets.scene.axes import Scale, percent_axis, ticks
from sheepwidgets.words import Text, Voice

MOST_BARS = 68  # One for each tile of a full bag.
_WIDTH, _LEFT, _RIGHT, _FOOT = 600, 62, 586, 26


def bins(drawn: range) -> list[range]:
    """The places on the axis that each bar stands for."""
    size = ceil(len(drawn) / MOST_BARS)
    return [drawn[start : start + size] for start in range(0, len(drawn), size)]


def panels(odds: Odds, names: Sequence[Text], marks: Sequence[Text], tips: Sequence[Text]) -> Node:
    """`marks` and `tips` have one entry for each bar."""
    laws, lit, groups = odds.laws, odds.lit, bins(odds.drawn)
    x = Scale(odds.drawn.start, odds.drawn.stop, _LEFT, _RIGHT)
    curves = [_heights(Curve.of(law), odds.drawn, len(groups[0])) if odds.normal else {} for law in laws]
    tall = 290 if len(laws) == 1 else 150 if len(laws) == 2 else 110
    top = max(law.within(group) / law.whole for law in laws for group in groups)
    top = max([top, *(min(height, 1) for curve in curves for height in curve.values())])
    levels = ticks(0, top, 4 if len(laws) == 1 else 2)
    drawn: list[Child] = []
    for number, (law, name) in enumerate(zip(laws, names, strict=True)):
        y = Scale(0, levels[-1], tall * (number + 1), tall * number + 34)
        title = label(name, _LEFT, tall * number + 17, 15, "currentColor", text_anchor="start")
        drawn += [title, percent_axis(levels, y, _LEFT, _RIGHT), _bars(law, groups, lit, x, y)]
        if points := [f"{x(at):.1f} {y(min(height, 1)):.1f}" for at, height in curves[number].items()]:
            drawn.append(
                el("path.curve", d="M" + "L".join(points), fill="none", stroke=SECOND, stroke_width=3)
            )
    foot = tall * len(laws)
    step = x(groups[0].stop) - _LEFT
    every = ceil(max(len(Voice().say(mark)) * 11 + 8 for mark in marks) / step)
    # Words cannot be guessed from their neighbours, so they take turns on several lines.
    lines = 1 if odds.is_numeric else min(every, 4)
    # The marks are counted from the end where a tail must be named.
    first = len(groups) - 1 if isinstance(odds.values[odds.drawn[-1]], Tail) else 0
    columns = [
        el(
            "g",
            el("rect.spot.live", x=x(g.start), y=30, width=x(g.stop) - x(g.start), height=foot - 30),
            (n - first) % every < lines
            and label(
                marks[n], x(g.start + len(g) / 2), foot + 14 + 20 * ((n - first) % every), 14, "currentColor"
            ),
            key=n,
            data_act="place",
            data_value=g.start,
            data_tip=tips[n],
        )
        for n, g in enumerate(groups)
    ]
    return figure(
        _WIDTH,
        foot + _FOOT + 20 * (lines - 1),
        drawn,
        el("g.columns-of-bars", columns, data_group=True),
        look="law",
    )


def _heights(curve: Curve, drawn: range, bar: int) -> dict[float, float]:
    places = (drawn.start + len(drawn) * n / 120 for n in range(121))
    return {place: curve.normal.pdf(place) * bar for place in places}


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


def slider(act: str, drawn: range, place: int, name: Text, said: Text) -> Node:
    inset = (_RIGHT - _LEFT) / len(drawn) / 2
    return el(
        "input.threshold.live",
        type="range",
        min=drawn[0],
        max=drawn[-1],
        value=place,
        data_slider=act,
        aria_label=name,
        aria_valuetext=said,
        key=f"{act} from {drawn[0]} to {drawn[-1]}",
        style=f"--from:{(_LEFT + inset) / _WIDTH:.2%};--to:{(_RIGHT - inset) / _WIDTH:.2%}",
    )
