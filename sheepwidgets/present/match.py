"""`sw.Match`: the rules' match, which can also draw and tell itself. It loads what draws only when asked."""

import os
from typing import TYPE_CHECKING

from sheepwidgets.core import saving
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_path, read_text
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.match import BaseMatch
from sheepwidgets.core.seats import Players
from sheepwidgets.words import language

if TYPE_CHECKING:
    from sheepwidgets.present.presentation import Presentation
    from sheepwidgets.probability import Question


class Match(BaseMatch):
    """A game in progress. You move for every seat; chance plays itself, unless `chance="manual"`.

    `players` is a number, or a list of names and bots for a table to use. One seed is one game; with no seed,
    the match picks its own.
    """

    def odds(self, seat: int | None = None) -> "dict[str, Question]":
        """The open questions as a seat sees them: events and variables for `sw.P`, by stable id."""
        from sheepwidgets.present.questions import questions_at

        with self.lock:
            return dict(questions_at(self.position, self._viewer(seat)))

    def text(self, seat: int | None = None, *, lang: str = "en") -> str:
        """The game so far in sentences, as a seat or a spectator saw it. `print(match)` gives the same."""
        voice = self.setup.voice(language(lang))
        return self._presentation().transcript(self.position, voice, self._viewer(seat))

    def svg(self, seat: int | None = None, *, lang: str = "en") -> str:
        """The position as an SVG picture, as a seat or a spectator sees it."""
        voice = self.setup.voice(language(lang))
        return self._presentation().picture_at(self.setup, self.position, voice, seat=self._viewer(seat))

    def _presentation(self) -> "Presentation":
        from sheepwidgets.present.presentation import Presentation

        return Presentation(self.rules)

    def __str__(self) -> str:
        return self.text()

    def _repr_svg_(self) -> str:
        return self.svg()


def as_match(match: object) -> Match:
    if isinstance(match, str | os.PathLike):
        return load(match)
    if not isinstance(match, Match):
        hint = " For a table, pass table.match." if hasattr(match, "match") else ""
        raise TypeError(f"Expected a match or the path of a saved game, not {quoted(match)}.{hint}")
    return match


def load(
    path: str | os.PathLike[str], *, game: type[AnyGame] | None = None, players: Players | None = None
) -> Match:
    """Open a saved game, or raise `BadFile`.

    A file never names code to run, so pass a custom game class again as `game`, and custom bots in `players`.
    """
    source = as_path(path, "The saved game")
    return Match.from_text(read_text(source, saving.MOST_BYTES), source.name, game, players)
