"""Our best reading of a sheet, with a doubt for every number that it does not account for."""

from dataclasses import dataclass

from sheepwidgets.class_data.columns import drop_other_columns, names_of_rows
from sheepwidgets.class_data.headings import is_phrase, role_of
from sheepwidgets.class_data.layouts import layout_of
from sheepwidgets.class_data.options import ReadOptions
from sheepwidgets.class_data.pooling import names_in
from sheepwidgets.class_data.problems import MOST_RESULTS, WORDS, bad
from sheepwidgets.class_data.rows import drop_labelled_totals, drop_odd_rows, drop_words
from sheepwidgets.class_data.sheet import Line, Selection, Sheet, name_of
from sheepwidgets.class_data.table import FoundTable, SheetDoubt, find_table
from sheepwidgets.class_data.values import UNSAVED, Possible
from sheepwidgets.class_data.vocabulary import is_heading
from sheepwidgets.words import Text

_MOST_OTHER_LINES = 200


@dataclass(frozen=True)
class Guess:
    choice: Selection
    doubts: list[SheetDoubt]
    notes: list[Text]


def guess(sheet: Sheet, possible: Possible, options: ReadOptions) -> Guess:
    if max(len(sheet.rows), len(sheet.columns)) > MOST_RESULTS + _MOST_OTHER_LINES:
        raise bad("results", most=MOST_RESULTS)
    table = find_table(sheet, possible, options)
    if not table.rows:
        raise bad("empty")
    _doubt_lone_words(table, sheet)
    drop_words(table)
    drop_labelled_totals(table)
    drop_other_columns(table)
    if not table.columns:
        raise bad("empty")
    drop_odd_rows(table)
    layout, values = layout_of(table)
    _account_for_the_rest(table, sheet)
    guessed = {*table.rows, *table.columns}
    choice = _choice(table, sheet, layout, values)
    for names in [] if table.is_form else _named(table, choice):
        if names in table.sheet.columns and _lacks_names(table, choice, names):
            table.ask("no_name", names, by="groups")
    unique = [doubt for n, doubt in enumerate(table.doubts) if doubt not in table.doubts[:n]]
    doubts = [d for d in unique if all(getattr(options, name) is None for name in d.options)]
    if options.layout is None and layout != "results" and choice.layout in ("rows", "columns"):
        doubts = [doubt for doubt in doubts if doubt.options != ("layout",)]
    notes = table.notes if guessed == choice.lines else []
    return Guess(
        choice, doubts, [*notes, *(WORDS("note.names", line=name_of(g)) for g in _named(table, choice))]
    )


def _doubt_lone_words(table: FoundTable, sheet: Sheet) -> None:
    """A word that stands above all others may be a heading, or a result that came once."""
    if table.possible.is_open and not table.possible.is_numeric and table.header in sheet.rows:
        headings = sheet.rows[table.header].values()
        if not any(map(is_heading, headings)):
            table.ask("header", table.header, by="header")
    elif table.header is None and len(table.rows) > 2 and table.rows[0] in sheet.rows:
        first, *below = (list(sheet.rows[row].values()) for row in table.rows[:200])
        # "Face" above P, F, P
        if len(first) == 1 and role_of(first[0]) and all(len(text) == 1 for row in below for text in row):
            table.ask("header", table.rows[0], by="header")


def _lacks_names(table: FoundTable, choice: Selection, line: Line) -> bool:
    names = names_in(table.sheet, choice, line)
    unnamed = [table.sheet.rows[row] for row in table.rows if not names.get(row)]
    return line == choice.groups[0] and any(not choice.lines.isdisjoint(row) for row in unnamed)


def _named(table: FoundTable, choice: Selection) -> list[Line]:
    return [line for line in choice.groups if line != table.header]


def _account_for_the_rest(table: FoundTable, sheet: Sheet) -> None:
    """Any number that is neither read nor explained is a reason to ask."""
    rows, columns = set(table.rows), set(table.columns)
    strays: dict[Line, None] = {}
    upright = sheet if table.sheet.columns is sheet.columns else sheet.turned()
    for row, cells in upright.rows.items():
        if row in table.explained or row == table.upper or (row in rows and cells.keys() <= columns):
            continue
        for column, text in cells.items():
            is_stray = row not in rows or (column not in columns and column not in table.explained)
            if is_stray and (table.possible.holds_results(text) or text == UNSAVED):
                strays[column if row in rows else row] = None
    for is_row in False, True:
        if lines := [line for line in strays if isinstance(line, int) == is_row]:
            table.ask("stray", *lines)


def _choice(table: FoundTable, sheet: Sheet, layout: str, values: Line | None) -> Selection:
    """What the caller chose takes the place of what we guessed."""
    options, is_turned = table.options, table.sheet.columns is not sheet.columns
    rows, columns = options.chosen("rows", sheet), options.chosen("columns", sheet)
    rows, columns = (columns, rows) if is_turned else (rows, columns)
    if columns is not None and options.layout is None and not set(columns) & set(table.columns):
        layout, values = "results", None
    if columns is not None and options.layout is None and layout == "dice" and len(columns) == 1:
        layout = "dice" if columns == table.columns else "results"
    table.rows = table.rows if rows is None else [row for row in rows if row in table.sheet.rows]
    table.columns = table.columns if columns is None else columns
    if given := options.chosen("values", sheet):
        layout, values = "counts", given[0]
    groups = options.chosen("groups", sheet)
    groups = _groups(table, layout) if groups is None else groups
    if layout == "results":
        by_row = any(group in table.sheet.columns for group in groups) or len(table.rows) == 1 > len(groups)
        by_row |= not groups and table.header is not None
        layout = "rows" if by_row != is_turned else "columns"
    elif layout == "dice" and is_turned:
        layout = "dice-rows"
    layout = options.layout or layout
    lines = frozenset([*table.rows, *table.columns])
    values = values if layout == "counts" else None
    return Selection(layout, lines, tuple(groups), values, options.skipped(), table.is_form)


def _is_a_name(table: FoundTable, heading: str) -> bool:
    if not table.possible.is_numeric and role_of(heading) is None and is_heading(heading):
        return False
    return len(heading) <= 24 and not (table.is_form or is_phrase(heading) or heading.endswith("?"))


def _groups(table: FoundTable, layout: str) -> list[Line]:
    table.labels = [label for label in table.labels if label not in table.columns]
    if table.upper is not None:
        return [table.upper]
    headings = [table.heading(column) for column in table.columns]
    roles = set(map(role_of, headings))
    names = names_of_rows(table) if table.rows else []
    if names and not (roles == {"named"} and len(headings) > 1):
        return names
    is_named = (
        roles <= {None, "named"} and any(headings) and (len(headings) > 1 or _is_a_name(table, headings[0]))
    )
    is_turned = isinstance(table.header, str)
    along_rows = table.options.layout == ("columns" if is_turned else "rows")
    if table.header is None or layout == "dice" or along_rows:
        return []
    return [table.header] if is_named or (len(headings) > 1 and roles != {"nth"}) else []
