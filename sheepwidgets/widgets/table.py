"""`sw.play`, and the table that it returns."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, Self

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_path
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.registry import built_in_games
from sheepwidgets.core.seats import Players, Seat
from sheepwidgets.present.match import Match
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.scene.still import Drawn
from sheepwidgets.screens.set_up.opponents import opponents
from sheepwidgets.screens.stepper.screen import StepperScreen
from sheepwidgets.screens.table.autosave import Autosave
from sheepwidgets.screens.table.kept import KeptGames
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.screens.table.sitting import WORDS
from sheepwidgets.screens.table.still import table_still
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.hosts import is_site, kept_folder
from sheepwidgets.widgets.standing import scores_of, turn_of, winners_of
from sheepwidgets.widgets.still.output import Still, why_still
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words import Refusal, language
from sheepwidgets.words.refusals import refuses_in_its_lang


class Table(SceneWidget):
    """A game to play in a notebook. `sw.play` makes one.

    Attributes:
        turn: The seat to move, "chance", or None once the game is over.
        scores: Each seat's, as a spectator knows them. None while they are secret.
        winners: The winning seats; none while the game is on.

    Examples:
        >>> table = sw.play("volle-wolle", seed=7).play("bid 20")
        >>> table.match.to_move
        0
        >>> picture = table.show(0)
        >>> table.go_on()  # for after a restart: this table has no earlier game to offer
        Traceback (most recent call last):
        sheepwidgets.words.voice.Refusal: ...
    """

    _usual_name = "table"
    _screen: TableScreen
    turn = Shown(turn_of)
    scores = Shown(scores_of)
    winners = Shown(winners_of)

    @property
    def match(self) -> Match:
        """The live match: a move made on it shows on the table. "New game" and "Open" replace it."""
        return self._screen.match

    def play(self, move: str | None = None, seat: int | None = None) -> Self:
        """Play `move` (or enter an outcome) for you or for `seat`. The bots then play, even with no move."""
        with self._from_python():
            # With no widgets this is the person's click. Elsewhere it is a program's, which keeps no game.
            self._screen.keeping.is_wanted |= move is not None and not self._is_live
            self._screen.live.play_at_once(move, seat)
        return self

    def go_on(self) -> Self:
        """Go on with the unfinished game that this table offers, in place of its new one."""
        with self._from_python():
            if not self._screen.go_on():
                raise Refusal(WORDS("kept.none"))
        return self

    def show(self, seat: int) -> object:
        """A still picture of what `seat` sees, secrets included, with its legal moves."""
        viewer = self.match.check_seat(seat)
        return Still(
            self, self._screen, lambda name: table_still(self._screen, name, viewer), self._usual_name
        )

    def _still(self, name: str) -> Drawn:
        picture, lines = self._screen.still(name)
        return picture, [*lines, *why_still()]

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if is_site():  # not before it is shown, as a workbook may yet take it
            with self._screen.changing():
                self._screen.go_on()
        return super()._repr_mimebundle_(**kwargs)

    def __repr__(self) -> str:
        return f"<Table: {repr(self.match)[1:]}"


@refuses_in_its_lang
def play(
    game: str | type[AnyGame] | Match | None = None,
    players: Players | None = None,
    *,
    seed: int | None = None,
    lang: str = "en",
    options: Mapping[str, object] | None = None,
    chance: str | None = None,
    odds: bool = True,
    hints: bool = True,
    undo: bool = True,
    file: str | os.PathLike[str] | None = None,
    set_up: bool = False,
) -> Table:
    """A table for a new game, or for going on with a match. Leave it as a cell's last line to see it.

    Args:
        game: An id such as "volle-wolle", a title, a game class, or a match to go on with.
            Without one, the table first asks which game to play.
        players: A number, for you against bots (2 by default), or a list of people's names and bots.
        seed: The same seed gives the same dice and cards. Without one, each game differs.
        lang: "en" or "fr".
        options: The game's own options, such as `{"rounds": 5}`.
        chance: "manual" to enter real dice and cards.
        odds: False takes the odds off the table.
        hints: False takes the Hint button off.
        undo: False takes the Undo button off.
        file: A path at which every move is saved. The same call goes on with that game.
        set_up: True to ask first who plays, how strong the bots are, and how long. Not in a workbook.

    Examples:
        >>> table = sw.play("volle-wolle", ["Team A", "Team B", sw.bot("volle-wolle")], lang="fr")
    """
    for name, value in {"odds": odds, "hints": hints, "undo": undo, "set_up": set_up}.items():
        if not isinstance(value, bool):
            raise TypeError(f"{name} must be True or False, not {quoted(value)}.")
    preferences, any_game = Preferences(language(lang)), game is None
    game = built_in_games()[0] if game is None else game
    if isinstance(game, Match) and (seed, options, chance) != (None, None, None):
        raise ValueError("A match has its seed, options and chance already. Give those to sw.Match instead.")

    def wanted(saved_seed: int | None) -> Match:
        seated = players
        if isinstance(game, Match):
            match = game
            if seated is not None:
                match.setup = match.setup.reseated(seated)
        else:
            seated, mode = 2 if players is None else players, "seeded" if chance is None else chance
            match = Match(
                game, seated, seed=saved_seed if seed is None else seed, options=options, chance=mode
            )
        if seated is not None and not isinstance(seated, list | tuple):
            _seat_bots(match)
        return match

    autosave = None if file is None else Autosave(as_path(file, "file"))
    match = autosave.resume(wanted) if autosave else wanted(None)
    folder = kept_folder()
    keeping = autosave or (KeptGames(folder, match) if folder else None)
    guests = GUESTS | {"set_up": partial(_set_up, any_game=any_game)}
    table = TableScreen(match, preferences, Allowed(odds, hints, undo), keeping=keeping, guests=guests)
    if (set_up or any_game) and not table.live.is_under_way:
        table.show_guest(_set_up(table, any_game=any_game))
    return Table(table)


def _set_up(table: TableScreen, *, any_game: bool) -> Screen:
    from sheepwidgets.screens.set_up.screen import SetUpScreen

    return SetUpScreen(table, any_game=any_game)


def _stepper(table: TableScreen) -> Screen:
    opener = None if table.match.is_over else table.sitting.eyes.confidant
    stepper = StepperScreen(table.match, table.preferences, table.allowed, opener, seats=table.sitting.seats)
    stepper.go(table.shown.depth)
    return stepper


def _review(table: TableScreen) -> Screen:
    from sheepwidgets.analysis.screens.review import ReviewScreen

    return ReviewScreen(table.match, table.preferences)


GUESTS: dict[str, Callable[[TableScreen], Screen]] = {"stepper": _stepper, "review": _review}


def _seat_bots(match: Match) -> None:
    """Leave seat 0 to you, and give each other seat a bot."""
    setup = match.setup
    bots = opponents(setup.rules, range(1, match.players), setup.seed)
    match.setup = replace(setup, seats=(Seat(), *(Seat(bot=bot) for bot in bots)))
