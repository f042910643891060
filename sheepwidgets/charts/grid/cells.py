"""Two dice or draws as a grid, and three as layers of grids."""

from dataclasses import dataclass
from typing import Any

from sheepwidgets.charts.grid.cases import Axis, Case, Listing
from sheepwidgets.charts.grid.paint import DARK, INK, fitted, squares
from sheepwidgets.charts.grid.working import WORDS, axis_name, explain, face_name, state_of, value_text
from sheepwidgets.charts.naming import item_look
from sheepwidgets.scene import Child, Node, act_button, el, figure, label
from sheepwidgets.words import Joined, Text, Voice, clipped

_CELL = 30
_MOST_TIPS, _MOST_WORDS = 220, 600
"""In one frame. Beyond these numbers of cases it would be too heavy."""
_LONGEST_VALUE = 4


@dataclass(frozen=True)
class Grids:
    """What all the grids of one picture share."""

    listing: Listing
    lit: Any
    voice: Voice

    def cases(self, layer: tuple[int, ...]) -> dict[tuple[int, ...], Case]:
        return {at: case for at, case in self.listing.cases.items() if at[:-2] == layer}

    def count(self, layer: tuple[int, ...]) -> tuple[int, int]:
        """The lit cases, and those that the condition leaves."""
        kept = [case.value == self.lit for case in self.cases(layer).values() if case.kept]
        return sum(kept), len(kept)


def one_grid(sheet: Grids, layer: tuple[int, ...] = ()) -> Node:
    rows, columns = (len(axis.faces) for axis in sheet.listing.axes[-2:])
    scale = min(2, max(0.75, min(440 / rows, 800 / columns) / _CELL))
    return el("div.row.centre", _grid(sheet, layer, scale, len(sheet.cases(layer)), titled=True))


def layers(sheet: Grids, opened: int | None) -> Child:
    """All the layers, or the one that is opened, above the sum of their counts."""
    axes = sheet.listing.axes
    counts = [sheet.count((n,))[0] for n in range(len(axes[0].faces))]
    total = Joined([Joined(counts, " + "), "=", sum(counts)])
    added = el("p.big.centre", el("b", WORDS("layers.sum", sum=total)), key="sum")
    if opened is not None:
        back = act_button("layer", -1, WORDS("layers.all"), look="tool.live", data_first=True)
        return [
            el("div.row.centre", el("h3", _heading(sheet, opened)), back),
            one_grid(sheet, (opened,)),
            added,
        ]
    scale = min(1.3, 226 / (len(axes[2].faces) + 1) / _CELL)
    shown = [
        el(
            "div.stack.tight.centre.layer",
            act_button("layer", n, el("b", _heading(sheet, n)), data_first=n == 0),
            _grid(sheet, (n,), scale, len(sheet.listing.cases), titled=False),
        )
        for n in range(len(counts))
    ]
    guide = WORDS("layers.guide", rows=axis_name(axes[1], axes), columns=axis_name(axes[2], axes))
    return [
        el("p", guide, " ", el("span.live", WORDS("layers.open"))),
        el("div.row.centre.layers", shown),
        added,
    ]


def _heading(sheet: Grids, layer: int) -> Text:
    axes, (lit, kept) = sheet.listing.axes, sheet.count((layer,))
    face = face_name(axes[0], axes[0].faces[layer])
    name = axis_name(Axis(axes[0].experiment, axes[0].index, (), None), axes)
    return WORDS("layers.one" if kept else "layers.out", axis=name, face=face, lit=lit, kept=kept)


def _grid(sheet: Grids, layer: tuple[int, ...], scale: float, in_frame: int, *, titled: bool) -> Node:
    axes = sheet.listing.axes
    down, across = axes[-2:]
    row_heads, column_heads = _heads(down, sheet.voice, titled), _heads(across, sheet.voice, titled)
    room = round(24 / scale) if titled else 0
    left, top = room + _reach(row_heads), room + _reach(column_heads)
    width, height = _CELL * len(across.faces), _CELL * len(down.faces)
    size = 15 / scale
    titles = titled and [
        _title(
            sheet.voice.say(axis_name(across, axes)), width, size, f"translate({width / 2} {room / 2 - top})"
        ),
        _title(
            sheet.voice.say(axis_name(down, axes)),
            height,
            size,
            f"translate({room / 2 - left} {height / 2})rotate(-90)",
        ),
    ]
    heads = [
        [_head(head, _CELL * n, is_row=True) for n, head in enumerate(row_heads)],
        [_head(head, _CELL * n, is_row=False) for n, head in enumerate(column_heads)],
    ]
    cases = sheet.cases(layer)
    has_tips = in_frame <= _MOST_TIPS
    spots = has_tips and [
        el(
            "use",
            href="#case",
            x=_CELL * at[-1],
            y=_CELL * at[-2],
            data_tip=explain(sheet.listing, at, case, sheet.lit),
        )
        for at, case in cases.items()
    ]
    drawn = el(
        "g",
        el("g", heads, aria_hidden="true", font_size=15, font_weight="bold", fill="currentColor"),
        titles,
        _cells(sheet, cases, in_frame, size=14 if scale > 1 else 17),
        has_tips and el("g.live.spots", spots, data_group=True),
        transform=f"translate({left} {top})",
        text_anchor="middle",
    )
    lit, kept = sheet.count(layer)
    about = WORDS(
        "grid.about", rows=axis_name(down, axes), columns=axis_name(across, axes), lit=lit, kept=kept
    )
    role = "group" if has_tips else "img"
    return figure(
        left + width + 1, top + height + 1, drawn, scale=scale, look="cases", aria_label=about, role=role
    )


def _title(text: str, room: float, size: float, transform: str) -> Node:
    size = max(0.7 * size, min(size, room / (0.56 * len(text) + 1)))
    return label(clipped(text, int(room / size / 0.52) + 4), 0, 0, size, "currentColor", transform=transform)


def _cells(sheet: Grids, cases: dict[tuple[int, ...], Case], in_frame: int, *, size: int) -> Child:
    values = {}
    if sheet.listing.behind:
        values = {at: sheet.voice.say(value_text(case.behind)) for at, case in cases.items()}
    fits = in_frame <= _MOST_WORDS or all(map(_is_number, values.values()))
    longest = max(map(len, values.values()), default=0) if fits else 0
    drawn: list[Child] = []
    for state, ink in INK.items():
        corners = {
            at: (_CELL * at[-1] + 1, _CELL * at[-2] + 1)
            for at, case in cases.items()
            if state_of(case.value, case.kept, sheet.lit) == state
        }
        drawn.append(squares(state, corners.values(), _CELL - 3))
        if 0 < longest <= _LONGEST_VALUE:
            font = min(size, 44 // longest)
            rows: dict[int, dict[int, str]] = {}
            for at, (x, y) in corners.items():
                rows.setdefault(y + 19, {})[x + 13] = values[at]
            drawn.append(el("g", [_line(row, y, font) for y, row in rows.items()], font_size=font, **ink))
        elif state == "lit":
            ticks = "".join(f"M{x + 7} {y + 14}l5 5 8-11" for x, y in corners.values())
            drawn.append(el("path", d=ticks, fill="none", stroke=DARK, stroke_width=2))
    return el("g", drawn, aria_hidden="true")


def _line(values: dict[int, str], y: int, font: int) -> Node:
    """Digits are all as wide, so a row of numbers can be one element, with a place for each digit."""
    if not all(map(_is_number, values.values())):
        return el("text", [el("tspan", value, x=x) for x, value in values.items()], y=y)
    step = 0.56 * font
    places = [x + step * (n - (len(value) - 1) / 2) for x, value in values.items() for n in range(len(value))]
    return el("text", "".join(values.values()), x=" ".join(f"{x:.0f}" for x in places), y=y)


def _is_number(value: str) -> bool:
    return value.removeprefix("−").isdigit()


def _heads(axis: Axis, voice: Voice, with_pieces: bool) -> list[str | Node]:
    def head(item: Any, compared: Any) -> str | Node:
        look, plain = item_look(axis.experiment, item), voice.say(value_text(compared))
        if axis.compared or len(plain) <= 2:
            return clipped(plain, 12)
        return look.figure if with_pieces and look.figure else clipped(voice.say(look.name), 12)

    return [head(face.item, face.compared) for face in axis.faces]


def _reach(heads: list[str | Node]) -> int:
    return max(_CELL + 2 if isinstance(head, Node) else 9 * max(2, len(head)) + 8 for head in heads)


def _head(head: str | Node, along: int, *, is_row: bool) -> Node:
    if isinstance(head, Node):
        x, y = (-_CELL, along) if is_row else (along, -_CELL)
        return fitted(head, x, y, _CELL - 2, _CELL - 2)
    if is_row:
        return el("text", head, x=-5, y=along + 20, text_anchor="end")
    if len(head) <= 2:
        return el("text", head, x=along + 14, y=-6)
    return el("text", head, transform=f"translate({along + 19} -5)rotate(-90)", text_anchor="start")
