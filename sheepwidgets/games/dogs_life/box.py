"""The picture on the box of Une vie de chien, and its lengths."""

from sheepwidgets.present.box import WIDTH, Box, ground
from sheepwidgets.scene import el, part
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.dogs_life")
_BUILDINGS = "den", "restaurant", "tree", "newsstand"
_WALKERS = {"dog-boxer": 52, "bone": 128, "dog-poodle": 204, "dog-husky": 282, "can-full": 358}

BOX = Box(
    (
        ground("#8fc274"),
        ground("#e6d9bf", 112),
        el("path", d=f"M0 168H{WIDTH}", stroke="#fffaf0", stroke_width=4, stroke_dasharray="22 16"),
        [part(name, 52 + 99 * n, 56, 0.82) for n, name in enumerate(_BUILDINGS)],
        [part(name, x, 164, 0.62 if name == "bone" else 0.9) for name, x in _WALKERS.items()],
    ),
    [*((WORDS("length.bones", n=n), {"bones": n}) for n in (1, 2)), (WORDS("length.bones", n=4), {})],
)
