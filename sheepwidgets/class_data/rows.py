"""Which rows of a table are not results: totals, other statistics, notes, a second table."""

from collections import Counter
from functools import cache

from sheepwidgets.class_data.arithmetic import figures, shows, summaries
from sheepwidgets.class_data.headings import (
    is_absent,
    is_moment,
    is_phrase,
    role_of,
    says_figures,
    says_totals,
    stem_of,
)
from sheepwidgets.class_data.results import NO_ORDER
from sheepwidgets.class_data.sheet import Cells, Line, letters, position
from sheepwidgets.class_data.table import FoundTable, has_results
from sheepwidgets.class_data.values import number

_MOST_SUMMARIES = 80
_LAST = 6


def drop_words(table: FoundTable) -> None:
    """Headings that come again, notes below the table, and all from where another table starts."""
    sheet, kept = table.sheet, table.rows[:1]
    for line in table.rows[1:]:
        row = sheet.rows[line]
        if len(row) < 2 or has_results(table, row) or any(map(is_absent, row.values())):
            kept.append(line)
        elif table.header is not None and row == sheet.rows[table.header]:
            table.explained.add(line)
        elif _is_after_gap(table, line) and all(map(role_of, row.values())):
            break
        else:
            kept.append(line)
    table.rows = kept
    while len(kept) > 1 and len(row := sheet.rows[kept[-1]]) == 1 and not has_results(table, row):
        [text] = row.values()
        is_sentence = " " in text and (_is_after_gap(table, kept[-1]) or not any(map(str.isdigit, text)))
        if not text[0].isalpha() or not is_sentence:
            break
        table.explained.add(kept.pop())


def drop_labelled_totals(table: FoundTable) -> None:
    """A label alone explains nothing: the row's numbers must also be those of the rows above."""
    label_of = _labels(table)
    words = {t for t in set(label_of.values()) if not (is_moment(t) or table.possible.holds_results(t))}
    totals = set(filter(says_totals, words))
    suspect = totals | set(filter(says_figures, words))
    found = [line for line in table.rows if label_of[line] in suspect]
    if len(found) == len(table.rows) or len(found) > _MOST_SUMMARIES:
        if len(found) > 1:
            table.ask("odd_row", *found)
        return
    everything, left_out = table.rows, set(found)
    table.rows = [line for line in everything if line not in left_out]
    last = position(table.rows[-1])
    named = {line for line in found if label_of[line].lower() in ("max", "min") and position(line) < last}
    table.rows = [line for line in everything if line not in left_out or line in named]
    checks, start = _Checks(table), 0
    doubted: dict[str, list[Line]] = {"wrong_total": [], "figures": []}
    for line in (line for line in found if line not in named):
        if (under := _number_under(table, line)) is not None:
            table.set_aside(under, None)
            doubted["figures"].append(under)
        elif checks.agree(line, start) and label_of[line] in totals:
            table.set_aside(line, "totals")
            table.has_totals |= len(table.sheet.rows[line]) == len(table.columns)
        elif has_results(table, table.sheet.rows[line]):
            table.set_aside(line, None)
            doubted["wrong_total" if label_of[line] in totals else "figures"].append(line)
        start = position(line) if position(line) < last else start
    for key, lines in doubted.items():
        if lines:
            table.ask(key, *lines)


def _number_under(table: FoundTable, line: Line) -> Line | None:
    """A label that stands alone may have its number below it, and not beside it."""
    row = table.sheet.rows[line]
    under = next((each for each in table.rows if position(each) > position(line)), None)
    if under is None or has_results(table, row) or len(table.rows) < 2:
        return None
    return under if table.sheet.rows[under].keys() == row.keys() else None


def _labels(table: FoundTable) -> dict[Line, str]:
    """Each row's first cell, or its name where a number or a date comes first. A form writes no totals."""
    rows = table.sheet.rows
    labels = {line: next(iter(rows[line].values())) for line in table.rows}
    for column in (table.having("name") or ([] if table.having("index") else table.having("team")))[:1]:
        for line, name in table.sheet.columns[column].items():
            if line in labels and not labels[line][0].isalpha() and not _has_time_of_day(rows[line]):
                labels[line] = name
    return labels


def _has_time_of_day(row: Cells) -> bool:
    return any(":" in text and is_moment(text) for text in row.values())


class _Checks:
    def __init__(self, table: FoundTable) -> None:
        self.table = table
        self.of_column = cache(self._of_column)

    def _of_column(self, column: Line, start: int, end: int) -> list[float]:
        cells = self.table.sheet.columns[column]
        rows = [r for r in self.table.rows if r in cells] if not end else _between(self.table, start, end)
        texts = [cells[row] for row in rows if number(cells.get(row, "")) is not None]
        return list(summaries(figures(texts)).values())

    def _of_table(self) -> list[float]:
        """What a table of counts adds up to, and the mean of everything."""
        table = self.table
        lead, *others = [figures(table.texts(column)) for column in table.columns]
        found = [1.0, 100.0, *summaries([x for column in others for x in column if x]).values()]
        for counts in others:
            weighted = sum(count * value for count, value in zip(counts, lead, strict=True))
            found += [weighted, weighted / (sum(counts) or 1), sum(counts)]
        return found

    def agree(self, line: Line, start: int) -> bool:
        unmatched = [
            text
            for column, text in self.table.sheet.rows[line].items()
            if number(text) is not None
            and not any(shows(text, exact) for exact in self.of_column(column, 0, 0))
            and not any(shows(text, exact) for exact in self.of_column(column, start, position(line)))
        ]
        others = self._of_table() if unmatched else []
        return all(any(shows(text, exact) for exact in others) for text in unmatched)


def _between(table: FoundTable, start: int, end: int) -> list[Line]:
    return [row for row in table.rows if start < position(row) < end]


def _is_after_gap(table: FoundTable, line: Line) -> bool:
    return (
        line - 1 if isinstance(line, int) else letters(max(position(line) - 2, 0))
    ) not in table.sheet.rows


def _is_set_apart(table: FoundTable, above: list[Line], line: Line) -> bool:
    """In a sheet where every other row is empty, a gap says nothing."""
    return _is_after_gap(table, line) and not _is_after_gap(table, above[-1])


def drop_odd_rows(table: FoundTable) -> None:
    """Rows at the foot that are unlike the others, or are worked out from them, whatever their label."""
    if table.options.totals and len(table.rows) > 1 and not table.explained & set(_below(table)):
        table.set_aside(table.rows[-1], "totals")
    if table.is_form:
        _doubt_rows_without_time(table)
        return
    foot = [row for row in table.rows if any(c in table.sheet.rows[row] for c in table.columns[:99])]
    if len(foot) > 2 and table.labels and _have_other_labels(table, foot[1:], foot[:1]):
        table.ask("odd_row", foot[0])
    for size in range(min(_LAST, len(foot) - 2), 0, -1):
        above, below = foot[:-size], foot[-size:]
        if (size == 1 or _stand_out(table, above, below)) and _settle(table, above, below):
            return
    if table.numbering is not None:
        numbers = table.sheet.columns[table.numbering]
        last = next((row for row in reversed(foot) if _is_numbered(numbers.get(row, ""))), table.rows[-1])
        for row in [row for row in foot if not _is_numbered(numbers.get(row, ""))][:_LAST]:
            if position(row) > position(last) or row in numbers:
                table.set_aside(row, None)
            table.ask("odd_row", row)


def _is_numbered(text: str) -> bool:
    return number(text) is not None or text == NO_ORDER


def _below(table: FoundTable) -> list[Line]:
    return [row for row in table.sheet.rows if position(row) > position(table.rows[-1])]


def _doubt_rows_without_time(table: FoundTable) -> None:
    for line in table.rows[-_LAST:]:
        row = table.sheet.rows[line]
        stamp = row.get(table.time or 0, "")
        if has_results(table, row) and not (stamp[:1].isdigit() or is_moment(stamp)):
            table.set_aside(line, None)
            table.ask("odd_row", line)


def _settle(table: FoundTable, above: list[Line], below: list[Line]) -> bool:
    """Whether the rows below were set aside, with a note or with a question."""
    last = table.sheet.rows[below[0]]
    if table.numbering is not None and _is_numbered(last.get(table.numbering, "")):
        return False
    if isinstance(table.possible.find(last.get(table.columns[0], "")), str):
        return False  # No statistic is labelled with a result.
    kinds = [_statistics_in(table, above, row) for row in below]
    cells = [last[column] for column in table.columns if column in last]
    is_possible = all(table.possible.find(text) is not None for text in cells)
    is_bare = not any(label in last for label in table.labels)
    if is_bare and table.options.totals is not None and not _have_other_labels(table, above, below):
        return False
    is_odd = _stand_out(table, above, below)
    has_no_value = table.columns[0] not in last and bool(table.having("count"))
    is_sure = is_bare and (not is_possible or has_no_value or table.numbering is not None)
    if len(below) == 1 and is_sure and {"sum", "mean"} & kinds[0]:
        table.set_aside(below[0], "totals")
        return True
    # The more columns agree, the less it is chance.
    is_telling = (
        "exact mean" in kinds[0] or ("size" in kinds[0] and not is_bare) or len(cells) > (2 if is_bare else 1)
    )
    is_exact = ("sum" in kinds[0] or (len(above) > 2 and is_telling)) and not _is_regular(table, above, last)
    is_marked = is_odd and (all(kinds) or _have_other_labels(table, above, below))
    is_unnamed_foot = len(above) > 2 >= len(below)
    if _is_set_apart(table, above, below[0]):
        is_marked |= is_unnamed_foot if is_bare else not _is_regular(table, above, last)
    if not is_marked and not (len(below) == 1 and kinds[0] and is_exact):
        return False
    for row in below:
        table.set_aside(row, None)
    table.ask("figures" if all(kinds) else "odd_row", *below, by="totals" if is_bare else None)
    return True


def _is_regular(table: FoundTable, above: list[Line], row: Cells) -> bool:
    """Whether its name is one from above, or goes on with their series."""
    for label in (label for label in table.labels if label in row):
        names = {table.sheet.columns[label].get(line, "") for line in above}
        if row[label] in names or set(map(stem_of, names)) == {stem_of(row[label])}:
            return not is_phrase(row[label]) or row[label] in names
    return False


def _statistics_in(table: FoundTable, above: list[Line], line: Line) -> set[str]:
    """The statistics of the rows above that every number in this row agrees with."""
    common: set[str] | None = None
    for column in table.columns:
        cells = table.sheet.columns[column]
        if (shown := number(cells.get(line, ""))) is None:
            continue
        texts = [cells[row] for row in above if row in cells]
        known = summaries(figures([text for text in texts if number(text) is not None]))
        kinds = {kind for kind, exact in known.items() if len(texts) > 1 and shows(cells[line], exact)}
        kinds &= {"sum", "size"} if known.get("range") == 0 and len(texts) > 5 else kinds
        kinds |= {"exact mean"} if "mean" in kinds and shown == known["mean"] else set()
        if not (common := kinds if common is None else common & kinds):
            break
    return common or set()


def _stand_out(table: FoundTable, above: list[Line], below: list[Line]) -> bool:
    if _have_other_labels(table, above, below):
        return True
    if _is_set_apart(table, above, below[0]) and len(above) > 2:
        return True
    for label in table.labels:
        cells = table.sheet.columns[label]
        names = Counter(cells.get(row, "") for row in above)
        if "" not in names and all(row not in cells for row in below):
            return True
        stems = {stem_of(name) for name in names}
        is_regular = len(stems) == 1 or min(names.values()) > 1
        if is_regular and all(stem_of(cells.get(row, "")) not in stems for row in below):
            return True
    return False


def _have_other_labels(table: FoundTable, above: list[Line], below: list[Line]) -> bool:
    """Whether each has words where the rows above have a number, a name or nothing."""
    for column in [*table.labels, *([] if table.numbering is None else [table.numbering]), table.columns[0]]:
        cells = table.sheet.columns[column]
        texts = [cells.get(row, "") for row in below]
        if not all(text and not table.possible.holds_results(text) and not is_absent(text) for text in texts):
            continue
        names = {cells.get(row, "") for row in above}
        if column not in table.labels:
            if column == table.numbering or len(table.columns) > 1:
                return True
        elif names == {""} or (all(map(_is_no_name, texts)) and not any(map(_is_no_name, names))):
            return True
        elif len(names) > 1 and len(stems := set(map(stem_of, names))) == 1:
            return not stems & set(map(stem_of, texts))
    return False


def _is_no_name(label: str) -> bool:
    return is_phrase(label) or any(sign in label for sign in ":=<>≤≥%#")
