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
    """A game with no widget. You move for every seat, and chance plays itself. Seats count from 0.

    Args:
        game: An id such as "volle-wolle", a title or a game class.
        players: A number, or a list of names and bots for a table to use.
        seed: The same seed gives the same dice and cards. Without one, the match picks its own.
        options: The game's own options, such as `{"rounds": 5}`.
        chance: "manual" to enter each roll and card yourself, with `apply`.

    Examples:
        >>> match = sw.Match("pig", seed=7, chance="manual")
        >>> match.game, match.players, match.seed, match.to_move, match.legal_moves()
        ('pig', 2, 7, 0, ['roll'])
        >>> questions, known, story, picture = match.odds(0), match.view(0), match.text(), match.svg()
        >>> match.on_change(lambda match: match.save("pig.json"))
        >>> match.play("roll")
        >>> match.outcomes()
        {'die 1': 1, 'die 2': 1, 'die 3': 1, 'die 4': 1, 'die 5': 1, 'die 6': 1}
        >>> match.apply("chance: die 4"); match.play("hold"); match.undo(); match.redo()
        >>> str(match.history[-1]), match.scores(), match.is_over, match.winners()
        ('0: hold', [4, 0], False, [])
    """

    def odds(self, seat: int | None = None) -> "dict[str, Question]":
        """The open questions as `seat` sees them: events and variables for `sw.P`, by stable id."""
        from sheepwidgets.present.questions import questions_at

        with self.lock:
            return dict(questions_at(self.position, self._viewer(seat)))

    def text(self, seat: int | None = None, *, lang: str = "en") -> str:
        """The game so far as `seat` or a spectator saw it, in sentences in `lang`. `print(match)` too."""
        voice = self.setup.voice(language(lang))
        return self._presentation().transcript(self.position, voice, self._viewer(seat))

    def svg(self, seat: int | None = None, *, lang: str = "en") -> str:
        """The position as `seat` or a spectator sees it, as an SVG picture with words in `lang`."""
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
    """Open the saved game at `path` as a match, or raise `BadFile`.

    A file never names code to run, so pass your own class again as `game`, and your own bots in `players`.

    Examples:
        >>> sw.Match("pig").save("pig.json")
        >>> table = sw.play(sw.load("pig.json"))
    """
    source = as_path(path, "The saved game")
    return Match.from_text(read_text(source, saving.MOST_BYTES), source.name, game, players)
