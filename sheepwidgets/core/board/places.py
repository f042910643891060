"""The squares of a board: a track or a grid."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, sqrt
from typing import TypeAlias

from sheepwidgets.core.board.wording import WORDS
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import whole_number
from sheepwidgets.words import Refusal

MOST_SQUARES, _MOST_ACROSS, _LONGEST_ROW = 400, 30, 8
Place: TypeAlias = int | tuple[int, int]
Cells: TypeAlias = dict[Place, tuple[int, int]]


@dataclass(frozen=True)
class Track:
    """Numbered squares that wind upwards. A place on it is a square's number, and 0 is the start.

    Args:
        length: The last square, which is the finish. At most 400.
        columns: How many squares a row has. By default, the board is about square.

    Examples:
        >>> track = sw.kit.Track(30, columns=6)
    """

    length: int
    columns: int | None = None

    def __post_init__(self) -> None:
        whole_number("Track(length)", self.length, 1, MOST_SQUARES)
        if self.columns is not None:
            whole_number("Track(columns)", self.columns, 1, _MOST_ACROSS)


@dataclass(frozen=True)
class Grid:
    """Squares in rows. A place on it is `(column, row)`, and `(0, 0)` is at the top left.

    Args:
        columns: How many across, up to 30.
        rows: How many down, up to 30.

    Examples:
        >>> grid = sw.kit.Grid(3, 3)
    """

    columns: int
    rows: int

    def __post_init__(self) -> None:
        whole_number("Grid(columns)", self.columns, 1, _MOST_ACROSS)
        whole_number("Grid(rows)", self.rows, 1, _MOST_ACROSS)


@lru_cache(32)
def cells_of(ground: Track | Grid) -> Cells:
    """The column and the row of each place. A track's start has a column of its own."""
    if isinstance(ground, Grid):
        return {(x, y): (x, y) for y in range(ground.rows) for x in range(ground.columns)}
    length = ground.length
    across = ground.columns or (length if length <= _LONGEST_ROW else ceil(sqrt(length)))
    bottom = (length - 1) // across
    cells: Cells = {0: (0, bottom)}
    for square in range(length):
        row, along = divmod(square, across)
        cells[square + 1] = (across - along if row % 2 else along + 1, bottom - row)
    return cells


def check_place(ground: Track | Grid | None, part: object, place: Place) -> None:
    name, value = type(part).__name__, quoted(place)
    if ground is None:
        raise Refusal(WORDS("no_ground", part=name))
    try:
        if place in cells_of(ground):
            return
    except TypeError:  # A list, which cannot be looked up.
        pass
    if isinstance(ground, Track):
        raise Refusal(WORDS("off_track", part=name, value=value, last=ground.length))
    raise Refusal(WORDS("off_grid", part=name, value=value, last=str((ground.columns - 1, ground.rows - 1))))
