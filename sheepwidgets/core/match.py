"""A match: one game being played, with its history."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any

from sheepwidgets.core import saving
from sheepwidgets.core.bots import check_seed
from sheepwidgets.core.dealer import After, Dealer
from sheepwidgets.core.errors import BadFile, IllegalMove, quoted
from sheepwidgets.core.events import CHANCE, Event, Mover, read_event
from sheepwidgets.core.files import as_path, read_text, write_text
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import WORDS, Position
from sheepwidgets.core.luck import fresh_seed
from sheepwidgets.core.options import gather_options, one_of, whole_number
from sheepwidgets.core.seats import Players, take_seats
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.shelf import find_game
from sheepwidgets.words import language

if TYPE_CHECKING:
    from sheepwidgets.probability import Question


class Match:
    """A game in progress. You move for every seat; chance plays itself, unless `chance="manual"`.

    `players` is a number, or a list of names and bots for a table to use. One seed is one game; with no seed,
    the match picks its own.
    """

    # Members with one underscore are shared with the rest of the package, and are not public.

    def __init__(
        self,
        game: str | type[AnyGame],
        players: Players = 2,
        *,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        chance: str = "seeded",
    ) -> None:
        rules = find_game(game)
        setup = Setup(
            rules,
            take_seats(rules, players),
            gather_options(rules, options),
            fresh_seed() if seed is None else check_seed(seed),
            manual=one_of("chance", chance, "seeded", "manual") == "manual",
            is_seed_given=seed is not None,
        )
        self._begin(setup, None)

    @classmethod
    def _at(cls, setup: Setup, position: Position | None = None) -> "Match":
        """By default, at the start."""
        match = cls.__new__(cls)
        match._begin(setup, position)
        return match

    def _beside(self, position: Position) -> "Match":
        """A second match on the same tree, whose new moves are variations. Chance does not play yet."""
        match = Match._at(replace(self._setup, manual=True), position)
        match._setup, match._lock, match._after = self._setup, self._lock, Position.after
        return match

    def _begin(self, setup: Setup, position: Position | None) -> None:
        self._after: After = Position.main_after if position else Position.unlinked_after
        position = position or setup.start()
        self._setup = setup
        self._game = position.game
        self._lock = RLock()
        self._callbacks: list[Callable[[Match], object]] = []
        self._dealer = Dealer(setup.seed)
        self._now = self._after_chance(position)

    # What there is to know.

    @property
    def game(self) -> str:
        """The game's id."""
        return self._game.id

    @property
    def players(self) -> int:
        return self._game.players

    @property
    def seed(self) -> int:
        return self._setup.seed

    @property
    def to_move(self) -> Mover | None:
        """A seat, "chance" (only with manual chance), or None when the game is over."""
        return self._now.to_move

    @property
    def is_over(self) -> bool:
        return self._now.to_move is None

    @property
    def history(self) -> list[Event]:
        """The events so far, secrets included. `str(event)` is "WHO: WHAT"."""
        return [position.event for position in self._now.path() if position.event]

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """The moves of the seat to move, or of any seat: some games have moves out of turn."""
        position = self._now
        mover = position.to_move if seat is None else self._seat(seat)
        return list(position.moves(mover)) if isinstance(mover, int) else []

    def outcomes(self) -> dict[str, int]:
        """What chance may do now, with whole-number weights. Empty unless chance is to move."""
        return dict(self._now.outcomes())

    def view(self, seat: int | None = None) -> Any:
        """What a seat knows (None: a spectator)."""
        return self._game.view(self._now.state, None if seat is None else self._seat(seat))

    def odds(self, seat: int | None = None) -> "dict[str, Question]":
        """The open questions as a seat sees them: events and variables for `sw.P`, by stable id."""
        with self._lock:
            return dict(self._now.odds(None if seat is None else self._seat(seat)))

    def scores(self) -> list[int]:
        """Each seat's score as things stand, secrets included."""
        return list(self._game.scores(self._now.state))

    def winners(self) -> list[int]:
        """The winning seats; none while the game is on."""
        return list(self._game.winners(self._now.state)) if self.is_over else []

    # What changes it.

    def play(self, move: str, seat: int | None = None) -> None:
        """Play a move, by default for the seat to move. `IllegalMove` leaves the match unchanged."""
        with self._lock:
            mover = self._now.to_move if seat is None else self._seat(seat)
            self._happen(mover if isinstance(mover, int) else 0, move)

    def apply(self, event: str | Event) -> None:
        """Play any event in the rule sheet's notation, such as "0: bid 20" or "chance: deal s12"."""
        who, what = read_event(event)
        if who != CHANCE and who not in range(self.players):
            raise IllegalMove(WORDS("seat.unknown", seat=quoted(who), last=self.players - 1))
        if who == CHANCE and not self._setup.manual:
            raise IllegalMove(WORDS("event.seeded"))
        with self._lock:
            self._happen(who, what)

    def undo(self) -> None:
        """Take back the last move, whoever made it, with the chance events after it."""
        with self._lock:
            position = self._position
            while position.parent and position.event:
                if position.event.who != CHANCE:
                    return self._go_to(position.parent)
                position = position.parent
            raise IllegalMove(WORDS("refused.undo"))

    def redo(self) -> None:
        """Play again what `undo` took back."""
        with self._lock:
            if not self._now.children:
                raise IllegalMove(WORDS("refused.redo"))
            position = self._now.children[0]
            while position.to_move == CHANCE and position.children:
                position = position.children[0]
            self._go_to(position)

    def on_change(self, callback: "Callable[[Match], object]", *, remove: bool = False) -> None:
        """Call `callback(match)` after each move, undo and redo, or stop doing so."""
        if not callable(callback):
            raise TypeError(f"on_change takes a function of the match, not {quoted(callback)}.")
        with self._lock:
            others = [other for other in self._callbacks if other != callback]
            self._callbacks = others if remove else [*others, callback]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the match, secrets included, as JSON that `sw.load` opens. It replaces only a saved game."""
        file = as_path(path, "The place to save")
        if os.path.isfile(file) and file.stat().st_size and not _is_saved_game(file):  # noqa: PTH113 (never raises)
            raise BadFile(WORDS("file.not_a_game", name=file.name))
        write_text(file, self._as_text())

    def text(self, seat: int | None = None, *, lang: str = "en") -> str:
        """The game so far in sentences, as a seat or a spectator saw it. `print(match)` gives the same."""
        from sheepwidgets.core.picture import transcript

        viewer = None if seat is None else self._seat(seat)
        return transcript(self._setup, self._now, self._setup.voice(language(lang)), viewer)

    def svg(self, seat: int | None = None, *, lang: str = "en") -> str:
        """The position as an SVG picture, as a seat or a spectator sees it."""
        from sheepwidgets.core.picture import picture

        viewer = None if seat is None else self._seat(seat)
        return picture(self._setup, self._now, self._setup.voice(language(lang)), seat=viewer)

    # Inside.

    @property
    def _position(self) -> Position:
        """Where the match stands, in a tree that can be walked both ways. `_now` may only lead back."""
        self._link()
        return self._now

    def _link(self) -> None:
        if self._after is Position.unlinked_after:
            with self._lock:
                self._now.link_past()
                self._after = Position.main_after

    def _seat(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < self._game.players:
            return seat
        return whole_number("seat", seat, 0, self.players - 1)

    def _happen(self, who: Mover, what: str) -> None:
        position = self._after(self._now, self._now.check(who, what))
        if position.to_move == CHANCE and not self._setup.manual:
            position = self._dealer.play(position, self._after)
        self._now = position
        if self._callbacks:
            self._tell_callbacks()

    def _stand_at(self, position: Position) -> None:
        self._link()
        self._now, self._dealer = position, Dealer(self.seed)

    def _go_to(self, position: Position) -> None:
        self._link()
        self._dealer = Dealer(self.seed)
        self._now = self._after_chance(position)
        self._tell_callbacks()

    def _after_chance(self, position: Position) -> Position:
        """Let seeded chance play until a seat is to move."""
        if self._setup.manual or position.to_move != CHANCE:
            return position
        return self._dealer.play(position, self._after)

    def _tell_callbacks(self) -> None:
        """Every callback hears of the change, even if one raises."""
        errors = []
        for callback in self._callbacks:
            try:
                callback(self)
            except Exception as error:
                errors.append(error)
        if errors:
            raise errors[0]

    def _as_text(self) -> str:
        with self._lock:
            return saving.write_game(self._setup, self._position)

    def __reduce__(self) -> tuple[object, ...]:
        return _from_text, (self._as_text(), "A copied match", self._setup.rules, self._setup.seats)

    def __repr__(self) -> str:
        mover = self.to_move
        state = "over" if mover is None else "chance to move" if mover == CHANCE else f"seat {mover} to move"
        return f"<{self._game.title}, {self.players} players, {self._now.depth} events, {state}>"

    def __str__(self) -> str:
        return self.text()

    def _repr_svg_(self) -> str:
        return self.svg()


def _is_saved_game(file: Path) -> bool:
    try:
        return bool(json.loads(read_text(file, saving.MOST_BYTES))["format"] == saving.FORMAT)
    except (ValueError, LookupError, TypeError, RecursionError):
        return False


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
    return _from_text(read_text(source, saving.MOST_BYTES), source.name, game, players)


def _from_text(text: str, name: str, game: type[AnyGame] | None, players: Players | None) -> Match:
    setup, position = saving.read_game(text, name, None if game is None else find_game(game))
    return Match._at(setup if players is None else setup.reseated(players), position)
