"""The plain way to simulate, against the exact counts."""

from fractions import Fraction
from random import Random

import pytest
from scipy.stats import binomtest

import sheepwidgets as sw
from sheepwidgets.probability import weighted
from sheepwidgets.probability.plain_sampling import plain_sample

ROLL = sw.dice("d4 + 2d6")
BAG = {"wolf": 2, "sheep": 3, "dog": 1}


@pytest.mark.parametrize(
    ("question", "given"),
    [
        (ROLL.total, None),
        (1 / (ROLL[0] - 1), ROLL[0] > 1),
        (ROLL.highest - sw.dice("d6").total, None),
        (sw.draw(BAG, 3).map(tuple), None),
        (sw.draw(BAG, 3, replace=True).count("wolf"), None),
        (sw.draw([Fraction(1, 3), 10**30, 2], 2).total, None),
        (sw.draw([1, 2], 0).total, None),
        ((sw.dice("40d6").total > 140).repeated(3).count(True), None),
        ((ROLL[1] == 6).wait(at_most=4), None),
        (weighted({"wolf": 10**900, "sheep": 3 * 10**900}, name="animal"), None),
    ],
    ids=repr,
)
def test_trials_follow_the_exact_distribution(question, given):
    counts, places = plain_sample(question, 4000, Random(1), given).tally(0, 4000, lambda _: 0)
    chances = sw.distribution(question, given=given)
    assert set(counts) <= set(chances)
    for value, chance in chances.items():
        assert binomtest(counts[value], len(places), float(chance)).pvalue > 1e-5, value


def test_dividing_by_zero_is_an_error():
    with pytest.raises(ValueError, match="divides by zero"):
        plain_sample(1 / (ROLL[0] - 1), 100, Random(1))
