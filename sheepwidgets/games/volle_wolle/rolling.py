"""Up to three rolls to reach a bid, and what a miss costs (W8 to W11, W13)."""

from functools import lru_cache
from itertools import product

from sheepwidgets.core.luck import Weights
from sheepwidgets.games.volle_wolle.cards import Dice
from sheepwidgets.games.volle_wolle.rounds import end_turn
from sheepwidgets.games.volle_wolle.state import Faces, Options, State, Taking, Turn, move_chips, with_turn

LAST_ROLL = 3
SAFE_TOTAL = 14
CARDS_WON = {1: 3, 2: 2, 3: 1}
"""W11: by the roll that succeeds."""


@lru_cache(maxsize=64)
def loose_dice(dice: Dice, kept: Dice) -> Dice:
    return tuple(die for die in dice if die not in kept)


@lru_cache(maxsize=64)
def _faces_by_roll(dice: Dice, kept: Dice) -> dict[str, tuple[int, ...]]:
    """The three new faces of each roll, with 0 for a die that is set aside."""
    rolls = product(*([0] if die in kept else range(1, die + 1) for die in dice))
    return {
        "roll " + " ".join(f"d{die}={face}" for die, face in zip(dice, faces, strict=True) if face): faces
        for faces in rolls
    }


@lru_cache(maxsize=64)
def possible_rolls(dice: Dice, kept: Dice = ()) -> Weights:
    """W1: each die is numbered from 1, and all rolls are equally likely."""
    return Weights(dict.fromkeys(_faces_by_roll(dice, kept), 1))


def shown(faces: Faces) -> int:
    """The sum of the faces that show."""
    return sum(filter(None, faces))


def roll(options: Options, state: State, outcome: str) -> State:
    """W8: the total is all three faces plus the bonus. At or above the bid, it succeeds at once."""
    seat, old, kept, rolls, _, _, _ = state.turn
    new = _faces_by_roll(options.dice, kept)[outcome]
    faces = (old[0] or new[0], old[1] or new[1], old[2] or new[2])
    total = sum(faces) + state.players[seat].bonus
    turn = Turn(seat, faces, kept, rolls + 1, total)
    return succeed(state, turn) if total >= state.bids[seat].goal else with_turn(state, "decide", turn)


def choices_after_miss(options: Options, state: State) -> tuple[str, ...]:
    turn = state.turn
    lack = state.bids[turn.seat].goal - turn.total
    if turn.rolls < LAST_ROLL:
        moves, amounts = _keeps(options.dice, turn.kept), [lack]  # W9, W10
    else:
        moves, amounts = ("concede",), sorted({SAFE_TOTAL - turn.total, lack})  # W13, W10
    for amount in amounts:
        if 0 < amount <= state.players[turn.seat].chips:
            moves += (f"spend {amount}",)
    return moves


@lru_cache(maxsize=64)
def _keeps(dice: Dice, kept: Dice) -> tuple[str, ...]:
    return tuple(f"keep d{die}" for die in loose_dice(dice, kept))


def keep(options: Options, state: State, die: int) -> State:
    """W9: the die set aside keeps its face for good, and the others are rolled again."""
    seat, (x, y, z), kept, rolls, _, _, _ = state.turn
    (a, b, c), kept = options.dice, (*kept, die)
    faces = (x if a in kept else None, y if b in kept else None, z if c in kept else None)
    return with_turn(state, "roll", Turn(seat, faces, kept, rolls))


def spend(options: Options, state: State, chips: int) -> State:
    """W10: chips that reach the bid succeed on this roll. W13: those that reach only 14 still fail."""
    seat, reached = state.turn.seat, state.turn.total + chips
    state = move_chips(state, seat, -chips)
    return succeed(state, state.turn) if reached >= state.bids[seat].goal else fail(options, state, reached)


def succeed(state: State, turn: Turn) -> State:
    """W11: take 3, 2 or 1 cards, or the whole offer if it is smaller."""
    return _begin_taking(state, turn, min(CARDS_WON[turn.rolls], len(state.offer)), "won")


def fail(options: Options, state: State, reached: int) -> State:
    """W13: take a chip if the reserve has one, and under 14 every black card in the offer."""
    if state.reserve:
        state = move_chips(state, state.turn.seat, 1)
    black = sum(card.is_black for card in state.offer) if reached < SAFE_TOTAL else 0
    return _begin_taking(state, state.turn, black, "black") if black else end_turn(options, state)


def _begin_taking(state: State, turn: Turn, cards: int, taking: Taking) -> State:
    seat, faces, kept, rolls, total, _, _ = turn
    return with_turn(state, "take", Turn(seat, faces, kept, rolls, total, cards, taking))
