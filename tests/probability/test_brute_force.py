"""Every way of counting, against a plain list of the cases."""

import operator
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from sheepwidgets.probability import count_cases, dice, draw, evaluate

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

# Each takes a roll or a hand for the library, and a tuple for plain Python.
READINGS = [
    (lambda x: x.total, sum),
    (lambda x: x.highest, max),
    (lambda x: x.lowest, min),
    (lambda x: x.count(2), lambda case: case.count(2)),
    (lambda x: x.count({1, 2}), lambda case: case.count(1) + case.count(2)),
    (lambda x: x.count(lambda v: v % 2), lambda case: sum(v % 2 for v in case)),
    (lambda x: x[0], lambda case: case[0]),
    (lambda x: x[-1], lambda case: case[-1]),
    (lambda x: x[len(x) // 2] % 2, lambda case: case[len(case) // 2] % 2),
    (lambda x: x.map(lambda case: len(set(case))), lambda case: len(set(case))),
]
ARITHMETIC = [operator.add, operator.sub, operator.mul, lambda a, b: abs(-a) // (b**2 + 1)]
COMPARISONS = [operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge]


@st.composite
def experiments(pick, longest=4):
    """An experiment, and all its equally likely cases."""
    if pick(st.booleans()):
        sides = pick(st.lists(st.integers(1, 5), min_size=1, max_size=longest))
        return dice(sides), list(product(*(range(1, size + 1) for size in sides)))
    items = pick(st.lists(st.integers(-1, 3), min_size=1, max_size=longest + 2))
    replace = pick(st.booleans())
    n = pick(st.integers(1, longest if replace else min(longest, len(items))))
    cases = product(items, repeat=n) if replace else permutations(items, n)
    return draw(items, n, replace=replace), list(cases)


@seeded
@given(experiments())
def test_each_reading_alone(made):
    experiment, cases = made
    for ours, plain in READINGS:
        assert count_cases(ours(experiment)).by_value == Counter(map(plain, cases))
        assert evaluate(ours(experiment), cases[-1]) == plain(cases[-1])


@settings(seeded, max_examples=500)
@given(experiments(), st.lists(st.sampled_from(READINGS), min_size=2, max_size=5))
def test_readings_together(made, readings):
    experiment, cases = made
    # As digits of one number, the readings keep their whole joint distribution.
    packed = sum(ours(experiment) * 100**k for k, (ours, _) in enumerate(readings))
    expected = Counter(sum(plain(case) * 100**k for k, (_, plain) in enumerate(readings)) for case in cases)
    assert count_cases(packed).by_value == expected


@seeded
@given(experiments(longest=2), experiments(longest=3), st.data())
def test_events_and_conditions_over_two_experiments(first, second, data):
    cases = list(product(first[1], second[1]))

    def reading(which):
        ours, plain = data.draw(st.sampled_from(READINGS))
        return ours((first, second)[which][0]), [plain(case[which]) for case in cases]

    def join(operations, left, right):
        operation = data.draw(st.sampled_from(operations))
        return operation(left[0], right[0]), list(map(operation, left[1], right[1]))

    def event():
        return join(COMPARISONS, reading(data.draw(st.integers(0, 1))), reading(data.draw(st.integers(0, 1))))

    variable, values = join(ARITHMETIC, reading(0), reading(1))
    condition, holds = join([operator.and_, operator.or_], event(), event())
    if not any(holds):
        condition, holds = ~condition, [not held for held in holds]

    counted = count_cases(variable, given=condition)
    assert counted.by_value == Counter(value for value, held in zip(values, holds, strict=True) if held)
    assert counted.whole == sum(holds)
    alone = count_cases(condition)
    assert Fraction(alone.favourable, alone.whole) == Fraction(sum(holds), len(cases))
