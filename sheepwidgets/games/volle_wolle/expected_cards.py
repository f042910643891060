"""The cards that a roller can expect, exactly. Unlike a bid's odds, it knows that the offer may run short."""

from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from sheepwidgets.games.volle_wolle.cards import Dice
from sheepwidgets.games.volle_wolle.odds import acting_need, attempts
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, loose_dice, shown
from sheepwidgets.games.volle_wolle.view import View


def before_rolling(loose: Dice, need: int, offer: int) -> Fraction:
    """With these dice to roll, whose faces must add up to `need` once every chip is spent."""
    return Fraction(_cards(loose, need, min(offer, CARDS_WON[1])), _cases(loose))


def after_keeping(view: View) -> dict[str, Fraction]:
    """For each die that the acting seat may set aside after its miss."""
    offer = len(view.offer)
    return {move: before_rolling(loose, need, offer) for move, (loose, need) in attempts(view).items()}


def of_roller(view: View) -> Fraction:
    """For the acting seat, in phase "roll" or "decide"."""
    lack = acting_need(view) - shown(view.faces)
    if view.phase == "roll":
        return before_rolling(loose_dice(view.dice, view.kept), lack, len(view.offer))
    if lack <= 0:
        return Fraction(min(CARDS_WON[view.rolls], len(view.offer)))
    return max(after_keeping(view).values(), default=Fraction(0))


def _cases(loose: Dice) -> int:
    """As if every die were rolled on each roll to come, which keeps the counts whole."""
    return int(prod(loose) ** len(loose))


@lru_cache(maxsize=4096)
def _cards(loose: Dice, need: int, offer: int) -> int:
    """The cards won over all of `_cases`. With three dice loose a success wins 3, with two 2, with one 1."""
    each_roll = _cases(loose) // prod(loose)
    kept = []
    for die in loose:
        rest = loose_dice(loose, (die,))
        scale = each_roll // _cases(rest)
        kept.append([scale * _cards(rest, need - face, offer) if rest else 0 for face in range(1, die + 1)])
    won = min(len(loose), offer) * each_roll
    rolls = product(*(range(1, die + 1) for die in loose))
    return sum(
        won if sum(faces) >= need else max(keeping)
        for faces, keeping in zip(rolls, product(*kept), strict=True)
    )
