"""From a value given in Python to what a pupil would have typed in the widget."""

from collections.abc import Sequence
from decimal import Decimal
from numbers import Rational, Real

from sheepwidgets.core.errors import quoted
from sheepwidgets.questions.exercise.task import WORDS as EXERCISE
from sheepwidgets.widgets.still.output import WORDS
from sheepwidgets.words import Listed, Refusal
from sheepwidgets.words.refusals import WrongKind


def as_typed(value: object) -> str:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, Rational | Decimal):
        return str(value)
    if isinstance(value, Real):
        return f"{Decimal(f'{float(value):.15g}'):f}"
    raise WrongKind(EXERCISE("error.text_or_number", given=quoted(value)))


def place_among(options: Sequence[str], value: object) -> int:
    """Capitals and spaces do not matter, unless two options differ by nothing else."""
    typed = as_typed(value)
    if typed in options:
        return options.index(typed)
    plain = [_plain(option) for option in options]
    if _plain(typed) not in plain:
        raise Refusal(WORDS("no_option", given=quoted(value), options=Listed([*map(repr, options)], "or")))
    return plain.index(_plain(typed))


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("−", "-").split())
