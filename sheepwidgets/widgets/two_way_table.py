"""Two events or variables crossed, as a table or a Venn diagram."""

from fractions import Fraction
from itertools import product
from typing import Any

from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.two_way.screen import TwoWayScreen
from sheepwidgets.charts.two_way.sides import WORDS, Side
from sheepwidgets.charts.two_way.three_events import ThreeEventsScreen
from sheepwidgets.probability import Event, Experiment, Question
from sheepwidgets.probability.frames import labels, pandas
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.widgets.chart import Askable, ChartWidget, counted
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words import Refusal, Voice
from sheepwidgets.words.refusals import refuses_in_its_lang


def _headings(side: Side, voice: Voice) -> list[Any]:
    """A class of numbers is named as on the page."""
    return [voice.say(side.symbol(n)) if side.is_grouped else value for n, value in enumerate(side.values)]


def _cell(screen: TwoWayScreen | ThreeEventsScreen) -> tuple[Any, Any] | None:
    if isinstance(screen, ThreeEventsScreen) or screen.view == "venn":
        return None
    rows, columns = (
        _headings(side, screen.voice()) for side in (screen.crossing.rows, screen.crossing.columns)
    )
    return (
        None if screen.ask == "column" else rows[screen.row],
        None if screen.ask == "row" else columns[screen.column],
    )


def _probability(screen: TwoWayScreen | ThreeEventsScreen) -> Fraction | None:
    answer = screen.answer()
    return Fraction(answer.ways, answer.whole) if answer.whole else None


class TwoWayTable(Askable, ChartWidget):
    """Joint, marginal and conditional probabilities of two questions, and whether they are independent.

    Args:
        a: The rows: an event, a variable or an experiment. More than 13 numbers are grouped in classes.
        b: The columns, likewise.
        c: A third event, for a Venn diagram of three events.
        given: An event that is known to happen.
        view: "table" or "venn". Two questions open as a table.
        lang: "en" or "fr".

    Attributes:
        question: `(a, b)` or `(a, b, c)`. Set it, or `given`, and the same widget shows the new one.
        cell: The chosen row and column. A total has None for the other, and a Venn diagram has no cell.
        probability: The one that is worked out beside the table. None if its condition cannot happen.

    Examples:
        >>> roll = sw.dice("2d6")
        >>> picture = sw.TwoWayTable(roll[0] == 6, roll.total >= 10, view="venn").svg()
        >>> frame = sw.TwoWayTable(roll[0], roll.total).to_pandas()
    """

    _screen: TwoWayScreen | ThreeEventsScreen
    cell = Shown(_cell)
    probability = Shown(_probability)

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
        if c is not None and view not in (None, "venn"):
            raise Refusal(WORDS("three.no_table"))
        self._view = "table" if view is None else view
        super().__init__(self._first_screen(lang, (a, b) if c is None else (a, b, c), given))

    def _screen_for(
        self, preferences: Preferences, subjects: tuple[Any, ...], given: Event | None
    ) -> TwoWayScreen | ThreeEventsScreen:
        if len(counted(subjects, 2, 3)) == 3:
            return ThreeEventsScreen(preferences, subjects, given)
        view = getattr(getattr(self, "_screen", None), "view", self._view)
        return TwoWayScreen(preferences, subjects[0], subjects[1], view, given)

    def to_pandas(self) -> Any:
        """A DataFrame of each cell's exact probability. Three events have a row for each region."""
        screen, voice = self._screen, self._screen.voice()
        if isinstance(screen, ThreeEventsScreen):
            regions = list(product((True, False), repeat=3))
            chances = [Fraction(screen.counts[region], screen.counts.total()) for region in regions]
            names = [voice.say(name_of(side.question)) for side in screen.sides]
            index = pandas().MultiIndex.from_tuples(regions, names=names)
            return pandas().DataFrame({"probability": chances, "decimal": list(map(float, chances))}, index)
        crossing = screen.crossing
        rows, columns = (
            labels(_headings(side, voice), voice.say(name_of(side.question)))
            for side in (crossing.rows, crossing.columns)
        )
        cells = [[Fraction(ways, crossing.whole) for ways in row] for row in crossing.cells]
        return pandas().DataFrame(cells, rows, columns)
