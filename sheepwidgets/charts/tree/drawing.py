"""A tree drawn from left to right, with each path's product and result in columns beside it."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheepwidgets.charts.chart import LIT
from sheepwidgets.charts.naming import name_of, value_name
from sheepwidgets.charts.tree.folding import OTHERS, Path, Twig, ends, everyone
from sheepwidgets.charts.tree.names import WORDS
from sheepwidgets.charts.tree.working import Equals, Figure, PathChance, Sought
from sheepwidgets.probability.stages import Branch
from sheepwidgets.scene import Node, Value, el, figure, label
from sheepwidgets.words import Text, Voice, clipped

_SIZE, _TOP, _LEFT, _FORK = 15, 34, 10, 26
_LONGEST_NAME, _MOST_FACTORS = 26, 4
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


def tree_figure(twigs: Sequence[Twig], asked: Sought | None, voice: Voice, title: Text) -> Node:
    last, columns = ends(twigs), _columns(twigs, asked, voice)
    step = 42 if len(last) <= 10 else 30
    heights = {twig.path: _TOP + step * (line + 0.7) for line, twig in enumerate(last)}
    for twig in reversed(list(everyone(twigs))):
        if twig.twigs:
            heights[twig.path] = _middle(twig.twigs, heights)

    products = [f"{_factors(twig, voice)} {voice.say(PathChance(twig))}".strip() for twig in last]
    above = [""] * len(last)
    if max(map(_width, products)) + columns[-1].end > 800:
        products = [voice.say(PathChance(twig)) for twig in last]
        above = [_factors(twig, voice) for twig in last] if step > 40 else above
    results = [_result(twig, asked, voice) if asked else "" for twig in last]
    headings = [
        voice.say(WORDS("column.path")),
        _cut(voice.say(name_of(asked.question))) if asked else "",
    ]
    products_x = columns[-1].end + 24
    results_x = products_x + max(*map(_width, [*products, headings[0]]), *(_width(a, 12) for a in above)) + 22
    width = results_x + max(map(_width, [*results, headings[1]])) + 10

    drawn = [_text(c.heading, (c.start + _FORK + c.end) / 2, 14, 14, anchor="middle") for c in columns]
    drawn += [_text(headings[0], products_x, 14, 14), _text(headings[1], results_x, 14, 14)]
    drawn.append(el("path", d=f"M0 {_TOP - 6}H{width:.0f}", stroke="currentColor", opacity=0.3))
    for twig, factors, product, result in zip(last, above, products, results, strict=True):
        y = heights[twig.path]
        if _is_lit(twig, asked):
            band = el("rect", x=products_x - 8, y=y + 2 - step / 2, fill=LIT)
            drawn.append(band.set(width=width - products_x + 8, height=step - 4, rx=6, opacity=0.2))
        drawn += [
            _text(product, products_x, y + 8 * bool(factors), bold=False),
            _text(result, results_x, y, bold=not twig.is_folded),
        ]
        if factors:
            drawn.append(_text(factors, products_x, y - 9, 12, bold=False))
    drawn += _forks(twigs, _LEFT, columns, heights, asked, voice)
    height = _TOP + step * (len(last) + 0.3)
    return figure(
        round(width), round(height), drawn, scale=1.2, aria_label=title, role="group", data_group=True
    )


def _middle(twigs: Sequence[Twig], heights: dict[Path, float]) -> float:
    return (heights[twigs[0].path] + heights[twigs[-1].path]) / 2


def _columns(twigs: Sequence[Twig], asked: Sought | None, voice: Voice) -> list[_Column]:
    columns, x = [], float(_LEFT)
    while twigs:
        heading = _cut(" / ".join(dict.fromkeys(voice.say(twig.stage.name) for twig in twigs)))
        names = x + _FORK + max(_width(_on_line(twig, voice), 13) for twig in twigs) + 8
        end = max(names + max(_box_width(twig, voice) for twig in twigs), x + _FORK + _width(heading, 14))
        end = max(end, *(names + _width(_worth(twig, asked, voice), 13) for twig in twigs))
        columns.append(_Column(heading, x, names, end))
        x, twigs = end + 4, [after for twig in twigs for after in twig.twigs]
    return columns


def _forks(
    twigs: Sequence[Twig],
    x: float,
    columns: Sequence[_Column],
    heights: dict[Path, float],
    asked: Sought | None,
    voice: Voice,
) -> list[Node]:
    column, middle, drawn = columns[0], _middle(twigs, heights), []
    for twig in twigs:
        y, is_choice = heights[twig.path], twig.stage.is_choice
        strong = twig.branch.is_best if is_choice else any(_is_lit(end, asked) for end in ends([twig]))
        line = (
            f"M{x:.0f} {middle:.0f}H{column.start:.0f}L{column.start + _FORK:.0f} {y:.0f}H{column.names:.0f}"
        )
        pen: dict[str, Value] = {"stroke": LIT, "stroke_width": 3} if strong else {"stroke": "#8d8d8d"}
        dashes = "5 4" if is_choice and not strong else None
        drawn.append(el("path", d=line, fill="none", stroke_dasharray=dashes, **pen))
        drawn.append(_text(_on_line(twig, voice), column.start + _FORK + 3, y - 10, 13, bold=is_choice))
        drawn.append(_box(twig, column.names, y, voice))
        if twig.twigs:
            if worth := _worth(twig, asked, voice):
                drawn.append(_text(worth, column.names, y + 22, 13))
            drawn += _forks(
                twig.twigs, column.names + _box_width(twig, voice), columns[1:], heights, asked, voice
            )
    if twigs[0].stage.is_choice:
        drawn.append(el("rect", x=column.start - 6, y=middle - 6, width=12, height=12, fill="currentColor"))
    return drawn


def _box(twig: Twig, x: float, y: float, voice: Voice) -> Node:
    width, name = _box_width(twig, voice), voice.say(twig.branch.name)
    text = _text(_cut(name), x + 7, y)
    if not (twig.twigs or twig.is_folded):
        return text if name == _cut(name) else el("g", el("title", name), text)
    return el(
        "g.fold",
        el("rect", x=round(x), y=y - 12, width=width, height=24, rx=7, fill="#8d8d8d", fill_opacity=0.16),
        text,
        _knob(x + width - _KNOB, y, is_open=bool(twig.twigs)),
        role="button",
        data_tip=WORDS("branch.label", stage=twig.stage.name, name=name, chance=_on_line(twig, voice)),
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
    return round(_width(_cut(voice.say(twig.branch.name)))) + around


def _is_lit(twig: Twig, asked: Sought | None) -> bool:
    return asked is not None and asked.is_event and list(asked.law_after(twig)) == [True]


def _on_line(twig: Twig, voice: Voice) -> str:
    if twig.stage.is_choice:
        return voice.say(WORDS("branch.best")) if twig.branch.is_best else ""
    return _chance(twig.branch, voice)


def _chance(branch: Branch, voice: Voice) -> str:
    is_readable = voice.notation == "fraction" and branch.out_of < 10**8
    return f"{branch.ways}/{branch.out_of}" if is_readable else voice.say(Figure(branch.chance))


def _factors(twig: Twig, voice: Voice) -> str:
    """A path's chances with the sign that leads to their product; nothing where they are one, or too many."""
    if not 1 < len(twig.factors) <= _MOST_FACTORS:
        return ""
    is_signed = not voice.say(PathChance(twig))[0].isdigit()
    sign = "" if is_signed else " =" if voice.notation == "fraction" else " ≈"
    return " × ".join(_chance(factor, voice) for factor in twig.factors) + sign


def _result(twig: Twig, asked: Sought, voice: Voice) -> str:
    law = asked.law_after(twig)
    if len(law) == 1:
        (value,) = law
        return ("✓ " if value is True else "") + _cut(voice.say(value_name(value)))
    after = asked.figure(law)
    if after is None:
        return voice.say(WORDS("result.values", n=len(law)))
    written = Figure(after, asked.is_event, digits=4 if asked.is_event else 1)
    return voice.say(WORDS("result.then" if asked.is_event else "result.mean", x=written))


def _worth(twig: Twig, asked: Sought | None, voice: Voice) -> str:
    """Under an open choice, the figure to compare it by."""
    if not (asked and twig.twigs and twig.stage.is_choice):
        return ""
    after = asked.figure(asked.law_after(twig))
    return (
        "" if after is None else ("P " if asked.is_event else "E ") + voice.say(Equals(after, asked.is_event))
    )


def spoken(twigs: Sequence[Twig], asked: Sought | None, voice: Voice) -> Node:
    """The paths in sight, for a reader who does not see the drawing."""
    by_path = {twig.path: twig for twig in everyone(twigs)}
    lines = []
    for end in ends(twigs):
        steps = [by_path[end.path[: depth + 1]] for depth in range(len(end.path))][-8:]
        route = " → ".join(
            f"{_cut(voice.say(s.branch.name))}; {_on_line(s, voice)}".strip("; ") for s in steps
        )
        result = f" ({_result(end, asked, voice)})" if asked else ""
        lines.append(el("li", f"{route}: {voice.say(PathChance(end))}{result}"))
    return el("ol.unseen", lines)


def _text(
    text: str, x: float, y: float, size: int = _SIZE, *, bold: bool = True, anchor: str = "start"
) -> Node:
    return label(
        text, round(x), y, size, "currentColor", text_anchor=anchor, font_weight=None if bold else 400
    )


def _cut(text: str) -> str:
    return clipped(text, _LONGEST_NAME)


def _width(text: str, size: int = _SIZE) -> float:
    """A guess for bold Arial."""
    return size * sum(0.3 if c in " \xa0.,:/iljft()" else 0.85 if c in "mwMW%…✓" else 0.59 for c in text)
