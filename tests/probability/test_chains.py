"""Chains and waits, against NumPy's matrices, icepool and SciPy."""

import itertools
import random
from fractions import Fraction

import icepool
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import sheepwidgets as sw

GOING = 4
"""States 0 to 3 go on, and 4 and 5 stop."""
rows = st.lists(st.integers(0, 4), min_size=6, max_size=6).filter(lambda row: any(row[GOING:]))


@settings(max_examples=40, deadline=None)
@given(st.lists(rows, min_size=GOING, max_size=GOING))
def test_a_chain_agrees_with_the_powers_of_its_matrix(weights):
    chain = sw.chain(0, lambda at: sw.spinner(dict(enumerate(weights[at]))) if at < GOING else None)
    matrix = np.vstack([np.array(weights) / np.sum(weights, axis=1, keepdims=True), np.eye(6)[GOING:]])
    at = [np.eye(6)[0]]
    for _ in range(1000):
        at.append(at[-1] @ matrix)
    stops = np.diff(np.array(at)[:, GOING:], axis=0)
    lengths = np.arange(1, len(stops) + 1)
    assert float(sw.P(chain.after(3) == 1)) == pytest.approx(at[3][1])
    assert float(sw.P(chain.steps <= 25)) == pytest.approx(stops[:25].sum())
    mean = lengths @ stops.sum(axis=1)
    assert float(sw.E(chain.steps)) == pytest.approx(mean)
    assert float(sw.variance(chain.steps)) == pytest.approx(
        lengths**2 @ stops.sum(axis=1) - mean**2, abs=1e-9
    )
    end = int(stops.sum(axis=0).argmax())
    ends, chance = chain.end == GOING + end, stops[:, end].sum()
    assert float(sw.P(ends)) == pytest.approx(chance)
    assert float(sw.P(ends & (chain.after(1) == 2))) == pytest.approx(
        at[1][2] * np.linalg.matrix_power(matrix, 1000)[2, GOING + end]
    )
    mean = lengths @ stops[:, end] / chance
    assert float(sw.E(chain.steps, given=ends)) == pytest.approx(mean)
    spread = lengths**2 @ stops[:, end] / chance - mean**2
    assert float(sw.variance(chain.steps, given=ends)) == pytest.approx(spread, abs=1e-9)
    assert sum(sw.distribution(chain.steps).values()) == 1


def test_snakes_and_ladders_agrees_with_icepool():
    jumps = {3: 11, 6: 17, 14: 4, 19: 8, 22: 27, 28: 2}

    def move(square, face):
        return square if square + face > 30 else jumps.get(square + face, square + face)

    game = sw.chain(0, lambda at: None if at == 30 else sw.dice("d6").total.map(lambda face: move(at, face)))
    assert sw.E(game.steps) == icepool.Die([0]).mean_time_to_absorb(move, icepool.d6)


def test_waits_take_arithmetic():
    six = sw.dice("d6").total == 6
    first, second = six.wait(at_most=3), six.wait()
    assert (sw.E(10 - 2 * first), sw.variance(first / 2)) == (-2, Fraction(15, 2))
    assert (sw.variance(first + second), sw.variance(first + first), sw.E(first - second)) == (60, 120, 0)
    assert float(sw.P(first + second <= 45)) == pytest.approx(stats.nbinom.cdf(43, 2, 1 / 6))
    assert sw.P(10 - first >= -20) == sw.P(first <= 30) == 1 - Fraction(5, 6) ** 30
    assert sw.E(first, given=first > 25) == 31
    assert sw.distribution(first + second) == {
        **{n: Fraction((n - 1) * 5 ** (n - 2), 6**n) for n in (2, 3, 4)},
        "> 4": sw.P(sw.dice("4d6").count(6) < 2),
    }
    assert list(sw.distribution(5 - 2 * first)) == ["< -1", -1, 1, 3]


def test_a_chain_that_starts_at_its_end_takes_no_step():
    chain = sw.chain(sw.spinner([0, 2]), lambda n: n - 1 if n else None)
    assert sw.distribution(chain.steps) == {0: Fraction(1, 2), 2: Fraction(1, 2)}
    assert sw.distribution(chain.after(5)) == {0: 1}


def drunkard():
    return sw.chain(1, lambda at: sw.spinner([at - 1, at + 1]) if at else None)


def test_the_first_steps_of_a_chain_need_no_limit_on_its_states():
    assert sw.P(drunkard().steps <= 5) == Fraction(11, 16)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: sw.E(drunkard().steps), r"5,000 states.*sw\.Simulation"),
        (lambda: sw.E(sw.chain(0, {0: sw.spinner([1, 2]), 1: 1}.get).steps), "from the state 1"),
        (lambda: sw.distribution(sw.chain(0, lambda n: 1 - n).end), "may never stop"),
        (lambda: sw.E(sw.chain(0, lambda n: [n, n + 1]).steps), r"step from 0 gives \[0, 1\]"),
        (lambda: sw.E(sw.chain(0, lambda n: sw.spinner([None, 0])).steps), "go to a last state"),
        (lambda: sw.chain(0, {0: 1}), "is a function"),
        (lambda: sw.chain([0], abs), "start of the chain"),
    ],
)
def test_bad_input_is_told_what_to_write(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()


def test_float_states_do_not_drift():
    assert sw.E(sw.chain(0, lambda x: None if x >= 1 else sw.spinner([x, x + 0.1])).steps) == 20
    assert sw.E(sw.chain((0, "a"), lambda s: None if s[0] == 1 else (s[0] + 0.1, "a")).steps) == 10


def test_true_and_one_are_refused_only_where_the_step_tells_them_apart():
    assert sw.E(sw.chain(0, lambda won: None if won else sw.chance(0.25)).steps) == 4
    ruin = sw.chain(1, lambda n: None if isinstance(n, bool) else n == 2 if n != 1 else sw.spinner([0, 2]))
    with pytest.raises(ValueError, match="takes for the same"):
        sw.P(ruin.end == 1)


def test_a_step_that_draws_or_raises_names_its_state():
    with pytest.raises(ValueError, match="from 2 draws its own random number"):
        sw.E(sw.chain(2, lambda n: None if n in (0, 4) else n + random.choice([-1, 1])).steps)
    with pytest.raises(KeyError) as raised:
        sw.E(sw.chain(2, lambda n: {2: 3}[n]).steps)
    assert "The step from 3" in raised.value.__notes__[0]


def test_a_slow_step_is_refused(monkeypatch):
    clock = itertools.count(step=0.02)
    monkeypatch.setattr("sheepwidgets.probability.walks.perf_counter", lambda: next(clock))
    with pytest.raises(ValueError, match=r"too slow.*Simulation"):
        sw.E(sw.chain(0, lambda n: n + 1).steps)


def test_a_chain_with_a_longest_run_lists_it():
    search = sw.chain(13, lambda n: None if n == "bone" else sw.spinner({"bone": 3, n - 1: n - 3}))
    assert list(sw.distribution(search.steps).items())[-1] == (11, Fraction(1, 286))


def test_long_pauses_of_a_busy_machine_do_not_refuse_a_quick_step(monkeypatch):
    clock = itertools.accumulate(itertools.cycle([0, 0.0001, 0, 0.0001, 0, 0.5]))
    monkeypatch.setattr("sheepwidgets.probability.walks.perf_counter", lambda: next(clock))
    assert sw.E(sw.chain(0, lambda n: None if n == 200 else n + 1).steps) == 200
