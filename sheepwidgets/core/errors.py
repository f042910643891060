"""The errors that bad input causes."""

from sheepwidgets.words import Refusal


class IllegalMove(Refusal):
    """A move or an outcome that the rules do not allow now. The match is unchanged."""


class BadFile(Refusal):
    """A saved game or a piece file that cannot be used."""


def quoted(value: object, limit: int = 60) -> str:
    """A user's value for an error message, cut short if it is long."""
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # an integer of thousands of digits, or deep nesting
        return f"a huge {type(value).__name__}"
    return text if len(text) <= limit else text[: limit - 1] + "…"
