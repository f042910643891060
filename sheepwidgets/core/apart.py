"""A live game whose people each have their own device, so that no one of them decides for all."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from sheepwidgets.core.errors import WORDS, IllegalMove
from sheepwidgets.core.events import GameEvent, Mover
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import Change, LiveGame, M
from sheepwidgets.core.runs import one_by_one
from sheepwidgets.core.seats import Seat

LONGEST_MOMENT = 15
"""For how many seconds the game waits for a person who wants to act out of turn."""


@dataclass
class Plea:
    """A person asks to take a move back."""

    seat: int
    back_to: Position
    undecided: list[int]


class GameApart(LiveGame[M]):
    """Nothing here makes a bot move. A driver asks `next_bot_move`, and brings the answer to `bot_chose`."""

    def __init__(self, match: M) -> None:
        super().__init__(match)
        self.clock = time.monotonic
        self.sealed: dict[int, str] = {}
        """Moves made at the same time, such as bids. They are played in the rules' order once all are in."""
        self.plea: Plea | None = None
        self.refused: int | None = None
        """The person whose plea has just been turned down."""
        self._pleaded: set[int] = set()
        self._moments: dict[int, float] = {}
        """Who has asked for a moment in this turn, and when it ends."""

    # Who may do what.

    def may_save(self, seats: Collection[int]) -> bool:
        """A seed that was given may decide the rolls of other tables, and of the next game."""
        return self.match.is_over and not self.match.setup.is_seed_given

    def may_enter_chance(self, seats: Collection[int]) -> bool:
        return False

    def may_undo(self, seats: Collection[int]) -> bool:
        return any(self._may_unseal(seat) or self._back_to(seat) for seat in seats)

    def moves(self, seat: int) -> Collection[str]:
        position = self.match.position
        if seat in self.sealed or seat not in self.match.setup.people:
            return ()
        return position.game.sealed_moves(position.state, seat) or position.moves(seat)

    @property
    def awaited(self) -> list[int]:
        """The people who must move now. Anyone may know it."""
        mover = self.match.to_move
        return self._yet_to_seal() or [seat for seat in self.match.setup.people if seat == mover]

    # Moves.

    def submit(self, mover: Mover, move: str) -> None:
        with self.match.lock:
            position = self.match.position
            if not isinstance(mover, int) or not self.moves(mover):
                raise IllegalMove(WORDS("apart.not_now"))
            if mover in self._yet_to_seal():
                return self._seal(mover, move)
            if mover == position.to_move and self.moment_left:
                raise IllegalMove(WORDS("apart.moment"))
            first, *rest = one_by_one(position, mover, move)
            event = position.check(mover, first)
            with self._changing(Change.DECIDED):
                self._midway.discard(position)
                self._play(event)
                for what in rest:  # tried beforehand, a run could ask about a secret at no cost
                    event = self.match.position.check(mover, what)
                    self._midway.add(self.match.position)
                    self._play(event)
            return None

    def restore(self, sealed: Mapping[int, str]) -> None:
        """Take up the `sealed` that was kept with the match."""
        for seat, move in sealed.items():
            if int(seat) in self._yet_to_seal():
                self._seal(int(seat), move)

    def _yet_to_seal(self) -> list[int]:
        position, people = self.match.position, self.match.setup.people
        game, state = position.game, position.state
        return [seat for seat in people if seat not in self.sealed and game.sealed_moves(state, seat)]

    def _seal(self, seat: int, move: str) -> None:
        if move not in self.moves(seat):
            raise IllegalMove(WORDS("apart.not_offered"))
        is_played = self._yet_to_seal() == [seat] and self.match.to_move in (seat, *self.sealed)
        with self._changing(Change.DECIDED if is_played else Change.HELD):
            self.sealed[seat] = move
            self._play_sealed()

    def _play_sealed(self) -> None:
        while not self._yet_to_seal() and isinstance(seat := self.match.to_move, int) and seat in self.sealed:
            self._play(GameEvent(seat, self.sealed.pop(seat)))

    def _play(self, event: GameEvent) -> None:
        if event.who == self.match.to_move:
            self._moments = {}
        elif isinstance(event.who, int) and event.who in self._moments:
            self._moments[event.who] = 0
        self.plea = self.refused = None
        if event.who in self.match.setup.people:
            self._pleaded = set()
        self.match.apply(event)

    # A moment in which to act out of turn.

    def may_ask_for_a_moment(self, seat: int) -> bool:
        position = self.match.position
        return seat != position.to_move and seat not in self._moments and bool(position.moves(seat))

    def has_a_moment(self, seat: int) -> bool:
        return bool(self._moments.get(seat))

    @property
    def moment_left(self) -> float:
        """In seconds. Until then the seat to move waits, and so do the bots."""
        return max([0, *(end - self.clock() for end in self._moments.values() if end)])

    def ask_for_a_moment(self, seat: int) -> None:
        if self.may_ask_for_a_moment(seat):
            with self._changing(Change.HELD):
                self._moments[seat] = self.clock() + LONGEST_MOMENT

    def end_moments(self, seat: int | None = None) -> None:
        """Those that have run out, and that of `seat`."""
        now = self.clock()
        if ended := [each for each, end in self._moments.items() if end and (each == seat or end <= now)]:
            with self._changing(Change.HELD):
                self._moments |= dict.fromkeys(ended, 0)

    @property
    def is_held(self) -> bool:
        """Whether a moment has still to be ended."""
        return any(self._moments.values())

    # Taking a move back.

    def undo(self, seats: Collection[int]) -> None:
        """A sealed move is taken back at once. For any other, the other people are asked."""
        for seat in seats:
            if self._may_unseal(seat):
                with self._changing(Change.HELD):
                    del self.sealed[seat]
            elif back_to := self._back_to(seat):
                others = [other for other in self.match.setup.people if other != seat]
                self.plea, self.refused = Plea(seat, back_to, others), None
                self._pleaded.add(seat)
                self._settle(self.plea)

    def answer(self, seat: int, *, agrees: bool) -> None:
        """The person who asked may withdraw, by not agreeing."""
        plea = self.plea
        if plea and agrees and seat in plea.undecided:
            plea.undecided.remove(seat)
            self._settle(plea)
        elif plea and not agrees and seat in (plea.seat, *plea.undecided):
            with self._changing(Change.HELD):
                self.plea, self.refused = None, None if seat == plea.seat else plea.seat

    def has_shown_more(self, seat: int, since: Position) -> bool:
        """Whether a seat may have learnt something: from chance, another's move, or a secret uncovered."""
        now = self.match.position
        events = [position.event for position in now.path()[since.depth + 1 :]]
        has_others = any(event and event.who != seat for event in events)
        return has_others or now.game.hides_from(since.state, seat)

    def _may_unseal(self, seat: int) -> bool:
        return seat in self.sealed and bool(self._yet_to_seal())

    def _back_to(self, seat: int) -> Position | None:
        """Before the last move, if it was this seat's. Moves made at the same time go back together."""
        decided, people = self._last_decided(), self.match.setup.people
        if self.match.is_over or self.plea or seat in self._pleaded or seat not in people:
            return None
        if not (decided and decided.event and decided.parent):
            return None
        position, movers = decided.parent, [decided.event.who]
        while is_sealing(position) and position.parent and position.event and is_sealing(position.parent):
            if position.event.who in movers:
                break
            movers.append(position.event.who)
            position = position.parent
        has_nobody_to_ask = len(people) == 1 and self.has_shown_more(seat, position)
        return position if seat in movers and not has_nobody_to_ask else None

    def _settle(self, plea: Plea) -> None:
        with self._changing(Change.HELD if plea.undecided else Change.JUMPED):
            if not plea.undecided:
                self._clear()
                self._declined = plea.back_to
                self.match.go_to(plea.back_to)

    # Seats and bots.

    def reseat(self, seat: int, sitter: Seat) -> None:
        """A bot takes a person's place, or a person a bot's."""
        setup = self.match.setup
        seats = (*setup.seats[:seat], sitter, *setup.seats[seat + 1 :])
        with self._changing(Change.RESEATED):
            self.match.setup, self.plea, self._declined = replace(setup, seats=seats), None, None
            if sitter.bot:
                self.sealed.pop(seat, None)
                self._moments.pop(seat, None)
            self._play_sealed()

    @property
    def bots_may_act(self) -> bool:
        return not self.plea and not self.is_held and super().bots_may_act

    def bot_chose(self, position: Position, event: GameEvent | None) -> None:
        """What `next_bot_move` gave for a position. It is dropped if the game has moved on, or waits."""
        with self.match.lock:
            if position is not self.match.position or not self.bots_may_act:
                return
            if event is None:
                self._declined = position
            elif event.who in self.match.setup.bots:
                with self._changing(Change.BOT_MOVED):
                    self._play(event)
                    self._play_sealed()

    def stand_in_for(self, seat: int) -> None:
        self.bot_chose(self.match.position, self._at_random(seat))

    def open(self, match: M) -> None:
        self._clear()
        super().open(match)

    def _moved_from_python(self) -> None:
        if not self._is_changing:
            self._clear()
        super()._moved_from_python()

    def _clear(self) -> None:
        self.sealed, self._moments, self._pleaded = {}, {}, set()
        self.plea = self.refused = None


def is_sealing(position: Position) -> bool:
    """Whether the seats are making their moves at the same time."""
    mover = position.to_move
    return isinstance(mover, int) and bool(position.game.sealed_moves(position.state, mover))
