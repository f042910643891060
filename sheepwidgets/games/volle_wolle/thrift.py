"""The odds of a player who is sparing with chips, and the chips that they can expect to spend."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from sheepwidgets.games.volle_wolle.cards import Dice
from sheepwidgets.games.volle_wolle.rolling import loose_dice


class Prospect(NamedTuple):
    """Prospects compare by their mean number of cards first."""

    cards: float
    chances: tuple[float, ...]
    """Of winning 0, 1, 2 and 3 cards."""
    spent: float
    """The mean number of chips."""


_FAILURE = Prospect(0, (1, 0, 0, 0), 0)


@lru_cache(maxsize=8192)
def prospect(loose: Dice, lack: int, limit: int) -> Prospect:
    """With these dice to roll for a sum of `lack`, spending whenever `limit` chips are enough (W9, W10).

    A success wins as many cards as there were dice rolled (W11).
    """
    if not loose or lack - limit > sum(loose):
        return _FAILURE
    sides = [range(1, min(die, lack - len(loose)) + 1) for die in loose]  # any higher face succeeds for free
    keeping = [
        [prospect(loose_dice(loose, (die,)), lack - face, limit) for face in faces]
        for die, faces in zip(loose, sides, strict=True)
    ]
    shorts = [lack - total for total in map(sum, product(*sides))]
    kept = Counter(
        [max(keeps) for short, keeps in zip(shorts, product(*keeping), strict=True) if short > limit]
    )
    ways, spent = [0.0] * 4, float(sum([short for short in shorts if 0 < short <= limit]))
    ways[len(loose)] = prod(loose) - kept.total()
    for best, rolls in kept.items():
        spent += rolls * best.spent
        for cards in range(len(loose)):
            ways[cards] += rolls * best.chances[cards]
    chances = tuple([each / prod(loose) for each in ways])
    return Prospect(chances[1] + 2 * chances[2] + 3 * chances[3], chances, spent / prod(loose))
