"""The grid of pupils by questions, with its totals and its legend."""

from dataclasses import replace
from typing import Any

from sheepwidgets.gradebook.book import MarkedClass
from sheepwidgets.gradebook.column import SIGNS, UNCHECKED, GridColumn, sign
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.scene import Child, Node, act_button, el
from sheepwidgets.words import Joined

_ALWAYS_EXPLAINED = ("right", "late", "stuck", "untried")


Opened = tuple[Pupil, GridColumn[Any] | None] | None


def sheet(book: MarkedClass, names: Names, opened: Opened, drawn: dict[Pupil, Node] | None = None) -> Node:
    """`drawn` has the rows that have not changed since they were last drawn, and gets the others."""
    drawn = {} if drawn is None else drawn
    headings = [
        el("th", act_button("question", n, column.label, look="head", title=column.text), scope="col")
        for n, column in enumerate(book.columns)
    ]
    total = WORDS("sheet.marks" if book.has_marks else "sheet.out_of", n=book.marks())
    head = el("tr", el("th", WORDS("export.name"), scope="col"), headings, el("th", total, scope="col"))
    drawn |= {pupil: _row(book, names, pupil, None) for pupil in names.pupils if pupil not in drawn}
    rows = [
        _row(book, names, pupil, opened)
        if opened and opened[0] is pupil
        else replace(drawn[pupil], original=drawn[pupil])
        for pupil in names.pupils
    ]
    table = el("table", el("thead", head), el("tbody", rows), el("tfoot", totals(book)))
    return el("div.marks", table, data_group=True, key="marks")


def _row(book: MarkedClass, names: Names, pupil: Pupil, opened: Opened) -> Node:
    place, name = names.place[pupil], names.of(pupil)
    cells = []
    for n, column in enumerate(book.columns):
        cell = column.cell(pupil)
        brief = [] if cell.brief is None else [cell.brief]
        is_unchecked = column.is_unchecked(pupil)
        remarks = [WORDS(f"state.{cell.state}"), *brief, *[WORDS("state.unchecked")] * is_unchecked]
        button = act_button(
            "cell",
            place * len(book.columns) + n,
            Joined([SIGNS[cell.state] + UNCHECKED * is_unchecked, *brief], "\u2009"),
            look="chip",
            title=Joined([name, column.label, *remarks], " · "),
            data_cell_state=cell.state,
            aria_current=opened == (pupil, column) and "true",
        )
        cells.append(el("td", button.set(aria_label=button.attributes["title"])))
    heading = el("th", act_button("pupil", place, name, look="name", title=name), scope="row")
    look = "tr.best" if opened and opened[0] is pupil else "tr"
    return el(look, heading, cells, el("td", el("b", book.marks(pupil))))


def totals(book: MarkedClass) -> list[Node]:
    """How many pupils are in each state, under each question."""

    def line(key: str, counts: list[int | None]) -> Node:
        return el("tr", el("th", WORDS(f"sheet.{key}"), scope="row"), [el("td", n) for n in counts], el("td"))

    states = {column: [column.cell(pupil).state for pupil in book.pupils] for column in book.columns}
    marked = [
        line(state, [states[column].count(state) if column in book.marked else None for column in states])
        for state in ("right", "late", "stuck")
    ]
    return [
        *(marked if book.marked else []),
        line("untried", [each.count("untried") for each in states.values()]),
    ]


def legend(book: MarkedClass) -> Child:
    used = {column.cell(pupil).state for column in book.columns for pupil in book.pupils}
    states = [state for state in SIGNS if state in used or state in _ALWAYS_EXPLAINED]
    keys = [el("span", sign(state), " ", WORDS(f"state.{state}")) for state in states]
    if any(column.is_unchecked(pupil) for column in book.columns for pupil in book.pupils):
        keys.append(el("span", el("span.chip", UNCHECKED), " ", WORDS("state.unchecked")))
    return el("div.row.small.legend", keys, key="legend")
