"""The parts that scenes are made of. docs/architecture.md lists the `data-` attributes that they use."""

from collections.abc import Mapping

from sheepwidgets.scene.nodes import Child, Node, Value, el
from sheepwidgets.words import Catalogue, Text

WORDS = Catalogue("sheepwidgets.scene")


def move_button(move: str, /, *children: Child, look: str = "action", **attributes: Value) -> Node:
    """A button that plays a move, or enters an outcome."""
    attributes.setdefault("key", move)
    return el(f"button.{look}", children, type="button", data_move=move, **attributes)


def act_button(act: str, value: Value, /, *children: Child, look: str = "tool", **attributes: Value) -> Node:
    """A button that asks the widget for anything but a move."""
    attributes.setdefault("key", act)
    return el(f"button.{look}", children, type="button", data_act=act, data_value=value, **attributes)


def choices(act: str, options: Mapping[str, Text], chosen: str, name: Text) -> Node:
    """Buttons side by side, of which one is pressed."""
    buttons = [
        act_button(act, value, text, key=value, aria_pressed=str(value == chosen).lower())
        for value, text in options.items()
    ]
    return el("div.choices.live", buttons, role="group", aria_label=name, data_group=True, key=act)


def map_frame(box: tuple[float, float, float, float], name: Text, /, *children: Child, height: float) -> Node:
    """A drawing that pans and zooms, and otherwise fits `box`. `height` is that of its still picture."""
    view = " ".join(f"{side:g}" for side in box)
    zooms = [
        el(
            "button.tool",
            icon(f"icon-{zoom}"),
            type="button",
            data_zoom=zoom,
            aria_label=WORDS(f"zoom.{zoom}"),
        )
        for zoom in ("zoom-in", "zoom-out", "fit")
    ]
    size: dict[str, Value] = {"width": height * box[2] / box[3], "height": height}
    return el(
        "div.map",
        el("svg", children, viewBox=view, data_map=view, role="group", aria_label=name, **size),
        el("div.zooms.stack.tight.live", zooms, data_group=True),
        key="map",
        style=f"--rows:{box[3] / 100:g}",
    )


def piece(name: Text, tip: Text, /, *children: Child, look: str = "", **attributes: Value) -> Node:
    """Something on the table that explains itself at a tap."""
    return el(f"button.piece.{look}", children, type="button", aria_label=name, data_tip=tip, **attributes)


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


def icon(symbol: str, size: float = 18, **attributes: Value) -> Node:
    return figure(size, size, use(symbol, 0, 0, size), **attributes)  # type: ignore[arg-type]


def label(text: Text, x: float, y: float, size: float, fill: str = "#33261d", **attributes: Value) -> Node:
    """Bold text in a figure, centred on a point."""
    return el("text.label", text, x=x, y=y + size * 0.35, font_size=size, fill=fill, **attributes)
