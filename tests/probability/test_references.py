"""Variance, custom dice, repeats and waits, against brute force, icepool and SciPy."""

from collections import Counter
from fractions import Fraction
from itertools import product
from statistics import pvariance

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from sheepwidgets.probability import E, P, dice, die, distribution, draw, variance

quick = settings(derandomize=True, deadline=None, database=None, max_examples=40)
faces = st.lists(st.integers(-3, 6), min_size=1, max_size=5)


def shares(counts):
    whole = sum(ways for _, ways in counts.items())
    return {value: Fraction(ways, whole) for value, ways in counts.items()}


@quick
@given(st.lists(st.tuples(st.integers(1, 30), st.integers(1, 12)), min_size=1, max_size=3))
def test_totals_agree_with_icepool(lots):
    theirs = sum(n @ icepool.d(sides) for n, sides in lots)
    total = dice(" + ".join(f"{n}d{sides}" for n, sides in lots)).total
    assert distribution(total) == shares(theirs)
    assert (E(total), variance(total)) == (theirs.mean(), theirs.variance())


@quick
@given(faces, st.integers(1, 4))
def test_custom_dice_agree_with_brute_force_and_icepool(faces, n):
    roll, cases = die(faces, n), list(product(faces, repeat=n))
    assert distribution(roll.total) == shares(Counter(map(sum, cases))) == shares(n @ icepool.Die(faces))
    assert distribution(roll.highest) == shares(Counter(map(max, cases)))
    kept = [Fraction(sum(case)) for case in cases if max(case) == max(faces)]
    assert variance(roll.total, given=roll.highest == max(faces)) == pvariance(kept)


@quick
@given(st.integers(1, 30), st.integers(1, 38), st.integers(0, 30))
def test_counts_in_a_draw_are_hypergeometric(wolves, others, n):
    n = min(n, wolves + others)
    ours = distribution(draw({"wolf": wolves, "other": others}, n).count("wolf"))
    assert list(ours.values()) == pytest.approx(stats.hypergeom.pmf(list(ours), wolves + others, wolves, n))


@quick
@given(st.integers(1, 6), st.integers(1, 40))
def test_successes_are_binomial(hits, n):
    count, p = (dice("d7").total <= hits).repeated(n).count(True), Fraction(hits, 7)
    assert list(distribution(count).values()) == pytest.approx(stats.binom.pmf(range(n + 1), n, hits / 7))
    assert (E(count), variance(count)) == (n * p, n * p * (1 - p))


@quick
@given(st.integers(1, 6), st.integers(1, 30))
def test_a_wait_is_geometric_wherever_its_tail_starts(hits, last):
    wait, p = (dice("d7").total <= hits).wait(at_most=last), hits / 7
    ours = distribution(wait)
    assert list(ours) == [*range(1, last + 1), f"> {last}"]
    expected = [*stats.geom.pmf(range(1, last + 1), p), stats.geom.sf(last, p)]
    assert list(ours.values()) == pytest.approx(expected)
    assert (E(wait), variance(wait)) == (Fraction(7, hits), Fraction(7 * (7 - hits), hits**2))
    assert E(wait, given=wait > last) == last + Fraction(7, hits)


def test_seven_heads_or_more_in_ten():
    assert P((die(["H", "T"])[0] == "H").repeated(10).count(True) >= 7) == Fraction(11, 64)


def test_a_repeated_variable_is_a_series_of_its_values():
    assert distribution(dice("2d6").total.repeated(3).total) == distribution(dice("6d6").total)


@pytest.mark.parametrize("weights", [(3, 1), (0.75, 0.25), (Fraction(1, 2), Fraction(1, 6))])
def test_weights_are_a_ratio(weights):
    assert P(die(dict(zip("HT", weights, strict=True)))[0] == "H") == Fraction(3, 4)


def test_the_tail_answers_only_what_holds_for_every_long_wait():
    wait, long = (dice("d6").total == 6).wait(at_most=3), Fraction(125, 216)
    for event in (wait > 3, wait >= 4, wait > 3.5, ~wait.is_in([1, 2, 3]), wait == "> 3"):
        assert P(event) == long
    assert P(wait < 4) == 1 - long
    assert P(dice("d1").total < wait) == P(wait != 1) == Fraction(5, 6)
    assert E(2 * wait, given=wait <= 1) == 2
    other = (dice("d6").total == 6).wait(at_most=3)
    assert P(wait == 4) == long / 6
    for unknown in (wait % 2, wait * wait, wait.map(str), wait == other, wait - other):
        with pytest.raises(ValueError, match="no limit"):
            distribution(unknown)


def test_a_certain_event_comes_at_once():
    assert distribution((dice("d6").total > 0).wait()) == {1: 1}
