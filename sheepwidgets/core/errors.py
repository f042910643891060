"""The errors that bad input causes."""

import errno

from sheepwidgets.words import Catalogue, Refusal, Text

WORDS = Catalogue("sheepwidgets.core")
_CAUSES = {
    errno.EACCES: "forbidden",
    errno.EPERM: "forbidden",
    errno.EROFS: "forbidden",
    errno.EISDIR: "folder",
    errno.ENOENT: "no_folder",
    errno.ENOTDIR: "no_folder",
    errno.ENOSPC: "full",
    errno.ENAMETOOLONG: "long_name",
    errno.EINVAL: "bad_name",
}


class IllegalMove(Refusal):
    """A move or an outcome that the rules do not allow now, and the `reason`. The match is unchanged.

    Examples:
        >>> sw.Match("volle-wolle").play("bid 99")
        Traceback (most recent call last):
        sheepwidgets.core.errors.IllegalMove: ...
    """


class BadFile(Refusal):
    """A saved game, a piece file, a pupil's work or a spreadsheet that cannot be used, and the `reason`.

    Examples:
        >>> sw.load("missing.json")
        Traceback (most recent call last):
        sheepwidgets.core.errors.BadFile: ...
    """


def quoted(value: object, limit: int = 60) -> str:
    """A user's value for an error message, cut short if it is long."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # an integer of thousands of digits, or deep nesting
        return f"{type(value).__name__}(…)"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def cause_of(error: OSError | ValueError) -> Text:
    """Why a file cannot be read or written. The system's own words are in English."""
    if not isinstance(error, OSError):  # a path with a null character
        return WORDS("cause.bad_name")
    if error.errno in _CAUSES:
        return WORDS(f"cause.{_CAUSES[error.errno]}")
    return WORDS("cause.other", code=errno.errorcode.get(error.errno or 0, str(error)))
