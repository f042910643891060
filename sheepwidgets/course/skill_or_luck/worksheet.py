"""Questions about any series of games. The lesson chooses their numbers, and the worksheets pick by lot."""

from fractions import Fraction
from math import comb, isqrt
from random import Random

import sheepwidgets as sw
from sheepwidgets.charts.amounts import raised
from sheepwidgets.course.figures import figure, percent
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.course.skill_or_luck.binomial import (
    EVEN,
    by_luck,
    series,
    tail_working,
    whole_percent,
    wins_in,
)
from sheepwidgets.words import Joined, Probability, Text

EDGES = [Fraction(share, 100) for share in range(55, 85, 5)]
"""How often a better player wins."""
TREE_EDGES = sorted({Fraction(wins, n) for n in range(3, 11) for wins in range(n // 2 + 1, n)})
SAMPLES = (100, 400, 625, 2500)
"""Their square roots divide 100, so that each margin is a whole percentage."""


def variants(plan: Plan) -> list[Variant]:
    def tree(luck: Random) -> Ask:
        chance = luck.choice(TREE_EDGES)
        figures = {"p": Probability(chance), "q": Probability(1 - chance)}
        return Ask("sheet_tree", series(plan, 2, chance), ask="tree", figures=figures)

    def exactly(luck: Random) -> Ask:
        games, chance = luck.randint(5, 9), luck.choice(EDGES)
        won = games - luck.randint(1, 3)
        event = wins_in(plan, games, chance) == won
        figures = {"n": games, "k": won, "p": _decimal(chance), "terms": _term(won, games, chance)}
        return Ask("sheet_exactly", event, figures=figures | {"answer": percent(sw.P(event))})

    def tail(luck: Random) -> Ask:
        games = luck.randint(7, 14)
        return at_least(plan, "sheet_tail", games - luck.randint(2, 3), games)

    def upset(luck: Random) -> Ask:
        return better_player_loses(plan, "sheet_upset", luck.choice([5, 7]), luck.choice(EDGES))

    def many(luck: Random) -> Ask:
        games = luck.randint(6, 9)
        return one_of_many(plan, "sheet_many", luck.randint(12, 30), games - 1, games)

    return [tree, exactly, tail, _margin, upset, many]


def at_least_one(plan: Plan, key: str, games: int) -> Ask:
    figures: dict[str, Text] = {
        "n": games,
        "cases": 2**games,
        "none": Probability(EVEN**games),
        "answer": Probability(by_luck(1, games)),
    }
    return Ask(key, wins_in(plan, games) >= 1, figures=figures)


def at_least(plan: Plan, key: str, won: int, games: int) -> Ask:
    return Ask(key, wins_in(plan, games) >= won, figures=tail_working(won, games))


def better_player_loses(plan: Plan, key: str, games: int, chance: Fraction) -> Ask:
    most = games // 2
    event = wins_in(plan, games, chance) <= most
    figures: dict[str, Text] = {
        "n": games,
        "k": most,
        "p": _decimal(chance),
        "terms": Joined([_term(won, games, chance) for won in range(most + 1)], " + "),
        "answer": percent(sw.P(event)),
    }
    return Ask(key, event, figures=figures)


def one_of_many(plan: Plan, key: str, tries: int, won: int, games: int) -> Ask:
    each = by_luck(won, games)
    lucky = plan.text("passes")
    weights = {lucky: each.numerator, plan.text("fails"): each.denominator - each.numerator}
    event = sw.die(weights, n=tries).count(lucky) >= 1
    figures: dict[str, Text] = {
        "tries": tries,
        "n": games,
        "k": won,
        "each": Probability(each),
        "none": _power(f"({1 - each})", tries),
        "answer": percent(sw.P(event)),
    }
    return Ask(key, event, figures=figures)


def _margin(luck: Random) -> Ask:
    games = luck.choice(SAMPLES)
    margin = Fraction(1, isqrt(games))
    # Well inside the margin or well outside it, so that the rule of thumb agrees with the exact law.
    least, most = luck.choice([(20, 65), (135, 200)])
    won = round(games * (EVEN + margin * Fraction(luck.randint(least, most), 100)))
    is_beyond = Fraction(won, games) > EVEN + margin
    figures: dict[str, Text] = {
        "n": games,
        "k": won,
        "share": percent(Fraction(won, games)),
        "low": whole_percent(EVEN - margin),
        "high": whole_percent(EVEN + margin),
    }
    options = {"beyond": is_beyond, "within": not is_beyond, "majority": False, "equal": False}
    return Ask("sheet_margin", options, figures=figures)


def _term(won: int, games: int, chance: Fraction) -> Text:
    powers = [_power(_decimal(chance), won), _power(_decimal(1 - chance), games - won)]
    return Joined([comb(games, won), *powers], " × ")


def _decimal(chance: Fraction) -> Text:
    return figure(chance, 1 if (chance * 10).denominator == 1 else 2)


def _power(base: Text, exponent: int) -> Text:
    return Joined([base, raised(exponent)], "")
