"""Where a wolf or a hunter may be laid (M11, M12)."""

from collections.abc import Collection

from sheepwidgets.games.wooly_bully.board import Board, Cell, OpenCells, around
from sheepwidgets.games.wooly_bully.regions import spread
from sheepwidgets.games.wooly_bully.tiles import ALL_FOREST, needs_met_by

KEPT_OUT_BY = {"wolf": ("hunter", "hunted"), "hunter": ("wolf", "hunter", "hunted")}
"""M11: a wolf shuns any hunter. M12: a hunter stands guard only in an empty forest."""


def cells_joining(board: Board, figures: Collection[str]) -> set[Cell]:
    """The empty cells where more forest would join a forest that holds one of these figures."""
    homes = [laid.cell for laid in board if laid.figure in figures]
    edges = {laid.cell: laid.edges for laid in board} if homes else {}
    return {around(cell)[side] for home in homes for cell, side in spread(edges, (home, 0))[1]}


def cells_for(kind: str, board: Board, open_cells: OpenCells) -> list[Cell]:
    """M11, M12: where the face of a "wolf" or a "hunter" may go."""
    wooded = needs_met_by(ALL_FOREST)
    cells = [cell for cell, needs in open_cells if needs in wooded]
    barred = cells_joining(board, KEPT_OUT_BY[kind]) if cells else ()
    return [cell for cell in cells if cell not in barred]
