"""A match: one game being played, with its history."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, Self

from sheepwidgets.core import saving
from sheepwidgets.core.bots import check_seed
from sheepwidgets.core.dealer import After, Dealer
from sheepwidgets.core.errors import BadFile, IllegalMove, quoted
from sheepwidgets.core.events import CHANCE, GameEvent, Mover, read_event
from sheepwidgets.core.files import as_path, read_text, write_text
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import WORDS, Position
from sheepwidgets.core.luck import fresh_seed
from sheepwidgets.core.options import gather_options, one_of, whole_number
from sheepwidgets.core.registry import find_game
from sheepwidgets.core.seats import Players, take_seats
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.turns import next_bot_move


class BaseMatch:
    """The rules and the history of one game, with no picture. `sw.Match` adds the pictures."""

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

    def _begin(self, setup: Setup, position: Position | None) -> None:
        self._after: After = Position.main_after if position else Position.unlinked_after
        position = position or setup.start()
        self.setup = setup
        self.rules = position.game
        self.lock = RLock()
        self.live: object = None
        """The live game that owns it, once a screen shows it."""
        self.callbacks: list[Callable[[Any], object]] = []
        """A notebook's own, which go on to a table's next game. Subscribers stay."""
        self._subscribers: list[Callable[[], None]] = []
        self._dealer = Dealer(setup.seed)
        self._now = self._after_chance(position)

    # What there is to know.

    @property
    def game(self) -> str:
        """The game's id."""
        return self.rules.id

    @property
    def players(self) -> int:
        """The number of seats."""
        return self.rules.players

    @property
    def seed(self) -> int:
        """The seed that was given or picked."""
        return self.setup.seed

    @property
    def to_move(self) -> Mover | None:
        """A seat, "chance" (only with manual chance), or None when the game is over."""
        return self._now.to_move

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._now.to_move is None

    @property
    def history(self) -> list[GameEvent]:
        """The events so far, secrets included. Each has `who` and `what`, and prints as "WHO: WHAT"."""
        return [position.event for position in self._now.path() if position.event]

    def legal_moves(self, seat: int | None = None) -> list[str]:
        """The moves of the seat to move, or of any `seat`: some games have moves out of turn."""
        position = self._now
        mover = position.to_move if seat is None else self.check_seat(seat)
        return list(position.moves(mover)) if isinstance(mover, int) else []

    def outcomes(self) -> dict[str, int]:
        """What chance may do now, with whole-number weights. Empty unless chance is to move."""
        return dict(self._now.outcomes())

    def view(self, seat: int | None = None) -> Any:
        """What `seat` knows (None: a spectator), as a frozen dataclass."""
        return self.rules.view(self._now.state, self._viewer(seat))

    def scores(self) -> list[int]:
        """Each seat's score as things stand, secrets included."""
        return list(self.rules.scores(self._now.state))

    def winners(self) -> list[int]:
        """The winning seats; none while the game is on."""
        return list(self.rules.winners(self._now.state)) if self.is_over else []

    # What changes it.

    def play(self, move: str, seat: int | None = None) -> None:
        """Play `move` for the seat to move, or for `seat`. `IllegalMove` leaves the match unchanged."""
        with self.lock:
            mover = self._now.to_move if seat is None else self.check_seat(seat)
            self.happen(mover if isinstance(mover, int) else 0, move)

    def apply(self, event: str | GameEvent) -> None:
        """Play any `event` in the rule sheet's notation, such as "0: bid 20" or "chance: deal s12"."""
        who, what = read_event(event)
        if who != CHANCE and who not in range(self.players):
            raise IllegalMove(WORDS("seat.unknown", seat=quoted(who), last=self.players - 1))
        if who == CHANCE and not self.setup.manual:
            raise IllegalMove(WORDS("event.seeded"))
        with self.lock:
            self.happen(who, what)

    def undo(self) -> None:
        """Take back the last move, whoever made it, with the chance events after it."""
        with self.lock:
            position = self.position
            while position.parent and position.event:
                if position.event.who != CHANCE:
                    return self.go_to(position.parent)
                position = position.parent
            raise IllegalMove(WORDS("refused.undo"))

    def redo(self) -> None:
        """Play again what `undo` took back."""
        with self.lock:
            if not self._now.children:
                raise IllegalMove(WORDS("refused.redo"))
            position = self._now.children[0]
            while position.to_move == CHANCE and position.children:
                position = position.children[0]
            self.go_to(position)

    def on_change(self, callback: Callable[[Any], object], *, remove: bool = False) -> None:
        """Call `callback(match)` after each move, undo and redo. With `remove=True`, stop doing so."""
        if not callable(callback):
            raise TypeError(f"on_change takes a function of the match, not {quoted(callback)}.")
        with self.lock:
            others = [other for other in self.callbacks if other != callback]
            self.callbacks = others if remove else [*others, callback]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the match, secrets included, to `path` for `sw.load`. It replaces only a saved game."""
        file = as_path(path, "The place to save")
        if os.path.isfile(file) and file.stat().st_size and not _is_saved_game(file):  # noqa: PTH113 (never raises)
            raise BadFile(WORDS("file.not_a_game", name=file.name))
        write_text(file, self.as_text())

    # For the other layers.

    @classmethod
    def at(cls, setup: Setup, position: Position | None = None) -> Self:
        """A match that stands at a position, by default the start."""
        match = cls.__new__(cls)
        match._begin(setup, position)  # noqa: SLF001 (its own kind)
        return match

    @classmethod
    def from_text(cls, text: str, name: str, game: type[AnyGame] | None, players: Players | None) -> Self:
        setup, position = saving.read_game(text, name, None if game is None else find_game(game))
        return cls.at(setup if players is None else setup.reseated(players), position)

    def as_text(self) -> str:
        with self.lock:
            return saving.write_game(self.setup, self.position)

    def beside(self, position: Position) -> Self:
        """A second match on the same tree, whose new moves are variations. Chance does not play yet."""
        match = self.at(replace(self.setup, manual=True), position)
        match.setup, match.lock = self.setup, self.lock
        match._after = Position.after  # noqa: SLF001
        return match

    @property
    def position(self) -> Position:
        """Where the match stands, in a tree that can be walked both ways. `_now` may only lead back."""
        self._link()
        return self._now

    def stand_at(self, position: Position) -> None:
        """Move there. Chance does not play, and nobody is told."""
        self._link()
        self._now, self._dealer = position, Dealer(self.seed)

    def go_to(self, position: Position) -> None:
        self._link()
        self._dealer = Dealer(self.seed)
        self._now = self._after_chance(position)
        self._tell_of_change()

    def bot_move(self) -> GameEvent | None:
        """What a bot would do next. None if it is for a person or chance to act."""
        return next_bot_move(self.setup, self._now)

    def happen(self, who: Mover, what: str) -> None:
        position = self._after(self._now, self._now.check(who, what))
        if position.to_move == CHANCE and not self.setup.manual:
            position = self._dealer.play(position, self._after)
        self._now = position
        if self._subscribers or self.callbacks:
            self._tell_of_change()

    def check_seat(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < self.rules.players:
            return seat
        return whole_number("seat", seat, 0, self.players - 1)

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers = [*self._subscribers, subscriber]

    def unsubscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers = [other for other in self._subscribers if other != subscriber]

    # Inside.

    def _viewer(self, seat: int | None) -> int | None:
        return None if seat is None else self.check_seat(seat)

    def _link(self) -> None:
        if self._after is Position.unlinked_after:
            with self.lock:
                self._now.link_past()
                self._after = Position.main_after

    def _after_chance(self, position: Position) -> Position:
        """Let seeded chance play until a seat is to move."""
        if self.setup.manual or position.to_move != CHANCE:
            return position
        return self._dealer.play(position, self._after)

    def _tell_of_change(self) -> None:
        """Every one hears of it, even if another raises."""
        errors = []
        callbacks: list[Callable[[], object]] = [partial(callback, self) for callback in self.callbacks]
        for listener in [*self._subscribers, *callbacks]:
            try:
                listener()
            except Exception as error:
                errors.append(error)
        if errors:
            raise errors[0]

    def __reduce__(self) -> tuple[object, ...]:
        return self.from_text, (self.as_text(), "A copied match", self.setup.rules, self.setup.seats)

    def __repr__(self) -> str:
        mover = self.to_move
        state = "over" if mover is None else "chance to move" if mover == CHANCE else f"seat {mover} to move"
        return f"<{self.rules.title}, {self.players} players, {self._now.depth} events, {state}>"


def _is_saved_game(file: Path) -> bool:
    try:
        return bool(json.loads(read_text(file, saving.MOST_BYTES))["format"] == saving.FORMAT)
    except (ValueError, LookupError, TypeError, RecursionError):
        return False
