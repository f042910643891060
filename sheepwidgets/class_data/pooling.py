"""The results that a choice of rows and columns gives. Nothing here guesses."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sheepwidgets.class_data.export import unguarded
from sheepwidgets.class_data.headings import is_absent
from sheepwidgets.class_data.problems import MOST_RESULTS, WORDS, bad, some
from sheepwidgets.class_data.results import (
    NO_ORDER,
    UNNAMED,
    ClassResults,
    check_groups,
    group_name,
    pooled,
)
from sheepwidgets.class_data.sheet import Cells, Line, Selection, Sheet, place
from sheepwidgets.class_data.values import Possible, count_in, items_in
from sheepwidgets.core.errors import BadFile
from sheepwidgets.probability.experiments import Roll
from sheepwidgets.words import Text, clipped

NOBODY = "?"
_MOST_FAULTS = 50


@dataclass
class Pool:
    groups: dict[str, list[Any]] = field(default_factory=dict)
    unordered: set[str] = field(default_factory=set)
    faults: dict[str, Text] = field(default_factory=dict)
    """Why each of these cells cannot be read."""
    refusal: Text | None = None
    """Why the choice as a whole cannot be read."""
    gaps: list[str] = field(default_factory=list)
    size: int = 0

    @property
    def problem(self) -> Text | None:
        return self.refusal or next(iter(self.faults.values()), None)

    def add(self, name: str, values: list[Any], times: int = 1) -> None:
        self.size += len(values) * times
        if self.size > MOST_RESULTS:
            raise bad("results", most=MOST_RESULTS)
        self.groups.setdefault(name, []).extend(values * times)
        check_groups(self.groups)

    def results(self, choice: Selection, notes: list[Text]) -> ClassResults:
        notes = list(notes)
        if self.gaps:
            notes.append(WORDS("note.gaps", n=len(self.gaps), cells=some(self.gaps)))
        if choice.skip:
            notes.append(WORDS("note.skipped", cells=some(sorted(choice.skip))))
        is_single = len(self.groups) == 1 and not choice.groups and choice.layout in ("columns", "rows")
        notes.append(WORDS(f"note.{'single' if is_single else choice.layout.replace('-', '_')}"))
        return pooled(self.groups, notes, self.unordered)


def pool(sheet: Sheet, choice: Selection, possible: Possible) -> Pool:
    reader = _Reader(sheet, choice, possible)
    try:
        reader.read()
    except BadFile as refusal:
        reader.pool.refusal = refusal.reason
    if not reader.pool.groups and not reader.pool.problem:
        reader.pool.refusal = WORDS("bad.empty")
    return reader.pool


def names_in(sheet: Sheet, choice: Selection, line: Line) -> Cells:
    """Of merged cells, only the first holds the name."""
    cells, crossing = sheet.cells(line), sheet.columns if line in sheet.rows else sheet.rows
    chosen = choice.among(crossing)
    given = [cells[each] for each in chosen if each in cells]
    is_merged = len(set(given)) == len(given) <= len(chosen) / 2 + 1 and not choice.is_form
    if not is_merged or len(chosen) < 2 or chosen[1] in cells or (given and chosen[0] not in cells):
        return cells
    names, name = {}, ""
    for each in crossing:
        name = names[each] = cells.get(each, name)
    return names if given or isinstance(line, int) else cells


class _Reader:
    def __init__(self, sheet: Sheet, choice: Selection, possible: Possible) -> None:
        self.choice, self.possible, self.pool = choice, possible, Pool()
        axes = {type(line) for line in choice.groups}
        if choice.layout == "counts":
            is_turned = isinstance(choice.values, str) and str not in axes
        elif choice.layout in ("dice", "dice-rows"):
            is_turned = choice.layout == "dice-rows"
        else:
            is_turned = axes == {int} or (not axes and choice.layout == "columns")
        # Read along the rows, so that each group's results come in their order.
        self.sheet = sheet.turned() if is_turned else sheet
        self.rows, self.columns = choice.among(self.sheet.rows), choice.among(self.sheet.columns)
        self.names = {line: names_in(sheet, choice, line) for line in choice.groups}
        self.is_lettered = not axes and choice.layout == "columns" and len(self.rows) > 1 < len(self.columns)
        self.is_lettered |= not axes and choice.layout == "counts" and is_turned and len(self.rows) > 1
        self.texts = {text for row in self.rows for text in self.sheet.rows[row].values()}
        self.lists = self._lines_of_lists(sheet)
        self.known: dict[str, Any] = {}
        self.owners: dict[tuple[str, ...], str] = {}
        self.counted: set[tuple[str, Any]] = set()

    def owner(self, row: Line, column: Line) -> str:
        if not self.names:
            return str(row) if self.is_lettered else UNNAMED
        parts = tuple(names.get(row) or names.get(column, "") for names in self.names.values())
        if parts not in self.owners:
            line = self.choice.groups[0]
            where = WORDS("place.cell", cell=place(line, column if line in self.sheet.rows else row))
            self.owners[parts] = group_name(" ".join(map(unguarded, parts)).strip() or NOBODY, where)
        return self.owners[parts]

    def read(self) -> None:
        layout = self.choice.layout
        if layout == "counts" and self.choice.values is None:
            raise bad("values")
        chunks = self._dice() if layout.startswith("dice") else [[column] for column in self.columns]
        take = self._roll if layout.startswith("dice") else self._count if layout == "counts" else self._cell
        for row, chunk in self._filled(chunks):
            try:
                take(row, chunk)
            except _Fault as fault:
                self.pool.faults[fault.cell] = fault.reason
                if len(self.pool.faults) == _MOST_FAULTS:
                    return
        if layout == "counts":
            self.pool.unordered = set(self.pool.groups)

    def _filled(self, chunks: list[list[Line]]) -> Iterator[tuple[Line, list[Line]]]:
        skip, is_counts = self.choice.skip, self.choice.layout == "counts"
        absent = {t for t in self.texts if is_absent(t) and self.possible.find(t) is None} | {""}
        for row in self.rows:
            cells = self.sheet.rows[row]
            waiting: list[Line] = []
            for chunk in chunks:
                if skip and any(place(row, column) in skip for column in chunk):
                    continue
                if cells.get(chunk[0], "") not in absent or any(
                    cells.get(c, "") not in absent for c in chunk
                ):
                    self.pool.gaps += [place(row, column) for column in waiting]
                    waiting.clear()
                    yield row, chunk
                elif chunk[0] in cells or len(chunks) == 1:
                    self.pool.gaps += [] if is_counts else [place(row, chunk[0])]
                elif not is_counts:
                    waiting.append(chunk[0])

    def _lines_of_lists(self, sheet: Sheet) -> set[Line]:
        """Where some cell is plainly a list, 7,4 is a list too, and not a decimal."""
        lists = {text for text in self.texts if self.possible.is_list(text)}
        return {
            line for line, cells in sheet.columns.items() if lists and not lists.isdisjoint(cells.values())
        }

    def _value(self, text: str, row: Line, column: Line) -> Any:
        if (value := self.known.get(text)) is None:
            with _at(place(row, column)) as where:
                value = self.known[text] = self.possible.read_at(text, where)
        return value

    def _cell(self, row: Line, chunk: list[Line]) -> None:
        [column] = chunk
        cells = self.sheet.rows[row]
        text, name = cells[column], self.owner(row, column)
        is_list = (row in self.lists or column in self.lists) and self.possible.find(text) is None
        self.pool.add(
            name,
            [self._value(item, row, column) for item in (self.possible.items(text) if is_list else [text])],
        )
        if cells.get("A") == NO_ORDER and "A" not in self.names:
            self.pool.unordered.add(name)

    def _count(self, row: Line, chunk: list[Line]) -> None:
        [column], line = chunk, self.choice.values or 0
        crossing = column if line in self.sheet.rows else row
        with _at(place(row, column)) as where:
            count = count_in(self.sheet.rows[row][column], where)
        if not count:
            return
        text, name = self.sheet.cells(line).get(crossing), self.owner(row, column)
        try:
            if text is None:
                raise _Fault(WORDS("bad.missing", cell=place(line, crossing)), "")
            value = self._value(text, line, crossing)
            if (name, value) in self.counted:
                raise _Fault(WORDS("bad.twice", cell=place(line, crossing), text=clipped(text)), "")
        except _Fault as fault:
            raise _Fault(fault.reason, place(row, column)) from None
        self.counted.add((name, value))
        self.pool.add(name, [value], count)

    def _dice(self) -> list[list[Line]]:
        """The columns of each roll. Those headed d12, d8 and d10 go to those dice, in whatever order."""
        roll, columns = self.possible.series, self.columns
        if not isinstance(roll, Roll) or len(columns) < 2:
            return [columns] if columns else []
        if len(columns) % roll.length:
            raise bad("dice", found=len(columns), n=roll.length)
        chunks = [columns[n : n + roll.length] for n in range(0, len(columns), roll.length)]
        for chunk in chunks:
            heads = {_sides_named(self.sheet.columns[column]): column for column in chunk}
            if sorted(heads) == sorted(roll.sides):
                chunk[:] = [heads[sides] for sides in roll.sides]
        return chunks

    def _roll(self, row: Line, chunk: list[Line]) -> None:
        cells = self.sheet.rows[row]
        faces: list[int] = []
        for column in chunk:
            with _at(place(row, column)) as where:
                if column not in cells:
                    raise bad("missing", cell=place(row, column))
                for item in items_in(cells[column]) if len(chunk) == 1 else [cells[column]]:
                    faces.append(self.possible.face(item, len(faces), where))
        with _at(place(row, chunk[0])) as where:
            value = self.possible.of_dice(faces, where)
        self.pool.add(self.owner(row, min(chunk, key=self.columns.index)), [value])


def _sides_named(cells: dict[Line, str]) -> int:
    found = (re.fullmatch(r"[dD](\d{1,4})", text) for text in list(cells.values())[:22])
    return next((int(each[1]) for each in found if each), 0)


class _Fault(BadFile):
    def __init__(self, reason: Text, cell: str) -> None:
        super().__init__(reason)
        self.cell = cell


@contextmanager
def _at(cell: str) -> Iterator[Text]:
    """What is refused inside is this cell's fault."""
    try:
        yield WORDS("place.cell", cell=cell)
    except BadFile as refusal:
        raise _Fault(refusal.reason, cell) from None
