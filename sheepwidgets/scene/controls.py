"""Buttons, tables and maps. docs/architecture.md lists the `data-` attributes that they use."""

from collections.abc import Iterable, Mapping, Sequence

from sheepwidgets.scene.drawing import icon
from sheepwidgets.scene.nodes import Child, Node, Value, el, shared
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


def switch(act: str, on: bool, /, *children: Child) -> Node:
    return act_button(act, "off" if on else "on", children, aria_pressed=str(on).lower())


def confirming(name: Text, warning: Text, button: Child) -> Node:
    """A button that shows a warning, and only then the button that goes through with it."""
    return el("details.confirming", el("summary.tool", name), el("div.panel.stack", el("p", warning), button))


def short_list(name: Text, options: Mapping[str, Text], go: Text, /, **sending: Value) -> Node:
    """The targets of a drawing again, for where they are too small to tap. Its field is named "choice"."""
    entries = [el("option", text, value=value, key=value) for value, text in options.items()]
    chooser = el("select", entries, name="choice", aria_label=name)
    return el("form.row.short-list.live", chooser, el("button.tool", go), key="short list", **sending)


def grid(headings: Sequence[Child], rows: Iterable[Sequence[Child] | Node]) -> Node:
    """A table whose first column heads its rows. A ready `tr` or `td` is taken as it is."""
    head = el("thead", el("tr", [el("th", heading, scope="col") for heading in headings]))
    return el(
        "table",
        head if headings else None,
        el("tbody", [r if isinstance(r, Node) else row(*r) for r in rows]),
    )


def row(heading: Child, /, *cells: Child, look: str = "", **attributes: Value) -> Node:
    ready = [cell if isinstance(cell, Node) and cell.tag == "td" else el("td", cell) for cell in cells]
    return el(f"tr.{look}", el("th", heading, scope="row"), ready, **attributes)


def map_frame(box: tuple[float, float, float, float], name: Text, /, *children: Child, height: float) -> Node:
    """A drawing that pans and zooms, and otherwise fits `box`. `height` is that of its still picture."""
    view = " ".join(f"{side:g}" for side in box)
    size: dict[str, Value] = {"width": height * box[2] / box[3], "height": height}
    return el(
        "div.map",
        el("svg", children, viewBox=view, data_map=view, role="group", aria_label=name, **size),
        _zooms(),
        _pans(),
        key="map",
        style=f"--rows:{box[3] / 100:g}",
    )


@shared
def _zooms() -> Node:
    zooms = [_camera_button(zoom, f"icon-{zoom}") for zoom in ("zoom-in", "zoom-out", "fit")]
    return el("div.zooms.stack.tight.live", zooms, data_group=True)


@shared
def _pans() -> Node:
    pans = [_camera_button(way, "icon-next") for way in ("left", "up", "down", "right")]
    return el("div.pans.live", pans, data_group=True)


def _camera_button(command: str, symbol: str) -> Node:
    name = WORDS(f"zoom.{command}")
    return el("button.tool", icon(symbol), type="button", data_zoom=command, aria_label=name)


def aloud(text: Text) -> Node:
    """Words for a screen reader alone. Unlike `aria_label`, they add to what a control shows."""
    return el("span.unseen", text)


def piece(name: Text | None, tip: Text, /, *children: Child, look: str = "", **attributes: Value) -> Node:
    """Something on the table that explains itself at a tap. With no `name`, its content names it."""
    return el(f"button.piece.{look}", children, type="button", aria_label=name, data_tip=tip, **attributes)
