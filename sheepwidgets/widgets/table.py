"""`sw.play`, and the table that it returns."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Self

from sheepwidgets.core.bots import bot
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.luck import number_below
from sheepwidgets.core.match import Match
from sheepwidgets.core.seats import Players, Seat
from sheepwidgets.table.model import TableModel
from sheepwidgets.table.settings import Allowed
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.words import language


class Table(SceneWidget):
    """A game to play in a notebook. `sw.play` makes one."""

    def __init__(self, table: TableModel) -> None:
        self._table = table
        super().__init__(table)

    @property
    def match(self) -> Match:
        """The live match: a move made on it shows on the table. "New game" and "Open" replace it."""
        return self._table.match

    def play(self, move: str | None = None, seat: int | None = None) -> Self:
        """Play your move (or enter an outcome), with the bots' replies. With no move, only the bots play."""
        self._table.play(move, seat)
        return self

    def __repr__(self) -> str:
        return f"<Table: {repr(self.match)[1:]}"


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
) -> Table:
    """A table for a new game, or for going on with a match.

    `players` is a number (you against bots) or a list, in which a string is a person and a callable is a bot.
    With `chance="manual"` the players enter real dice and cards. `odds`, `hints` and `undo` switch those off.
    """
    for name, value in {"odds": odds, "hints": hints, "undo": undo}.items():
        if not isinstance(value, bool):
            raise TypeError(f"{name} must be True or False, not {quoted(value)}.")
    lang = language(lang)
    if isinstance(game, Match):
        if (seed, options, chance) != (None, None, None):
            raise ValueError(
                "A match has its seed, options and chance already. Give those to sw.Match instead."
            )
        match = game
        if players is not None:
            match._setup = match._setup.reseated(players)
    else:
        players = 2 if players is None else players
        match = Match(
            game, players, seed=seed, options=options, chance="seeded" if chance is None else chance
        )
    if players is not None and not isinstance(players, list | tuple):
        _seat_bots(match)
    return Table(TableModel(match, lang, Allowed(odds, hints, undo)))


def _seat_bots(match: Match) -> None:
    """Leave seat 0 to you, and give each other seat a bot whose seed follows from the match's."""
    setup = match._setup
    seeds = [number_below(2**32, f"{setup.seed}|bot {seat}") for seat in range(1, match.players)]
    match._setup = replace(setup, seats=(Seat(), *(Seat(bot=bot(setup.rules, seed=seed)) for seed in seeds)))
