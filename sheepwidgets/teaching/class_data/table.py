"""Finds the table in a sheet, and sets aside what is no result: titles, totals, timestamps, roll numbers."""

from dataclasses import dataclass, field
from itertools import pairwise

from sheepwidgets.teaching.class_data.cells import Cell, Row, first, letters
from sheepwidgets.teaching.class_data.headings import is_moment, is_summary, role_of
from sheepwidgets.teaching.class_data.problems import (
    MOST_CELLS,
    MOST_GROUPS,
    MOST_RESULTS,
    WORDS,
    Ambiguous,
    Options,
    bad,
    some,
)
from sheepwidgets.teaching.class_data.values import Possible, number
from sheepwidgets.words import Text, clipped


@dataclass
class Table:
    possible: Possible
    options: Options
    rows: list[Row]
    header: Row = field(default_factory=dict)
    columns: list[int] = field(default_factory=list)
    """Those that hold results or counts."""
    names: int | None = None
    """The column that says whose row it is."""
    index: int | None = None
    is_form: bool = False
    """Whether it has timestamps, so that its headings may be questions."""
    notes: list[Text] = field(default_factory=list)

    def note(self, key: str, /, **values: Text) -> None:
        self.notes.append(WORDS(f"note.{key}", **values))

    def cells(self, column: int) -> list[Cell]:
        return [row[column] for row in self.rows if column in row]

    def heading(self, column: int) -> str:
        return self.header[column].text if column in self.header else ""

    def role(self, column: int) -> str | None:
        return role_of(self.heading(column))

    def having(self, *roles: str) -> list[int]:
        return [column for column in self.columns if self.role(column) in roles]

    def set_aside(self, column: int, why: str) -> None:
        self.columns.remove(column)
        self.note(why, column=letters(column))


def find_table(rows: list[Row], possible: Possible, options: Options) -> Table:
    table = Table(possible, options, rows)
    _take_header(table)
    _drop_labelled_totals(table)
    if not table.rows:
        raise bad("empty")
    table.columns = sorted({column for row in table.rows for column in row})
    # One long row over many short ones holds little, but is gone through as a whole rectangle.
    if len(table.columns) * len(table.rows) > MOST_GROUPS * MOST_RESULTS:
        raise bad("cells", most=MOST_CELLS)
    for column in table.columns[1:]:
        if table.header and column not in table.header:
            raise bad("heading", cell=table.cells(column)[0].place)
    for column in sorted(set(table.header) - set(table.columns)):
        if table.role(column) in ("count", "die") or (
            table.role(column) == "value" and len(table.columns) < 2
        ):
            raise bad("missing", cell=Cell(first(table.rows[0]).row, column, "").place)
        table.note("blank", column=letters(column))
    _sort_columns(table)
    if not table.columns:
        raise bad("empty")
    _drop_bare_totals(table)
    _take_roll_numbers(table)
    return table


def _take_header(table: Table) -> None:
    rows, wanted, is_result = table.rows, table.options.header, table.possible.looks_like_result
    start = next((n for n, row in enumerate(rows) if any(is_result(c.text) for c in row.values())), None)
    if start is None:
        if len(rows) > 1:
            table.possible.read(list(rows[-1].values())[-1])
        raise bad("empty")
    if wanted is not False and _is_numbered_header(table, start):
        start += 1
    above = rows[:start]
    width = max(map(len, rows[start:]), default=0)
    lone_title = bool(above) and len(above[-1]) == 1 < width and min(above[-1]) == min(rows[start])
    if above and wanted is not False and (wanted or not lone_title):
        # Below a row of known headings, a row of words is a slip in the data, and must be reported as one.
        known = (
            n
            for n, row in enumerate(above)
            if len(row) >= width and all(role_of(cell.text) for cell in row.values())
        )
        at = next(known, start - 1)
        table.header, above, start = rows[at], rows[:at], at + 1
        cell = first(table.header)
        if wanted is None and width == 1 and cell.text[0].isdigit() and len(cell.text) < 4:
            raise Ambiguous(WORDS("doubt.header", row=cell.row), "header", [True, False])
        table.note("header", row=cell.row, headings=some([clipped(c.text) for c in table.header.values()]))
    if wanted is False and above and not lone_title:
        above, start = above[:-1], start - 1
    for row in above[:20]:
        table.note("title", row=first(row).row, text=clipped(first(row).text))
    if len(above) > 20:
        raise bad("late", row=first(rows[start - 1]).row)
    table.rows = rows[start:]


def _is_numbered_header(table: Table, at: int) -> bool:
    """Whether the first row with numbers names the groups, as in "Roll, 1, 2, 3"."""
    row, wanted = table.rows[at], table.options.header
    headed = at > 0 and len(table.rows[at - 1]) >= max(len(row) - 1, min(len(row), 2))
    if headed or at + 1 == len(table.rows):
        return False
    if wanted or role_of(first(row).text) in ("index", "roll", "value", "group"):
        return True
    numbers = [number(cell.text) for cell in row.values()]
    if len(row) > 1 and numbers == list(range(1, len(row) + 1)):
        raise Ambiguous(WORDS("doubt.header", row=first(row).row), "header", [True, False])
    return False


def _drop_labelled_totals(table: Table) -> None:
    def is_totals(row: Row) -> bool:
        label = first(row).text
        return not label.isdigit() and is_summary(label) and table.possible.find(label) is None

    for row in [row for row in table.rows if is_totals(row)][:20]:
        table.note("totals", row=first(row).row)
        table.rows.remove(row)


def _sort_columns(table: Table) -> None:
    for column in list(table.columns):
        role, texts = table.role(column), {cell.text for cell in table.cells(column)}
        words = role not in ("time", "group") and not any(map(table.possible.looks_like_result, texts))
        leads = column == table.columns[0] and len(table.columns) > 1
        if role == "time" or (leads and all(map(is_moment, texts))):
            table.is_form = True
            table.set_aside(column, "time")
        elif (role == "remark" and words) or (role == "share" and table.having("count")):
            table.set_aside(column, "unused")
        elif role == "share":
            raise bad("share", cell=table.header[column].place)
        elif len(table.columns) > 1 and (role == "group" or (words and role != "index")):
            if table.names is not None:
                raise bad("names", first=letters(table.names), second=letters(column))
            if role != "group" and column == table.columns[-1]:
                table.possible.read(table.cells(column)[0])
            table.names = column
            table.set_aside(column, "names")


def _drop_bare_totals(table: Table) -> None:
    *rows, last = table.rows
    if table.options.totals is False or not rows:
        return
    summed = [last[column] for column in table.columns if column in last]
    if not table.options.totals:
        if not summed or table.names in last or not table.possible.is_numeric:
            return
        for cell in summed:
            above = [number(row[cell.column].text) or 0 for row in rows if cell.column in row]
            if len(above) < 2 or number(cell.text) != sum(above):
                return
        unlabelled = table.columns[0] not in last and table.role(table.columns[0]) not in (None, "named")
        if not unlabelled and all(table.possible.find(cell.text) is not None for cell in summed):
            raise Ambiguous(WORDS("doubt.totals", cell=summed[0].place), "totals", [True, False])
    table.note("totals", row=first(last).row)
    table.rows = rows


def _take_roll_numbers(table: Table) -> None:
    wanted, column = (
        table.options.numbered,
        (table.having("index") or table.having("roll") or table.columns)[0],
    )
    if wanted is False or len(table.columns) < 2:
        return
    role, cells = table.role(column), table.cells(column)
    if not wanted and role != "index":
        if table.options.layout == "counts" or table.having("count") or role in ("value", "die", "nth"):
            return
        numbers = [number(cell.text) for cell in cells]
        steps = list(pairwise(numbers))
        rising = sum(a is not None and b == a + 1 for a, b in steps)
        restarts = sum(b == 1 or a == b for a, b in steps) if table.names is not None else 0
        # A gap or two in the numbering leaves it a numbering.
        if not rising or rising + restarts < 0.75 * len(steps) or (len(cells) < 3 and role != "roll"):
            if role == "roll" and table.options.layout is None:
                raise Ambiguous(WORDS("doubt.numbered", cell=cells[0].place), "numbered", [True, False])
            return
        could_be_results = all(table.possible.find(cell.text) is not None for cell in cells)
        could_be_values = set(numbers) == set(table.possible.chances) and not table.having("value", "die")
        if numbers[0] not in (0, 1) and role != "roll":
            return
        if could_be_values if role == "roll" else could_be_results:
            raise Ambiguous(WORDS("doubt.numbered", cell=cells[0].place), "numbered", [True, False])
    table.index = column
    table.set_aside(column, "index")
