"""`sw.play`, and the table that it returns."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from sheepwidgets.core.bots import bot
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import as_path
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.luck import number_below
from sheepwidgets.core.match import Match
from sheepwidgets.core.runs import checked_events
from sheepwidgets.core.seats import Players, Seat
from sheepwidgets.scene.screen import Reading, Screen
from sheepwidgets.stepper.model import StepperModel
from sheepwidgets.table.autosave import Autosave
from sheepwidgets.table.kept import KeptGames
from sheepwidgets.table.model import TableModel
from sheepwidgets.table.settings import Allowed
from sheepwidgets.table.sitting import WORDS
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.hosts import is_site, kept_folder
from sheepwidgets.widgets.still.games import table_still
from sheepwidgets.widgets.still.output import Drawn, Still, why_still
from sheepwidgets.words import Refusal, language
from sheepwidgets.words.refusals import refuses_in_its_lang


class Table(SceneWidget):
    """A game to play in a notebook. `sw.play` makes one."""

    _usual_name = "table"

    def __init__(self, table: TableModel) -> None:
        self._table = table
        super().__init__(table)

    @property
    def match(self) -> Match:
        """The live match: a move made on it shows on the table. "New game" and "Open" replace it."""
        return self._table.match

    def play(self, move: str | None = None, seat: int | None = None) -> Self:
        """Play your move (or enter an outcome), with the bots' replies. With no move, only the bots play."""
        with self._table.lock:
            # With no widgets this is the person's click. Elsewhere it is a program's, which keeps no game.
            self._table.is_used |= move is not None and not self._is_live
            for each in self._one_by_one(move, seat):
                self._table.play(each, seat)
        return self

    def go_on(self) -> Self:
        """Go on with the unfinished game that this table offers, in place of its new one."""
        with self._from_python():
            if not self._table.go_on():
                raise Refusal(WORDS("kept.none"))
        return self

    def _one_by_one(self, move: str | None, seat: int | None) -> Sequence[str | None]:
        """A walk, as in "go h6; go h7", is checked whole before its first pace is played."""
        position = self.match._position
        mover = position.to_move if seat is None else self.match._seat(seat)
        if not isinstance(move, str) or not isinstance(mover, int) or mover not in self.match._setup.people:
            return [move]
        return [event.what for event in checked_events(position, mover, move)]

    def show(self, seat: int) -> object:
        """A still picture of what one seat sees, secrets included, with its legal moves."""
        viewer = self.match._seat(seat)
        return Still(self, self._table, lambda name: table_still(self._table, name, viewer), self._usual_name)

    def _still(self, name: str) -> Drawn:
        picture, lines = table_still(self._table, name)
        return picture, [*lines, *why_still()]

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if is_site():  # not before it is shown, as a workbook may yet take it
            with self._from_python():
                self._table.go_on()
        return super()._repr_mimebundle_(**kwargs)

    def __repr__(self) -> str:
        return f"<Table: {repr(self.match)[1:]}"


@refuses_in_its_lang
def play(
    game: str | type[AnyGame] | Match,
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
) -> Table:
    """A table for a new game, or for going on with a match.

    `players` is a number (you against bots) or a list, in which a string is a person and a callable is a bot.
    With `chance="manual"` the players enter real dice and cards. `odds`, `hints` and `undo` switch those off.
    An unfinished game is kept beside the notebook, and offered when the cell is run again.
    With `file`, every move is saved there, and the same call goes on with the saved game.
    """
    for name, value in {"odds": odds, "hints": hints, "undo": undo}.items():
        if not isinstance(value, bool):
            raise TypeError(f"{name} must be True or False, not {quoted(value)}.")
    reading = Reading(language(lang))
    if isinstance(game, Match) and (seed, options, chance) != (None, None, None):
        raise ValueError("A match has its seed, options and chance already. Give those to sw.Match instead.")

    def wanted(saved_seed: int | None) -> Match:
        seated = players
        if isinstance(game, Match):
            match = game
            if seated is not None:
                match._setup = match._setup.reseated(seated)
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
    folder = None if autosave else kept_folder()
    kept = KeptGames(folder, match) if folder else None
    table = TableModel(match, reading, Allowed(odds, hints, undo), autosave, kept)
    table.doors = {"stepper": _stepper, "review": _review}
    return Table(table)


def _stepper(table: TableModel) -> Screen:
    opener = None if table.match.is_over else table.sitting.confidant
    stepper = StepperModel(table.match, table.reading, table.allowed, opener)
    stepper.go(table.sitting.shown.depth)
    return stepper


def _review(table: TableModel) -> Screen:
    from sheepwidgets.analysis.screens.review import ReviewModel

    return ReviewModel(table.match, table.reading)


def _seat_bots(match: Match) -> None:
    """Leave seat 0 to you, and give each other seat a bot whose seed follows from the match's."""
    setup = match._setup
    seeds = [number_below(2**32, f"{setup.seed}|bot {seat}") for seat in range(1, match.players)]
    match._setup = replace(setup, seats=(Seat(), *(Seat(bot=bot(setup.rules, seed=seed)) for seed in seeds)))
