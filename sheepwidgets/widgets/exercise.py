"""`sw.Exercise`."""

import os
from collections.abc import Callable, Iterable, Mapping
from random import Random
from types import EllipsisType
from typing import Any, Self

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import whole_number
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event
from sheepwidgets.questions.exercise.boards import Now
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.marking import Asked, task_for
from sheepwidgets.questions.exercise.posed import Source
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.task import WORDS, Task
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.scene.still import Drawn
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.widgets.posing import drawn_source, source_of, worded
from sheepwidgets.widgets.still.exercises import exercise_still
from sheepwidgets.widgets.table import Table
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.widgets.typed import as_typed, place_among
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind, refuses_in_its_lang


class Exercise(ChartWidget):
    """A question that marks its answer: it names the slip, then gives a hint, then shows the working.

    Args:
        text: The question, in Markdown and LaTeX. Or, alone, a function of a `random.Random` that returns an
            Exercise, for each pupil to have their own numbers.
        question: An event asks for its probability, a variable for its mean, a number for that number, a dict
            for a choice, a match or its file for a move, and None for a written reason. With a `board`, a
            function of what the pupil sees now, which returns any of the first four, or None to wait.
        given: An event that is known to happen.
        ask: "count" for an event's number of cases, "hands" to count draws from a bag without their order,
            or "variance". "tree", "distribution", "grid", "venn" or "table" for a diagram to fill in.
        best: The right move, or a list of them. By default, any that a review does not call a mistake.
        hint: Your hint, in place of ours.
        solution: Your working, shown at the end and in the key. A reason's is only in the key.
        feedback: Your words for each wrong number, or for any option.
        digits: How many decimal places a rounded answer needs.
        marks: What it is worth, in whole or half marks.
        board: A match or its file, to show beside it. A table's board follows its game.
        seat: Whose view of the `board` it is. By default, the pupil's.
        id: A name that its answers belong to, however you reword it.
        lang: "en" or "fr".

    Attributes:
        solved: Whether the answer is right.
        done: Whether it is finished, rightly or not.
        attempts: What was answered, in order.

    Examples:
        >>> picture = sw.Exercise("The chance of a seven?", sw.dice("2d6").total == 7).answer("1/6").svg()
    """

    _screen: ExerciseScreen
    _usual_name = "exercise"
    solved = Shown(lambda screen: screen.progress.is_solved)
    done = Shown(lambda screen: screen.is_done)
    attempts = Shown(lambda screen: list(screen.work.attempts))

    @refuses_in_its_lang
    def __init__(
        self,
        text: "str | Callable[[Random], Exercise]",
        question: "Asked | Callable[[Now], Asked | Exercise] | EllipsisType" = ...,
        *,
        given: Event | None = None,
        ask: str | None = None,
        best: str | Iterable[str] | None = None,
        hint: str | None = None,
        solution: str | None = None,
        feedback: Mapping[Any, str] | None = None,
        digits: int | None = None,
        marks: float | None = None,
        board: Table | Match | str | os.PathLike[str] | None = None,
        seat: int | None = None,
        id: str | None = None,  # noqa: A002
        lang: str = "en",
    ) -> None:
        def task_of(asked: Asked) -> Task:
            return task_for(asked, given, ask, best, digits=digits, feedback=feedback, lang=lang)

        source: Source
        if callable(text) and question is ...:
            if any(
                each is not None for each in (given, ask, best, hint, solution, feedback, digits, board, seat)
            ):
                raise Refusal(WORDS("error.function_alone"))
            source, first = drawn_source(text, marks)
            preferences = reading(first.preferences.lang if lang == "en" else lang)
            name = getattr(text, "__name__", "")
            usual_id = first.id or (name[:60] if name.isidentifier() else None)
        elif isinstance(text, str) and question is not ...:
            preferences, usual_id = reading(lang), None
            source = source_of(worded(text, hint, solution, marks), question, task_of, board, seat)
        else:
            raise WrongKind(WORDS("error.words_first"))
        super().__init__(ExerciseScreen(preferences, source))
        self._screen.id = usual_id if id is None else id

    def answer(self, answer: object) -> Self:
        """Give an `answer` as on the page: a number, an option, a move or a reason.

        A diagram takes a list of its boxes, with None for a blank, or {number: value} to change only some.
        """
        screen, task = self._screen, self._screen.task
        with self._from_python():
            if isinstance(task, DiagramTask):
                typed = _diagram(task, screen.progress.typed, answer)
            elif isinstance(task, ChoiceTask):
                typed = task.options[place_among(task.options, answer)]
            else:
                typed = as_typed(answer)
            screen.attempt(typed)
        return self

    def _still(self, name: str) -> Drawn:
        return exercise_still(self._screen, name)


def _diagram(task: DiagramTask, last: str, answer: object) -> str:
    boxes = len(task.cells)
    if isinstance(answer, list | tuple):
        if len(answer) > boxes:
            raise Refusal(WORDS("error.boxes", boxes=boxes, given=len(answer)))
        fields, numbered = {}, dict(enumerate(answer, 1))
    elif isinstance(answer, Mapping):
        fields, numbered = task.filled(last), dict(answer)
    else:
        raise WrongKind(WORDS("error.boxes_kind", boxes=boxes, given=quoted(answer)))
    for number, value in numbered.items():
        cell = task.cells[whole_number(WORDS("error.box_number"), number, 1, boxes) - 1]
        fields[cell.name] = "" if value is None else as_typed(value)
    return task.attempt_of(fields)
