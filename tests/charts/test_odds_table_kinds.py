"""Intervals, quantiles, tails, and the forms of coins and cards."""

from fractions import Fraction
from itertools import product
from math import comb

import pytest

import sheepwidgets as sw
from sheepwidgets.probability.expression import has_equal_cases
from tests.charts.test_odds_table import press, said
from tests.probability.kinds import KINDS


def binomial(n, p, values):
    return sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in values)


def shown(table):
    odds = table._screen.odds
    return Fraction(odds.laws[0].within(odds.lit), odds.laws[0].whole)


@pytest.mark.parametrize("kind", KINDS)
def test_the_lit_bars_are_the_event_in_every_mode(kind):
    _, variable, given = kind()
    table = sw.OddsTable(variable, given=given)
    for mode in ("exactly", "at most", "between", "quantile", "interval"):
        table.mode = mode
        assert shown(table) == sw.P(table.event, given=given)
        assert has_equal_cases(variable.node, given.node) or "equally likely" not in said(table)
    assert table.upper == sw.quantile(variable, 0.975, given=given)


def test_the_fluctuation_interval_follows_n_p_and_the_level():
    table = sw.OddsTable(sw.coin(100, p=0.52).count("heads"), interval=True, normal=True)
    assert (table.threshold, table.upper) == (42, 62)
    assert shown(table) == binomial(100, Fraction(13, 25), range(42, 63))
    assert "0.42 to 0.62" in said(table)
    assert "Only 34 to 69 are drawn" in said(table)
    assert "Cases" not in said(table)
    press(table, "change 0", {"draws": "50", "p": "0,3"})
    press(table, "level", {"level": "99 %"})
    low, high, p = table.threshold, table.upper, Fraction(3, 10)
    assert binomial(50, p, range(low)) <= 0.005 < binomial(50, p, range(low + 1))
    assert binomial(50, p, range(high)) < 0.995 <= binomial(50, p, range(high + 1))


def test_between_from_an_event_the_page_and_python():
    roll = sw.dice("2d6")
    table = sw.OddsTable((roll.total >= 5) & (roll.total < 10))
    assert repr(table) == "<OddsTable: P(5 ≤ total ≤ 9) = 2/3>"
    press(table, "ends", {"low": "8", "high": "3,5"})
    assert sw.P(table.event) == shown(table) == Fraction(23, 36)
    table.threshold = 10
    press(table, "place", 10)
    assert (table.mode, table.threshold, table.upper) == ("between", 10, 12)


def test_a_tail_is_followed_as_far_as_the_event_needs():
    wait = (sw.dice("d6").total == 6).wait()
    table = sw.OddsTable(wait > 20)
    assert shown(table) == sw.P(table.event) == Fraction(5, 6) ** 20
    assert table._screen.odds.laws[0].mean == 6
    assert shown(sw.OddsTable(wait == "> 20")) == Fraction(5, 6) ** 20
    table.threshold = 31
    assert shown(table) == Fraction(5, 6) ** 30
    assert sw.OddsTable(wait, quantile=0.99).threshold == 26
    assert shown(sw.OddsTable(5 - wait <= -30)) == Fraction(5, 6) ** 34
    both = sw.OddsTable(wait, sw.dice("d30").total)._screen.odds
    assert (both.values[-1], both.laws[1].ways[-1], both.laws[1].mean) == ("> 20", 10, 15.5)


def test_cards_stay_cards_and_are_counted_as_hands():
    table = sw.OddsTable(sw.cards(5, deck=32).suits.count("hearts") == 2)
    press(table, "change 0", {"draws": "8"})
    assert table._screen.odds.laws[0].whole == comb(32, 8)
    assert sw.P(table.event) == Fraction(comb(8, 2) * comb(24, 6), comb(32, 8))
    assert "hearts" in repr(table)


def test_repeats_take_n_and_p_and_stages_have_no_form():
    table = sw.OddsTable((sw.dice("d6").total == 6).repeated(4).count(True) == 2)
    for p in ("1/6", "0.25"):
        press(table, "change 0", {"draws": "10", "p": p})
        assert shown(table) == binomial(10, Fraction(p), [2])
    press(table, "change 0", {"draws": "10", "p": "25"})
    assert "is not a probability" in said(table)
    assert "Change" not in said(sw.OddsTable(sw.dice("d6").total.then(lambda n: sw.coin(n).count("heads"))))


@pytest.mark.parametrize(
    ("read", "by_hand", "least"),
    [
        (lambda roll: roll.sorted[-3:].total, lambda faces: sum(sorted(faces)[-3:]), 3),
        (lambda roll: roll.sorted[::-1][:2].total, lambda faces: sum(sorted(faces)[-2:]), 2),
        (lambda roll: roll.sorted[:2].total, lambda faces: sum(sorted(faces)[:2]), 2),
        (lambda roll: roll[1:3].count(2), lambda faces: faces[1:3].count(2), 3),
    ],
)
def test_a_part_of_a_roll_keeps_its_meaning_or_refuses(read, by_hand, least):
    table = sw.OddsTable(read(sw.dice("4d3")))
    for n in (5, least, 4):
        press(table, "change 0", {"dice": f"{n}d3"})
        assert sw.E(table.variable) == Fraction(sum(map(by_hand, product((1, 2, 3), repeat=n))), 3**n)
    press(table, "change 0", {"dice": f"{least - 1}d3"})
    assert f"needs at least {least}" in said(table)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"interval": 95}, "such as 0.95"),
        ({"between": (9, 5)}, "the lower first"),
        ({"between": 5}, "two numbers"),
        ({"quantile": 0.5, "interval": True}, "only one"),
        ({"normal": True}, "evenly spaced"),
    ],
)
def test_bad_options_say_what_to_write(options, reason):
    with pytest.raises(ValueError, match=reason):
        sw.OddsTable(sw.spinner([0, 10, 100]), **options)
