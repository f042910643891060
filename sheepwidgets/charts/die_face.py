"""A die as seen from above."""

from sheepwidgets.scene import Node, el, figure, label, shared
from sheepwidgets.scene.layout import INK

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a square of three by three."""


@shared
def die_face(face: int | None) -> Node:
    """Pips from 1 to 6, a numeral for any other face, and a question mark before it is rolled."""
    side = el("rect", x=1, y=1, width=48, height=48, rx=9, fill="#fff", stroke=INK, stroke_width=1.6)
    if face is None or face not in _PIPS:
        shown = "?" if face is None else face
        return figure(50, 50, side, label(shown, 25, 25, min(28, 70 / len(str(shown)))), look="cube")
    pips = [el("circle", cx=13 + 12 * (int(n) % 3), cy=13 + 12 * (int(n) // 3), r=4.4) for n in _PIPS[face]]
    return figure(50, 50, side, el("g", pips, fill=INK), look="cube")
