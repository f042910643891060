"""The widget that opens a probability into its cases."""

from sheepwidgets.charts.grid.screen import GridScreen
from sheepwidgets.probability import Event, Experiment, Question
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.words.refusals import refuses_in_its_lang


class OutcomeGrid(ChartWidget):
    """All the equally likely cases, with those of an event lit and counted.

    Args:
        question: An event. For a variable or an experiment, the reader picks the value that is lit.
        given: An event that is known to happen. The cases that it rules out are dimmed.
        lang: "en" or "fr".

    Examples:
        >>> picture = sw.OutcomeGrid(sw.dice("2d6").total >= 9).svg()
    """

    @refuses_in_its_lang
    def __init__(
        self, question: Question | Experiment, *, given: Event | None = None, lang: str = "en"
    ) -> None:
        super().__init__(GridScreen(question, reading(lang), given))
