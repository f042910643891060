"""The picture on the box of La Guerre des moutons, and its lengths."""

from sheepwidgets.present.box import Box
from sheepwidgets.scene import part
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.wooly_bully")
_ROWS = ("FRRK", "FBBR", "FYYB", "FFRY"), ("RRKK", "BBRR", "YYBB", "RRYY")
"""Edges that touch are alike, as in the game."""

BOX = Box(
    [
        part(f"face-{face}", 35 + 110 * column, 55 + 110 * row, 1.1)
        for row, faces in enumerate(_ROWS)
        for column, face in enumerate(faces)
    ],
    [(WORDS("length.short"), {"tiles": "short"}), (WORDS("length.whole"), {})],
)
