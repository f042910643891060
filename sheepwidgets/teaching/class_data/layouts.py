"""Which way a table is laid out, and its results read that way."""

import re
from typing import Any

from sheepwidgets.probability.experiments import Roll
from sheepwidgets.teaching.class_data.cells import Cell, Row, first, letters
from sheepwidgets.teaching.class_data.headings import is_summary, role_of
from sheepwidgets.teaching.class_data.problems import MOST_RESULTS, WORDS, Ambiguous, bad, some
from sheepwidgets.teaching.class_data.results import (
    NO_ORDER,
    UNNAMED,
    ClassResults,
    check_groups,
    group_name,
    pooled,
)
from sheepwidgets.teaching.class_data.table import Table
from sheepwidgets.teaching.class_data.values import count_in, number, unguarded
from sheepwidgets.words import clipped

LAYOUTS = ("columns", "rows", "counts", "dice")
Groups = dict[str, list[Any]]


def read_table(table: Table) -> ClassResults:
    if table.options.layout in (None, "counts") and _has_values_across(table):
        table.note("counts")
        counted = _by_count_across(table)
        return pooled(counted, table.notes, unordered=counted)
    layout = table.options.layout or _layout_of(table)
    if layout == "columns" and table.names is not None:
        layout = "rows"
    table.note("single" if len(table.columns) == 1 and layout in ("columns", "rows") else layout)
    groups = {"columns": _by_column, "rows": _by_row, "counts": _by_count, "dice": _by_die}[layout](table)
    if layout == "counts":
        return pooled(groups, table.notes, unordered=groups)
    marked = [] if table.index is None else [c.row for c in table.cells(table.index) if c.text == NO_ORDER]
    places = set(marked)
    return pooled(groups, table.notes, {_owner(table, row) for row in table.rows if first(row).row in places})


def _layout_of(table: Table) -> str:
    columns, lead = table.columns, table.columns[0]
    if len(columns) == 1:
        if table.role(lead) == "count":
            raise bad("values", cell=table.header[lead].place)
        if table.role(lead) == "index":
            raise bad("empty")
        return "columns"
    if table.having("count"):
        return "counts"
    if len(table.having("die")) >= 2 and len(table.having("die", "value")) == len(columns):
        return "dice"
    for cell in [] if table.names is None else table.cells(table.names):
        if role_of(cell.text) == "count":
            raise bad("across", cell=cell.place)
    if table.is_form and table.names is None and len(table.having("named", "nth")) < len(columns):
        doubt = WORDS("doubt.form", first=letters(lead), last=letters(columns[-1]))
        raise Ambiguous(doubt, "layout", ["columns", "rows", "dice"])
    if len(table.rows) == 1 and not table.header:
        return "rows"
    values = [table.possible.find(cell.text) for cell in table.cells(lead)]
    listed = len(set(values)) == len(values) == len(table.rows)
    if listed and table.role(lead) == "value" and table.having("named") and _is_sorted(values):
        return "counts"
    ways = ["columns" if table.names is None else "rows"]
    if table.names is None and (not table.header or table.having("nth")):
        ways.append("rows")
    if table.role(lead) == "value" or (listed and _could_list_values(table, values)):
        ways.append("counts")
    if _could_be_dice(table):
        ways.append("dice")
    plain_rows = len(table.having("nth")) == len(columns) or not table.header
    if len(ways) > 1 or table.having("value", "die") or (table.names is not None and not plain_rows):
        doubt = WORDS("doubt.layout", first=letters(lead), last=letters(columns[-1]))
        raise Ambiguous(doubt, "layout", ways if len(ways) > 1 else [*ways, "counts", "dice"])
    return ways[0]


def _could_list_values(table: Table, values: list[Any]) -> bool:
    """Whether a first column with no value twice may be the values of a table of counts."""
    lead = table.columns[0]
    is_named = table.role(lead) in ("named", "nth") and len(table.heading(lead)) > 1
    if is_named or (table.names is not None and not table.header):
        return False
    if table.header and len(values) == 2 and all(isinstance(value, int) for value in values):
        return bool(values[0] < values[1])
    return len(table.columns) == 2 or _is_sorted(values) or len(values) > 5


def _is_sorted(values: list[Any]) -> bool:
    if not all(isinstance(value, int) for value in values):
        return True
    return values in (sorted(values), sorted(values, reverse=True))


def _could_be_dice(table: Table) -> bool:
    roll, columns = table.possible.series, [c for c in table.columns if table.role(c) != "value"]
    if not isinstance(roll, Roll) or not 1 < len(columns) == roll.length:
        return False
    if all(table.role(column) == "named" and len(table.heading(column)) > 1 for column in columns):
        return False
    faces = [number(cell.text) for column in columns for cell in table.cells(column)]
    return all(isinstance(face, int) and face <= max(roll.sides) for face in faces)


def _name(cell: Cell) -> str:
    return group_name(unguarded(cell.text), WORDS("place.cell", cell=cell.place))


def _owner(table: Table, row: Row) -> str:
    if table.names is None:
        return UNNAMED
    if table.names not in row:
        raise bad("owner", cell=Cell(first(row).row, table.names, "").place)
    return _name(row[table.names])


def _column_names(table: Table, columns: list[int]) -> dict[int, str]:
    heading = table.heading(columns[0]) if columns else ""
    if len(columns) == 1 and (role_of(heading) not in (None, "named") or not 0 < len(heading) <= 24):
        return {columns[0]: UNNAMED}
    names: dict[str, int] = {}
    for column in columns:
        name = _name(table.header[column]) if column in table.header else letters(column)
        if name in names:
            raise bad("twice", cell=f"{letters(column)}{first(table.header).row}", text=name)
        names[name] = column
    return {column: name for name, column in names.items()}


def _note_gaps(table: Table, gaps: list[Cell]) -> None:
    if gaps:
        table.note("gaps", n=len(gaps), cells=some([cell.place for cell in gaps[:9]]))


def _without_totals(table: Table, columns: list[int]) -> list[int]:
    if len(columns) > 2 and is_summary(table.heading(columns[-1])):
        table.note("unused", column=letters(columns[-1]))
        return columns[:-1]
    return columns


def _result_columns(table: Table) -> list[int]:
    """Where each cell is one result, too many are refused before any is read."""
    columns = _without_totals(table, table.columns)
    wanted = set(columns)
    if sum(column in wanted for row in table.rows for column in row) > MOST_RESULTS:
        raise bad("results", most=MOST_RESULTS)
    return columns


def _by_column(table: Table) -> Groups:
    groups, gaps = {}, []
    for column, name in _column_names(table, _result_columns(table)).items():
        cells = table.cells(column)
        groups[name] = [table.possible.read(cell) for cell in cells]
        end = cells[-1].row if cells else 0
        gaps += [Cell(n, column, "") for r in table.rows if column not in r and (n := first(r).row) < end]
    _note_gaps(table, gaps)
    return groups


def _by_row(table: Table) -> Groups:
    groups: Groups = {}
    columns, gaps = _result_columns(table), []
    wanted = set(columns)
    for row in table.rows:
        values = [table.possible.read(cell) for column, cell in row.items() if column in wanted]
        if values:
            groups.setdefault(_owner(table, row), []).extend(values)
            check_groups(groups)
        else:
            gaps.append(Cell(first(row).row, columns[0], ""))
    _note_gaps(table, gaps)
    return groups


def _by_count(table: Table) -> Groups:
    lead = (table.having("value") if table.role(table.columns[0]) == "count" else table.columns)[:1]
    if not lead or len(table.columns) < 2:
        raise bad("values", cell=first(table.rows[0]).place)
    names = _column_names(table, _without_totals(table, [c for c in table.columns if c != lead[0]]))
    if len(names) > 1 and (table.names is not None or table.having("count")):
        raise bad("counts", columns=some([letters(column) for column in names]))
    groups: Groups = {}
    seen, size = set(), 0
    for row in table.rows:
        if lead[0] not in row:
            raise bad("missing", cell=Cell(first(row).row, lead[0], "").place)
        for column, heading in names.items():
            name = heading if table.names is None else _owner(table, row)
            if count := count_in(row[column]) if column in row else 0:
                value = table.possible.read(row[lead[0]])
                if (name, value) in seen:
                    raise bad("twice", cell=row[lead[0]].place, text=clipped(row[lead[0]].text))
                seen.add((name, value))
                if (size := size + count) > MOST_RESULTS:
                    raise bad("results", most=MOST_RESULTS)
                groups.setdefault(name, []).extend([value] * count)
        check_groups(groups)
    return {name: groups[name] for name in [*names.values(), *groups] if name in groups}


def _has_values_across(table: Table) -> bool:
    """As in a textbook: the values in one row, and their counts beneath."""
    headings = [table.heading(column) for column in table.columns]
    if table.names is None or not all(table.possible.looks_like_result(h) or is_summary(h) for h in headings):
        return False
    return table.role(table.names) == "value" or table.options.layout == "counts"


def _by_count_across(table: Table) -> Groups:
    groups: Groups = {}
    columns, size = _without_totals(table, table.columns), 0
    for row in table.rows:
        name = _owner(table, row)
        values = groups.setdefault(UNNAMED if role_of(name) == "count" else name, [])
        for column in columns:
            if count := count_in(row[column]) if column in row else 0:
                if (size := size + count) > MOST_RESULTS:
                    raise bad("results", most=MOST_RESULTS)
                values += [table.possible.read(table.header[column])] * count
    return groups


def _by_die(table: Table) -> Groups:
    stated = table.having("value")[-1:]
    dice = _in_order_of_roll(table, [column for column in table.columns if column not in stated])
    if len(table.rows) > MOST_RESULTS:
        raise bad("results", most=MOST_RESULTS)
    if table.names is not None:
        check_groups({unguarded(cell.text) for cell in table.cells(table.names)})
    groups: Groups = {}
    for row in table.rows:
        if missing := [column for column in dice if column not in row]:
            raise bad("missing", cell=Cell(first(row).row, missing[0], "").place)
        value = table.possible.of_dice([row[column] for column in dice])
        total = sum(number(row[column].text) or 0 for column in dice)
        for cell in (row[column] for column in stated if column in row):
            if number(cell.text) != total and table.possible.find(cell.text) != value:
                raise bad("sum", cell=cell.place, text=clipped(cell.text), total=str(total))
        groups.setdefault(_owner(table, row), []).append(value)
    for column in stated:
        table.note("checked", column=letters(column))
    return groups


def _in_order_of_roll(table: Table, dice: list[int]) -> list[int]:
    """Columns headed d12, d8 and d10 go to those dice, in whatever order they stand."""
    roll = table.possible.series
    if not isinstance(roll, Roll):
        if not dice:
            raise bad("empty")
        return dice
    if len(dice) != roll.length:
        raise bad("dice", found=len(dice), n=roll.length)
    named = {re.sub(r"^[dD]", "", table.heading(column)): column for column in dice}
    if sorted(named) == sorted(map(str, roll.sides)):
        return [named[str(sides)] for sides in roll.sides]
    return dice
