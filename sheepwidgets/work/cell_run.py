"""Apart from the rest of a workbook, which a game's page would otherwise have to download."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CellRun:
    """One run of a notebook's cell."""

    cell: str
    which: object
    """It differs at each run."""
