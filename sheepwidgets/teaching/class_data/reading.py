"""From a path, pasted text or Python's own lists to a class's results."""

import os
import re
from collections.abc import Iterable, Mapping, Set
from pathlib import Path
from typing import Any

from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.core.files import as_path, decode
from sheepwidgets.teaching.class_data.cells import rows_of_text, tidy
from sheepwidgets.teaching.class_data.layouts import LAYOUTS, read_table
from sheepwidgets.teaching.class_data.problems import MOST_BYTES, MOST_RESULTS, WORDS, Options, bad
from sheepwidgets.teaching.class_data.results import UNNAMED, ClassResults, group_name, pooled
from sheepwidgets.teaching.class_data.table import find_table
from sheepwidgets.teaching.class_data.values import Possible
from sheepwidgets.teaching.class_data.xlsx import rows_of_xlsx
from sheepwidgets.words import clipped

_FILE_NAME = re.compile(r".*\.[A-Za-z]\w{1,6}|[~./\\].*[A-Za-z].*")


def read_class_data(
    source: str | os.PathLike[str],
    variable: object = None,
    *,
    layout: str | None = None,
    header: bool | None = None,
    numbered: bool | None = None,
    totals: bool | None = None,
    separator: str | None = None,
    sheet: str | None = None,
) -> ClassResults:
    """Read a class's results from a CSV or xlsx file, or from pasted text.

    With a `variable`, such as `sw.dice("2d6").total`, a result that cannot occur is refused.
    The options are for a file that reads in two ways: the `BadFile` says which one to pass.
    """
    if layout not in (None, *LAYOUTS):
        raise ValueError(f"There is no layout {quoted(layout)}. Use one of {', '.join(map(repr, LAYOUTS))}.")
    if separator not in (None, ",", ";", "\t", "|", " "):
        raise ValueError(f"separator is ',', ';', '\\t', '|' or ' ', not {quoted(separator)}.")
    for name, flag in {"header": header, "numbered": numbered, "totals": totals}.items():
        if not isinstance(flag, bool | None):
            raise TypeError(f"{name} is True or False, not {quoted(flag)}.")
    if not isinstance(sheet, str | None):
        raise TypeError(f"sheet is the name of a sheet, not {quoted(sheet)}.")
    options = Options(layout, header, numbered, totals, separator, sheet)
    return from_source(source, Possible(variable, "read_class_data"), options)


def from_source(source: object, possible: Possible, options: Options) -> ClassResults:
    if isinstance(source, str) and not _is_path(source):
        return from_text(source, possible, options)
    path = as_path(source, "The source, unless it is pasted text,")
    return from_file(_bytes_of(path), path.name, possible, options)


def from_text(text: str, possible: Possible, options: Options) -> ClassResults:
    return read_table(find_table(rows_of_text(text, options, whole=possible.is_whole), possible, options))


def from_file(data: bytes, name: str, possible: Possible, options: Options) -> ClassResults:
    if len(data) > MOST_BYTES:
        raise bad("bytes", most=MOST_BYTES // 10**6)
    if data.startswith(b"PK\3\4"):
        return read_table(find_table(rows_of_xlsx(data, clipped(name), options.sheet), possible, options))
    try:
        text = decode(data, name, MOST_BYTES)
    except BadFile:
        raise bad("kind", name=clipped(name)) from None
    return from_text(text, possible, options)


def from_anything(data: object, possible: Possible) -> ClassResults:
    if data is None:
        return pooled({})
    if isinstance(data, str | os.PathLike):
        return from_source(data, possible, Options())
    known = data if isinstance(data, ClassResults) else None
    lists = known.groups if known else data if isinstance(data, Mapping) else {UNNAMED: data}
    groups: dict[str, list[Any]] = {}
    for key, values in lists.items():
        if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
            raise TypeError(f"Give a path, text, a list of results or a dict of lists, not {quoted(values)}.")
        name = group_name(str(key), quoted(key))
        if name in groups:
            raise bad("twice", cell=quoted(key), text=name)
        groups[name] = from_items(values, name, possible)
    return pooled(groups, known._notes if known else (), known.unordered if known else ())


def from_items(items: Iterable[object], name: str, possible: Possible) -> list[Any]:
    values = []
    for n, item in enumerate(items, 1):
        if n > MOST_RESULTS:
            raise bad("results", most=MOST_RESULTS)
        values.append(possible.read_at(tidy(str(item)), WORDS("place.item", n=n, name=name)))
    return values


def _is_path(text: str) -> bool:
    one_line = len(text) < 4096 and "\n" not in text and "\r" not in text
    return one_line and (bool(_FILE_NAME.fullmatch(text)) or os.path.isfile(text))  # noqa: PTH113 (never raises)


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError):
        raise bad("file", name=clipped(str(path), 200)) from None
