"""A tree drawn from left to right, with each path's product and result in columns beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheepwidgets.charts.chart import LIT, PLAIN
from sheepwidgets.charts.tree.captions import Captions, cut
from sheepwidgets.charts.tree.figures import CROWD
from sheepwidgets.charts.tree.folding import OTHERS, Path, Twig, ends, everyone
from sheepwidgets.charts.tree.names import WORDS
from sheepwidgets.scene import Node, Value, el, figure, label
from sheepwidgets.words import Text, Voice, Whole

_SIZE, _TOP, _LEFT, _FORK = 15, 34, 10, 26
_FADED = 0.62
_PHONE, _SCREEN = 430, 800
"""Past this width, factors go above their product. A small tree's products then show on a phone."""
_KNOB = 22


@dataclass(frozen=True)
class _Column:
    """A stage: its lines fork at `start` and run under their chances, as far as the names."""

    heading: str
    start: float
    names: float
    end: float


def address(path: Path) -> str:
    return ".".join(map(str, path))


def tree_figure(twigs: Sequence[Twig], said: Captions, title: Text) -> Node:
    last, columns = ends(twigs), _columns(twigs, said)
    step = 42 if len(last) <= 10 else 30
    heights = {twig.path: _TOP + step * (line + 0.7) for line, twig in enumerate(last)}
    for twig in reversed(list(everyone(twigs))):
        if twig.twigs:
            heights[twig.path] = _middle(twig.twigs, heights)

    products = [f"{said.factors(twig)} {said.product(twig)}".strip() for twig in last]
    above = [""] * len(last)
    if max(map(_width, products)) + columns[-1].end > (
        _PHONE if len(columns) == 2 and step > 40 else _SCREEN
    ):
        products = [said.product(twig) for twig in last]
        above = [said.factors(twig) for twig in last] if step > 40 else above
    results = [said.result(twig) for twig in last]
    headings = said.headings()
    products_x = columns[-1].end + 24
    results_x = products_x + max(*map(_width, [*products, headings[0]]), *(_width(a, 12) for a in above)) + 22
    width = results_x + max(map(_width, [*results, headings[1]])) + 10

    drawn = [_text(c.heading, (c.start + _FORK + c.end) / 2, 14, 14, anchor="middle") for c in columns]
    drawn += [_text(headings[0], products_x, 14, 14), _text(headings[1], results_x, 14, 14)]
    drawn.append(el("path", d=f"M0 {_TOP - 6}H{width:.0f}", stroke="currentColor", opacity=0.3))
    for twig, factors, product, result in zip(last, above, products, results, strict=True):
        y = heights[twig.path]
        if said.is_lit(twig) or said.remains(twig):
            band = el("rect", x=products_x - 8, y=y + 2 - step / 2, fill=LIT if said.is_lit(twig) else PLAIN)
            drawn.append(
                band.set(
                    width=width - products_x + 8,
                    height=step - 4,
                    rx=6,
                    opacity=0.2 if said.is_lit(twig) else 0.3,
                )
            )
        is_out = said.is_ruled_out(twig)
        line = [
            _text(product, products_x, y + 8 * bool(factors), bold=False),
            _text(result, results_x, y, bold=not (twig.is_folded or is_out)),
        ]
        if factors:
            line.append(_text(factors, products_x, y - 9, 12, bold=False))
        drawn += [el("g", line, opacity=_FADED)] if is_out else line
    if said.as_counts:
        drawn.append(_text(_at_root(said), 2, _middle(twigs, heights)))
    drawn += _forks(twigs, columns[0].start, columns, heights, said)
    height = _TOP + step * (len(last) + 0.3)
    return figure(
        round(width), round(height), drawn, scale=1.2, aria_label=title, role="group", data_group=True
    )


def _at_root(said: Captions) -> str:
    return said.voice.say(Whole(CROWD)) if said.as_counts else ""


def _middle(twigs: Sequence[Twig], heights: dict[Path, float]) -> float:
    return (heights[twigs[0].path] + heights[twigs[-1].path]) / 2


def _columns(twigs: Sequence[Twig], said: Captions) -> list[_Column]:
    columns, x = [], _LEFT + _width(_at_root(said))
    while twigs:
        heading = cut(" / ".join(dict.fromkeys(said.voice.say(twig.stage.name) for twig in twigs)))
        names = x + _FORK + max(_width(said.on_line(twig), 13) for twig in twigs) + 8
        end = max(
            names + max(_box_width(twig, said.voice) for twig in twigs), x + _FORK + _width(heading, 14)
        )
        end = max(end, *(names + _width(said.under(twig), 13) for twig in twigs))
        columns.append(_Column(heading, x, names, end))
        x, twigs = end + 4, [after for twig in twigs for after in twig.twigs]
    return columns


def _forks(
    twigs: Sequence[Twig],
    x: float,
    columns: Sequence[_Column],
    heights: dict[Path, float],
    said: Captions,
) -> list[Node]:
    column, middle, drawn = columns[0], _middle(twigs, heights), []
    for twig in twigs:
        y, is_choice = heights[twig.path], twig.stage.is_choice
        strong = twig.branch.is_best if is_choice else any(said.is_lit(end) for end in ends([twig]))
        line = (
            f"M{x:.0f} {middle:.0f}H{column.start:.0f}L{column.start + _FORK:.0f} {y:.0f}H{column.names:.0f}"
        )
        pen: dict[str, Value] = {"stroke": LIT, "stroke_width": 3} if strong else {"stroke": "#8d8d8d"}
        if not strong and any(map(said.remains, ends([twig]))):
            pen = {"stroke": PLAIN, "stroke_width": 3}
        dashes = "5 4" if (is_choice and not strong) or said.is_ruled_out(twig) else None
        drawn.append(el("path", d=line, fill="none", stroke_dasharray=dashes, **pen))
        drawn.append(_text(said.on_line(twig), column.start + _FORK + 3, y - 10, 13, bold=is_choice))
        drawn.append(_box(twig, column.names, y, said))
        if twig.twigs:
            if worth := said.under(twig):
                drawn.append(_text(worth, column.names, y + 22, 13))
            drawn += _forks(
                twig.twigs, column.names + _box_width(twig, said.voice), columns[1:], heights, said
            )
    if twigs[0].stage.is_choice:
        drawn.append(el("rect", x=column.start - 6, y=middle - 6, width=12, height=12, fill="currentColor"))
    return drawn


def _box(twig: Twig, x: float, y: float, said: Captions) -> Node:
    width, name = _box_width(twig, said.voice), said.voice.say(twig.branch.name)
    text = _text(cut(name), x + 7, y)
    if not (twig.twigs or twig.is_folded):
        return text if name == cut(name) else el("g", el("title", name), text)
    return el(
        "g.fold",
        el("rect", x=round(x), y=y - 12, width=width, height=24, rx=7, fill="#8d8d8d", fill_opacity=0.16),
        text,
        _knob(x + width - _KNOB, y, is_open=bool(twig.twigs)),
        role="button",
        data_tip=WORDS("branch.label", stage=twig.stage.name, name=name, chance=said.on_line(twig)),
        aria_expanded=None if twig.path[-1] == OTHERS else str(bool(twig.twigs)).lower(),
        data_act="fold",
        data_value=address(twig.path),
        key=address(twig.path),
    )


def _knob(x: float, y: float, *, is_open: bool) -> Node:
    """A small fork, set apart from the name. Any sign there would be read with it: "19 +", "19 ›"."""
    fork = "m4 0h5m0 0l8 -6m-8 6h8m-8 0l8 6"
    return el(
        "g.knob.open.live" if is_open else "g.knob.live",
        el("rect", x=round(x), y=y - 12, width=_KNOB, height=24, rx=7),
        el("path", d=f"M{round(x)} {y}{fork}"),
    )


def _box_width(twig: Twig, voice: Voice) -> int:
    around = 14 + _KNOB if twig.twigs or twig.is_folded else 12
    return round(_width(cut(voice.say(twig.branch.name)))) + around


def _text(
    text: str, x: float, y: float, size: int = _SIZE, *, bold: bool = True, anchor: str = "start"
) -> Node:
    return label(
        text, round(x), y, size, "currentColor", text_anchor=anchor, font_weight=None if bold else 400
    )


def _width(text: str, size: int = _SIZE) -> float:
    """A guess for bold Arial."""
    return size * sum(0.3 if c in " \xa0.,:/iljft()" else 0.85 if c in "mwMW%…✓" else 0.59 for c in text)
