"""A sheet's cells, and a choice of the rows and columns that hold its results."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from sheepwidgets.class_data.problems import MOST_AREA, MOST_CELLS, WORDS, bad
from sheepwidgets.words import Text

Line = int | str
"""A row by its number or a column by its letters, as a spreadsheet names them."""
Cells = dict[Line, str]
"""The filled cells of one line, under the lines that cross it."""
LAYOUTS = ("columns", "rows", "counts", "dice", "dice-rows")


@dataclass(frozen=True)
class Sheet:
    rows: dict[Line, Cells]
    columns: dict[Line, Cells]
    """Both are in order, and hold no empty line."""

    def turned(self) -> "Sheet":
        """With its rows as columns. Every line keeps its name, so a choice holds for both."""
        return Sheet(self.columns, self.rows)

    def cells(self, line: Line) -> Cells:
        return self.rows.get(line) or self.columns.get(line, {})


@dataclass(frozen=True)
class Selection:
    """How to read a sheet. A cell is read if both its row and its column are among the `lines`."""

    layout: str
    lines: frozenset[Line]
    groups: tuple[Line, ...] = ()
    """The lines that name the groups."""
    values: Line | None = None
    """The line that says which value each count is for."""
    skip: frozenset[str] = frozenset()
    """Single cells to leave out."""
    is_form: bool = False
    """In a form's answers, a missing name is not that of the row above."""

    def among(self, lines: Iterable[Line]) -> list[Line]:
        labels = {*self.groups, self.values}
        return [line for line in lines if line in self.lines and line not in labels]


def sheet_of(lines: Iterable[Sequence[str]]) -> Sheet:
    rows: dict[Line, Cells] = {}
    found: dict[int, Cells] = {}
    named = cache(letters)
    for number, line in enumerate(lines, 1):
        for n, text in enumerate(line):
            if text:
                rows.setdefault(number, {})[named(n)] = found.setdefault(n, {})[number] = text
    # One long row over many short ones holds little, but is gone through as a whole rectangle.
    if len(rows) * len(found) > MOST_AREA:
        raise bad("cells", most=MOST_CELLS)
    return Sheet(rows, {named(n): found[n] for n in sorted(found)})


def letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def position(line: Line) -> int:
    """From 1."""
    if isinstance(line, int):
        return line
    return sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in enumerate(reversed(line)))


def place(one: Line, other: Line) -> str:
    """Where two lines cross, such as B7."""
    return f"{other}{one}" if isinstance(one, int) else f"{one}{other}"


def name_of(line: Line) -> Text:
    return WORDS("place.row" if isinstance(line, int) else "place.column", line=str(line))


def line_named(text: str) -> Line | None:
    if not re.fullmatch(r"[1-9][0-9]{0,6}|[A-Za-z]{1,4}", text):
        return None
    return int(text) if text.isdigit() else text.upper()


def spelled(chosen: Collection[Line], lines: Iterable[Line]) -> str:
    """Such as "2-13, 15". A span passes over empty lines."""
    runs = [list(run) for is_chosen, run in groupby(lines, chosen.__contains__) if is_chosen]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
