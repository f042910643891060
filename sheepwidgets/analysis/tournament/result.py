"""What a tournament found."""

from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist

from sheepwidgets.analysis.tournament.referee import WORDS
from sheepwidgets.present.match import Match
from sheepwidgets.words import Voice

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The true rates from which the observed one lies within 1.96 standard deviations."""
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return (0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach)


@dataclass(frozen=True, repr=False)
class Fault:
    """A game that a bot lost by a mistake in its code, or that did not end."""

    game: int
    """Its number in the tournament, from 1."""
    entrant: int | None
    """The bot's place in the list of bots; None for a game that did not end."""
    reason: str
    line: str | None
    """The line of the user's code that raised, if one did and its text can be read."""
    line_number: int | None
    match: Match = field(compare=False)
    """The game, stopped where the bot was asked for its move."""
    _lang: str

    def __repr__(self) -> str:
        said = [WORDS("fault.game", game=self.game, reason=self.reason)]
        if self.line_number is not None:
            said.append(WORDS("fault.line", number=self.line_number, line=self.line or "…"))
        return "\n".join(map(Voice(self._lang).say, said))


@dataclass(frozen=True, repr=False)
class Result:
    """Lists are by entrant, in the order in which the bots were given. A notebook shows it as a chart."""

    names: list[str]
    games: int
    wins: list[float]
    """A shared win is split."""
    forfeits: list[int]
    """The games lost by a fault."""
    unfinished: int
    """The games that were cut short, and shared by all."""
    faults: list[Fault]
    """The first few of each entrant and of the unfinished games, in the order of play."""
    _title: str
    _lang: str

    @property
    def rates(self) -> list[float]:
        return [wins / self.games for wins in self.wins]

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """Wilson's 95% interval around each rate."""
        return [wilson(wins, self.games) for wins in self.wins]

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
