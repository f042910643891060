"""From CSV or pasted text to a sheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from sheepwidgets.class_data.headings import role_of
from sheepwidgets.class_data.problems import MOST_BYTES, MOST_CELLS, WORDS, Ambiguous, bad
from sheepwidgets.class_data.sheet import Sheet, sheet_of

_INVISIBLE = dict.fromkeys([*range(9), *range(14, 28), 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
_DIGIT = re.compile(r"\d")
_LINE_END = re.compile(r"[\r\n]")
_QUOTED = re.compile(r'"[^"]*"')
_DECIMAL_COMMA = re.compile(r"[-−+]?\d+(,\d+)?")


def tidy(text: str) -> str:
    if text.isascii() and text.isalnum():
        return text
    plain = text.encode(errors="replace").decode().translate(_INVISIBLE)
    return " ".join(unicodedata.normalize("NFC", plain).split())


def sheet_of_text(text: str, separator: str | None, *, whole: bool) -> Sheet:
    """`whole` says that no result has decimals, which settles what the comma in 3,5 means."""
    if len(text) > MOST_BYTES:
        raise bad("bytes", most=MOST_BYTES // 10**6)
    text = text.lstrip("\ufeff").rstrip("\x1a")
    text = re.sub(r"(?m)^```\w*\r?$", "", text)
    if declared := re.match(r'"?sep=([,;\t|])"?(?=[\r\n])', text):
        text, separator = text[declared.end() :], separator or declared[1]
    text = _without_empty_end(text)
    if max(map(text.count, "\r\n")) > MOST_CELLS:
        raise bad("cells", most=MOST_CELLS)
    separator = separator or _separator(text, whole=whole)
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True
    )
    lines: list[Sequence[str]] = []
    size = 0
    try:
        for line in reader:
            if (size := size + len(line) + 1) > MOST_CELLS:
                raise bad("cells", most=MOST_CELLS)
            lines.append(line)
    except csv.Error:
        raise bad("quote", row=len(lines) + 1) from None
    tidied = cache(tidy)
    return sheet_of(list(map(tidied, line)) for line in lines)


def _without_empty_end(text: str) -> str:
    """A spreadsheet writes a row of bare separators for each row that is only formatted."""
    end = _LINE_END.search(text, len(text.rstrip(",;\t \r\n")))
    return text[: end.start()] if end else text


def _separator(text: str, *, whole: bool) -> str:
    lines = [line.strip(" ") for line in _QUOTED.sub("x", text).splitlines() if line.strip()]
    numeric = list(filter(_DIGIT.search, lines)) or lines
    for mark in "\t;|":
        marked = sum(mark in line for line in lines)
        if (marked >= 2 or (numeric and mark in numeric[-1])) and not _has_commas_throughout(lines, marked):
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


def _has_commas_throughout(lines: list[str], marked: int) -> bool:
    """Then another mark, on fewer lines, stands inside a cell, as in 5;6;8."""
    return 0 < marked < len(lines) and len({line.count(",") for line in lines}) == 1 and "," in lines[0]
