"""One screen's place at a live game: its seats, who is looking, and how far it has shown the game."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from sheepwidgets.core.errors import IllegalMove
from sheepwidgets.core.events import CHANCE, Mover
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import LiveGame
from sheepwidgets.present.eyes import Eyes, eyes_at_table
from sheepwidgets.present.match import Match
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.screens.table")


class Sitting:
    """The screen trails the match, so that each roll and deal can be seen in its turn."""

    def __init__(self, live: LiveGame[Match], seats: Sequence[int] | None) -> None:
        self.live = live
        self._seats = seats
        self.jump()

    def beside(self, live: LiveGame[Match]) -> "Sitting":
        """The same people, at a double of the game. The screen must not be trailing it."""
        sitting = Sitting(live, self._seats)
        sitting.alone = self.alone
        return sitting

    def jump(self) -> None:
        self.shown = self.live.match.position
        self.ahead: deque[Position] = deque()
        self.alone: int | None = None
        """The person who has lifted the curtain."""

    def follow(self) -> None:
        """Queue the way to where the match is, or jump if that does not lie ahead."""
        way: deque[Position] = deque()
        position = self.live.match.position
        while position.parent and position.depth > self.shown.depth:
            way.appendleft(position)
            position = position.parent
        if position is self.shown:
            self.ahead = way
        else:
            self.jump()

    def step(self) -> None:
        self.shown, now = self.ahead.popleft(), self.live.match.position
        if self.alone not in (self.live.asking, now.game.private_to(now.state)):
            self.alone = None

    @property
    def is_lost(self) -> bool:
        """An interrupt may leave the screen behind the match."""
        return (self.ahead[-1] if self.ahead else self.shown) is not self.live.match.position

    @property
    def seats(self) -> list[int]:
        """The people who play at this screen: by default, all of them."""
        return [seat for seat in self.live.match.setup.people if self._seats is None or seat in self._seats]

    @property
    def eyes(self) -> Eyes:
        eyes = eyes_at_table(self.shown, self.seats, self.alone, self.live.asking)
        return replace(eyes, curtain=None) if self.ahead else eyes

    @property
    def mover(self) -> Mover | None:
        """For whom a click would play now."""
        eyes = self.eyes
        if self.ahead or eyes.curtain is not None:
            return None
        if self.shown.to_move == CHANCE:
            return CHANCE if self.live.may_enter_chance(self.seats) else None
        return eyes.seat

    @property
    def may_cut_in(self) -> bool:
        """Whether several people share the screen at a game with moves out of turn."""
        return len(self.seats) > 1 and self.shown.game.has_moves_out_of_turn

    @property
    def can_advance(self) -> bool:
        return bool(self.ahead) or self.live.bots_may_act

    def play(self, move: str) -> None:
        if (mover := self.mover) is None:
            raise IllegalMove(WORDS("notice.wait"))
        self.live.submit(mover, move)
