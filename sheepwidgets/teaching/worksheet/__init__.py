"""Printable worksheets: a variant for each pupil, and the key."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from sheepwidgets.teaching.exercise.task import Task


@dataclass(frozen=True)
class Posed:
    text: str
    task: Task
    worked: str = ""
    """Plain text, for the key."""


class Worksheets:
    pass


def sheets_of(
    makers: Sequence[Callable[[Random], Posed]], *, pupils: int, seed: int, title: str, lang: str
) -> Worksheets:
    return Worksheets()
