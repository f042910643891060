"""Each player's standing through the game. One player's line shows what moved it."""

from itertools import pairwise

from sheepwidgets.analysis.records import Record, Reviewed, stands_out
from sheepwidgets.analysis.screens.account import Account
from sheepwidgets.analysis.screens.amounts import WORDS, swing, verdict
from sheepwidgets.scene import Child, Node, el, figure, label, short_list
from sheepwidgets.scene.axes import Scale, spread_apart, tick_label, ticks
from sheepwidgets.words import Capital, Joined, Text, Who

_WIDTH, _HEIGHT = 900, 270
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 790, 26, 236
_STROKES = {"decision": ("#2f7fe0", 5), "chance": ("#e07b00", 2.2), "rival": ("#a35fd6", 3.4)}
_JUMPS_TO_POINT_AT = 30


def standing_chart(result: Reviewed, events: int, seat: int, account: Account) -> Node:
    standings = [result.start, *(record.standing for record in result)]
    values = [value for standing in standings for value in standing]
    levels = ticks(min(values), max(values))
    x, y = Scale(0, events, _LEFT, _RIGHT), Scale(levels[0], levels[-1], _BOTTOM, _TOP)
    lines = [
        [f"{x(n):.0f} {y(each[other]):.0f}" for n, each in enumerate(standings)]
        for other in range(len(result.start))
    ]
    axes: list[Child] = [
        el("path", d="".join(f"M{_LEFT} {y(level):.0f}H{_RIGHT}" for level in levels), stroke="#8884"),
        [label(tick_label(n), _LEFT - 6, y(n), 12, "currentColor", text_anchor="end") for n in levels],
        [
            label(int(n), x(n), _BOTTOM + 12, 12, "currentColor")
            for n in ticks(0, max(events, 5))
            if n <= events
        ],
        label(WORDS("chart.events"), (_LEFT + _RIGHT) / 2, _BOTTOM + 27, 12, "currentColor"),
    ]
    others = [
        el("path", d="M" + " ".join(line), fill="none", stroke="#8889", stroke_width=1.5) for line in lines
    ]
    own = [
        el(
            "path",
            d="".join(
                f"M{a} {b}"
                for record, (a, b) in zip(result, pairwise(lines[seat]), strict=True)
                if _cause(record, seat) == kind and a.split()[1] != b.split()[1]
            ),
            stroke=colour,
            stroke_width=width,
            stroke_linecap="round",
        )
        for kind, (colour, width) in _STROKES.items()
    ]
    ends = spread_apart([y(value) for value in result.final], 14)
    names = [
        label(
            Capital(Who(other)),
            x(len(result)) + 8,
            end,
            13,
            "currentColor",
            text_anchor="start",
            opacity=None if other == seat else 0.75,
        )
        for other, end in enumerate(ends)
    ]
    points, tips = _points(result, seat, account, x, y)
    drawing = figure(
        _WIDTH,
        _HEIGHT,
        axes,
        others,
        own,
        names,
        points,
        look="chart",
        role="group",
        aria_label=WORDS("chart.about"),
    )
    listed = bool(tips) and short_list(WORDS("chart.jumps"), tips, WORDS("chart.open"), data_submit="jump")
    return el("div.stack.tight", el("div.wide", drawing), _legend(), listed, key="chart")


def _cause(record: Record, seat: int) -> str:
    return "rival" if record.kind == "decision" and record.seat != seat else record.kind


def _points(
    result: Reviewed, seat: int, account: Account, x: Scale, y: Scale
) -> tuple[Node, dict[str, Text]]:
    """The numbered moments and the chosen player's largest jumps, and their tips. Each opens the stepper."""
    heights = [result.start[seat], *(record.standing[seat] for record in result)]
    changes = {record.event: heights[record.event] - heights[record.event - 1] for record in result}
    jumps = [event for event, change in changes.items() if stands_out(change, 0, result.unit)]
    jumps.sort(key=lambda event: -abs(changes[event]))
    numbers = {record.event: number for number, record in enumerate(result.moments, 1)}
    marks = []
    tips: dict[str, Text] = {}
    for event in sorted({*numbers, *jumps[:_JUMPS_TO_POINT_AT]}):
        record = result.records[event - 1]
        shape = [el("circle.spot", r=8, fill="#0000")]
        if event in numbers:
            shape = [
                el("circle.spot", r=10, fill="#ffd76a", stroke="#33261d"),
                label(numbers[event], 0, 0, 13),
            ]
        height = record.standing[record.seat if event in numbers else seat]
        if event in numbers:
            said = [f"{numbers[event]}.", account.story(record), verdict(record)]
        elif record.seat == seat:
            said = [account.story(record), verdict(record)]
        else:  # the verdict would be on somebody else
            said = [account.told(record, seat), swing(seat, changes[event], result.unit)]
        tips[str(event)] = Joined(said)
        marks.append(
            el("g", shape, transform=f"translate({x(event):.0f} {y(height):.0f})", key=event).set(
                data_act="moment", data_value=event, data_tip=tips[str(event)]
            )
        )
    return el("g", marks, data_group=True, key="points"), tips


def _legend() -> Node:
    keys = [
        el(
            "span.row.tight",
            figure(26, 8, el("path", d="M3 4h20", stroke=colour, stroke_width=width)),
            WORDS(f"chart.{kind}"),
        )
        for kind, (colour, width) in _STROKES.items()
    ]
    return el("div.row.small", keys, el("span", WORDS("chart.estimate")))
