"""A question's words under its number."""

import re

_NUMBERING = re.compile(
    r"\W*?(?:(?:q|question|exerci[cs]e)\s*\d+[a-z]?\b|(?:\d{1,2}[a-z]?|[a-z])(?:[.)]\**\s))", re.IGNORECASE
)


def number_before(number: str, text: str) -> str:
    """As in "3. ". It is empty outside a workbook, and for a text that numbers itself."""
    return f"{number}. " if number and not _NUMBERING.match(text) else ""
