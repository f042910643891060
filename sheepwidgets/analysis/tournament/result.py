"""What a tournament found."""

from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import Any

from sheepwidgets.analysis.tournament.referee import WORDS
from sheepwidgets.present.match import Match
from sheepwidgets.probability.frames import labels, pandas
from sheepwidgets.words import Voice

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The true rates from which the observed one lies within 1.96 standard deviations."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return (0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach)


@dataclass(frozen=True, repr=False)
class Fault:
    """A game that a bot lost by a mistake in its code, or that did not end.

    Attributes:
        game: Its number in the tournament, from 1.
        entrant: The bot's place in the list of bots, from 0. None for a game that did not end.
        reason: What went wrong, in words.
        line: The last line of your code that ran. None if nothing was raised, or its text cannot be read.
        line_number: That line's number. None if nothing was raised.
        match: The game, stopped where the bot was asked for its move.

    Examples:
        >>> fault = sw.tournament("pig", [lambda view, moves: "fly", sw.bot("pig")], games=2).faults[0]
        >>> stepper = sw.Stepper(fault.match)
    """

    game: int
    entrant: int | None
    reason: str
    line: str | None
    line_number: int | None
    match: Match = field(compare=False)
    _lang: str

    def __repr__(self) -> str:
        said = [WORDS("fault.game", game=self.game, reason=self.reason)]
        if self.line_number is not None:
            said.append(WORDS("fault.line", number=self.line_number, line=self.line or "…"))
        return "\n".join(map(Voice(self._lang).say, said))


@dataclass(frozen=True, repr=False)
class Result:
    """A tournament's result, which a notebook shows as a chart. Lists are in the order of the bots given.

    Attributes:
        names: Each function's name, or a built-in bot's level. A `lambda` is "Bot 1" or the like.
        games: How many were played.
        wins: The games won. A shared win is split.
        forfeits: The games lost by a fault.
        unfinished: How many games were cut short, and shared by all.
        faults: The first three of each bot, and the first three unfinished games, in the order of play.
        title: The game's title.
        lang: The language of the chart.

    Examples:
        >>> result = sw.tournament("pig", [lambda view, moves: "fly", sw.bot("pig")], games=10)
        >>> frame = result.to_pandas()
        >>> result.rates, round(result.intervals[1][0], 2), result.svg()[:4]
        ([0.0, 1.0], 0.72, '<svg')
    """

    names: list[str]
    games: int
    wins: list[float]
    forfeits: list[int]
    unfinished: int
    faults: list[Fault]
    title: str
    lang: str

    @property
    def rates(self) -> list[float]:
        """The share of the games that each bot won."""
        return [wins / self.games for wins in self.wins]

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """Wilson's 95% interval around each rate, as (low, high). Many shared wins make it too wide."""
        return [wilson(wins, self.games) for wins in self.wins]

    def to_pandas(self) -> Any:
        """A DataFrame of each bot's `wins`, its `rate` with the `low` and `high` ends, and its `forfeits`."""
        low, high = zip(*self.intervals, strict=True)
        columns = {"wins": self.wins, "rate": self.rates, "low": low, "high": high, "forfeits": self.forfeits}
        return pandas().DataFrame(columns, labels(self.names, "bot"))

    def svg(self) -> str:
        """The chart, as an SVG picture."""
        from sheepwidgets.analysis.tournament.chart import picture

        return picture(self)

    def __repr__(self) -> str:
        from sheepwidgets.analysis.tournament.chart import summary

        return summary(self)

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, str]:
        from sheepwidgets.scene import as_output

        return {"text/plain": repr(self), **as_output(self.svg())}
