"""Which columns of a table are not results: times, a form's own columns, names, remarks, roll numbers."""

import re

from sheepwidgets.class_data.arithmetic import is_numbering
from sheepwidgets.class_data.headings import folded, is_absent, is_moment, role_of, says_totals
from sheepwidgets.class_data.problems import MOST_GROUPS, WORDS
from sheepwidgets.class_data.results import NO_ORDER
from sheepwidgets.class_data.sheet import Line, name_of
from sheepwidgets.class_data.table import FoundTable
from sheepwidgets.class_data.values import UNSAVED

_WHO = ("team", "name", "class")
_HIDES_A_NUMBER = re.compile(r"\d|.*[:=] ?\d")
_SAYS_WHAT_IT_IS = re.compile(r"[\d.,]+ ?%|[-\d.,]+ / [\d.,]+|\d ?(e|è|ème|eme|th)? ?[A-Z]\d?|.*@.*")
"""A percentage, a quiz's score, a class such as 4B, an address."""


def drop_other_columns(table: FoundTable) -> None:
    texts = {column: set(table.filled(column)) for column in table.columns}
    table.columns = [column for column in table.columns if texts[column]]
    for column in list(table.columns):
        if all(map(is_moment, texts[column])) or _is_mostly_times(table, column):
            is_stamp = len(texts[column]) > 1 or table.role(column) == "time"
            if is_stamp and not table.is_form and 2 * len(table.filled(column)) > len(table.rows):
                table.time = column
            table.set_aside(column, "time")
    for column in list(table.columns):
        if len(table.columns) > 1:
            _sort(table, column, texts[column])
    _take_numbering(table)
    if len(table.columns) > 1 and table.is_form:
        for column in table.having("grade")[: len(table.columns) - 1]:
            table.set_aside(column, "form")


def _is_mostly_times(table: FoundTable, column: Line) -> bool:
    if table.role(column) != "time":
        return False
    texts = table.filled(column)
    # Where a date lost its format, it is a count of days since 1900.
    others = [text for text in texts if table.possible.holds_results(text)]
    return all(re.fullmatch(r"\d{5,}([.,]\d+)?", text) for text in others)


def _sort(table: FoundTable, column: Line, texts: set[str]) -> None:
    role = table.role(column)
    if role in _WHO:
        table.labels.append(column)
        table.set_aside(column, None)
        return
    numbers = {text for text in texts if table.possible.holds_results(text) or text == UNSAVED}
    words = {text for text in texts - numbers if not is_absent(text)}
    if role == "index" and NO_ORDER in texts:
        return
    if words and all(role_of(text) == "nth" for text in words) and not numbers:
        table.set_aside(column, "index")
    elif not numbers and not words:
        table.set_aside(column, "blank")
    elif not numbers or (role in (None, "remark", "grade") and _is_mostly(table, column, words)):
        near = {
            text for text in words if _HIDES_A_NUMBER.match(text) and not _SAYS_WHAT_IT_IS.fullmatch(text)
        }
        is_remark = role in ("remark", "grade") or any(map(_SAYS_WHAT_IT_IS.fullmatch, list(words)[:9]))
        is_needed = role in ("nth", "die") or table.having(role or "") == [column]
        if (
            role in ("value", "nth", "die", "count")
            and is_needed
            and not is_remark
            and column != table.columns[0]
        ):
            return
        if (numbers or near) and role not in ("remark", "grade"):
            table.ask("words", column)
        elif not is_remark:
            table.labels.append(column)
        table.set_aside(column, "unused" if is_remark else None)


def _is_mostly(table: FoundTable, column: Line, words: set[str]) -> bool:
    texts = table.filled(column)
    return 2 * sum(text in words for text in texts) >= len(texts)


def _take_numbering(table: FoundTable) -> None:
    wanted = table.options.numbered
    if wanted is False or len(table.columns) < 2:
        return
    column = (table.having("index") or table.having("roll") or table.columns)[0]
    role = table.role(column)
    texts = [text for text in table.filled(column) if table.possible.looks_like_result(text)]
    found = {table.possible.find(text) for text in texts}
    if not wanted:
        is_counted = table.options.layout == "counts" or bool(table.having("count", "share"))
        if role not in (None, "index", "roll") or (is_counted and not table.having("value")):
            return
        starts = texts[:1] in (["0"], ["1"])
        is_run = is_numbering(texts) or (len(set(texts)) == 1 and starts and role is not None)
        if role != "index" and not (is_run and (starts or role == "roll")):
            return
        could_be_values = found == set(table.possible.values) and len(found) == len(texts)
        is_id = folded(table.heading(column)) == "id"
        if role is None or not (is_run and starts):
            is_sure = None in found or is_id or not texts
        else:
            others = [c for c in table.having("value", "die", "nth") if not says_totals(table.heading(c))]
            is_sure = (
                not could_be_values or bool(others) or (role == "index" and len(table.columns) > 2) or is_id
            )
        if not is_sure:
            table.ask("numbered", column, by="numbered")
    table.numbering = column
    table.set_aside(column, "index")


def names_of_rows(table: FoundTable) -> list[Line]:
    """The columns that name the groups: a team before a pupil, and a family name with the first name."""

    def size(column: Line) -> int:
        return len(set(table.filled(column)))

    for role in (*_WHO, None):
        found = [c for c in table.labels if (table.role(c) if table.role(c) in _WHO else None) == role]
        found = sorted((c for c in found if size(c)), key=lambda c: -len(table.filled(c)))
        if role is None:
            found = [c for c in found if 2 * len(table.filled(c)) >= len(table.rows) or _leads(table, c)]
            found = [c for c in found if max(map(len, table.filled(c))) <= 40]
        if not found:
            continue
        if role != "team" and size(found[0]) > MOST_GROUPS:
            table.notes.append(WORDS("note.many", line=name_of(found[0]), most=MOST_GROUPS))
            continue
        halves = [c for c in found if re.search("prenom|first", folded(table.heading(c)))]
        others = [c for c in found if c not in halves]
        return [c for c in table.labels if c in halves[:1] + others[:1]]
    return []


def _leads(table: FoundTable, column: Line) -> bool:
    return column == next(iter(table.sheet.rows[table.rows[0]]))
