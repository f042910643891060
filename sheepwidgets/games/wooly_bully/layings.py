"""A listed move as a player weighs it: which piece goes where, and to what use."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from sheepwidgets.games.wooly_bully.board import Cell, read_cell
from sheepwidgets.games.wooly_bully.moves import shepherd
from sheepwidgets.games.wooly_bully.tiles import ALL_FOREST, Tile, turned
from sheepwidgets.games.wooly_bully.view import View


class Laying(NamedTuple):
    move: str
    use: Literal["tile", "wolf", "guard", "hunt", "reveal"]
    """Only "tile", which is any ordinary face, uses up the turn."""
    tile: Tile | None
    """None for the shepherd."""
    cell: Cell
    edges: str


def layings(view: View, moves: Iterable[str]) -> Iterator[Laying]:
    """All the moves but "pass" and "stop"."""
    assert view.seat is not None
    hand = {tile.name: tile for tile in view.hand}
    for move in moves:
        match move.split():
            case ["place", piece, cell, turn]:
                tile, face, at = hand[piece[:-1]], piece[-1], read_cell(cell)
                if tile.kind == "ordinary" or face == "b":
                    yield Laying(move, "tile", tile, at, turned(tile.face(face), int(turn[1])))
                else:
                    yield Laying(move, "wolf" if tile.kind == "wolf" else "guard", tile, at, ALL_FOREST)
            case ["hunt", name, cell]:
                yield Laying(move, "hunt", hand[name], read_cell(cell), ALL_FOREST)
            case ["reveal", cell]:
                yield Laying(move, "reveal", None, read_cell(cell), shepherd(view.players[view.seat].colour))
