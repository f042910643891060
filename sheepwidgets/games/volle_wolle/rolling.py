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


@lru_cache(maxsize=32)
def _faces_by_roll(dice: Dice) -> dict[str, tuple[int, ...]]:
    return {
        "roll " + " ".join(f"d{die}={face}" for die, face in zip(dice, faces, strict=True)): faces
        for faces in product(*(range(1, die + 1) for die in dice))
    }


@lru_cache(maxsize=32)
def possible_rolls(dice: Dice) -> Weights:
    """W1: each die is numbered from 1, and all rolls are equally likely."""
    return Weights(dict.fromkeys(_faces_by_roll(dice), 1))


def shown(faces: Faces) -> int:
    """The sum of the faces that show."""
    return sum(filter(None, faces))


def roll(options: Options, state: State, outcome: str) -> State:
    """W8: the total is all three faces plus the bonus. At or above the bid, it succeeds at once."""
    seat, old_faces, kept, rolls = state.turn[:4]
    rolled = iter(_faces_by_roll(loose_dice(options.dice, kept))[outcome])
    faces = tuple([face or next(rolled) for face in old_faces])
    total = shown(faces) + state.players[seat].bonus
    state = with_turn(state, "decide", Turn(seat, faces, kept, rolls + 1, total))
    return succeed(state) if total >= state.bids[seat].goal else state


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
    seat, old_faces, kept, rolls = state.turn[:4]
    kept = (*kept, die)
    faces = tuple([old_faces[place] if each in kept else None for place, each in enumerate(options.dice)])
    return with_turn(state, "roll", Turn(seat, faces, kept, rolls))


def spend(options: Options, state: State, chips: int) -> State:
    """W10: chips that reach the bid succeed on this roll. W13: those that reach only 14 still fail."""
    seat, reached = state.turn.seat, state.turn.total + chips
    state = move_chips(state, seat, -chips)
    return succeed(state) if reached >= state.bids[seat].goal else fail(options, state, reached)


def succeed(state: State) -> State:
    """W11: take 3, 2 or 1 cards, or the whole offer if it is smaller."""
    return _begin_taking(state, min(CARDS_WON[state.turn.rolls], len(state.offer)), "won")


def fail(options: Options, state: State, reached: int) -> State:
    """W13: take a chip if the reserve has one, and under 14 every black card in the offer."""
    if state.reserve:
        state = move_chips(state, state.turn.seat, 1)
    black = sum(card.is_black for card in state.offer) if reached < SAFE_TOTAL else 0
    return _begin_taking(state, black, "black") if black else end_turn(options, state)


def _begin_taking(state: State, cards: int, taking: Taking) -> State:
    return with_turn(state, "take", state.turn._replace(to_take=cards, taking=taking))
