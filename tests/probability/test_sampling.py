from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binomtest

import sheepwidgets as sw
from sheepwidgets.probability import evaluate, weighted
from sheepwidgets.probability.sampling import sample

ROLL = sw.dice("d4 + 2d6")
SMALL_BAG = sw.draw({"wolf": 2, "sheep": 3, "dog": 1}, 3)
LARGE_BAG = sw.draw({"wolf": 2, "sheep": 28}, 3)
REPLACED = sw.draw({"wolf": 1, "sheep": 2}, 3, replace=True)
QUESTIONS = [
    ROLL.total,
    ROLL.highest - ROLL.lowest,
    ROLL.count({1, 6}),
    ROLL[0] / ROLL[1],
    ROLL[1] ** 40,
    abs(-ROLL[0] + sw.dice("d6").total),
    ~(ROLL.total > 9) | ROLL[2].is_in([1, 2]),
    ROLL.map(lambda faces: len(set(faces))),
    SMALL_BAG.map(tuple),
    LARGE_BAG.map(tuple),
    REPLACED.count("wolf"),
    sw.draw([Fraction(1, 3), 10**30, 2], 2).total,
    sw.draw([1, 10**9, -5], 2).total,
    sw.draw([1, 2], 0).total,
    (sw.dice("40d6").total > 140).repeated(3).count(True),
    (ROLL[1] == 6).wait(at_most=4),
    (ROLL[1] == 6).wait(at_most=4) > 2,
    weighted({"wolf": 10**900, "sheep": 3 * 10**900, "dog": 1}, name="animal"),
]


def assert_agrees(question, given=None):
    run = sample(question, 20_000, np.random.default_rng(1), given)
    counts = Counter(run.answers.values[code] for code in run.answers.codes[run.kept])
    chances = sw.distribution(question, given=given)
    assert set(counts) <= set(chances)
    for value, chance in chances.items():
        assert binomtest(counts[value], counts.total(), float(chance)).pvalue > 1e-5, value
    for trial in np.flatnonzero(run.kept)[:50]:
        outcomes = [run.outcomes(trial)[experiment] for experiment in question.node.experiments]
        assert evaluate(question, *outcomes) == run.answers.values[run.answers.codes[trial]]


@pytest.mark.parametrize("question", QUESTIONS, ids=repr)
def test_trials_follow_the_exact_distribution_and_their_own_outcomes(question):
    assert_agrees(question)


def test_a_condition_reads_the_same_roll():
    assert_agrees(ROLL.total, ROLL[0] == 4)


def test_dividing_by_zero_is_an_error_unless_it_is_ruled_out():
    ratio = 1 / (ROLL[0] - 1)
    assert_agrees(ratio, ROLL[0] > 1)
    with pytest.raises(ValueError, match="divides by zero"):
        sample(ratio, 100, np.random.default_rng(1))


def test_no_item_is_drawn_twice_from_a_large_bag():
    hand = sw.draw(range(900), 100)
    run = sample(hand.map(lambda items: len(set(items))), 300, np.random.default_rng(1))
    assert run.answers.values == [100]
