"""Stages, classroom objects and quantiles, against paths multiplied by hand and SciPy."""

from collections import Counter
from fractions import Fraction
from itertools import count

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import sheepwidgets as sw
from sheepwidgets.probability.expression import has_equal_cases

weights = st.dictionaries(st.integers(0, 2), st.integers(1, 5), min_size=1)


def law(sectors):
    return {value: Fraction(ways, sum(sectors.values())) for value, ways in sectors.items()}


@settings(max_examples=80, deadline=None)
@given(weights, st.lists(weights, min_size=3, max_size=3), st.lists(weights, min_size=5, max_size=5))
def test_three_stages_agree_with_their_paths(start, seconds, thirds):
    first = sw.spinner(start)
    second = first.then(lambda a: sw.spinner(seconds[a]))
    third = sw.joint(first, second).then(lambda both: sw.spinner(thirds[sum(both)]) + first)
    paths = Counter()
    for a, p in law(start).items():
        for b, q in law(seconds[a]).items():
            for c, r in law(thirds[a + b]).items():
                paths[a, b, c + a] += p * q * r
    assert sw.distribution(sw.joint(first, second, third)) == paths
    last = next(iter(paths))[2]
    seen = {path: chance for path, chance in paths.items() if path[2] == last}
    assert sw.E(second, given=third == last) == sum(p[1] * c for p, c in seen.items()) / sum(seen.values())


def test_a_branch_that_was_made_before_still_depends_on_it():
    die = sw.dice("d6").total
    prize = (sw.coin() == "heads").then({True: die, False: 0})
    assert sw.P(prize == 6, given=die == 6) == Fraction(1, 2)
    assert sw.E(prize) == Fraction(7, 4)


def test_many_branches_and_many_stages_are_not_multiplied_out():
    assert sw.E(sw.dice("d100").total.then(lambda n: sw.coin(n).count("heads"))) == Fraction(101, 4)
    wet = sw.chance(0)
    for _ in range(30):
        wet = wet.then({True: sw.chance(0.75), False: sw.chance(0.25)})
    assert sw.P(wet) == Fraction(1, 2) - Fraction(1, 2**31)


@pytest.mark.parametrize(("n", "p"), [(100, 0.52), (7, 0.1), (400, 0.003)])
def test_quantiles_agree_with_scipy(n, p):
    heads, wait = sw.coin(n, p=p).count("heads"), sw.chance(max(p, 0.01)).wait()
    for level in (0.025, 0.3, 0.975):
        assert sw.quantile(heads, level) == stats.binom.ppf(level, n, p)
        assert sw.quantile(wait, level) == stats.geom.ppf(level, max(p, 0.01))


def test_a_quantile_that_is_met_exactly_is_that_value():
    assert [sw.quantile(sw.dice("d4").total, level) for level in (0, 0.5, 0.51, 1)] == [1, 2, 3, 4]


ROWS = [("bus", 1), ("bus", 0), ("bus", 0), ("bike", 0)]
RECORDS = [{"way": way, "late": late} for way, late in ROWS]


@pytest.mark.parametrize(
    "data", [ROWS, Counter(ROWS), RECORDS, pd.DataFrame(RECORDS), [*map(list, ROWS)]], ids=type
)
def test_data_gives_the_same_pick_in_every_form(data):
    pupil = sw.pick(data, fields=("way", "late"))
    assert sw.E(pupil["late"], given=pupil["way"] == "bus") == Fraction(1, 3)
    assert sw.cases(pupil["way"] == "bus") == 3


def test_only_real_cases_are_called_equal():
    six = sw.dice("d6").total == 6
    equal = [
        six,
        six.repeated(3).count(True),
        sw.spinner([1, 1, 2]),
        sw.coin(3)[0],
        sw.pick(ROWS),
        sw.die([0, 0, 1])[0],
    ]
    unequal = [
        *(
            sw.chance(0.35),
            sw.spinner({1: 120, 2: 240}),
            sw.coin(3, p=0.52)[0],
            sw.die({1: 3, 2: 1})[0],
            six.wait(),
        ),
        *(six.then({True: sw.coin(), False: "tails"}), (sw.dice("2d6").total == 7).repeated(2)[0]),
    ]
    assert all(has_equal_cases(question.node) for question in equal)
    assert not any(has_equal_cases(question.node) for question in unequal)


def test_a_long_range_is_never_listed():
    roll = sw.dice("2d6")
    assert sw.P((roll.total / 2).is_in(range(6, 10**30))) == Fraction(1, 36)
    assert sw.E(roll.count(range(2, 10**12, 2))) == 1


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: sw.quantile(sw.chance(0.01).wait(), 1), "beyond 1,000 steps"),
        (lambda: sw.chance(35), "write 0.35"),
        (lambda: sw.chance(-0.1), "from 0 to 1"),
        (lambda: sw.chance("35%"), "such as 0.35"),
        (lambda: sw.chance(float("nan")), "such as 0.35"),
        (lambda: sw.coin(3, p=1.5), "from 0 to 1"),
        (lambda: sw.spinner({"red": 0}), "no sector"),
        (lambda: sw.spinner({"red": -1, "blue": 2}), "at least 0"),
        (lambda: sw.spinner(["red", "blue"]) == "Red", "Write 'red'"),
        (lambda: sw.chance(0.5).then({True: 1}), r"can be False.*\{False: \.\.\.\}"),
        (lambda: sw.chance(0.5).then(lambda yes: {"a": 1}), r"sw\.spinner"),
        (lambda: sw.chance(0.5).then([1, 2]), "needs a dict"),
        (lambda: sw.chance(0.5).wait().then(sw.coin), "no upper limit"),
        (lambda: sw.pick(RECORDS)["Way"], "one of 'way', 'late'"),
        (lambda: sw.pick(RECORDS)["way"] == "Bus", "Write 'bus'"),
        (lambda: sw.pick(pd.DataFrame([*RECORDS, {"way": "car"}])), "Row 5 has no value for 'late'"),
        (lambda: sw.pick(ROWS, fields=("way",)), "one value for each field"),
        (lambda: sw.dice("d6").total.is_in(count()), "Write a range"),
        (lambda: sw.quantile(sw.dice("d6").total, 95), "write 0.95"),
    ],
)
def test_bad_input_is_told_what_to_write(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()


def test_a_small_experiment_is_compared_as_a_teacher_would_type_it():
    assert sw.P(sw.coin(3) == ["heads", "tails", "heads"]) == Fraction(1, 8)
    assert sw.P(sw.draw(list("BANANA"), 6) != tuple("BANANA")) == Fraction(59, 60)
    assert sw.P(sw.cards().suits == "hearts") == Fraction(1, 4)
    assert sw.P(sw.cards() == (14, "spades")) == Fraction(1, 52)
    assert sw.P(sw.dice("d6") >= 5) == Fraction(1, 3)
    assert sw.P(
        sw.draw(range(4), 4).map(lambda hats: all(n != hat for n, hat in enumerate(hats)))
    ) == Fraction(3, 8)
