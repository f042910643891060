"""Two events or variables crossed, as a table or a Venn diagram."""

from sheepwidgets.charts.two_way.screen import TwoWayScreen
from sheepwidgets.probability import Experiment, Question
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.words.refusals import refuses_in_its_lang


class TwoWayTable(ChartWidget):
    """Joint, marginal and conditional probabilities of two questions, and whether they are independent.

    Args:
        a: The rows: an event, or a variable or an experiment with at most 13 values.
        b: The columns, likewise.
        view: "table" or "venn".
        lang: "en" or "fr".

    Examples:
        >>> roll = sw.dice("2d6")
        >>> picture = sw.TwoWayTable(roll[0] == 6, roll.total >= 10, view="venn").svg()
    """

    @refuses_in_its_lang
    def __init__(
        self, a: Question | Experiment, b: Question | Experiment, *, view: str = "table", lang: str = "en"
    ) -> None:
        super().__init__(TwoWayScreen(reading(lang), a, b, view))
