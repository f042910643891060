"""All that is true of a game at one moment, secrets included."""

from typing import Literal, NamedTuple

from sheepwidgets.core.tuples import replaced
from sheepwidgets.games.volle_wolle.cards import Card, Dice

Phase = Literal["deal", "bid", "roll", "decide", "take", "over"]
Taking = Literal["won", "black", "rest"]
Faces = tuple[int | None, ...]

NO_FACES: Faces = (None, None, None)
STARTING_CHIPS = 2


class Options(NamedTuple):
    dice: Dice
    last_player: str
    rounds: int | None


class Bid(NamedTuple):
    """W6. Bids compare as they rank in W7: 26+ is above 26."""

    goal: int
    plus: bool = False


class Player(NamedTuple):
    chips: int = STARTING_CHIPS
    flock: tuple[Card, ...] = ()
    """The top sheep is last."""
    dogs: int = 0
    bone: bool = False

    @property
    def bonus(self) -> int:
        """W4: only the top sheep's bonus counts."""
        return self.flock[-1].bonus if self.flock else 0

    @property
    def level(self) -> int:
        """W4, W7: the top sheep's level; no sheep at all is lower than any."""
        return self.flock[-1].level if self.flock else 0


class Turn(NamedTuple):
    """One player's rolling and taking."""

    seat: int
    faces: Faces = NO_FACES
    kept: Dice = ()
    rolls: int = 0
    total: int = 0
    """W8: of the last roll. A sheep taken afterwards changes the bonus, but not this."""
    to_take: int = 0
    taking: Taking | None = None


NO_TURN = Turn(seat=-1)


class State(NamedTuple):
    phase: Phase
    round: int
    players: tuple[Player, ...]
    reserve: int
    pile: tuple[Card, ...]
    discards: tuple[Card, ...] = ()
    offer: tuple[Card, ...] = ()
    bids: tuple[Bid, ...] = ()
    """The bids made so far, by seat."""
    order: tuple[int, ...] = ()
    """Empty until the bids are shown."""
    turn: Turn = NO_TURN


def move_chips(state: State, seat: int, gain: int) -> State:
    """W3: chips come from the reserve, and return to it."""
    player = state.players[seat]
    players = replaced(state.players, seat, player._replace(chips=player.chips + gain))
    return state._replace(players=players, reserve=state.reserve - gain)
