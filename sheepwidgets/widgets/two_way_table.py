"""Two events or variables crossed, as a table or a Venn diagram."""

from sheepwidgets.charts.two_way.screen import TwoWayScreen
from sheepwidgets.charts.two_way.sides import WORDS
from sheepwidgets.charts.two_way.three_events import ThreeEventsScreen
from sheepwidgets.probability import Event, Experiment, Question
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import refuses_in_its_lang


class TwoWayTable(ChartWidget):
    """Joint, marginal and conditional probabilities of two questions, and whether they are independent.

    Args:
        a: The rows: an event, a variable or an experiment. More than 13 numbers are grouped in classes.
        b: The columns, likewise.
        c: A third event, for a Venn diagram of three events.
        given: An event that is known to happen.
        view: "table" or "venn". Two questions open as a table.
        lang: "en" or "fr".

    Examples:
        >>> roll = sw.dice("2d6")
        >>> picture = sw.TwoWayTable(roll[0] == 6, roll.total >= 10, view="venn").svg()
    """

    @refuses_in_its_lang
    def __init__(
        self,
        a: Question | Experiment,
        b: Question | Experiment,
        c: Event | None = None,
        *,
        given: Event | None = None,
        view: str | None = None,
        lang: str = "en",
    ) -> None:
        if c is None:
            super().__init__(TwoWayScreen(reading(lang), a, b, "table" if view is None else view, given))
        elif view in (None, "venn"):
            super().__init__(ThreeEventsScreen(reading(lang), [a, b, c], given))
        else:
            raise Refusal(WORDS("three.no_table"))
