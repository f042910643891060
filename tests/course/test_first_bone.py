"""Lesson 12, against every order of the boxer's deck and every run of a few searches."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

from sheepwidgets.course.first_bone import opening
from sheepwidgets.course.lesson import plan_of
from tests.course.asking import answer, asked, task, thirty_different_sheets

planned = cache(lambda: plan_of(12, "en"))
REAL_WAITS = [min(places) for places in combinations(range(1, 14), 3)]


def said(name):
    return planned().voice.say(planned().figures[name])


def share(ask, searches, test):
    """Of all runs of this many cards, each put back, the share whose bones pass the test."""
    deck = [card < ask.figures["bones"] for card in range(ask.figures["cards"])]
    return Fraction(sum(map(test, product(deck, repeat=searches))), len(deck) ** searches)


def test_the_boxer_can_search_two_cans_in_its_first_turn():
    match = opening()
    for move in ("go b6", "go b5", "search", "go b4", "go b3", "go b2"):
        match.play(move)
    assert "search" in match.legal_moves()


def test_the_real_rule_against_every_place_of_the_three_bones():
    assert Fraction(said("real_mean")) == Fraction(sum(REAL_WAITS), len(REAL_WAITS))
    assert int(said("real_longest")) == max(REAL_WAITS)
    next_one = Fraction(REAL_WAITS.count(6), sum(wait > 5 for wait in REAL_WAITS))
    assert answer(asked(planned(), "real_deck")) == Fraction(said("real_next")) == next_one


def test_the_figures_of_the_notes():
    assert (said("boxer_hit"), said("boxer_mean")) == ("3/13", "4.33")
    assert said("within_mean") == f"{1 - (10 / 13) ** 4:.1%}"
    assert said("boxer_longer_percent") == f"{(10 / 13) ** 5:.1%}"


@pytest.mark.parametrize(
    ("key", "right"),
    [
        *[("third_can", "300/2197"), ("solve_mean", "13/3"), ("terrier_mean", "13/4")],
        *[("terrier_longer", "729/2197"), ("husky_afresh", "48/169"), ("bone_or_food", "1/3")],
        ("van_six", "6"),
    ],
)
def test_the_keys(key, right):
    assert answer(asked(planned(), key)) == Fraction(right)


def test_each_sheets_key_and_working_agree_with_a_count_of_runs():
    for exactly, longer, table, mean, afresh, race in thirty_different_sheets(planned()):
        for ask, name, test in (
            (exactly, "exactly", lambda run: run[-1] and not any(run[:-1])),
            (longer, "longer", lambda run: not any(run)),
            (afresh, "within", any),
        ):
            worked = Fraction(planned().voice.say(ask.figures[name]))
            assert answer(ask) == worked == share(ask, ask.figures["searches"], test)
        stops = [share(table, 2, lambda run, n=n: [*run, True].index(True) == n) for n in range(3)]
        assert [cell.answer for cell in task(table).cells] == stops
        hit = mean.figures["bones"] / mean.figures["cards"]
        assert answer(mean) == pytest.approx(sum(n * (1 - hit) ** (n - 1) * hit for n in range(1, 400)))
        bone, empty = (race.figures[name] / race.figures["cards"] for name in ("bones", "empty"))
        assert answer(race) == pytest.approx(sum(empty**n * bone for n in range(200)))
