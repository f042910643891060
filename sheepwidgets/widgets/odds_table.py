"""A distribution as bars and a table, with a threshold to drag."""

from fractions import Fraction
from typing import Any

import traitlets

from sheepwidgets.charts.odds_table.controls import WORDS as ODDS
from sheepwidgets.charts.odds_table.laws import is_number
from sheepwidgets.charts.odds_table.screen import OddsScreen
from sheepwidgets.probability import Event, Experiment, Question, Variable
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.widgets.still.output import WORDS
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import refuses_in_its_lang

_SETTINGS = ("mode", "threshold", "upper", "level", "normal")


class OddsTable(ChartWidget):
    """A distribution as bars and a table, with a threshold to drag.

    Args:
        *variables: Up to six variables, events or experiments. `roll.total >= 20` opens on that threshold.
        given: An event that is known to happen.
        between: Two numbers. It opens on the values from one to the other, both included.
        quantile: A level, such as 0.9. It opens on that quantile.
        interval: A level, such as 0.95, or True for 0.95. It opens on that fluctuation interval.
        normal: Whether to draw the normal curve of the same mean and variance.
        lang: "en" or "fr".

    Attributes:
        threshold: The value that is compared with. Set it, `observe` it or link it.
        upper: The upper end of "between" or "interval", and otherwise the threshold.
            Setting it chooses "between".
        mode: "exactly" or, for numbers, "at least", "at most", "between", "quantile" or "interval".
        level: The level of the quantile or the interval. Choosing either mode resets it, to 0.5 or 0.95.
        normal: Whether the normal curve is drawn. Like the four above, set it, `observe` it or link it.
        variable: The first variable, on the present dice or bag. You can `observe` it, but not set it.

    Examples:
        >>> chart = sw.OddsTable(sw.dice("2d6").total >= 9)
        >>> chart.threshold = 10
        >>> sw.P(chart.event), len(chart.variables), chart.given, chart.svg()[:4]
        (Fraction(1, 6), 1, None, '<svg')
        >>> poll = sw.OddsTable(sw.coin(100, p=0.52).count("heads"), interval=0.95, normal=True)
        >>> poll.threshold, poll.upper
        (42, 62)
    """

    _screen: OddsScreen
    threshold = traitlets.Any()
    upper = traitlets.Any()
    mode = traitlets.Any()
    level = traitlets.Any()
    normal = traitlets.Any()
    variable = traitlets.Any(read_only=True)

    @refuses_in_its_lang
    def __init__(
        self,
        *variables: Question | Experiment,
        given: Event | None = None,
        between: tuple[Any, Any] | None = None,
        quantile: float | Fraction | None = None,
        interval: float | Fraction | None = None,
        normal: bool = False,
        lang: str = "en",
    ) -> None:
        self._screen = OddsScreen(reading(lang), variables, given)
        self._odds = odds = self._screen.odds
        interval = 0.95 if interval is True else None if interval is False else interval
        if sum(each is not None for each in (between, quantile, interval)) > 1:
            raise Refusal(ODDS("refused.one_mode"))
        if between is not None:
            mode = odds.checked_mode("between")
            ends = list(map(odds.checked_threshold, between)) if isinstance(between, tuple | list) else []
            if len(ends) != 2 or not all(map(is_number, ends)) or ends[0] > ends[1]:
                raise Refusal(ODDS("refused.ends"))
            odds.cut(mode, *ends)
        for mode, level in (("quantile", quantile), ("interval", interval)):
            if level is not None:
                odds.cut(odds.checked_mode(mode), odds.threshold, level=odds.checked_level(level))
        odds.normal = odds.checked_normal(normal)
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

    @traitlets.validate(*_SETTINGS)
    def _take(self, proposal: Any) -> Any:
        name = proposal["trait"].name
        check = getattr(self._odds, f"checked_{'threshold' if name == 'upper' else name}")
        value = check(proposal["value"])
        if value != getattr(self._odds, name):
            getattr(self._odds, f"set_{name}")(value)
            self._screen.changed()
        return getattr(self._odds, name)

    def _publish(self) -> None:
        if self.variable is not self.variables[0]:
            self.set_trait("variable", self.variables[0])
        for name in _SETTINGS:
            setattr(self, name, getattr(self._odds, name))
