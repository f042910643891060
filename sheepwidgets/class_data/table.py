"""Finds the table in a sheet: its headings, and which way round it lies."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import median_low

from sheepwidgets.class_data.headings import (
    is_absent,
    is_moment,
    is_spelled_number,
    role_of,
    says_totals,
)
from sheepwidgets.class_data.options import ReadOptions
from sheepwidgets.class_data.problems import WORDS, bad, some
from sheepwidgets.class_data.sheet import Cells, Line, Sheet, name_of, position
from sheepwidgets.class_data.values import Possible, number, rank
from sheepwidgets.words import Text, clipped

_MOST_TITLES = 20


@dataclass(frozen=True)
class SheetDoubt:
    text: Text
    lines: tuple[Line, ...]
    options: tuple[str, ...]
    """Any of these options settles it."""


@dataclass
class FoundTable:
    """A guess in the making. If the table lies on its side, `sheet` is turned, and rows here are columns."""

    sheet: Sheet
    possible: Possible
    options: ReadOptions
    rows: list[Line] = field(default_factory=list)
    columns: list[Line] = field(default_factory=list)
    """The rows and columns that may still hold results."""
    header: Line | None = None
    upper: Line | None = None
    """A row of headings that each span several columns."""
    labels: list[Line] = field(default_factory=list)
    """The columns that may say whose row it is."""
    listed: Line | None = None
    """A column that lists values, under a heading that does not say so."""
    numbering: Line | None = None
    time: Line | None = None
    """The column in which a form wrote when each answer came."""
    has_totals: bool = False
    explained: set[Line] = field(default_factory=set)
    """The lines that hold no result, and of which we know why, or have asked."""
    notes: list[Text] = field(default_factory=list)
    doubts: list[SheetDoubt] = field(default_factory=list)

    @property
    def is_form(self) -> bool:
        return self.time is not None

    def texts(self, column: Line) -> list[str]:
        """One for each row, even if it is empty."""
        cells = self.sheet.columns[column]
        return [cells.get(row, "") for row in self.rows]

    def filled(self, column: Line) -> list[str]:
        return list(filter(None, self.texts(column)))

    def heading(self, column: Line) -> str:
        return "" if self.header is None else self.sheet.rows[self.header].get(column, "")

    def role(self, column: Line) -> str | None:
        return "value" if column == self.listed else role_of(self.heading(column))

    def having(self, *roles: str) -> list[Line]:
        return [column for column in self.columns if self.role(column) in roles]

    def title(self, line: Line) -> Text:
        """Such as: column C (“Age”)."""
        label = next(iter(self.sheet.rows[line].values())) if line in self.sheet.rows else self.heading(line)
        if not label or self.possible.looks_like_result(label):
            return name_of(line)
        return WORDS("place.titled", line=name_of(line), text=clipped(label))

    def set_aside(self, line: Line, why: str | None) -> None:
        with suppress(ValueError):
            (self.rows if line in self.sheet.rows else self.columns).remove(line)
        self.explained.add(line)
        if why:
            self.notes.append(WORDS(f"note.{why}", line=name_of(line)))

    def ask(self, key: str, *lines: Line, by: str | None = None) -> None:
        """The option `by` settles the doubt, and so does a choice of the rows or columns."""
        axis = "rows" if isinstance(lines[0], int) else "columns"
        self._doubt(key, lines, (axis, by) if by else (axis,))

    def ask_layout(self, key: str, *lines: Line) -> None:
        if key != "counts" or not self._has_words_and_counts(lines[0]):
            self._doubt(key, lines, ("layout",))

    def _has_words_and_counts(self, lead: Line) -> bool:
        """Where no result is a number, the numbers beside a list of different results are their counts."""
        values = self.possible.values
        if self.is_form or not values or not all(isinstance(value, str) for value in values):
            return False
        others = [column for column in self.columns if column != lead]
        is_plain = all(self.role(column) in (None, "named", "count", "value") for column in others)
        found = [self.possible.find(text) for text in self.filled(lead)]
        are_counts = all(text.isdecimal() for column in others for text in self.filled(column))
        return is_plain and are_counts and None not in found and len(set(found)) == len(found)

    def _doubt(self, key: str, lines: tuple[Line, ...], options: tuple[str, ...]) -> None:
        titles = some([self.title(line) for line in lines[:5]], 4)
        self.doubts.append(SheetDoubt(WORDS(f"doubt.{key}", line=titles), lines, options))


def find_table(sheet: Sheet, possible: Possible, options: ReadOptions) -> FoundTable:
    table = FoundTable(sheet, possible, options, list(sheet.rows))
    start = _start(table)
    if (top := _top_if_turned(table, start)) is not None:
        titles, kept = table.rows[:top], set(table.rows[top:])
        columns = {c: {r: t for r, t in cells.items() if r in kept} for c, cells in sheet.columns.items()}
        turned = Sheet({c: cells for c, cells in columns.items() if cells}, sheet.rows)
        table = FoundTable(turned, possible, options, list(turned.rows))
        _note_titles(table, sheet, titles)
        start = _start(table)
        first = next(line for line in sheet.rows if line in kept)
        corner = next(iter(sheet.rows[first].values()))
        if role_of(corner) in (None, "team", "name", "class") and _lists_values(table, sheet.rows[first]):
            table.listed = first
    _take_header(table, start)
    used = {column for row in table.rows for column in table.sheet.rows[row]}
    table.columns = [column for column in table.sheet.columns if column in used]
    return table


def _lists_values(table: FoundTable, cells: Cells) -> bool:
    values = [value for value in map(table.possible.find, cells.values()) if value is not None]
    is_rising = not table.possible.is_numeric or values == sorted(set(values), key=rank)
    return len(values) >= max(len(cells) - 2, 2) and is_rising


def has_results(table: FoundTable, cells: Cells) -> bool:
    return any(map(table.possible.holds_results, cells.values()))


def _start(table: FoundTable) -> int:
    """The place of the first row of numbers, unless a few stand above the table's headings."""
    rows = [table.sheet.rows[row] for row in table.rows]
    start = next((n for n, row in enumerate(rows) if has_results(table, row)), None)
    if start is None:
        if len(rows) < 2:
            raise bad("empty")
        return 1
    for n in range(start + 1, min(_MOST_TITLES, len(rows) - 1)):
        before = rows[:n]
        words = not has_results(table, rows[n]) and not any(map(_is_answer, rows[n].values()))
        headed = any(len(row) >= len(rows[n]) for row in before[:start]) and len(rows[n]) > 1
        widest = len(rows[n]) >= max(2, *map(len, before)) or _is_all_known(rows[n])
        if words and widest and not headed and n - start < len(rows) - n and has_results(table, rows[n + 1]):
            return n + 1
    return start


def _is_answer(text: str) -> bool:
    return is_absent(text) or is_moment(text) or is_spelled_number(text)


def _is_all_known(row: Cells) -> bool:
    return all(role_of(text) not in (None, "named") for text in row.values())


def _top_if_turned(table: FoundTable, start: int) -> int | None:
    """Where the table starts, if its headings run down its first column, as in a textbook."""
    rows, possible = [table.sheet.rows[row] for row in table.rows[: start + 3]], table.possible
    is_headed = start > 0 and len(rows[start - 1]) >= max(len(rows[start]) - 1, 2)
    top = start - is_headed
    if len(rows) < top + 2:
        return None
    side, label = next(iter(rows[top + 1].items()))
    corner, across = rows[top].get(side, ""), [text for line, text in rows[top].items() if line != side]
    if possible.holds_results(label) or possible.holds_results(corner) or is_moment(label):
        return None
    roles = role_of(corner), role_of(label)
    if is_headed:
        is_turned = len(across) > 1 and not any(role_of(text) not in (None, "named") for text in across)
        return top if is_turned and roles[1] in ("value", "roll", "die", "count", "other") else None
    if {"count", "share"} & set(roles) or roles[1] in ("roll", "die") or roles == ("index", "value"):
        return top
    numbers = [number(text) for text in across if not says_totals(text)]
    if roles[1] == "value" and (roles[0] != "named" or numbers == list(range(1, len(numbers) + 1))):
        return top
    values = [possible.find(text) for text in across if not says_totals(text)]
    is_list = None not in values and len(set(values)) == len(values) > 1
    is_rising = is_list and possible.is_numeric and values == sorted(values, key=rank)
    is_whole_list = is_list and set(values) == set(possible.values)
    wanted = roles[0] == "value" or table.options.layout == "counts"
    is_numbered = values[:1] == [1] and (roles[0] in ("index", "roll") or not is_whole_list)
    is_long = is_whole_list or (is_rising and len(values) > 4)
    unasked = is_long and not is_numbered and table.options.layout is None
    return top if (wanted and is_list) or unasked else None


def _take_header(table: FoundTable, start: int) -> None:
    sheet, lines, wanted = table.sheet, table.rows, table.options.header
    width = median_low(len(sheet.rows[row]) for row in lines[start : start + 50])
    if start > _MOST_TITLES + 1:
        raise bad("late", line=name_of(lines[start - 1]))

    def merit(n: int) -> tuple[bool, ...]:
        # Below a row of known headings, a row of words is a slip in the data, and must be reported as one.
        row = sheet.rows[lines[n]]
        is_wide = len(row) >= width
        return not any(map(_is_answer, row.values())), is_wide, is_wide and _is_all_known(row)

    def may_head(n: int) -> bool:
        row = sheet.rows[lines[n]]
        is_title = len(row) == 1 < width and next(iter(row)) == next(iter(sheet.rows[lines[start]]))
        return not has_results(table, row) and (bool(wanted) or not is_title)

    at = max(filter(may_head, reversed(range(start))), key=merit, default=None)
    is_narrow = at is None or len(sheet.rows[lines[at]]) < max(
        len(sheet.rows[lines[start]]) - 1, min(width, 2)
    )
    if wanted is not False and is_narrow and start + 1 < len(lines) and _is_numbered_header(table, start):
        at = start
    if at is None or wanted is False:
        top = start if at is None else at
        _note_titles(table, sheet, lines[:top])
        table.rows = lines[top:]
        return
    table.header, table.rows, above = lines[at], lines[at + 1 :], lines[:at]
    table.explained.add(table.header)
    headings = list(sheet.rows[table.header].values())
    if above and len(set(headings)) < len(headings) and len(sheet.rows[above[-1]]) > 1:
        table.upper = above.pop()
    _note_titles(table, sheet, above)
    if len(headings) == 1 and headings[0][0].isdigit() and len(headings[0]) < 4:
        table.ask("header", table.header, by="header")
    listed = some([clipped(text) for text in headings[:9]])
    table.notes.append(WORDS("note.header", line=name_of(table.header), headings=listed))


def _is_numbered_header(table: FoundTable, at: int) -> bool:
    """Whether the first row with numbers heads the columns, as in "Roll, 1, 2, 3"."""
    line = table.rows[at]
    texts = list(table.sheet.rows[line].values())
    role = role_of(texts[0]) if table.possible.find(texts[0]) is None else None  # "face" may be a result
    if table.options.header or role in ("index", "roll", "value", "team", "name", "class"):
        return True
    numbers = [text for text in texts if number(text) is not None]
    if len(numbers) < 2 or numbers != [str(n + 1) for n in range(len(numbers))]:
        return False
    has_no_corner = position(next(iter(table.sheet.rows[line]))) > position(next(iter(table.sheet.columns)))
    if not has_no_corner and all(table.possible.find(text) is not None for text in numbers):
        table.ask("header", line, by="header")
    return True


def _note_titles(table: FoundTable, sheet: Sheet, lines: list[Line]) -> None:
    for line in lines:
        if not has_results(table, sheet.rows[line]):
            text = clipped(whole := next(iter(sheet.rows[line].values())))
            if any(table.possible.find(part.strip()) is not None for part in re.split("[,;|]", whole)[1:]):
                table.ask("stray", line)
            table.notes.append(WORDS("note.title", line=name_of(line), text=text))
