"""Refusals that reach Python code: their kind, and their language."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar

from sheepwidgets.words.voice import Refusal, Text, Voice, language

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class WrongKind(Refusal, TypeError):
    """A refusal of a value of the wrong type, such as text where a number is needed."""


def reason_of(error: Exception) -> Text:
    """To quote one error in another. An error from a user's own code has only its own words."""
    return error.reason if isinstance(error, Refusal) else str(error)[:300]


@contextmanager
def refusing_in(lang: object) -> Iterator[None]:
    """A refusal that is raised inside reads in this language."""
    try:
        yield
    except Refusal as refusal:
        refusal.args = (Voice(language(lang)).say(refusal.reason),)
        raise


def refuses_in_its_lang(call: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """For a function that takes `lang=`: what it refuses, it refuses in that language."""

    @wraps(call)
    def speaking(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        with refusing_in(kwargs.get("lang") or "en"):
            return call(*args, **kwargs)

    return speaking
