"""Outcomes that are not equally likely, each with an area in proportion to its probability."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any

from sheepwidgets.charts.grid.groups import Group, Grouping, fold
from sheepwidgets.charts.grid.paint import GROUND, INK
from sheepwidgets.charts.grid.working import WORDS, Share, state_of, value_text
from sheepwidgets.charts.naming import node_name
from sheepwidgets.charts.working.shapes import being
from sheepwidgets.scene import Child, Node, el, figure, grid, row
from sheepwidgets.words import Joined, Text, Voice

_WIDTH, _HEIGHT, _STRIP, _FONT = 400, 230, 100, 13


def areas(grouping: Grouping, lit: Any, voice: Voice, *, as_decimals: bool) -> Child:
    """The picture, beside a table that also has the outcomes too small to be seen in it."""
    groups = fold(grouping.groups, lit) if len(grouping.by) == 1 else grouping.groups
    whole = grouping.whole

    def names(group: Group) -> list[Text]:
        return [
            Joined([value_text(end, by) for end in ([first] if first == last else [first, last])], " … ")
            for by, first, last in zip(grouping.by, group.first, group.last, strict=True)
        ]

    def caption(group: Group) -> Text:
        """An event is named, as "yes, no" would say little."""
        named = zip(grouping.by, group.first, names(group), strict=True)
        return Joined(
            [node_name(being(by, v)) if isinstance(v, bool) else name for by, v, name in named], ", "
        )

    def share(weight: int) -> Text:
        return Share(Fraction(weight, whole), as_decimals)

    def line(group: Group) -> Node:
        state = state_of(group.value, group.kept > 0, lit)
        size = share(group.cases)
        if 0 < group.kept < group.cases:
            size = WORDS("areas.left", kept=share(group.kept), whole=size)
        return row({"lit": "✓", "plain": "", "out": "✗"}[state], *names(group), size, look=state)

    drawn: list[Child] = []
    height, x = _HEIGHT if len(grouping.by) > 1 else _STRIP, 0.0
    for _, run in groupby(groups, lambda group: group.first[0]):
        column = list(run)
        weight = sum(group.cases for group in column)
        width, y = _WIDTH * (weight / whole), 0.0
        for group in column:
            for part, is_kept in (group.kept, True), (group.cases - group.kept, False):
                tall = height * (part / weight)
                texts = [voice.say(caption(group)), voice.say(share(part))]
                if min(width, tall) >= 0.05:
                    drawn.append(_tile((x, y, width, tall), state_of(group.value, is_kept, lit), texts))
                y += tall
        x += width
    about = WORDS("areas.about")
    inside = el("g", drawn, transform="translate(1 1)", text_anchor="middle", font_size=_FONT)
    picture = figure(_WIDTH + 2, height + 2, inside, scale=1.3, look="cases", aria_label=about, role="img")
    headings = [WORDS("key.lit"), *map(node_name, grouping.by), WORDS("areas.heading")]
    table = el("div.wide.groups", grid(headings, list(map(line, groups))), tabindex=0)
    return el("div.row.areas", el("div.stack.tight", picture, el("p.small", about)), table)


def _tile(box: tuple[float, float, float, float], state: str, texts: Sequence[str]) -> Child:
    """With its name and its probability, if they fit."""
    x, y, width, height = (round(each, 2) for each in box)
    fits = [0.58 * _FONT * len(text) + 4 < width for text in texts]
    count = 0 if not fits[0] or height < _FONT + 3 else 2 if fits[1] and height > 2.6 * _FONT else 1
    top = y + height / 2 + _FONT * (0.95 - 0.6 * count)
    words = [
        el("text", text, x=round(x + width / 2), y=round(top + 1.2 * _FONT * n), **INK[state])
        for n, text in enumerate(texts[:count])
    ]
    ground = {"stroke": "#888", **GROUND[state], "stroke_width": 0.8}
    strike = state == "out" and el("path", d=f"M{x} {y + height:.2f}l{width} {-height}", stroke="#8886")
    return [el(f"rect.{state}", x=x, y=y, width=width, height=height, **ground), strike, words]
