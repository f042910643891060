"""A slip gets the right answer or advice, and never a silent zero. What just cannot happen stays 0."""

import math
from decimal import Decimal
from fractions import Fraction
from itertools import product

import numpy as np
import pytest

import sheepwidgets as sw
from sheepwidgets.probability.floats import exact

ROLL = sw.dice("2d6")
TOTAL = ROLL.total
SIXES = sw.dice("3d6").count(6)
HAND = sw.draw({"wolf": 2, "sheep": 3, "chèvre": 1}, 2)
COINS = sw.die(["H", "T"], n=2)
PARITY = TOTAL.map(lambda total: "odd" if total % 2 else "even")
WAIT = (ROLL[0] == 6).wait(at_most=3)

SLIPS = {
    'TOTAL == "7"': "without quotes",
    'TOTAL != "7"': "without quotes",
    '"7" == TOTAL + 1': "without quotes",
    'TOTAL.is_in([2, "7"])': "without quotes",
    'ROLL[0] == "6"': "Write 6",
    'sw.P(TOTAL > 8, given=ROLL[0] != "6")': "Write 6",
    "TOTAL == (7, 11)": r"is_in",
    "TOTAL == range(7, 12)": r"is_in",
    "TOTAL == None": "gives numbers",
    "TOTAL == ROLL.count": "gives numbers",
    'sw.die(["1", "2"])[0] == 1': "Write '1'",
    'sw.die([1, "joker"]).count("1")': "Write 1",
    "HAND.count(1)": "such as 'wolf'",
    'HAND.count("Wolf")': "Write 'wolf'",
    'HAND.count("wolf ")': "Write 'wolf'",
    'HAND.count("chevre")': "Write 'chèvre'",
    'HAND.count("wolves")': "mean 'wolf'",
    'HAND.count({"wolf", "shep"})': "mean 'sheep'",
    'HAND.count(("wolf", "sheep"))': "count",
    'HAND[0] != "WOLF"': "Write 'wolf'",
    'HAND[1].is_in(["wlof"])': "mean 'wolf'",
    "HAND[0] == TOTAL": "such as 'wolf'",
    'COINS.count("heads")': "mean 'H'",
    'COINS[0] == sw.die(["h", "t"])[0]': "Write 'H'",
    'COINS.map(tuple) == ("h", "T")': r"Write \('H', 'T'\)",
    'COINS.map(frozenset) == frozenset("hT")': r"Write \{'H', 'T'\}",
    'COINS.map(tuple) == "HT"': "values such as",
    "ROLL.map(tuple) == (1, 2, 3)": "values such as",
    'PARITY == "Even"': "Write 'even'",
    "PARITY == 0": "values such as",
    "TOTAL.map(str) == 7": "Write '7'",
    "TOTAL.map(lambda total: None) == 7": "such as None",
    'sw.dice("30d6").map(max) == "6"': "Write 6",
    '(TOTAL == 7).repeated(3).count("True")': "Write True",
    'WAIT == "> 5"': "gives numbers",
    "WAIT.repeated(2).count(5)": "no limit",
    "ROLL != 7": "whole experiment",
    "COINS == 'H'": "whole experiment",
    "sw.P(TOTAL.map(lambda n: sw.dice([n])) == 1)": "that depends on the one before",
    "sw.P(TOTAL.map(lambda n: sw.dice([n]).total) == 1)": "that depends on the one before",
    "sw.distribution(TOTAL.map(lambda n: (n, ROLL[0] > n)))": "left to chance",
    "sw.Simulation(sw.dice('30d6').map(lambda faces: ROLL))": "left to chance",
    "sw.die([ROLL, COINS])": "left to chance",
    "sw.distribution(ROLL.map(reversed))": "cannot be counted",
    "sw.P(TOTAL.map(lambda n: math.nan) > 1)": "not a number",
    "sw.P(TOTAL * math.sqrt(2) * math.sqrt(2) == 14)": "rounding of floats",
    "sw.P((TOTAL * math.sqrt(2) * math.sqrt(2)).is_in([14]))": "rounding of floats",
    "sw.P(TOTAL.map(lambda n: n * 0.1 - 0.3) == 0)": "rounding of floats",
    "sw.P(TOTAL.map(lambda n: math.sin(n * math.pi)) > 0)": "rounding of floats",
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_refused_with_what_to_write(slip):
    with pytest.raises((TypeError, ValueError), match=SLIPS[slip]):
        eval(slip, globals() | {"math": math})


RIGHT = [
    (SIXES / 3 <= 1 / 3, Fraction(25, 27)),
    (SIXES / 3 == 1 - 1 / 3, Fraction(15, 216)),
    (SIXES * (1 / 3) >= 1, Fraction(1, 216)),
    ((SIXES / 3).is_in([1 / 3, 2 / 3]), Fraction(90, 216)),
    (SIXES.map(lambda n: n / 3) == Fraction(1, 3), Fraction(75, 216)),
    (SIXES.map(lambda n: (n / 3, n * 0.1)) == (Fraction(1, 1), 0.3), Fraction(1, 216)),
    (TOTAL.map(lambda n: n * 0.1) == 0.7, Fraction(1, 6)),
    (TOTAL.map(lambda n: sum([0.1] * n)) <= 0.3, Fraction(1, 12)),
    (TOTAL.map(lambda n: math.sqrt(n) ** 2) == TOTAL, 1),
    (TOTAL.map(math.sqrt) >= math.sqrt(7), Fraction(7, 12)),
    (TOTAL / 10 == 0.1 + 0.2, Fraction(1, 18)),
    (sw.die([0.1, 0.3, 0.1 + 0.2]).count(Fraction(3, 10)) == 1, Fraction(2, 3)),
    (sw.die([Fraction(1, 3), 1]).count(1 / 3) == 1, Fraction(1, 2)),
    (sw.die([Decimal("0.1"), 1]).count(0.1) == 1, Fraction(1, 2)),
    (sw.die({1: 0.7, 0: 1 - 0.7})[0] == 0, Fraction(3, 10)),
    (sw.die({1: 1 / 3, 0: 1 - 1 / 3})[0] == 0, Fraction(2, 3)),
    (sw.die({1: 0.9999, 0: 1 - 0.9999})[0] == 0, Fraction(1, 10_000)),
    (sw.die({1: 0.7, 2: 0.3, 0: 1 - 0.7 - 0.3})[0] == 1, Fraction(7, 10)),
    (sw.die({1: 0.7**3, 0: 1 - 0.7**3})[0] == 1, Fraction(343, 1000)),
    (sw.die({1: np.float32(0.1), 0: np.float64(0.9)})[0] == 1, Fraction(1, 10)),
    (np.int64(7) == ROLL.total, Fraction(1, 6)),
    (np.float32(1 / 3) >= SIXES / 3, Fraction(25, 27)),
    (TOTAL.is_in(np.arange(0.1, 1, 0.1) * 10), Fraction(30, 36)),
    (ROLL.map(np.mean) == 3.5, Fraction(1, 6)),
    (sw.die(np.array([200, 100], np.uint8), n=2).total == 400, Fraction(1, 4)),
    (TOTAL.map(lambda n: np.int64(n) > 9) + 1 == 2, Fraction(1, 6)),
    (sw.die([1, "joker"])[0] == "joker", Fraction(1, 2)),
    (WAIT == "> 3", Fraction(125, 216)),
    (WAIT.is_in([1, "> 3"]) & (WAIT != 4), Fraction(1, 6) + Fraction(625, 1296)),
    # Impossible, and no slip.
    (TOTAL == 13, 0),
    (TOTAL == 3.5, 0),
    (SIXES / 3 == 0.33, 0),
    (sw.draw({"sheep": 3}, 2).count("wolf") >= 1, 0),
    (sw.draw({"wolf": 0, "wolves": 3}, 2).count("wolf") >= 1, 0),
    (sw.die({"joker": 0, 1: 1})[0] == "joker", 0),
    (sw.draw(["s12", "s14"])[0] == "s13", 0),
    (sw.draw(["black sheep"])[0] == "white sheep", 0),
    (ROLL.map(tuple) == (7, 1), 0),
    (TOTAL.map(lambda n: "high" if n > 12 else "low") == "high", 0),
]


@pytest.mark.parametrize(("event", "chance"), RIGHT, ids=range(len(RIGHT)))
def test_counting_and_simulating_both_give_what_was_meant(event, chance):
    assert sw.P(event) == chance
    hits = sw.Simulation(event, seed=1, plots=False).run(4000).counts.get(True, 0)
    assert abs(hits - 4000 * chance) <= 4.5 * math.sqrt(4000 * chance * (1 - chance))


def test_a_quotient_of_small_numbers_is_read_back_exactly():
    for top, bottom in product(range(-40, 400, 7), [*range(1, 60), 216, 960, 46656]):
        assert exact(top / bottom) == exact(1 - (1 - top / bottom)) == Fraction(top, bottom)


def test_a_typed_decimal_is_left_as_typed():
    for typed in "0.333333", "0.333333333333", "1e-17", "0.142857142857", "123456.789":
        assert exact(float(typed)) == Fraction(typed)


def test_two_ways_to_one_float_are_one_value():
    tenths = ROLL.map(lambda faces: faces[0] * 0.1 + faces[1] * 0.1)
    assert sw.distribution(tenths) == {n / 10: chance for n, chance in sw.distribution(TOTAL).items()}
    assert sw.E(SIXES.map(lambda n: n / 3)) == Fraction(1, 6)


def test_the_advice_for_two_stages_gives_the_answer():
    bowl = sw.die([1, 2])[0]
    first, second = sw.draw({"plain": 30, "choc": 10}), sw.draw({"plain": 20, "choc": 20})
    plain = ((bowl == 1) & (first[0] == "plain")) | ((bowl == 2) & (second[0] == "plain"))
    assert sw.P(plain) == Fraction(5, 8)
