"""From the arguments of `sw.Exercise` to the source of its questions."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any

from sheepwidgets.core.errors import quoted
from sheepwidgets.present.match import as_match
from sheepwidgets.questions.exercise.boards import FollowedGame, Now, board_of
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.own_numbers import exact
from sheepwidgets.questions.exercise.posed import DrawnSource, LiveSource, Posed, Source, WaitingTask
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.task import WORDS, Task
from sheepwidgets.widgets.base import SceneWidget, screen_of, unseen
from sheepwidgets.widgets.table import Table
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

_MOST_MARKS = 100


def worded(text: str, hint: object, solution: object, marks: object) -> Posed:
    """All but its task."""
    if not isinstance(hint, str | None):
        raise WrongKind(WORDS("error.hint"))
    if not isinstance(solution, str | None):
        raise WrongKind(WORDS("error.solution"))
    return Posed(text, WaitingTask(), solution or "", hint, _marks(marks))


def _marks(marks: object) -> Fraction | None:
    if marks is None:
        return None
    value = exact(marks)
    if value is None or value.denominator > 2 or not 0 < value <= _MOST_MARKS:
        raise Refusal(WORDS("error.marks", most=_MOST_MARKS, given=quoted(marks)))
    return value


def source_of(
    words: Posed, question: Any, task_of: Callable[[Any], Task], board: object, seat: int | None
) -> Source:
    follows = _takes_one(question)
    if board is None and (follows or seat is not None):
        raise Refusal(WORDS("error.no_board"))
    sample = words if follows else replace(words, task=task_of(question))
    if board is None:
        return Source(sample)
    if isinstance(sample.task, MoveTask):
        raise Refusal(WORDS("error.two_boards"))
    match = board.match if isinstance(board, Table) else as_match(board)
    if not (follows or isinstance(board, Table)):
        return Source(replace(sample, board=board_of(match, seat)))

    def made(now: Now) -> Posed | None:
        with unseen():
            asked = question(now)
        if screen := _exercise(asked):
            return screen.posed
        return None if asked is None else replace(words, task=task_of(asked))

    return LiveSource(sample, FollowedGame(match, seat), made if follows else None)


def drawn_source(function: Callable[[Random], object], marks: object) -> tuple[DrawnSource, ExerciseScreen]:
    """With the first exercise that it makes."""
    if not _takes_one(function):
        raise WrongKind(WORDS("error.function"))
    worth = _marks(marks)

    def screen_for(luck: Random) -> ExerciseScreen:
        with unseen():
            screen = _exercise(function(luck))
        if screen is None or type(screen.source) is not Source:
            raise WrongKind(WORDS("error.function"))
        return screen

    def make(luck: Random) -> Posed:
        posed = screen_for(luck).posed
        return replace(posed, marks=worth or posed.marks)

    return DrawnSource(make), screen_for(Random(0))


def fits_on_paper(screen: object) -> bool:
    return isinstance(screen, ExerciseScreen) and not isinstance(screen.source, LiveSource)


def _exercise(made: object) -> ExerciseScreen | None:
    screen = screen_of(made) if isinstance(made, SceneWidget) else None
    return screen if isinstance(screen, ExerciseScreen) else None


def _takes_one(function: Any) -> bool:
    try:
        inspect.signature(function).bind(None)
    except (TypeError, ValueError):
        return False
    return True
