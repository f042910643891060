"""CSV that a spreadsheet opens as it was written: no text becomes a formula, a date or another number."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

_MONTH = "jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[inl]|aug|ao[uû]|sep|oct|nov|d[eé]c"
_KEPT_AS_IT_IS = re.compile(r"(0|[1-9]\d{0,10})([.,]\d+)?\s?%?")
_CONVERTED = re.compile(
    rf"[=+@\t\r-].*|(?=.*\d)([\d\s/:.,()-]+|[\d.,]+e[-+]?\d+|[\d:]+ (a|p)|[\d:]+ ?(am|pm)"
    rf"|[\d\s/.-]*({_MONTH})[a-zû]{{0,6}}[\d\s/.,-]*)",
    re.IGNORECASE | re.DOTALL,
)


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("'")
    return bool(_CONVERTED.fullmatch(bare[:100])) and not _KEPT_AS_IT_IS.fullmatch(bare)


def guarded(text: str) -> str:
    """With an apostrophe in front of what a spreadsheet would change, such as =A1, 3/8, 3e2 or 007."""
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text) else text


def as_csv(rows: Iterable[Sequence[object]], lang: str) -> str:
    """For a spreadsheet in that language."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if lang == "fr" else ",", lineterminator="\n")
    quoting = csv.writer(text, writer.dialect, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        # Quoted, so that no spreadsheet splits a formula off at another separator.
        splits = any(mark in str(cell) for cell in row for mark in ",;|\t\r")
        cells = (cell if isinstance(cell, int | float) else guarded(str(cell)) for cell in row)
        (quoting if splits else writer).writerow(cells)
    return text.getvalue()
