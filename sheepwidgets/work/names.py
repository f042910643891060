"""A pupil's name, as it is typed."""

import unicodedata

from sheepwidgets.work.file import LONGEST_NAME


def tidy_name(typed: str) -> str:
    printable = "".join(c for c in typed[:1000] if c.isprintable() or c.isspace() or c in "\u200c\u200d")
    return " ".join(printable.split())[:LONGEST_NAME].strip()


def plain(name: str) -> str:
    """Capitals do not tell two names apart, but accents may."""
    return unicodedata.normalize("NFKC", name).casefold()


def is_same_name(one: str, other: str) -> bool:
    return plain(one) == plain(other)
