"""`sw.worksheets`."""

import inspect
import os
from collections.abc import Callable, Sequence
from random import Random

from sheepwidgets.core.errors import quoted
from sheepwidgets.questions.exercise.posed import DrawnSource
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.task import WORDS as EXERCISE
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.base import SceneWidget, screen_of, unseen
from sheepwidgets.widgets.exercise import Exercise
from sheepwidgets.widgets.posing import fits_on_paper
from sheepwidgets.widgets.still.output import WORDS
from sheepwidgets.words import Refusal
from sheepwidgets.worksheet import Posed, Worksheets, sheets_of
from sheepwidgets.worksheet.dealing import Maker
from sheepwidgets.worksheet.screen import WorksheetsScreen

Item = Exercise | Sequence[Exercise] | Callable[[Random], Exercise]
MOST_QUESTIONS = 40


class Printable(SceneWidget):
    """A sheet for each pupil, and the key. It shows the first sheet, and buttons that download both files.

    Examples:
        >>> sheets = sw.lesson(3).worksheets(2)
        >>> pages = sheets.html, sheets.key_html
        >>> sheets.save("dice.html")
        Wrote the sheets to dice.html and the key to dice-key.html...
    """

    _usual_name = "sheets"

    def __init__(self, sheets: Worksheets) -> None:
        self._sheets = sheets
        self._said = f"<Worksheets: {sheets.title} · {sheets.voice.say(sheets.summary())}>"
        super().__init__(WorksheetsScreen(sheets))

    @property
    def html(self) -> str:
        """All the sheets as one web page, with no answer in it."""
        return self._sheets.html

    @property
    def key_html(self) -> str:
        """The answers to every sheet, as one web page."""
        return self._sheets.key_html

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the sheets to `path`, and the key beside them. Any other kind of file is never replaced."""
        print(self._sheets.save(path))

    def _still(self, name: str) -> Drawn:
        file = self._sheets.voice.say(WORDS("how.sheets"))
        return self._screen.picture(), [Line(WORDS("how.worksheets"), f'{name}.save("{file}")')]

    def __repr__(self) -> str:
        return self._said


def worksheets(
    exercises: Sequence[Item],
    *,
    pupils: int = 30,
    seed: int = 1,
    title: str | None = None,
    lang: str | None = None,
) -> Printable:
    """A printable sheet for each pupil, and the key.

    Args:
        exercises: The questions. Each is an `Exercise` that everyone gets, a list of them to deal out
            evenly, or a function that takes a `random.Random` and returns an `Exercise`.
        pupils: How many sheets. Sheet 7 is the same in a class of any size.
        seed: Another seed gives another set. It is printed on the sheets and the key.
        title: The heading of each sheet. By default, "Probability".
        lang: "en" or "fr", for our words around yours. By default, French if any exercise is.

    Examples:
        >>> sheets = sw.worksheets([[sw.Exercise(f"{n}?", sw.dice("2d6").total == n) for n in (5, 6, 7)]])
    """
    if not isinstance(exercises, list | tuple):
        raise TypeError(f"Give a list of exercises, as in sw.worksheets([first]), not {quoted(exercises)}.")
    return printable(exercises, pupils, seed, title, lang, at_once=True)


def printable(
    items: Sequence[Item],
    pupils: int,
    seed: int,
    title: str | None,
    lang: str | None,
    *,
    at_once: bool = False,
) -> Printable:
    if not 1 <= len(items) <= MOST_QUESTIONS:
        raise ValueError(f"A worksheet has from 1 to {MOST_QUESTIONS} questions, not {len(items)}.")
    makers = [_maker(item, number) for number, item in enumerate(items, 1)]
    sheets = sheets_of(
        makers, pupils=pupils, seed=seed, title=title, lang=_language_of(items) if lang is None else lang
    )
    if at_once:  # A function may fail, or read a name that a later cell changes.
        sheets.deal()
    return Printable(sheets)


def _maker(item: Item, number: int) -> Maker:
    if callable(item):
        return lambda luck: _posed(_made(item, luck, number))
    screen = screen_of(item) if isinstance(item, Exercise) else None
    if isinstance(screen, ExerciseScreen) and isinstance(source := screen.source, DrawnSource):
        return lambda luck: source.fresh(luck.getrandbits(32))
    variants = item if isinstance(item, list | tuple) else [item]
    if not variants:
        raise ValueError(f"Question {number} is an empty list. Put at least one sw.Exercise in it.")
    for variant in variants:
        if not isinstance(variant, Exercise):
            raise TypeError(
                f"Question {number} holds {quoted(variant)}. Give an sw.Exercise, a list of them, "
                "or a function that takes a random.Random and returns one."
            )
    return [_posed(variant) for variant in variants if isinstance(variant, Exercise)]


def _made(function: Callable[[Random], Exercise], luck: Random, number: int) -> Exercise:
    try:
        inspect.signature(function).bind(luck)
    except (TypeError, ValueError):
        raise TypeError(
            f"The function for question {number} must take one argument, a random.Random, "
            "as in def question(luck): ..."
        ) from None
    with unseen():
        made = function(luck)
    if not isinstance(made, Exercise):
        raise TypeError(f"The function for question {number} must return an sw.Exercise, not {quoted(made)}.")
    return made


def _posed(exercise: Exercise) -> Posed:
    screen = screen_of(exercise)
    assert isinstance(screen, ExerciseScreen)
    if not fits_on_paper(screen):
        raise Refusal(EXERCISE("error.live_on_paper"))
    return screen.source.sample


def _language_of(items: Sequence[Item]) -> str:
    """English is also what an exercise has when its language was left out, so any other wins."""
    found: list[Exercise] = []
    for number, item in enumerate(items, 1):
        if callable(item):
            found.append(_made(item, Random(0), number))
        else:
            found += [item] if isinstance(item, Exercise) else item
    return next((lang for each in found if (lang := screen_of(each).preferences.lang) != "en"), "en")
