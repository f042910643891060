"""Cases side by side: the faces of one die or draw, or groups with their counts."""

from collections.abc import Sequence
from math import sqrt
from typing import Any

from sheepwidgets.charts.amounts import Count
from sheepwidgets.charts.die_face import die_face
from sheepwidgets.charts.grid.cases import Listing
from sheepwidgets.charts.grid.groups import Group, Grouping, fold
from sheepwidgets.charts.grid.paint import GROUND, INK, fitted
from sheepwidgets.charts.grid.working import WORDS, explain, state_of, value_text
from sheepwidgets.charts.naming import given_name, item_look, node_name, position_name
from sheepwidgets.probability.experiments import Roll
from sheepwidgets.probability.expression import Node as Expression
from sheepwidgets.probability.expression import Reading
from sheepwidgets.scene import Child, Node, el, figure, grid, row
from sheepwidgets.words import Joined, Text, Voice, clipped

_AREA = 230_000
"""In square pixels: a few cards grow to fill it."""


def row_of_faces(listing: Listing, lit: Any, voice: Voice) -> Node:
    (axis,) = listing.axes
    is_d6 = isinstance(axis.experiment, Roll) and len(axis.faces) == 6
    looks = [item_look(axis.experiment, face.item) for face in axis.faces]
    heads = [
        die_face(n + 1) if is_d6 else look.figure or voice.say(look.name) for n, look in enumerate(looks)
    ]
    notes = [voice.say(value_text(face.compared)) if axis.compared else "" for face in axis.faces]
    states = [state_of(case.value, case.kept, lit) for case in listing.cases.values()]
    tips = [explain(listing, at, case, lit) for at, case in listing.cases.items()]
    return _cards(heads, notes, states, tips)


def grouped(grouping: Grouping, lit: Any, voice: Voice) -> Child:
    groups = fold(grouping.groups, lit)
    states = [state_of(group.value, group.kept > 0, lit) for group in groups]
    counts = [Count(group.kept) for group, state in zip(groups, states, strict=True) if state == "lit"]
    total = sum(count.value for count in counts)
    added = Joined([Joined(counts, " + "), "=", Count(total)])
    is_short = len(counts) > 1 and len(voice.say(added)) < 200 and "≈" not in voice.say(added)
    shown = (
        _table(grouping, states) if len(grouping.by) > 1 else _group_cards(grouping, groups, states, voice)
    )
    return [shown, is_short and el("p.big.centre", el("b", WORDS("layers.sum", sum=added)))]


def _size(group: Group) -> Text:
    if group.kept in (0, group.cases):
        return WORDS("groups.cases", count=Count(group.cases), n=group.cases)
    return WORDS("groups.left", kept=Count(group.kept), count=Count(group.cases))


def _group_cards(grouping: Grouping, groups: Sequence[Group], states: Sequence[str], voice: Voice) -> Child:
    (by,) = grouping.by

    def name(group: Group) -> str:
        ends = [group.first] if group.first == group.last else [group.first, group.last]
        return " … ".join(voice.say(value_text(end[0], by)) for end in ends)

    def head(group: Group) -> str | Node:
        if isinstance(by, Reading) and by.position is not None and group.first == group.last:
            return item_look(by.experiment, group.first[0]).figure or name(group)
        return name(group)

    tips = [
        WORDS(f"case.{state}", case=Joined([name(group), " (", _size(group), ")"], ""))
        for group, state in zip(groups, states, strict=True)
    ]
    cards = _cards([head(g) for g in groups], [voice.say(_size(g)) for g in groups], states, tips)
    return [el("p", WORDS("groups.by", by=node_name(by))), cards]


def _table(grouping: Grouping, states: Sequence[str]) -> Node:
    rows = [
        row(
            {"lit": "✓", "plain": "", "out": "✗"}[state],
            *(value_text(value, node) for value, node in zip(group.first, grouping.by, strict=True)),
            _size(group),
            look=state,
        )
        for group, state in zip(grouping.groups, states, strict=True)
    ]
    headings = [WORDS("key.lit"), *map(_heading, grouping.by), WORDS("groups.heading")]
    return el("div.wide.groups", grid(headings, rows), tabindex=0)


def _heading(node: Expression) -> Text:
    """A game may give the same name to an event on each draw, so the draw is named too."""
    if node.position is None or given_name(node) is None:
        return node_name(node)
    place = position_name(node.experiments[0], node.position)
    return WORDS("groups.place", place=place, name=node_name(node))


def _cards(
    heads: Sequence[str | Node], notes: Sequence[str], states: Sequence[str], tips: Sequence[Text]
) -> Node:
    """Cards of one size, each with a piece or a name, and perhaps a note below."""
    pieces = [head.attributes for head in heads if isinstance(head, Node)]
    shapes = [float(str(piece["width"])) / float(str(piece["height"])) for piece in pieces]
    letters = min(18, max((len(head) for head in heads if isinstance(head, str)), default=0))
    size = 22 if letters <= 4 else 14
    longest_note = min(40, max(map(len, notes)))
    width = round(14 + max(34, 54 * max(shapes, default=0), letters * size * 0.6, longest_note * 6.6))
    middle = 66 if pieces else 44
    height = middle + (18 if any(notes) else 0)
    scale = max(1, min(2.2 if pieces else 1.6, sqrt(_AREA / (len(heads) * width * height))))

    def card(head: str | Node, note: str, state: str, tip: Text) -> Node:
        ground = el(f"rect.{state}", x=1, y=1, width=width - 2, height=height - 2, rx=7, **GROUND[state])
        if isinstance(head, Node):
            shown = fitted(head, 7, 6, width - 14, 54)
        else:
            shown = el("text", clipped(head, 18), x=width / 2, y=middle / 2 + size * 0.4, font_size=size)
        below = bool(note) and el("text", clipped(note, 40), x=width / 2, y=height - 9, font_size=12)
        marks = {
            "lit": el("use", href="#tick", x=width - 8, y=8),
            "out": el("path", d=f"M3 {height - 3}L{width - 3:.0f} 3", stroke="#8889"),
        }
        is_bare = isinstance(head, Node) and not note and state != "out"
        inside = shown if is_bare else el("g", shown, below, text_anchor="middle", **INK[state])
        drawn = figure(width, height, ground, inside, marks.get(state), scale=scale, data_tip=tip)
        del drawn.attributes["aria-hidden"]  # The page names it by its tip.
        return drawn

    return el("div.row.tight.centre.faces", list(map(card, heads, notes, states, tips)), data_group=True)
