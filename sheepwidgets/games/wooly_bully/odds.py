"""The odds of the next tiles, from a view alone.

A tile in another hand is as unseen as one in the bag, so each unseen tile is as likely to be drawn next.
What the other players' choices hint about their hands is left out.
"""

from fractions import Fraction
from math import comb

from sheepwidgets.core.options import whole_number
from sheepwidgets.games.wooly_bully.board import Cell
from sheepwidgets.games.wooly_bully.figures import KEPT_OUT_BY, cells_for
from sheepwidgets.games.wooly_bully.tiles import FOREST, LETTERS, VILLAGE, Tile
from sheepwidgets.games.wooly_bully.view import View

MOST_DRAWS = 4
"""M7: a tile has four sides."""


def unseen_by_kind(view: View) -> dict[str, tuple[Tile, ...]]:
    """The unseen tiles that show each thing on some face. "forest" leaves out the wolves and hunters."""
    ordinary = [tile for tile in view.unseen if tile.kind == "ordinary"]
    kinds = {
        colour: tuple(tile for tile in view.unseen if letter in tile.a + tile.b)
        for colour, letter in LETTERS.items()
    }
    for name, letter in ("village", VILLAGE), ("forest", FOREST):
        kinds[name] = tuple(tile for tile in ordinary if letter in tile.a + tile.b)
    for figure in "wolf", "hunter":
        kinds[figure] = tuple(tile for tile in view.unseen if tile.kind == figure)
    return kinds


def fitting(view: View, cell: Cell) -> tuple[Tile, ...]:
    """The unseen tiles that could be laid on a cell by some face (M6, M11, M12). Only open cells have any."""
    needs = dict(view.open_cells).get(cell)
    if needs is None:
        return ()
    figures = [kind for kind in KEPT_OUT_BY if cells_for(kind, view.board, ((cell, needs),))]
    return tuple([tile for tile in view.unseen if needs in tile.fits or tile.kind in figures])


def at_least_one(view: View, favourable: int, draws: int) -> Fraction:
    """The chance of drawing any of so many unseen tiles. M9: a draw takes what the bag has."""
    unseen = len(view.unseen)
    others = unseen - whole_number("favourable", favourable, 0, unseen)
    drawn = min(whole_number("draws", draws, 0), view.bag)
    return 1 - Fraction(comb(others, drawn), comb(unseen, drawn))
