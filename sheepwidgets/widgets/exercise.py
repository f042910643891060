"""`sw.Exercise`."""

from collections.abc import Iterable

from sheepwidgets.probability import Event
from sheepwidgets.teaching.exercise.marking import Asked, task_for
from sheepwidgets.teaching.exercise.screen import ExerciseScreen
from sheepwidgets.widgets.chart import ChartWidget, reading


class Exercise(ChartWidget):
    """A question that marks its answer: it names the slip, then gives a hint, then shows the working.

    An event asks for its probability, or with ask="count" for its cases. A variable asks for its mean, a dict
    for a choice, a match or its file for the `best` move, and None for a written reason. With ask="tree",
    "grid", "venn" or "table", the pupil fills in that diagram.
    """

    def __init__(
        self,
        text: str,
        question: Asked,
        *,
        given: Event | None = None,
        ask: str | None = None,
        best: str | Iterable[str] | None = None,
        hint: str | None = None,
        lang: str = "en",
    ) -> None:
        self._screen = ExerciseScreen(reading(lang), text, task_for(question, given, ask, best), hint)
        super().__init__(self._screen)
