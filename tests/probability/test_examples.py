"""Known figures, each beside a second way to reach it."""

import doctest
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb
from pathlib import Path

import icepool
import pytest

from sheepwidgets.probability import E, P, count_cases, dice, distribution, draw, evaluate, weighted


def test_twenty_or_more_is_275_cases_of_960():
    event = dice("d8 + d10 + d12").total >= 20
    cases = count_cases(event)
    assert (cases.favourable, cases.whole) == (275, 960)
    assert P(event) == Fraction(55, 192)
    assert sum(evaluate(event, faces) for faces in product(range(1, 9), range(1, 11), range(1, 13))) == 275


def test_the_middle_of_three_dice():
    total = dice([8, 10, 12]).total
    assert P(total >= 17) == Fraction(1, 2)
    assert count_cases(total).by_value[16] == count_cases(total).by_value[17] == 71
    assert E(total) == Fraction(33, 2)


def test_a_condition_cannot_be_turned_round():
    roll = dice("d8 + d10 + d12")
    assert P(roll.total >= 20, given=roll[2] == 12) == Fraction(59, 80)
    assert P(roll[-1] == 12, given=roll.total >= 20) == Fraction(59, 275)


@pytest.mark.parametrize(
    ("wolves", "others", "n", "replace", "chance"),
    [
        (2, 4, 2, False, Fraction(3, 5)),
        (2, 4, 2, True, Fraction(5, 9)),
        (4, 64, 4, False, Fraction(179009, 814385)),
        (4, 64, 4, True, 1 - Fraction(16, 17) ** 4),
    ],
)
def test_at_least_one_wolf(wolves, others, n, replace, chance):
    assert P(draw({"wolf": wolves, "other": others}, n, replace=replace).count("wolf") >= 1) == chance


def test_cards_remember():
    cans = draw({"bone": 4, "other": 9}, 2)
    assert P((cans[0] == "bone") & (cans[1] == "bone")) == Fraction(1, 13)


def test_seven_wins_of_ten_between_equals():
    assert P(draw(["win", "loss"], 10, replace=True).count("win") >= 7) == Fraction(11, 64)


def test_thirty_of_68_distinct_tiles_is_hypergeometric():
    villages = draw(range(68), 30).count(lambda tile: tile < 28)
    assert distribution(villages) == {
        k: Fraction(comb(28, k) * comb(40, 30 - k), comb(68, 30)) for k in range(29)
    }


def test_positions_of_a_large_draw_of_distinct_tiles():
    hand = draw(range(68), 30)
    tame = (hand[0] >= 4) & (hand[7] >= 4) & ~hand[20].is_in(range(4)) & (hand[29] >= 4)
    assert P(hand.count(range(4)) >= 1, given=tame) == 1 - Fraction(comb(60, 26), comb(64, 26))


def test_one_die_of_a_hundred_is_known():
    roll = dice("100d6")
    assert E(roll.total, given=roll[0] == 6) == 6 + 99 * Fraction(7, 2)


def test_a_thousand_dice():
    roll = dice("1000d6")
    assert E(roll.total) == 3500
    assert E(roll.count(6)) == Fraction(1000, 6)
    assert P(roll.highest < 6) == P(roll.lowest > 1) == Fraction(5, 6) ** 1000


def test_each_call_is_a_new_experiment():
    die = dice("d6").total
    assert P(die == die) == 1
    assert P(die == dice("d6").total) == Fraction(1, 6)
    assert P(die > dice("d8").total) == Fraction(15, 48)
    assert distribution(sum(dice("d6").total for _ in range(50))) == distribution(dice("50d6").total)


def test_a_long_chain_of_events_on_one_roll():
    total = dice("2d6").total
    event = total < 0
    for k in range(190):
        event |= (total + 1) * 2 - 2 == 4 * k
    assert P(event) == Fraction(1, 2)


def test_floats_are_the_decimals_that_were_written():
    die = dice("d10").total
    assert P(die / 10 == 0.1) == P(die * 0.1 == 0.3) == P((die / 10).is_in([0.7])) == Fraction(1, 10)
    assert P(die.map(lambda face: face / 10) <= 0.3) == Fraction(3, 10)
    assert E(die.map(lambda face: face / 10)) == Fraction(11, 20)
    assert P(die + 2**53 > float(2**53)) == P(die < float("inf")) == 1


def test_a_condition_can_rule_out_a_division_by_zero():
    x = dice("d3").total - 1
    assert E(1 / x, given=x != 0) == Fraction(3, 4)
    assert P((x != 0) & (1 / x == 1)) == Fraction(1, 3)
    assert P((x == 0) | (1 / x == 1)) == Fraction(2, 3)


def test_values_are_sorted_where_they_sort():
    assert list(distribution(-dice("d3").total)) == [-3, -2, -1]
    assert list(distribution(draw({"wolf": 1, 3: 1, "gone": 0})[0])) == ["wolf", 3]


def test_items_can_be_tuples_and_sets():
    hand = draw([("a", 1), ("b", 2), frozenset("ab"), "a"], 1)
    assert E(hand.count(("a", 1))) == E(hand.count(frozenset("ab"))) == Fraction(1, 4)
    assert E(hand.count({("a", 1), "a"})) == Fraction(1, 2)
    assert E(hand.count("wolf")) == 0


def test_a_weighted_outcome_drops_zeros_and_keeps_its_source():
    made_on = weighted({2: 1, 1: 3, 3: 0}, name="made on", source="a tree")
    assert distribution(made_on) == {1: Fraction(3, 4), 2: Fraction(1, 4)}
    assert P(made_on == dice("d2").total, given=made_on < 2) == Fraction(1, 2)
    assert made_on.node.experiments[0].source == "a tree"
    assert evaluate(made_on * 5, 2) == 10


def test_questions_print_as_they_were_written():
    roll, hand = dice("d8+d10"), draw({"wolf": 4, "other": 64}, 4)
    assert repr(roll.total >= 20) == "total >= 20"
    assert repr((roll[0] == 8) | ~(roll.highest > 6)) == "(roll[0] == 8) | ~(highest > 6)"
    assert repr(2 * (roll.total + 1) - (roll[0] - 1)) == "2 * (total + 1) - (roll[0] - 1)"
    assert repr(hand.count({"wolf", "other"})) == "count({'other', 'wolf'})"
    assert repr(roll.map(lambda faces: faces[1]).is_in([10, 2])) == "roll.map(<lambda>).is_in({2, 10})"
    assert repr(dice("2d6").total > dice([8])[0]) == "dice('2d6').total > dice('d8')[0]"


def chances(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items() if ways}


@pytest.mark.parametrize("sides", [[8, 10, 12], [6] * 100, [4, 20, 4, 7, 1, 20] * 3])
def test_dice_agree_with_icepool(sides):
    roll, theirs = dice(sides), [icepool.d(size) for size in sides]
    assert distribution(roll.total) == chances(sum(theirs))
    assert distribution(roll.highest) == chances(icepool.highest(theirs))
    assert distribution(roll.lowest) == chances(icepool.lowest(theirs))
    assert distribution(roll.count(4)) == chances(sum(die.map(lambda f: int(f == 4)) for die in theirs))


def test_a_hand_of_cards_agrees_with_icepool():
    deck = Counter(list(range(1, 14)) * 4)
    assert distribution(draw(deck, 13).total) == chances(icepool.Deck(deck).deal(13).sum())


def test_the_manual_is_true():
    text = (Path(__file__).parents[2] / "docs" / "probability.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, "probability.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted and not result.failed
