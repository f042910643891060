"""`sw.Exercise`."""

from collections.abc import Iterable, Mapping
from typing import Self

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import whole_number
from sheepwidgets.probability import Event
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.marking import Asked, task_for
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.task import WORDS
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.scene.still import Drawn
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.widgets.still.exercises import exercise_still
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.widgets.typed import as_typed, place_among
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind, refuses_in_its_lang


class Exercise(ChartWidget):
    """A question that marks its answer: it names the slip, then gives a hint, then shows the working.

    Args:
        text: The question, in your words.
        question: An event asks for its probability, a variable for its mean, a dict for a choice, a match
            or its file for a move, and None for a written reason.
        given: An event that is known to happen.
        ask: "count" for an event's number of cases, "hands" to count draws from a bag without their order,
            or "variance". "tree", "distribution", "grid", "venn" or "table" for a diagram to fill in.
        best: The right move, or a list of them. By default, any that a review does not call a mistake.
        hint: Your hint, in place of ours.
        solution: Your working, for the key.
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
        text: str,
        question: Asked,
        *,
        given: Event | None = None,
        ask: str | None = None,
        best: str | Iterable[str] | None = None,
        hint: str | None = None,
        solution: str | None = None,
        id: str | None = None,  # noqa: A002
        lang: str = "en",
    ) -> None:
        preferences, task = reading(lang), task_for(question, given, ask, best, lang=lang)
        super().__init__(ExerciseScreen(preferences, text, task, hint))
        self._screen.solution, self._screen.id = solution, id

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
