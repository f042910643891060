from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import binomtest

import sheepwidgets as sw
from sheepwidgets.probability import weighted
from sheepwidgets.probability.expression import value_of
from sheepwidgets.probability.sampling import sample
from sheepwidgets.probability.tail import Tail
from tests.probability.kinds import KINDS

ROLL = sw.dice("d4 + 2d6")
SMALL_BAG = sw.draw({"wolf": 2, "sheep": 3, "dog": 1}, 3)
LARGE_BAG = sw.draw({"wolf": 2, "sheep": 28}, 3)
REPLACED = sw.draw({"wolf": 1, "sheep": 2}, 3, replace=True)
HAND, SHARED, WAIT = sw.cards(4, deck=32), sw.dice("d4").total, (ROLL[1] == 6).wait(at_most=4)
DRUNK = sw.chain(1, lambda at: sw.spinner([at - 1, at + 1]) if at else None)
QUESTIONS = [
    ROLL.pattern,
    ROLL[::-2].values,
    ROLL[:0].pattern,
    ROLL[:0].distinct,
    ROLL.sorted[1],
    ROLL.sorted[::-1].values,
    SMALL_BAG[1:].sorted[0:1].count("dog"),
    HAND.suits.pattern,
    HAND[1:].ranks.sorted[-2:].total,
    sw.joint(ROLL[0], HAND.suits[0], ROLL.total > 9),
    ROLL[0].then({1: SHARED, 2: -SHARED, 3: 0, 4: ROLL[1]}) + SHARED,
    sw.chance(0.5).then({True: WAIT, False: 2 * WAIT}),
    10 - WAIT,
    DRUNK.after(7),
    DRUNK.steps <= 65,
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
    chances = sw.distribution(question, given=given)
    tails = [value for value in chances if isinstance(value, Tail)]
    run = sample(question, 10_000, np.random.default_rng(1), given, tails)
    counts = Counter(run.answers.values[code] for code in run.answers.codes[run.kept])
    assert set(counts) <= set(chances)
    for value, chance in chances.items():
        assert binomtest(counts[value], counts.total(), float(chance)).pvalue > 1e-5, value
    for trial in np.flatnonzero(run.kept)[:50]:
        outcomes, answer = run.outcomes(trial), run.answers.values[run.answers.codes[trial]]
        if answer not in tails and set(question.node.experiments) <= set(outcomes):
            assert value_of(question.node, outcomes) == answer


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


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_every_kind_follows_its_exact_law(kind):
    event, variable, given = kind()
    assert_agrees(variable)
    assert_agrees(event, given)


def test_a_branch_is_run_only_for_the_trials_that_take_it():
    first, die, spinner = sw.chance(0.5), sw.dice("d6"), sw.spinner([7, 8])
    run = sample(first.then({True: die.total, False: spinner}), 50, np.random.default_rng(1))
    for trial in range(50):
        (_, took), (second, _) = run.outcomes(trial).items()
        assert second is (die if took else spinner.node.experiment)


def test_a_wait_has_its_true_length_where_nothing_is_exact():
    counts = sw.Simulation(WAIT % 2, seed=1).run(10_000).counts
    assert binomtest(counts[1], 10_000, 6 / 11).pvalue > 1e-5
    assert max(sw.Simulation(sw.chance(Fraction(1, 10**30)).wait() // 10**30, seed=1).run(99).counts) < 20


def test_a_chain_with_too_many_states_is_run():
    def step(tosses):
        return None if len(tosses) == 14 else sw.spinner([(*tosses, 0), (*tosses, 1)])

    counts = sw.Simulation(sw.chain((), step).end.map(sum) == 7, seed=1).run(500).counts
    assert binomtest(counts[True], 500, 3432 / 2**14).pvalue > 1e-5


@pytest.mark.parametrize("step", [lambda n: n + 1, lambda n: sw.spinner([0, 1])])
def test_a_chain_that_never_stops_is_refused(step):
    with pytest.raises(ValueError, match="may never stop"):
        sample(sw.chain(0, step).end, 100, np.random.default_rng(1))


def test_a_run_of_too_much_work_is_refused_whole():
    simulation = sw.Simulation(sw.dice("1000d6").map(max))
    with pytest.raises(ValueError, match=r"Run at most 2[0-9]0,000 at a time"):
        simulation.run(1_000_000)
    assert simulation.counts == {}
