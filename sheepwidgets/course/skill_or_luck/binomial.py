"""Series of independent games, and the working that goes with them."""

from fractions import Fraction
from math import comb

import sheepwidgets as sw
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Plan
from sheepwidgets.probability import Variable
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.words import Text

EVEN = Fraction(1, 2)
RARE = Fraction(5, 100)
"""The usual line below which luck is thought a poor explanation."""


def series(plan: Plan, games: int, chance: Fraction = EVEN) -> Hand:
    weights = {plan.text("win"): chance.numerator, plan.text("loss"): chance.denominator - chance.numerator}
    return sw.die(weights, n=games)


def wins_in(plan: Plan, games: int, chance: Fraction = EVEN) -> Variable:
    return series(plan, games, chance).count(plan.text("win")).named(plan.text("wins"))


def by_luck(least: int, games: int) -> Fraction:
    """That a player wins at least so many games against an equal."""
    return Fraction(sum(comb(games, wins) for wins in range(least, games + 1)), 2**games)


def convincing(games: int) -> int:
    """The fewest wins that luck alone rarely reaches."""
    return next(wins for wins in range(games + 1) if by_luck(wins, games) < RARE)


def tail_working(least: int, games: int) -> dict[str, Text]:
    counts = [comb(games, wins) for wins in range(least, games + 1)]
    return {
        "n": games,
        "k": least,
        "terms": " + ".join(map(str, counts)),
        "ways": sum(counts),
        "cases": 2**games,
        "answer": percent(by_luck(least, games)),
    }


def whole_percent(share: Fraction) -> int:
    """For a share that was chosen to be round."""
    return round(share * 100)
