"""Up to three rolls to reach a bid, and what a miss costs (W8 to W11, W13)."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from sheepwidgets.core.luck import Weights
from sheepwidgets.games.volle_wolle.cards import Dice
from sheepwidgets.games.volle_wolle.rounds import end_turn
from sheepwidgets.games.volle_wolle.state import Faces, Options, State, Turn, move_chips

LAST_ROLL = 3
SAFE_TOTAL = 14
CARDS_WON = {1: 3, 2: 2, 3: 1}
"""W11: by the roll that succeeds."""


@lru_cache(maxsize=64)
def loose_dice(dice: Dice, kept: Dice) -> Dice:
    return tuple(die for die in dice if die not in kept)


@lru_cache(maxsize=64)
def possible_rolls(dice: Dice, kept: Dice = ()) -> Weights:
    """W1: each die is numbered from 1, and all rolls are equally likely."""
    faces = [[f"d{die}={face}" for face in range(1, die + 1)] for die in loose_dice(dice, kept)]
    return Weights({"roll " + " ".join(rolled): 1 for rolled in product(*faces)})


def shown(faces: Faces) -> int:
    """The sum of the faces that show."""
    return sum(filter(None, faces))


def roll(options: Options, state: State, rolled: Mapping[int, int]) -> State:
    """W8: the total is all three faces plus the bonus. At or above the bid, it succeeds at once."""
    turn = state.turn
    faces = tuple([rolled.get(die, face) for die, face in zip(options.dice, turn.faces, strict=True)])
    total = shown(faces) + state.players[turn.seat].bonus
    turn = turn._replace(faces=faces, rolls=turn.rolls + 1, total=total)
    if total >= state.bids[turn.seat].goal:
        return succeed(state, turn)
    return state._replace(phase="decide", turn=turn)


def choices_after_miss(options: Options, state: State) -> list[str]:
    """W9: set a die aside. W10: spend exactly what is lacking. W13: concede, or spend to reach 14."""
    turn = state.turn
    lack, chips = state.bids[turn.seat].goal - turn.total, state.players[turn.seat].chips
    if turn.rolls < LAST_ROLL:
        moves, amounts = [f"keep d{die}" for die in loose_dice(options.dice, turn.kept)], [lack]
    else:
        moves, amounts = ["concede"], sorted({SAFE_TOTAL - turn.total, lack})
    return moves + [f"spend {amount}" for amount in amounts if 0 < amount <= chips]


def keep(options: Options, state: State, die: int) -> State:
    """W9: the die set aside keeps its face for good, and the others are rolled again."""
    turn, kept = state.turn, (*state.turn.kept, die)
    faces = [face if each in kept else None for each, face in zip(options.dice, turn.faces, strict=True)]
    return state._replace(phase="roll", turn=turn._replace(faces=tuple(faces), kept=kept))


def spend(options: Options, state: State, chips: int) -> State:
    """W10: chips that reach the bid succeed on this roll. W13: those that reach only 14 still fail."""
    seat, reached = state.turn.seat, state.turn.total + chips
    state = move_chips(state, seat, -chips)
    return succeed(state, state.turn) if reached >= state.bids[seat].goal else fail(options, state, reached)


def succeed(state: State, turn: Turn) -> State:
    """W11: take 3, 2 or 1 cards, or the whole offer if it is smaller."""
    cards = min(CARDS_WON[turn.rolls], len(state.offer))
    return state._replace(phase="take", turn=turn._replace(to_take=cards, taking="won"))


def fail(options: Options, state: State, reached: int) -> State:
    """W13: take a chip if the reserve has one, and under 14 every black card in the offer."""
    if state.reserve:
        state = move_chips(state, state.turn.seat, 1)
    if reached < SAFE_TOTAL and (black := sum(card.is_black for card in state.offer)):
        return state._replace(phase="take", turn=state.turn._replace(to_take=black, taking="black"))
    return end_turn(options, state)
