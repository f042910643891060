"""A distribution as bars and a table, with a threshold to drag."""

from contextlib import suppress
from fractions import Fraction
from typing import Any

from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.odds_table.controls import WORDS as ODDS
from sheepwidgets.charts.odds_table.laws import is_number
from sheepwidgets.charts.odds_table.odds import Odds
from sheepwidgets.charts.odds_table.screen import OddsScreen
from sheepwidgets.probability import Event, Experiment, Question, Variable
from sheepwidgets.probability.frames import pandas
from sheepwidgets.probability.results import Distribution
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.chart import Askable, ChartWidget
from sheepwidgets.widgets.still.output import WORDS
from sheepwidgets.widgets.traits import Shown, screen_of
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import refuses_in_its_lang


def _setting(name: str) -> Shown:
    def write(table: "OddsTable", value: object) -> None:
        screen = screen_of(table)
        assert isinstance(screen, OddsScreen)
        value = getattr(screen.odds, f"checked_{'threshold' if name == 'upper' else name}")(value)
        if value != getattr(screen.odds, name):
            getattr(screen.odds, f"set_{name}")(value)

    return Shown(lambda screen: getattr(screen.odds, name), write)


def _cut_alike(new: Odds, old: Odds) -> None:
    """As far as the new values allow. An event brings its own threshold."""
    with suppress(TypeError, ValueError, Refusal):
        low, high = map(new.checked_threshold, (old.threshold, old.upper))
        new.cut(new.checked_mode(old.mode), low, high, old.level)


class OddsTable(Askable, ChartWidget):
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
        probability: That of the event which is lit, for the first variable.
        question: What it shows. Set it, and the same widget shows the new one.
        given: The condition, on the present dice or bag. It can be set too.

    Examples:
        >>> chart = sw.OddsTable(sw.dice("2d6").total >= 9)
        >>> chart.threshold = 10
        >>> sw.P(chart.event), len(chart.variables), chart.given, chart.svg()[:4]
        (Fraction(1, 6), 1, None, '<svg')
        >>> poll = sw.OddsTable(sw.coin(100, p=0.52).count("heads"), interval=0.95, normal=True)
        >>> poll.threshold, poll.upper
        (42, 62)
        >>> poll.question = sw.coin(400, p=0.52).count("heads")
        >>> poll.threshold, poll.upper, len(poll.to_pandas())
        (188, 228, 401)
    """

    _screen: OddsScreen
    threshold = _setting("threshold")
    upper = _setting("upper")
    mode = _setting("mode")
    level = _setting("level")
    normal = _setting("normal")
    variable = Shown(lambda screen: screen.odds.laws[0].variable)
    probability = Shown(
        lambda screen: Fraction((law := screen.odds.laws[0]).within(screen.odds.lit), law.whole)
    )
    given = Shown(lambda screen: screen.odds.given, Askable._set_given)  # noqa: SLF001 (inherited)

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
        screen = self._first_screen(lang, variables, given)
        odds = screen.odds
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
        super().__init__(screen)

    def _screen_for(
        self, preferences: Preferences, subjects: tuple[Any, ...], given: Event | None
    ) -> OddsScreen:
        screen = OddsScreen(preferences, subjects, given)
        if hasattr(self, "_screen"):
            screen.odds.normal = self.normal and screen.odds.has_curve
            if subjects is self._asked[0] or not any(isinstance(each, Event) for each in subjects):
                _cut_alike(screen.odds, self._odds)
        return screen

    @property
    def _odds(self) -> Odds:
        return self._screen.odds

    @property
    def variables(self) -> tuple[Variable, ...]:
        """All the variables, on the present dice or bag."""
        return tuple(law.variable for law in self._odds.laws)

    @property
    def event(self) -> Event:
        """The event that the threshold and the mode make of the first variable."""
        return self._odds.event(self._odds.laws[0].variable)

    def to_pandas(self) -> Any:
        """A DataFrame of each value's `probability` and `decimal`. Several variables each have those two."""
        laws, say = self._odds.laws, self._screen.voice().say
        frames = [
            Distribution(zip(law.values, (Fraction(n, law.whole) for n in law.ways), strict=True)).to_pandas()
            for law in laws
        ]
        names = [say(name_of(law.variable)) for law in laws]
        if len(set(names)) < len(names):
            names = [f"{name} ({number})" for number, name in enumerate(names, 1)]
        return frames[0] if len(frames) == 1 else pandas().concat(frames, axis=1, keys=names)

    def _still(self, name: str) -> Drawn:
        return self.svg(), [Line(WORDS("how.odds_table"), f"{name}.threshold = {self.threshold!r}; {name}")]
