"""Which words of a sheet are its results, where nobody said what can occur."""

import re
from collections import Counter

from sheepwidgets.class_data.arithmetic import is_numbering
from sheepwidgets.class_data.export import unguarded
from sheepwidgets.class_data.headings import is_absent, is_moment, role_of, says_totals
from sheepwidgets.class_data.sheet import Line, Sheet
from sheepwidgets.class_data.spellings import first_spellings, key_of
from sheepwidgets.class_data.values import UNSAVED, Possible, number

_NOT_RESULTS = ("team", "name", "class", "remark", "time", "index", "grade", "share")
_HEADING = re.compile(r"(.* )?(colou?r|couleur|side|cote|suit|position|landing|answer|reponse)s?|\w.*\?")
_ABSENT_OR_RESULT = ("x", "away", "ill", "sick", "malade")
_TOP = 22


def is_heading(text: str) -> bool:
    """Some words that head columns are also results: the French side of a coin, an answer, a tied match."""
    key = key_of(text)
    return key not in ("face", "no", "draw") and bool(role_of(text) or _HEADING.fullmatch(key))


def words_in(sheet: Sheet, *, header: bool | None) -> list[str]:
    """None at all if the results are numbers."""
    texts = {text for row in sheet.rows.values() for text in row.values()}
    anything = Possible(None, "")
    numbers = {text for text in texts if anything.holds_results(text) or text == UNSAVED}
    others = {text for text in texts - numbers if not (is_absent(text) or is_moment(text))}
    words = {text for text in others if not (is_heading(text) or says_totals(text))}
    for cells in sheet.columns.values():
        if numbers.isdisjoint(cells.values()) and not words.isdisjoint(list(cells.values())[1:]):
            words |= {text for text in set(cells.values()) if key_of(text) in _ABSENT_OR_RESULT}
    found = _counted(sheet, words, numbers) or _counted(sheet.turned(), words, numbers)
    return found or _listed(sheet, words, numbers, header=header)


def _counted(sheet: Sheet, words: set[str], numbers: set[str]) -> list[str]:
    """The words down the side of a table of counts."""
    rows = list(sheet.rows.items())
    for n, (_, heads) in enumerate(rows[:_TOP]):
        counts = [line for line, text in heads.items() if role_of(text) == "count"]
        sides = [line for line, text in heads.items() if role_of(text) not in (*_NOT_RESULTS, "count")]
        if not counts and sides and _HEADING.fullmatch(key_of(heads[sides[0]])):
            groups = [line for line, text in heads.items() if role_of(text) == "named"]
            counts = [line for line in groups if not numbers.isdisjoint(sheet.columns[line].values())]
        if counts and sides:
            named = [row.get(sides[0], "") for _, row in rows[n + 1 :] if counts[0] in row]
            return [] if numbers & {*named} else [unguarded(text) for text in named if text in words]
    return []


def _items(text: str) -> list[str]:
    """A cell may hold several results. Spaces part them only if one comes again: "point up" is one."""
    parts, spaced = re.split(r"\s*[,;|]\s*", unguarded(text)), text.split()
    is_spaced = len(parts) == 1 and len(set(spaced)) < len(spaced)
    return list(filter(None, spaced if is_spaced else parts))


def _is_a_head(texts: list[str], words: list[str]) -> bool:
    """Pupil 1 or Toss 1 heads a column, unless a word stands beside it."""
    return any(is_heading(text) and not (words and role_of(text) in ("named", "nth")) for text in texts)


def _listed(sheet: Sheet, words: set[str], numbers: set[str], *, header: bool | None) -> list[str]:
    columns: dict[Line, dict[Line, list[str]]] = {}
    headed, has_numbers = [], False
    for line, cells in sheet.columns.items():
        roles = {role_of(text) for text in list(cells.values())[:_TOP] if is_heading(text)}
        if roles & {*_NOT_RESULTS}:
            continue
        figures = [text for text in cells.values() if text in numbers]
        own = {row: _items(text) for row, text in cells.items() if text in words}
        if len(figures) >= len(own) or (figures and len(own) < 3):
            has_numbers |= bool(figures) and not is_numbering(figures)
            has_numbers |= bool(figures) and "value" in roles
        else:
            columns[line] = own
            headed += [line] if roles & {"value", "nth", "named", "roll"} and not figures else []
    if has_numbers and not headed:
        return []
    kept = [columns[line] for line in headed or columns]
    same = first_spellings(word for column in kept for items in column.values() for word in items)
    keys = [{same[word] for items in column.values() for word in items} for column in kept]
    if len(sheet.rows) > 1 < len(kept) and not headed and keys[0].isdisjoint(set().union(*keys[1:])):
        kept = kept[1:]  # The first column names the rows.
    rows = [[word for column in kept for word in column.get(row, ())] for row in sheet.rows]
    seen = Counter(same[word] for row in rows for word in row)
    start = next((n for n, row in enumerate(rows) if any(seen[same[word]] > 1 for word in row)), None)
    top = enumerate(list(sheet.rows.values())[:_TOP])
    heads = (n for n, row in top if _is_a_head(list(row.values()), rows[n]))
    below = [n + 1 for n in heads if start is None or n < start]
    if start is None and not below and header is None:
        return []
    start = below[-1] if below else 0 if header is False else start or int(bool(header))
    while rows and len(rows[-1]) == 1 and seen[same[rows[-1][0]]] == 1 and rows[-1][0].count(" ") > 2:
        rows.pop()  # A sentence below the table.
    return [word for row in rows[start:] for word in row if number(word) is None]
