"""The parts that a game's `draw_board` makes its board from.
Any text may be given in both languages, as `{"en": "Roll", "fr": "Lancer"}`. A colour is "red", "blue",
"yellow", "purple", "green", "orange", "pink", "teal", "brown", "grey" or "white". A part with `play` plays
that move at a click, whenever the move is legal.

Examples:
    >>> from sheepwidgets import kit
    >>> board = kit.Board(kit.Track(30), kit.Ladder(3, 11), kit.Token(0, seat=0), kit.Dice())
"""

from sheepwidgets.core.board import Board
from sheepwidgets.core.board.parts import Arrow, Button, Card, Dice, Label, Ladder, Snake, Square, Token
from sheepwidgets.core.board.places import Grid, Track

__all__ = [
    "Arrow",
    "Board",
    "Button",
    "Card",
    "Dice",
    "Grid",
    "Label",
    "Ladder",
    "Snake",
    "Square",
    "Token",
    "Track",
]
