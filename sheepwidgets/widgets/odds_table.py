"""A distribution as bars and a table, with a threshold to drag."""

from typing import Any

import traitlets

from sheepwidgets.charts.odds_table.screen import OddsScreen
from sheepwidgets.probability import Event, Experiment, Question, Variable
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.widgets.still.output import WORDS
from sheepwidgets.words.refusals import refuses_in_its_lang


class OddsTable(ChartWidget):
    """A distribution as bars and a table, with a threshold to drag.

    Args:
        *variables: Up to six variables, events or experiments. `roll.total >= 20` opens on that threshold.
        given: An event that is known to happen.
        lang: "en" or "fr".

    Attributes:
        threshold: The value that is compared with. Set it, `observe` it or link it.
        mode: "exactly" or, for numbers, "at least" or "at most". Set it, `observe` it or link it.
        variable: The first variable, on the present dice or bag. You can `observe` it, but not set it.

    Examples:
        >>> chart = sw.OddsTable(sw.dice("2d6").total >= 9)
        >>> chart.threshold = 10
        >>> sw.P(chart.event), len(chart.variables), chart.given, chart.svg()[:4]
        (Fraction(1, 6), 1, None, '<svg')
    """

    _screen: OddsScreen
    threshold = traitlets.Any()
    mode = traitlets.Any()
    variable = traitlets.Any(read_only=True)

    @refuses_in_its_lang
    def __init__(
        self, *variables: Question | Experiment, given: Event | None = None, lang: str = "en"
    ) -> None:
        self._screen = OddsScreen(reading(lang), variables, given)
        self._odds = self._screen.odds
        super().__init__(self._screen)
        self._publish()
        self._screen.subscribe(self._publish)

    @property
    def variables(self) -> tuple[Variable, ...]:
        """All the variables, on the present dice or bag."""
        return tuple(law.variable for law in self._odds.laws)

    @property
    def event(self) -> Event:
        """The event that the threshold and the mode make of the first variable."""
        return self._odds.event(self._odds.laws[0].variable)

    @property
    def given(self) -> Event | None:
        """The condition, on the present dice or bag."""
        return self._odds.given

    def _still(self, name: str) -> Drawn:
        return self.svg(), [Line(WORDS("how.odds_table"), f"{name}.threshold = {self.threshold!r}; {name}")]

    @traitlets.validate("threshold", "mode")
    def _take(self, proposal: Any) -> Any:
        name = proposal["trait"].name
        check = self._odds.checked_mode if name == "mode" else self._odds.checked_threshold
        value = check(proposal["value"])
        if value != getattr(self._odds, name):
            setattr(self._odds, name, value)
            self._screen.changed()
        return value

    def _publish(self) -> None:
        if self.variable is not self.variables[0]:
            self.set_trait("variable", self.variables[0])
        self.mode = self._odds.mode
        self.threshold = self._odds.threshold
