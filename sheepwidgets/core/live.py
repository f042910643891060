"""The one owner of a game in progress. Any number of screens sit at it, each with its own seats."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from enum import Enum
from typing import Generic, Self, TypeVar

from sheepwidgets.core.bots import at_random
from sheepwidgets.core.errors import WORDS
from sheepwidgets.core.events import CHANCE, GameEvent, Mover
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck, fresh_seed
from sheepwidgets.core.match import BaseMatch
from sheepwidgets.core.runs import checked_events
from sheepwidgets.core.turns import bots_with_moves
from sheepwidgets.words import Refusal, Whole

MOST_BOT_MOVES = 10_000
M = TypeVar("M", bound=BaseMatch)


class Change(Enum):
    DECIDED = "A person made a move, which is to be shown event by event."
    BOT_MOVED = "A bot made a move, which is to be shown event by event."
    HELD = "Nothing was played, but someone asked for something, answered, or made a move that is held."
    RESEATED = "A person or a bot has taken a seat in the course of the game."
    JUMPED = "The match stands somewhere else: a move was taken back, or made from Python."
    REPLACED = "There is another match."


class LiveGame(Generic[M]):
    def __init__(self, match: M) -> None:
        self.match = match
        self.decisions = 0
        """Counts what people have done, so that undo and new game happen once however the bots move on."""
        self.asking: int | None = None
        """The person who has asked to act out of turn. The bots wait for them."""
        self._subscribers: list[Callable[[Change], None]] = []
        self._declined: Position | None = None
        self._midway: set[Position] = set()
        self._is_changing = False
        match.live = self
        match.subscribe(self._moved_from_python)

    @classmethod
    def of(cls, match: M) -> Self:
        return match.live if isinstance(match.live, cls) else cls(match)

    def subscribe(self, subscriber: Callable[[Change], None]) -> None:
        self._subscribers = [*self._subscribers, subscriber]

    def unsubscribe(self, subscriber: Callable[[Change], None]) -> None:
        self._subscribers = [other for other in self._subscribers if other != subscriber]

    def double(self) -> "LiveGame[M]":
        """A game that stands where this one does, with other luck. What is played there leaves no trace."""
        now, setup = self.match.position, replace(self.match.setup, seed=fresh_seed())
        live = LiveGame(self.match.at(setup, Position(now.game, now.state, now.parent, now.event)))
        live.decisions, live.asking = self.decisions, self.asking
        return live

    # Who may do what. `seats` are those of the people at one screen.

    def holds_everyone(self, seats: Collection[int]) -> bool:
        return set(seats) >= set(self.match.setup.people)

    def may_save(self, seats: Collection[int]) -> bool:
        """A saved game holds every secret, and the seed that decides the rolls to come."""
        return self.match.is_over or self.holds_everyone(seats)

    def may_enter_chance(self, seats: Collection[int]) -> bool:
        position = self.match.position
        private = position.game.private_to(position.state)
        return (
            private in seats
            if private in self.match.setup.people
            else bool(seats) or self.holds_everyone(seats)
        )

    def may_undo(self, seats: Collection[int]) -> bool:
        """Nobody takes back a move that was made at another screen."""
        decided = self._last_decided()
        return bool(decided and decided.event and (decided.event.who in seats or self.holds_everyone(seats)))

    @property
    def is_under_way(self) -> bool:
        return not self.match.is_over and self._last_decided() is not None

    # What people do.

    def submit(self, mover: Mover, move: str) -> None:
        """A person's move, or an outcome that they enter. The paces of a walk are one decision."""
        with self.match.lock:
            events = checked_events(self.match.position, mover, move)
            with self._changing(Change.DECIDED):
                for number, event in enumerate(events):
                    (self._midway.add if number else self._midway.discard)(self.match.position)
                    self.match.apply(event)

    def undo(self, seats: Collection[int]) -> None:
        with self.match.lock:
            if self.may_undo(seats) and (decided := self._last_decided()) and decided.parent:
                with self._changing(Change.JUMPED):
                    self._declined = decided.parent
                    self.match.go_to(decided.parent)

    def hold_for(self, seat: int | None) -> None:
        """Have the bots wait for a person who wants to act, or with None let them go on."""
        with self._changing(Change.HELD):
            self.asking = None if self.match.is_over else seat

    def restart(self) -> None:
        """The same seats and options, with new luck."""
        self.open(self.match.at(replace(self.match.setup, seed=fresh_seed(), is_seed_given=False)))

    def open(self, match: M) -> None:
        """Move every screen, and the notebook's own callbacks, to another match."""
        with self._changing(Change.REPLACED):
            old, self.match, self._declined, self._midway = self.match, match, None, set()
            old.unsubscribe(self._moved_from_python)
            old.live, match.live, match.lock = None, self, old.lock
            match.subscribe(self._moved_from_python)
            for callback in old.callbacks:
                match.on_change(callback)

    def play_at_once(self, move: str | None, seat: int | None) -> None:
        """From Python: a move or an outcome, if there is one, and the bots' replies with no pause."""
        match = self.match
        with self._changing(Change.JUMPED):
            self.asking = None
            if move is None or (seat is None and match.to_move in match.setup.bots):
                self._let_bots_play()
            if move is None:
                return
            mover = match.to_move if seat is None else match.check_seat(seat)
            if mover == CHANCE and isinstance(move, str):
                match.apply(f"chance: {move.removeprefix('chance:')}")
            elif isinstance(move, str) and isinstance(mover, int):
                for event in checked_events(match.position, mover, move):
                    match.apply(event)
            else:
                match.play(move, seat)
            self._let_bots_play()

    # What bots do.

    @property
    def bots_may_act(self) -> bool:
        setup, position = self.match.setup, self.match.position
        have_declined = self._declined is position and position.to_move not in setup.bots
        return self.asking is None and not have_declined and bool(bots_with_moves(setup, position))

    def let_a_bot_act(self) -> None:
        with self.match.lock:
            if event := self._next_bot_move():
                with self._changing(Change.BOT_MOVED):
                    self.match.apply(event)

    def stand_in_for(self, seat: int) -> None:
        """Go on past a broken bot, with a random move in its place."""
        event = self._at_random(seat)
        with self._changing(Change.DECIDED):
            self.match.apply(event)

    def _at_random(self, seat: int) -> GameEvent:
        position = self.match.position
        return GameEvent(seat, at_random(None, position.moves(seat), Luck(self.match.seed, position.depth)))

    def _next_bot_move(self) -> GameEvent | None:
        if not self.bots_may_act:
            return None
        event = self.match.bot_move()
        self._declined = None if event else self.match.position
        return event

    def _let_bots_play(self) -> None:
        for _ in range(MOST_BOT_MOVES):
            if (event := self._next_bot_move()) is None:
                return
            self.match.apply(event)
        raise Refusal(WORDS("live.endless", most=Whole(MOST_BOT_MOVES)))

    # Inside.

    def _last_decided(self) -> Position | None:
        """Just after a person last moved or entered an outcome; for a walk, after its first pace."""
        position, setup = self.match.position, self.match.setup
        deciders = {*setup.people, *([CHANCE] if setup.manual else [])}
        while position.parent and position.event:
            if position.event.who in deciders and position.parent not in self._midway:
                return position
            position = position.parent
        return None

    @contextmanager
    def _changing(self, change: Change) -> Iterator[None]:
        """The subscribers hear once, at the end, even if a bot or a notebook's callback raises."""
        with self.match.lock:
            was_changing, self._is_changing = self._is_changing, True
            try:
                yield
            finally:
                self._is_changing = was_changing
                self.asking = self.asking if change is Change.HELD else None
                self.decisions += change not in (Change.BOT_MOVED, Change.HELD)
                for subscriber in self._subscribers:
                    subscriber(change)

    def _moved_from_python(self) -> None:
        if not self._is_changing:
            with self._changing(Change.JUMPED):
                pass
