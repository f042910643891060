"""The landscape: the tiles laid, and the empty cells round them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from sheepwidgets.games.wooly_bully.tiles import FREE, VILLAGE

Cell: TypeAlias = tuple[int, int]
"""(x, y), with x to the east and y to the north."""
Figure: TypeAlias = Literal["square", "shepherd", "wolf", "hunter", "hunted"]
OpenCells: TypeAlias = tuple[tuple[Cell, str], ...]
"""Each empty cell beside a tile, with the edges that it needs: four letters, "." for a free side."""

SIDES = ("north", "east", "south", "west")
OPPOSITE = (2, 3, 0, 1)


@dataclass(frozen=True)
class Laid:
    """A tile on the table."""

    cell: Cell
    edges: str
    """North, east, south and west, as it lies."""
    figure: Figure | None = None
    """One of "square", "shepherd", "wolf", "hunter" (on guard), "hunted" (a wolf under a hunter), None."""
    tile: str | None = None
    """Its name; None for the village square and the shepherds. Under a hunter, it is the wolf's."""
    seat: int | None = None
    """Who laid it; None for the village square."""
    hunter: str | None = None
    """The name of the hunter that covers it."""


Board: TypeAlias = tuple[Laid, ...]

SQUARE = Laid((0, 0), VILLAGE * 4, "square")


@lru_cache(maxsize=4096)
def around(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The cells to the north, east, south and west."""
    x, y = cell
    return (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)


@lru_cache(maxsize=4096)
def written(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


@lru_cache(maxsize=4096)
def read_cell(text: str) -> Cell:
    x, y = text.split(",")
    return int(x), int(y)


def touching(needs: str) -> int:
    """M7: how many tiles a cell shares a side with."""
    return 4 - needs.count(FREE)


def tiles_beside(board: Board, cell: Cell) -> int:
    """M7, M13: the same count, for a cell that may be filled already."""
    return len({laid.cell for laid in board}.intersection(around(cell)))


def facing(needs: str, side: int, edge: str) -> str:
    """What a cell needs once its neighbour has laid `edge` on the neighbour's own `side`."""
    back = OPPOSITE[side]
    return needs[:back] + edge + needs[back + 1 :]


def open_after(open_cells: OpenCells, cell: Cell, edges: str) -> OpenCells:
    """The open cells after a tile is laid."""
    cells = dict(open_cells)
    needs = cells.pop(cell, FREE * 4)
    for side, beyond in enumerate(around(cell)):
        if needs[side] == FREE:
            cells[beyond] = facing(cells.get(beyond, FREE * 4), side, edges[side])
    return tuple(cells.items())
