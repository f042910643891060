"""The two games that ship as notebooks. Each figure is found again with no game and no playout."""

from fractions import Fraction
from itertools import combinations, pairwise
from math import factorial, prod

import pytest

import sheepwidgets as sw
from tests.games.drawn import run, source


@pytest.mark.parametrize(
    ("name", "game"), [("horse-race", "HorseRace"), ("snakes-and-ladders", "SnakesAndLadders")]
)
def test_each_is_short_and_keeps_the_contract(name, game):
    assert len(source(name, "game").splitlines()) <= 60
    assert sw.check_game(run(name)[game], games=1).events > 100


def test_the_horse_race_is_the_first_total_to_come_twice():
    found = run("horse-race", "exact")
    chance = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    # The race goes on while all totals differ: any set of them, in any order.
    going = {
        totals: factorial(n) * prod(map(chance.get, totals))
        for n in range(12)
        for totals in combinations(chance, n)
    }
    wins = {horse: chance[horse] * sum(p for seen, p in going.items() if horse in seen) for horse in chance}
    assert sum(wins.values()) == 1
    assert (found["seven"], found["four"], found["rolls"]) == (wins[7], wins[4], sum(going.values()))


def test_snakes_and_ladders_is_two_lone_games_side_by_side():
    found = run("snakes-and-ladders", "exact", "alone")
    spread, unfinished = {0: 1.0}, []
    for _ in range(600):
        unfinished.append(sum(spread.values()))
        after = dict.fromkeys(range(30), 0.0)
        for square, chance in spread.items():
            for reached in range(square + 1, min(square + 7, 30)):
                after[found["JUMPS"].get(reached, reached)] += chance / 6
        spread = after
    pairs = list(pairwise(unfinished))
    assert float(found["first"]) == pytest.approx(sum((now - then) * now for now, then in pairs), abs=1e-12)
    assert float(found["rolls"]) == pytest.approx(sum(now * (now + then) for now, then in pairs), abs=1e-10)
    assert float(sw.E(found["alone"].moves)) == pytest.approx(sum(unfinished), abs=1e-10)
