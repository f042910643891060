"""Two events or variables crossed, as a table or a Venn diagram."""

from sheepwidgets.charts.two_way.screen import TwoWayScreen
from sheepwidgets.probability import Experiment, Question
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.words.refusals import refuses_in_its_lang


class TwoWayTable(ChartWidget):
    """Joint, marginal and conditional probabilities of `a` (rows) and `b` (columns), and their independence.

    Each is an event, or a variable with few values. `view` is "table" or "venn".
    """

    _screen: TwoWayScreen

    @refuses_in_its_lang
    def __init__(
        self, a: Question | Experiment, b: Question | Experiment, *, view: str = "table", lang: str = "en"
    ) -> None:
        self._screen = TwoWayScreen(reading(lang), a, b, view)
        super().__init__(self._screen)

    def __repr__(self) -> str:
        return f"<TwoWayTable: {self._screen.voice().say(self._screen.headline())}>"
