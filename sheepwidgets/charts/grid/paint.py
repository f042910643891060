"""How a case looks in each state. Colour is never alone: a lit case is outlined, one ruled out is struck."""

from collections.abc import Iterable

from sheepwidgets.charts.chart import LIT
from sheepwidgets.charts.grid.working import WORDS
from sheepwidgets.scene import Node, Value, el, figure

DARK = "#1f1a16"
GROUND: dict[str, dict[str, Value]] = {
    "plain": {"fill": "#7fa8d640"},
    "out": {"fill": "none", "stroke": "#8886"},
    "lit": {"fill": "#ffb454", "stroke": LIT, "stroke_width": 1.5},
}
INK: dict[str, dict[str, Value]] = {
    "plain": {"fill": "currentColor"},
    "out": {"fill": "currentColor", "opacity": 0.72},
    "lit": {"fill": DARK, "font_weight": "bold"},
}


def squares(state: str, corners: Iterable[tuple[int, int]], side: int) -> Node:
    """Many cells as one path, which keeps a thousand of them light."""
    stroke = f"m0 {side}l{side}-{side}" if state == "out" else ""
    path = "".join(f"M{x} {y}h{side}v{side}h-{side}z{stroke}" for x, y in corners)
    return el(f"path.{state}", d=path, **GROUND[state])


def fitted(piece: Node, x: float, y: float, width: float, height: float) -> Node:
    """A game's own figure, inside another."""
    return el(
        "svg", piece.children, viewBox=piece.attributes["viewBox"], x=x, y=y, width=width, height=height
    )


def legend(*, has_condition: bool) -> Node:
    states = ["lit", "plain", "out"] if has_condition else ["lit", "plain"]
    keys = [
        el("span.row.tight", figure(18, 18, squares(state, [(1, 1)], 16)), el("span", WORDS(f"key.{state}")))
        for state in states
    ]
    return el("div.row.keys", keys)
