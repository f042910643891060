"""Pictures of a board to play on without a pointer: what a move has to name is written on them."""

from sheepwidgets.scene import Data, Node, el, label, square, to_data, to_svg
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Voice

_LEAST_ZOOM = 0.5


def named_picture(screen: Screen, *columns: tuple[Node, float]) -> str:
    """By default, of the screen's own scene."""
    voice = screen.voice()
    scenes = columns or [(screen.scene(), screen.still_width)]
    named = [(with_names(to_data(scene, voice)), width) for scene, width in scenes]
    return to_svg(named, screen.own_art(), voice.say(screen.title()))


def with_names(data: Data) -> Data:
    """It reads the attributes that the page does, and like the page knows no game."""
    tag, attributes, *children = data
    if "data-cell" in attributes:
        frame = square(45).set(fill="none", stroke="#fff8", stroke_width=2)
        name = label(attributes["data-cell"], 0, 0, 30, "#fff", stroke="#000", stroke_width=5)
        cell = el("g", frame, name.set(paint_order="stroke"), transform=attributes.get("transform"))
        return to_data(cell, Voice())
    if "data-piece" in attributes and "data-try" in attributes:
        name_in_move = attributes["data-try"].partition(" CELL")[0].split()[-1]
        return ["span", {"class": "stack centre"}, *children, ["b", {}, name_in_move]]
    if "data-map" in attributes:
        zoom = max(1, _LEAST_ZOOM * float(attributes["viewBox"].split()[2]) / float(attributes["width"]))
        attributes = attributes | {side: str(zoom * float(attributes[side])) for side in ("width", "height")}
    if any("data-cell" in child[1] for child in children if not isinstance(child, str)):
        attributes = attributes | {"class": ""}  # no longer for the live page alone
    return [tag, attributes, *(child if isinstance(child, str) else with_names(child) for child in children)]
