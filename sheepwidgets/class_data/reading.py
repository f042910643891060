"""From a path, pasted text or Python's own lists to a class's results."""

import os
import re
from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from sheepwidgets.class_data.cells import sheet_of_text, tidy
from sheepwidgets.class_data.guess import Guess, guess
from sheepwidgets.class_data.options import Lines, ReadOptions, arguments
from sheepwidgets.class_data.pooling import Pool, pool
from sheepwidgets.class_data.problems import MOST_BYTES, MOST_RESULTS, WORDS, bad
from sheepwidgets.class_data.results import UNNAMED, ClassResults, group_name, pooled
from sheepwidgets.class_data.sheet import Line, Sheet
from sheepwidgets.class_data.spellings import spelled_alike
from sheepwidgets.class_data.spreadsheets import sheet_of_file
from sheepwidgets.class_data.values import UNSAVED, Possible, number
from sheepwidgets.class_data.vocabulary import words_in
from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.core.files import as_path, decode
from sheepwidgets.words import Joined, clipped
from sheepwidgets.words.refusals import WrongKind

_FLAGS = ("header", "numbered", "totals")
_FILE_NAME = re.compile(r".*\.[A-Za-z]\w{1,6}|[~./\\].*[A-Za-z].*")


class Unsure(BadFile):
    """The sheet needs a person's eye. Python says what to write; the widget shows the sheet."""

    def __init__(self, sheet: Sheet, guessed: Guess, found: Pool, possible: Possible) -> None:
        self.sheet, self.guessed, self.possible = sheet, guessed, possible
        said = [doubt.text for doubt in guessed.doubts[:3]] + ([found.problem] if found.problem else [])
        choice = replace(guessed.choice, skip=guessed.choice.skip | set(found.faults))
        if guessed.doubts and not found.refusal and found.size:
            said.append(WORDS("doubt.write", n=found.size, arguments=arguments(choice, sheet)))
        elif guessed.doubts:
            said.append(WORDS("doubt.correct", arguments=arguments(guessed.choice, sheet)))
        elif found.size and 0 < len(found.faults) < 9 and not _has_unsaved(sheet):
            said.append(WORDS("doubt.skip", cells=", ".join(sorted(choice.skip))))
        others = [name for doubt in guessed.doubts[:3] for name in doubt.options if name in _FLAGS]
        said += [WORDS("doubt.flag", name=name) for name in dict.fromkeys(others)]
        super().__init__(Joined(said))


def _has_unsaved(sheet: Sheet) -> bool:
    return any(UNSAVED in row.values() for row in sheet.rows.values())


def read_class_data(
    source: str | os.PathLike[str],
    variable: object = None,
    *,
    layout: str | None = None,
    rows: Lines | None = None,
    columns: Lines | None = None,
    groups: Lines | None = None,
    values: Line | None = None,
    skip: str | Iterable[str] | None = None,
    header: bool | None = None,
    numbered: bool | None = None,
    totals: bool | None = None,
    separator: str | None = None,
    sheet: str | None = None,
) -> ClassResults:
    """Read a class's results. If the sheet leaves a doubt, `BadFile` gives our guess as arguments to pass.

    Args:
        source: The path of a CSV, xlsx or ods file, or pasted text.
        variable: What was measured, such as `sw.dice("2d6").total`, or a list of the results that can
            occur. Any other result is refused. With None, the results are the numbers or words found.
        layout: "columns", "rows", "counts", "dice" or "dice-rows".
        rows: The rows of results, counts or dice, by the sheet's numbers: "2-13, 15", or a list.
        columns: Their columns, by the sheet's letters: "B-D", or a list.
        groups: The column ("A") or the row (1) that names the groups. False for none.
        values: For counts, the column or the row of values.
        skip: Single cells to leave out, such as "B4, C7".
        header: Whether the first row holds headings, even if they are 1, 2, 3.
        numbered: Whether the first column of numbers counts the rolls.
        totals: Whether a last row with no label holds totals.
        separator: "," if 3,5 is two numbers, and ";" if it is one.
        sheet: The sheet to read. Otherwise hidden sheets, and sheets of words alone, are passed over.

    Examples:
        >>> sw.read_class_data("7 4 9 12", sw.dice("2d6").total).values
        [7, 4, 9, 12]
    """
    options = ReadOptions(
        layout, rows, columns, groups, values, skip, header, numbered, totals, separator, sheet
    )
    return from_source(source, Possible(variable, "read_class_data"), options)


def from_source(source: object, possible: Possible, options: ReadOptions) -> ClassResults:
    if isinstance(source, str) and not _is_path(source):
        return from_text(source, possible, options)
    if not isinstance(source, str | os.PathLike):
        raise WrongKind(WORDS("option.source", given=quoted(source)))
    path = as_path(source, "source")
    return from_file(_bytes_of(path), path.name, possible, options)


def from_text(text: str, possible: Possible, options: ReadOptions) -> ClassResults:
    return _from_sheet(sheet_of_text(text, options.separator, whole=possible.is_whole), possible, options)


def from_file(data: bytes, name: str, possible: Possible, options: ReadOptions) -> ClassResults:
    if len(data) > MOST_BYTES:
        raise bad("bytes", most=MOST_BYTES // 10**6)
    if data.startswith(b"PK\3\4"):
        return _from_sheet(sheet_of_file(data, clipped(name), options.sheet, possible), possible, options)
    try:
        text = decode(data, name, MOST_BYTES)
    except BadFile:
        raise bad("kind", name=clipped(name)) from None
    return from_text(text, possible, options)


def _from_sheet(sheet: Sheet, possible: Possible, options: ReadOptions) -> ClassResults:
    if possible.takes_new_words:
        possible = possible.having([*possible.values, *words_in(sheet, header=options.header)])
    guessed = guess(sheet, possible, options)
    found = pool(sheet, guessed.choice, possible)
    if guessed.doubts or found.problem:
        raise Unsure(sheet, guessed, found, possible)
    return found.results(guessed.choice, guessed.notes)


def from_anything(data: object, possible: Possible) -> ClassResults:
    if data is None:
        return pooled({})
    if isinstance(data, str | os.PathLike):
        return from_source(data, possible, ReadOptions())
    known = data if isinstance(data, ClassResults) else None
    lists = known.groups if known else data if isinstance(data, Mapping) else {UNNAMED: data}
    groups: dict[str, list[Any]] = {}
    for key, values in lists.items():
        if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
            raise WrongKind(WORDS("option.data", given=quoted(values)))
        name = group_name(str(key), quoted(key))
        if name in groups:
            raise bad("twice", cell=quoted(key), text=name)
        groups[name] = from_items(values, name, possible)
    groups = spelled_alike(groups) if possible.is_open else groups
    return pooled(groups, known.remarks if known else (), known.unordered if known else ())


def from_items(items: Iterable[object], name: str, possible: Possible) -> list[Any]:
    texts = [tidy(str(item)) for item in islice(items, MOST_RESULTS + 1)]
    if len(texts) > MOST_RESULTS:
        raise bad("results", most=MOST_RESULTS)
    words = [text for text in texts if text and number(text) is None]
    if possible.takes_new_words and (possible.values or 2 * len(words) > len(texts)):
        possible = possible.having([*possible.values, *filter(None, texts)])
    return [possible.read_at(text, WORDS("place.item", n=n, name=name)) for n, text in enumerate(texts, 1)]


def _is_path(text: str) -> bool:
    one_line = len(text) < 4096 and "\n" not in text and "\r" not in text
    return one_line and (bool(_FILE_NAME.fullmatch(text)) or os.path.isfile(text))  # noqa: PTH113 (never raises)


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError):
        raise bad("file", name=clipped(str(path), 200)) from None
