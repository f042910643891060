"""The picture on the box of Volle Wolle, and its lengths."""

from sheepwidgets.present.box import Box, ground
from sheepwidgets.scene import Child, Node, label, use
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.volle_wolle")


def card(face: str, x: float, y: float, tilt: float) -> Node:
    return use(f"card-{face}", -50, -70, 100, 140, transform=f"translate({x} {y})rotate({tilt})")


def die(sides: int, face: int, x: float, y: float, size: float) -> Child:
    return use(f"die-{sides}", x, y, size), label(face, x + size / 2, y + size * 0.54, size * 0.3)


_CARDS = card("white-2", 76, 116, -10), card("black", 146, 104, -1), card("white-3", 216, 114, 9)
_DICE = die(8, 4, 290, 16, 68), die(10, 7, 316, 78, 68), die(12, 11, 282, 138, 68)
BOX = Box(
    (ground("#3a7549"), _CARDS, _DICE),
    [*((WORDS("length.rounds", n=n), {"rounds": n}) for n in (3, 6)), (WORDS("length.whole"), {})],
)
