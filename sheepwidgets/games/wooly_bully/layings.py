"""A listed move as a player weighs it: which piece goes where, and to what use."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from sheepwidgets.games.wooly_bully.board import Cell, read_cell
from sheepwidgets.games.wooly_bully.moves import shepherd
from sheepwidgets.games.wooly_bully.tiles import ALL_FOREST, MOST_TILES, Tile, turned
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
    readers = {tile.name: _reader(tile) for tile in view.hand}
    readers |= {name + face: read for name, read in readers.items() for face in "ab"}
    for move in moves:
        words = move.split(" ", 2)
        if words[0] in ("place", "hunt"):
            yield readers[words[1]](move)
        elif words[0] == "reveal":
            yield Laying(move, "reveal", None, read_cell(words[1]), shepherd(view.players[view.seat].colour))


@lru_cache(MOST_TILES)
def _reader(tile: Tile) -> Callable[[str], Laying]:
    """Most of a tile's moves were on offer in the turn before."""
    return lru_cache(128)(partial(_read, tile))


def _read(tile: Tile, move: str) -> Laying:
    verb, piece, cell, *turn = move.split()
    face, at = piece[-1], read_cell(cell)
    if verb == "hunt":
        return Laying(move, "hunt", tile, at, ALL_FOREST)
    if tile.kind == "ordinary" or face == "b":
        return Laying(move, "tile", tile, at, turned(tile.face(face), int(turn[0][1])))
    return Laying(move, "wolf" if tile.kind == "wolf" else "guard", tile, at, ALL_FOREST)
