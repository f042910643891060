"""The widget that opens a probability into its cases."""

from fractions import Fraction
from typing import Any

from sheepwidgets.charts.grid.screen import GridScreen
from sheepwidgets.probability import Event, Experiment, Question
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.widgets.chart import Askable, ChartWidget, counted
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words.refusals import refuses_in_its_lang


class OutcomeGrid(Askable, ChartWidget):
    """All the equally likely cases, with those of an event lit and counted.

    Args:
        question: An event. For a variable or an experiment, the reader picks the value that is lit.
        given: An event that is known to happen. The cases that it rules out are dimmed.
        lang: "en" or "fr".

    Attributes:
        question: What it shows. Set it, or `given`, and the same widget shows the new one.
        chosen: The value that is lit, or True for an event.
        probability: That of what is lit.

    Examples:
        >>> picture = sw.OutcomeGrid(sw.dice("2d6").total >= 9).svg()
    """

    chosen = Shown(lambda grid: grid.lit)
    probability = Shown(lambda grid: Fraction(grid.counts[grid.lit], grid.counts.total()))

    @refuses_in_its_lang
    def __init__(
        self, question: Question | Experiment, *, given: Event | None = None, lang: str = "en"
    ) -> None:
        super().__init__(self._first_screen(lang, (question,), given))

    def _screen_for(
        self, preferences: Preferences, subjects: tuple[Any, ...], given: Event | None
    ) -> GridScreen:
        return GridScreen(counted(subjects, 1)[0], preferences, given)
