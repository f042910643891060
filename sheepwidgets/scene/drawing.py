"""The parts that drawings are made of."""

from collections.abc import Mapping
from typing import Any

from sheepwidgets.scene.nodes import Child, Node, Value, el, shared
from sheepwidgets.words import Text


def figure(
    width: float, height: float, /, *children: Child, scale: float = 1, look: str = "", **attributes: Value
) -> Node:
    """A drawing in its own units, shown at `scale` times that size in pixels on a laptop."""
    if "aria_label" in attributes:
        attributes.setdefault("role", "img")
    else:
        attributes["aria_hidden"] = "true"
    return el(
        f"svg.figure.{look}",
        children,
        viewBox=f"0 0 {width:g} {height:g}",
        width=width * scale,
        height=height * scale,
        style=f"--w:{width * scale:g}",
        **attributes,
    )


def use(
    symbol: str, x: float, y: float, width: float, height: float | None = None, **attributes: Value
) -> Node:
    """A symbol of the art, in a figure."""
    return el(
        "use", href=f"#{symbol}", x=x or None, y=y or None, width=width, height=height or width, **attributes
    )


def part(symbol: str, x: float = 0, y: float = 0, scale: float = 1, **attributes: Value) -> Node:
    """A part of the art that is drawn around its own origin."""
    if scale == 1:
        return el("use", href=f"#{symbol}", x=x or None, y=y or None, **attributes)
    return el("use", href=f"#{symbol}", transform=f"translate({x:g} {y:g})scale({scale:g})", **attributes)


def picture(symbol: str, pixels: float, reach: float = 50, **attributes: Value) -> Node:
    """Such a part on its own. `reach` is how far it spreads from its origin."""
    return figure(2 * reach, 2 * reach, part(symbol, reach, reach), scale=pixels / (2 * reach)).set(
        **attributes
    )


def square(half: float, look: str = "", **attributes: Value) -> Node:
    return el(f"path.{look}", d=f"M-{half:g}-{half:g}H{half:g}V{half:g}H-{half:g}z", **attributes)


def include(backdrop: str) -> Node:
    return el("use", href=f"#{backdrop}", data_include=True)


def icon(symbol: str, size: float = 18, **attributes: Value) -> Node:
    return _icon(symbol, size, attributes) if attributes else _plain_icon(symbol, size)


def _icon(symbol: str, size: float, attributes: Mapping[str, Any]) -> Node:
    return figure(size, size, use(symbol, 0, 0, size), **attributes)


@shared
def _plain_icon(symbol: str, size: float) -> Node:
    return _icon(symbol, size, {})


def label(text: Text, x: float, y: float, size: float, fill: str = "#33261d", **attributes: Value) -> Node:
    """Bold text in a figure, centred on a point."""
    return el("text.label", text, x=x, y=y + size * 0.35, font_size=size, fill=fill, **attributes)
