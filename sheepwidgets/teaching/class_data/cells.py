"""From text or a workbook to rows of cells that know their place."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import decode
from sheepwidgets.teaching.class_data.headings import role_of
from sheepwidgets.teaching.class_data.problems import MOST_BYTES, MOST_CELLS, WORDS, Ambiguous, Options, bad

_INVISIBLE = dict.fromkeys([*range(9), *range(14, 28), 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
_DIGIT = re.compile(r"\d")
_XML_CELL = re.compile(rb"<(?:\w+:)?(?:c|row)[ >]")
_XML_FORMULA = re.compile(rb"<(?:\w+:)?f[\s/>]")
_QUOTED = re.compile(r'"[^"]*"')
_DECIMAL_COMMA = re.compile(r"[-−+]?\d+(,\d+)?")


class Cell(NamedTuple):
    row: int
    column: int
    text: str

    @property
    def place(self) -> str:
        """As a spreadsheet names it, such as B7."""
        return f"{letters(self.column)}{self.row}"


Row = dict[int, Cell]
"""The cells that hold something, by column. A row is never empty."""


def letters(column: int) -> str:
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)


def first(row: Row) -> Cell:
    return next(iter(row.values()))


def tidy(text: str) -> str:
    plain = text.encode(errors="replace").decode().translate(_INVISIBLE)
    return " ".join(unicodedata.normalize("NFC", plain).split())


def rows_of_file(data: bytes, name: str, options: Options, *, whole: bool) -> list[Row]:
    if len(data) > MOST_BYTES:
        raise bad("bytes", most=MOST_BYTES // 10**6)
    if data.startswith(b"PK\3\4"):
        return _rows_of_workbook(data, name, options.sheet)
    try:
        text = decode(data, name, MOST_BYTES)
    except BadFile:
        raise bad("kind", name=name) from None
    return rows_of_text(text, options, whole=whole)


def rows_of_text(text: str, options: Options, *, whole: bool) -> list[Row]:
    """`whole` says that no result has decimals, which settles what the comma in 3,5 means."""
    if len(text) > MOST_BYTES:
        raise bad("bytes", most=MOST_BYTES // 10**6)
    text, separator = text.lstrip("\ufeff").rstrip("\x1a"), options.separator
    text = re.sub(r"(?m)^```\w*\r?$", "", text)
    if declared := re.match(r'"?sep=([,;\t|])"?(?=[\r\n])', text):
        text, separator = text[declared.end() :], separator or declared[1]
    if max(map(text.count, "\r\n")) > MOST_CELLS:
        raise bad("cells", most=MOST_CELLS)
    separator = separator or _separator(text, whole=whole)
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True
    )
    lines: list[Sequence[Any]] = []
    try:
        for line in _within_limit(reader):
            lines.append(line)
    except csv.Error:
        raise bad("quote", row=len(lines) + 1) from None
    return _rows(lines)


def _separator(text: str, *, whole: bool) -> str:
    lines = [line.strip(" ") for line in _QUOTED.sub("x", text).splitlines() if line.strip()]
    numeric = list(filter(_DIGIT.search, lines)) or lines
    for mark in "\t;|":
        if sum(mark in line for line in lines) >= 2 or (numeric and mark in numeric[-1]):
            return mark
    different = dict.fromkeys(lines)
    figures = [line for line in different if not any(map(str.isalpha, line))]
    with_comma = [line for line in figures if "," in line]
    headed = any("," in line for line in different if any(map(str.isalpha, line)))
    if any(role_of(line) in ("value", "roll") for line in lines[:5]) and with_comma and not headed:
        if all(map(_DECIMAL_COMMA.fullmatch, figures)):
            return ";"
    elif with_comma and not headed and all(map(_DECIMAL_COMMA.fullmatch, figures)):
        if whole and all(re.search(",0+$", line) for line in with_comma):
            return ";"
        if not whole:
            raise Ambiguous(WORDS("doubt.comma", text=with_comma[0][:40]), "separator", [",", ";"])
    spaced = any(re.search(r"\d +[-−]?\d", line) for line in figures)
    return " " if spaced and not with_comma else ","


def _within_limit(lines: Iterable[Sequence[Any]]) -> Iterator[Sequence[Any]]:
    size = 0
    for line in lines:
        size += len(line) + 1
        if size > MOST_CELLS:
            raise bad("cells", most=MOST_CELLS)
        yield line


def _rows(lines: Iterable[Sequence[Any]]) -> list[Row]:
    rows, tidied = [], cache(tidy)
    for number, line in enumerate(lines, 1):
        texts = map(tidied, map(_written, line))
        if row := {column: Cell(number, column, text) for column, text in enumerate(texts) if text}:
            rows.append(row)
    return rows


def _written(value: object) -> str:
    if isinstance(value, float):
        # A fourth decimal keeps 1.125 from looking like a number with a thousands mark.
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.15g}")
    return "" if value is None else str(value)


def _rows_of_workbook(data: bytes, name: str, sheet: str | None) -> list[Row]:
    try:
        import openpyxl
    except ImportError:
        raise bad("openpyxl") from None

    def sheets(*, computed: bool) -> dict[str, list[Row]]:
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=computed)
        for page in book.worksheets:
            page.reset_dimensions()  # some programs state a size smaller than the data
        pages = [page for page in book.worksheets if sheet in (None, page.title) or sheet not in book]
        found = {page.title: _rows(_within_limit(page.iter_rows(values_only=True))) for page in pages}
        return {title: rows for title, rows in found.items() if rows}

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > 5 * MOST_BYTES:
                raise bad("cells", most=MOST_CELLS)
            # openpyxl would take seconds to reach the limit.
            parts = [archive.read(part) for part in archive.namelist() if part.endswith(".xml")]
            if sheet is None and any(len(_XML_CELL.findall(part)) > MOST_CELLS for part in parts):
                raise bad("cells", most=MOST_CELLS)
        with warnings.catch_warnings(action="ignore"):
            written = sheets(computed=False)
            computed = sheets(computed=True) if any(map(_XML_FORMULA.search, parts)) else written
    except BadFile:
        raise
    except Exception:  # openpyxl lets through whatever its zip and XML readers raise
        raise bad("kind", name=name) from None
    if not written:
        return []
    if sheet not in written and (sheet is not None or len(written) > 1):
        raise Ambiguous(WORDS("doubt.sheet"), "sheet", list(written)[:12])
    title = sheet or next(iter(written))
    rows = computed.get(title, [])
    known = {(cell.row, cell.column) for row in rows for cell in row.values()}
    for cell in (cell for row in written[title] for cell in row.values()):
        if (cell.row, cell.column) not in known and '""' not in cell.text:
            raise bad("formula", cell=cell.place)
    return rows
