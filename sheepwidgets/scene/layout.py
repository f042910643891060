"""A small stand-in for the browser's layout: rows, stacks, panels, tables, text and figures, placed in SVG.

It follows the few classes that the live styles also know (row, centre, felt, panel, big, small), and leaves
out what is marked live or unseen.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import zip_longest

from sheepwidgets.scene.nodes import Data

INK = "#33261d"
_GAP = 8
_INLINE = {"p", "span", "b", "button", "h2", "h3", "li", "td", "th", "label", "summary"}
_BOLD = {"b", "h2", "h3", "th", "summary"}
_SIZES = {"h2": 17, "h3": 15, "big": 17, "small": 12}
_GROUNDS = {
    "felt": ("#3a7549", "#ffffff", 14),
    "panel": ("#fffaf0", INK, 8),
    "action": ("#ffd76a", INK, 7),
    "option": ("#ffffff", INK, 7),
}


@dataclass(frozen=True)
class Box:
    width: float
    height: float
    svg: str

    def at(self, x: float, y: float) -> str:
        return f'<g transform="translate({x:.1f} {y:.1f})">{self.svg}</g>' if x or y else self.svg


@dataclass(frozen=True)
class Pen:
    size: float = 14
    bold: bool = False
    colour: str = INK
    centre: bool = False


def lay_out(data: Data, room: float, pen: Pen) -> Box:
    tag, attributes = data[:2]
    classes = attributes.get("class", "").split()
    if tag == "svg":
        return _figure(data, room, pen)
    size = next((_SIZES[name] for name in (*classes, tag) if name in _SIZES), pen.size)
    pen = replace(pen, size=size, bold=pen.bold or tag in _BOLD, centre=pen.centre or "centre" in classes)
    ground = next((name for name in classes if name in _GROUNDS), None)
    if ground is None:
        return _content(data, room, pen)
    fill, colour, pad = _GROUNDS[ground]
    inner = _content(data, room - 2 * pad, replace(pen, colour=colour, centre="centre" in classes))
    width, height = room if ground == "felt" else inner.width + 2 * pad, inner.height + 2 * pad
    edge = 'stroke="#f5b700" stroke-width="3"' if "current" in classes else 'stroke="#d9cdb8"'
    back = f'<rect width="{width:.1f}" height="{height:.1f}" rx="10" fill="{fill}" {edge}/>'
    return Box(width, height, back + inner.at((width - inner.width) / 2, pad))


def _shown(data: Data) -> list[Data | str]:
    children = data[2:3] if data[0] == "details" and "open" not in data[1] else data[2:]
    return [
        child
        for child in children
        if isinstance(child, str) or not {"live", "unseen"} & set(child[1].get("class", "").split())
    ]


def _is_marked(data: Data) -> bool:
    """Whether it is part of a line of Markdown, which a picture gives as plain text."""
    return data[0] in ("em", "math") or (data[0] == "span" and data[1].get("class") == "marked")


def _as_text(data: Data | str) -> str:
    if isinstance(data, str):
        return data
    return str(data[1]["alttext"]) if data[0] == "math" else "".join(map(_as_text, _shown(data)))


def _content(data: Data, room: float, pen: Pen) -> Box:
    tag, classes = data[0], data[1].get("class", "").split()
    if tag == "table":
        return _table(data, room, pen)
    children = _shown(data)
    if any(isinstance(child, list) and _is_marked(child) for child in children) or _is_marked(data):
        return _text("".join(map(_as_text, children)), room, pen)
    if all(isinstance(child, str) for child in children):
        return _text("".join(map(str, children)), room, pen)
    boxes = [_text(c.strip(), room, pen) if isinstance(c, str) else lay_out(c, room, pen) for c in children]
    boxes = [box for box in boxes if box.svg]
    if "fraction" in classes:
        both = _stack(boxes, 0, centre=True)
        bar = f'<path d="M0 {both.height / 2:.1f}h{both.width:.1f}" stroke="{pen.colour}"/>'
        return replace(both, svg=both.svg + bar)
    if "row" in classes or (tag in _INLINE and "stack" not in classes):
        return _wrapped(boxes, room, _GAP if "row" in classes else 4, pen.centre)
    return _stack(boxes, 3 if tag in _INLINE or "tight" in classes else _GAP, centre=pen.centre)


def beside(boxes: Sequence[Box], gap: float, align: float = 0.5) -> Box:
    height, x, parts = max((box.height for box in boxes), default=0), 0.0, []
    for box in boxes:
        parts.append(box.at(x, (height - box.height) * align))
        x += box.width + gap
    return Box(max(0, x - gap), height, "".join(parts))


def _stack(boxes: Sequence[Box], gap: float, *, centre: bool) -> Box:
    width, y, parts = max((box.width for box in boxes), default=0), 0.0, []
    for box in boxes:
        parts.append(box.at((width - box.width) / 2 if centre else 0, y))
        y += box.height + gap
    return Box(width, max(0, y - gap), "".join(parts))


def _wrapped(boxes: Sequence[Box], room: float, gap: float, centre: bool) -> Box:
    lines: list[list[Box]] = [[]]
    for box in boxes:
        if lines[-1] and sum(other.width + gap for other in lines[-1]) + box.width > room:
            lines.append([])
        lines[-1].append(box)
    return _stack([beside(line, gap) for line in lines], gap, centre=centre)


def _table(data: Data, room: float, pen: Pen) -> Box:
    rows = [row for part in _shown(data) if isinstance(part, list) for row in _shown(part)]
    cell_pen = replace(pen, size=12, centre=False)
    cells = [
        [lay_out(cell, room * 0.45, cell_pen) for cell in row[2:] if isinstance(cell, list)] for row in rows
    ]
    widths = [max(box.width for box in column if box) + _GAP for column in zip_longest(*cells)]
    y, parts = 0.0, []
    for row in cells:
        height = max(box.height for box in row) + 5
        for number, box in enumerate(row):
            inset = (widths[number] - box.width) / 2 if number else 0
            parts.append(box.at(sum(widths[:number]) + inset, y + (height - box.height) / 2))
        y += height
        parts.append(f'<path d="M0 {y:.1f}h{sum(widths):.1f}" stroke="#d9cdb8"/>')
    return Box(sum(widths), y, "".join(parts))


def _width(text: str, pen: Pen) -> float:
    """A generous guess, as the reader's font is not known."""
    ems = sum(
        0.3 if c in " \xa0.,:;!|'’iljft()" else 0.9 if c in "mwMW%" else 0.7 if c.isupper() else 0.56
        for c in text
    )
    return (ems + 0.45 * sum(c > "\u2e7f" for c in text)) * pen.size * (1.07 if pen.bold else 1)


def _text(text: str, room: float, pen: Pen) -> Box:
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and _width(f"{lines[-1]} {word}", pen) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    weight = ' font-weight="bold"' if pen.bold else ""
    style = f'y="{pen.size * 0.97:.1f}" font-size="{pen.size}" fill="{pen.colour}"{weight}'
    boxes = []
    for line in lines:
        width = _width(line, pen)
        anchor = f' x="{width / 2:.1f}" text-anchor="middle"' if pen.centre else ""
        boxes.append(Box(width, pen.size * 1.25, f"<text {style}{anchor}>{escape(line)}</text>"))
    return _stack(boxes, 0, centre=pen.centre)


def _figure(data: Data, room: float, pen: Pen) -> Box:
    shrink = min(1, room / float(data[1]["width"]))
    width, height = (float(data[1][side]) * shrink for side in ("width", "height"))
    size = {"viewBox": data[1]["viewBox"], "width": f"{width:.1f}", "height": f"{height:.1f}"}
    return Box(width, height, markup(["svg", {**size, "color": pen.colour}, *data[2:]]))


def markup(data: Data) -> str:
    """SVG data as text, without what serves only the live page."""
    tag, attributes = data[:2]
    kept = {
        name: value
        for name, value in attributes.items()
        if name not in ("class", "key", "style", "tabindex", "role")
        and not name.startswith(("data-", "aria-"))
    }
    if "label" in attributes.get("class", "").split():
        kept = {"text-anchor": "middle", "font-weight": "bold", **kept}
    written = "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
    inside = "".join(escape(child) if isinstance(child, str) else markup(child) for child in _shown(data))
    return f"<{tag}{written}>{inside}</{tag}>" if inside else f"<{tag}{written}/>"
