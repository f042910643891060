"""What the columns that are left hold: results, counts or dice. Several go together only on evidence."""

from collections.abc import Sequence
from statistics import fmean

from sheepwidgets.class_data.arithmetic import figures, from_counts, is_numbering, shows
from sheepwidgets.class_data.headings import folded, is_absent, is_series, role_of, says_totals
from sheepwidgets.class_data.problems import WORDS
from sheepwidgets.class_data.sheet import Line, name_of, place
from sheepwidgets.class_data.table import FoundTable, SheetDoubt
from sheepwidgets.class_data.values import items_in, number, rank
from sheepwidgets.probability.experiments import Roll
from sheepwidgets.words import clipped

_MOST_COMPARED = 70


def layout_of(table: FoundTable) -> tuple[str, Line | None]:
    """The layout, and the column of values if it is counts. Narrows the table's columns to those to read."""
    wanted = table.options.layout
    if wanted in ("dice", "dice-rows") or (wanted is None and _is_dice(table)):
        _keep_dice(table)
        return "dice", None
    if len(table.columns) > 1 and (wanted == "counts" or (wanted is None and _is_counts(table))):
        return "counts", _keep_counts(table)
    _keep_results(table)
    return "counts" if wanted == "counts" else "results", None


def _are_alike(table: FoundTable) -> bool:
    return is_series([table.heading(column) for column in table.columns])


def _drop_row_totals(table: FoundTable) -> bool:
    """Whether some column is the sum or the mean of the others, which also shows that they are alike."""
    labelled = [c for c in table.columns if says_totals(table.heading(c)) and table.role(c) != "nth"]
    totals = labelled or ([] if _are_alike(table) or len(table.rows) < 3 else table.columns[-1:])
    parts = [column for column in table.columns if column not in totals[:9]]
    if not totals or len(parts) < 2:
        return False
    cells = zip(*map(table.texts, parts), strict=True)
    rows = [figures([text for text in row if number(text) is not None]) for row in cells]
    found = False
    for column in totals[:9]:
        shown = [(text, row) for text, row in zip(table.texts(column), rows, strict=True) if text and row]
        if any(
            all(shows(text, work(row)) for text, row in shown) for work in (sum, fmean)[: 1 + bool(labelled)]
        ):
            table.set_aside(column, "totals")
            found = True
    return found


def _keep_results(table: FoundTable) -> None:
    if len(table.columns) == 1:
        [column] = table.columns
        if table.role(column) in ("count", "share", "other", "index", "time", "remark", "team", "name"):
            table.ask("not_results", column)
        elif not table.is_form and _is_unfilled(table, column):
            table.ask("unfilled", column)
        return
    is_summed = _drop_row_totals(table)
    if _are_alike(table) or (table.header is None and len(table.rows) == 1):
        if (
            _fit_dice(table, table.columns)
            and not table.having("named")
            and table.header is not None
            and table.options.layout is None
        ):
            table.ask_layout("dice", *table.columns)
        return
    are_names = all(table.heading(c) and table.role(c) in (None, "named") for c in table.columns)
    is_footed = table.numbering is not None and table.has_totals
    if are_names and (is_summed or is_footed) and not _fit_dice(table, table.columns):
        return
    headed = [c for c in table.columns if table.heading(c)] or table.columns
    likely = [c for c in headed if table.role(c) not in ("other", "share", "remark")] or headed
    likely = [c for c in likely if _may_be_results(table, c)] or likely
    series = [c for c in likely if table.role(c) in ("nth", "named")]
    known = [c for c in likely if table.role(c) == "value"] or [c for c in likely if table.role(c) == "roll"]
    table.columns = series if len(series) > 1 else known or likely
    if len(table.columns) > 1:
        table.ask("alike", *table.columns, by="layout")
        if table.possible.is_open and not table.possible.values and are_names:
            table.ask("unlisted", *table.columns, by="layout")


def _is_unfilled(table: FoundTable, column: Line) -> bool:
    """Whether these are the values or the roll numbers of a template that nobody has filled in."""
    empty = [c for c in table.sheet.columns if c != column and table.heading(c) and not _has_any(table, c)]
    roles, texts = set(map(table.role, empty)), table.filled(column)
    if is_numbering(texts) and (bool(empty) or len(set(texts)) == len(texts) > 5):
        return True
    if table.role(column) == "die" and "die" in roles:
        return _fit_dice(table, [column, *(c for c in empty if table.role(c) == "die")])
    return "count" in roles or ("value" in roles and table.role(column) not in ("value", "named", "nth"))


def _has_any(table: FoundTable, column: Line) -> bool:
    return any(not is_absent(text) for text in set(table.texts(column)))


def _may_be_results(table: FoundTable, column: Line) -> bool:
    items = [
        item
        for text in table.filled(column)[:200]
        if not is_absent(text)
        for item in table.possible.items(text)
    ]
    return 2 * sum(table.possible.find(item) is not None for item in items) >= len(items)


# Dice


def _fit_dice(table: FoundTable, columns: Sequence[Line]) -> bool:
    roll = table.possible.series
    if not isinstance(roll, Roll) or not 1 < len(columns) == roll.length:
        return False
    faces = {number(text) for column in columns for text in set(table.filled(column))}
    return all(isinstance(face, int) and 0 < face <= max(roll.sides) for face in faces)


def _is_dice(table: FoundTable) -> bool:
    roll = table.possible.series
    if isinstance(roll, Roll) and roll.length == 1:
        return False
    if len(table.having("die")) > 1:
        return True
    if len(table.columns) == 1 and isinstance(roll, Roll):
        texts = set(table.filled(table.columns[0]))
        lists = [items_in(text) if table.possible.find(text) is None else [text] for text in texts]
        faces = {number(item) for items in lists for item in items}
        if (
            set(map(len, lists)) == {roll.length}
            and any(map(table.possible.is_list, texts))
            and faces <= set(range(1, max(roll.sides) + 1))
        ):
            table.ask_layout("dice", *table.columns)
            return True
    if table.having("count", "named") or len(table.columns) > _MOST_COMPARED:
        return False
    for total in dict.fromkeys([*table.having("value"), table.columns[-1]]):
        dice = [column for column in table.columns if column != total and table.role(column) != "other"]
        if _fit_dice(table, dice) and _wrong_total(table, dice, total) is None:
            if len(table.rows) < 2 and table.role(total) != "value":
                table.ask_layout("dice", *dice)
            table.columns = dice
            table.set_aside(total, "checked")
            return True
    is_unheaded = table.header is None and len(table.rows) > 1
    if (is_unheaded or not table.having("value", "other")) and _fit_dice(table, table.columns):
        if len(table.rows) < 3 or is_numbering(table.texts(table.columns[0])):
            return False
        table.ask_layout("dice", *table.columns)
        return True
    return False


def _keep_dice(table: FoundTable) -> None:
    dice = table.having("die") if len(table.having("die")) > 1 else []
    dice = dice or [column for column in table.columns if table.role(column) != "value"] or table.columns
    for total in [column for column in table.having("value") if column not in dice][:_MOST_COMPARED]:
        size = table.possible.series.length if isinstance(table.possible.series, Roll) else len(dice)
        before = [column for column in table.columns[: table.columns.index(total)] if column in dice]
        doubt = _wrong_total(table, before[-size:] or dice[:size], total)
        table.set_aside(total, None if doubt else "checked")
        table.doubts += [doubt] if doubt else []
    table.columns = dice


def _wrong_total(table: FoundTable, dice: list[Line], total: Line) -> SheetDoubt | None:
    """A column beside the dice may give their sum, or the result that they make."""
    agreed = set()
    for row, *texts in zip(table.rows, table.texts(total), *map(table.texts, dice), strict=True):
        stated, *faces = texts
        if tuple(texts) in agreed or number(stated) is None or (stated == "0" and not any(faces)):
            continue
        added = sum(number(face) or 0 for face in faces)
        if number(stated) != added and not table.possible.is_made_by(stated, faces):
            text = WORDS("doubt.sum", cell=place(row, total), text=clipped(stated), total=str(added))
            return SheetDoubt(text, (total,), ("rows", "columns"))
        agreed.add(tuple(texts))
    return None


# Counts


def _values_column(table: FoundTable) -> Line:
    others = [column for column in table.columns if table.role(column) not in ("count", "share")]
    return (others or table.columns)[0]


def _is_counts(table: FoundTable) -> bool:
    lead = _values_column(table)
    if table.having("count", "share") and table.role(lead) not in ("count", "share", "named", "nth"):
        return not table.is_form or bool(table.having("count"))
    if lead == table.listed:
        table.ask_layout("counts", lead)
        return True
    if table.role(lead) in ("named", "nth", "other") or table.is_form or table.labels:
        return False
    values = [table.possible.find(text) for text in table.texts(lead)]
    if None in values or not 1 < len(values) == len(set(values)):
        return False
    is_rising = not table.possible.is_numeric or values == sorted(
        values, key=rank, reverse=len(values) > 4 and rank(values[0]) > rank(values[1])
    )
    others = table.columns[1:_MOST_COMPARED]
    if table.role(lead) == "value" and len(others) > 1 and table.having("named"):
        if not is_rising:
            table.ask_layout("counts", lead)
        return True
    is_long = len(values) > (2 if table.role(lead) == "value" or is_numbering(table.texts(lead)) else 4)
    if not is_rising or not (is_long or not all(_may_be_results(table, column) for column in others)):
        return False
    if table.role(lead) != "value" or not (len(others) > 2 and says_totals(table.heading(others[-1]))):
        table.ask_layout("counts", lead)
    return True


def _keep_counts(table: FoundTable) -> Line:
    given = table.options.chosen("values", table.sheet)
    lead = given[0] if given and given[0] in table.columns else _values_column(table)
    table.set_aside(lead, None)
    is_summed = not table.having("count") and _drop_row_totals(table)
    if not _are_alike(table):
        _drop_shares(table, lead)
    if counts := table.having("count"):
        table.columns = [column for column in counts if not _may_be_shares(table, column)] or counts
    elif others := [c for c in table.columns if table.role(c) not in ("share", "other")]:
        table.columns = others
    first = table.columns[0]
    is_hundred = abs(sum(figures(table.texts(first))) - 100) <= 2
    if table.role(first) == "share" or (is_hundred and _may_be_shares(table, first)):
        table.ask("shares", first)
    elif len(table.columns) > 1 and not (
        is_summed or (lead == table.listed and _are_named(table)) or _are_alike(table) or table.upper
    ):
        table.ask("alike", *table.columns, by="layout")
    elif (table.options.layout is None and table.role(first) != "count" and len(table.columns) == 1) or (
        _has_one_row_each(table) and set(table.filled(first)) != {"1"}
    ):
        table.ask_layout("counts", lead)
    if table.role(lead) in ("other", "team", "name"):
        table.ask("not_results", lead)
    table.notes.append(WORDS("note.values", line=name_of(lead)))
    return lead


def _are_named(table: FoundTable) -> bool:
    """Whether a heading such as Group says that these counts of words are each a group's."""
    return not table.possible.is_numeric and role_of(table.heading(table.listed or 0)) in ("team", "name")


def _may_be_shares(table: FoundTable, column: Line) -> bool:
    """A frequency is a count in English, but in France a fréquence is a share."""
    return folded(table.heading(column)).startswith("frequence")


def _has_one_row_each(table: FoundTable) -> bool:
    """Then a "Number of rolls" is more likely to be about the pupil than about the value."""
    names = [table.filled(column) for column in table.labels if table.role(column) in ("team", "name")]
    return table.is_form or any(len(set(each)) == len(each) == len(table.rows) > 1 for each in names)


def _drop_shares(table: FoundTable, lead: Line) -> None:
    """Set aside each column that can be worked out from a column of counts."""

    def doubtfulness(column: Line) -> tuple[bool, ...]:
        is_whole = all(text.isdecimal() for text in table.filled(column))
        role = table.role(column)
        return not is_whole, role == "share", _may_be_shares(table, column), role != "count"

    if len(table.columns) > _MOST_COMPARED or len(table.rows) > 2000:
        return
    values = table.texts(lead)
    chances = [float(table.possible.chances.get(table.possible.find(text), 0)) for text in values]
    worked: list[list[float]] = []
    summed = [0.0] * len(values)
    for column in sorted(table.columns, key=doubtfulness):
        texts = table.texts(column)
        known = [*worked, *from_counts(summed, figures(values), chances)] if worked else []
        # Shares that are all rounded to 0 or 1 could be anybody's counts.
        if table.role(column) not in ("share", "other") and all(text.isdecimal() for text in texts if text):
            known = [exact for exact in known if max(exact) > 1]
        # Beside two or three words, a group's counts often agree with some formula by chance.
        is_group = not table.possible.is_numeric and table.role(column) is None
        is_group = table.role(column) == "named" or (is_group and all(map(str.isdecimal, texts)))
        if not is_group and any(_all_show(texts, exact) for exact in known):
            table.set_aside(column, "shares")
        else:
            summed = [a + b for a, b in zip(summed, figures(texts), strict=True)]
            worked += from_counts(figures(texts), figures(values), chances)
            # Of 100 rolls, the percentages equal the counts. Of another group, equal counts are still counts.
            worked = [exact for exact in worked if exact != figures(texts) or table.having("count")]


def _all_show(texts: list[str], exact: list[float]) -> bool:
    return all(shows(text or "0", x) for text, x in zip(texts, exact, strict=True))
