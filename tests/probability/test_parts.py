"""Slices, sorted rolls and patterns, against a list of every case, icepool and the known counts of poker."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, permutations, product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sheepwidgets as sw
from sheepwidgets.probability.classroom import SUITS, Card, Cards

ASKS = {
    "total": (lambda part: part.total, sum),
    "highest": (lambda part: part.highest, max),
    "lowest": (lambda part: part.lowest, min),
    "count": (lambda part: part.count({1, 3}), lambda values: sum(v in (1, 3) for v in values)),
    "first": (lambda part: part[0], lambda values: values[0]),
    "last": (lambda part: part[-1], lambda values: values[-1]),
    "values": (lambda part: part.map(tuple), tuple),
    "distinct": (lambda part: part.distinct, lambda values: len(set(values))),
    "pattern": (
        lambda part: part.pattern,
        lambda values: tuple(sorted(Counter(values).values(), reverse=True)),
    ),
}
FOR_WORDS = ["first", "last", "values", "distinct", "pattern"]
ends = st.none() | st.integers(-3, 3)
cuts = st.just(slice(None)) | st.builds(slice, ends, ends, st.sampled_from([None, None, 2, -1]))


@st.composite
def experiments(draw):
    """With every one of its equally likely cases."""
    kind = draw(st.sampled_from(["dice", "kept", "replaced", "cards"]))
    if kind == "dice":
        sides = draw(st.lists(st.integers(1, 4), min_size=1, max_size=5))
        return sw.dice(sides), list(product(*(range(1, n + 1) for n in sides)))
    n = draw(st.integers(1, 4))
    if kind == "cards":
        pack = [Card(rank, suit) for rank in (2, 3, 14) for suit in SUITS[:3]]
        return Cards(dict.fromkeys(pack, 1), n, replace=False), list(permutations(pack, n))
    bag = draw(st.lists(st.integers(-1, 4), min_size=n, max_size=6))
    listed = product(bag, repeat=n) if kind == "replaced" else permutations(bag, n)
    return sw.draw(bag, n, replace=kind == "replaced"), list(listed)


@settings(max_examples=400, deadline=None)
@given(experiments(), st.data())
def test_several_questions_about_parts_agree_with_every_case_listed(made, data):
    experiment, cases = made
    variables, columns = [], []
    for _ in range(data.draw(st.integers(1, 3))):
        cut = data.draw(cuts)
        part, rows, asks = experiment[cut], [case[cut] for case in cases], list(ASKS)
        if isinstance(experiment, Cards):
            field = data.draw(st.sampled_from([0, 0, 1, 1, None]))
            asks = asks if field == 0 else FOR_WORDS
            if field is not None:
                part, rows = [part.ranks, part.suits][field], [[card[field] for card in row] for row in rows]
        if data.draw(st.booleans()):
            cut = data.draw(cuts)
            part, rows = part.sorted[cut], [sorted(row)[cut] for row in rows]
        ours, plain = ASKS[
            data.draw(st.sampled_from(asks if len(part) else ["distinct", "pattern", "values"]))
        ]
        variables.append(ours(part))
        columns.append(map(plain, rows))
    expected = {row: Fraction(n, len(cases)) for row, n in Counter(zip(*columns, strict=True)).items()}
    assert sw.distribution(sw.joint(*variables)) == expected


def shares(die):
    return {value: Fraction(ways, die.denominator()) for value, ways in die.items()}


@pytest.mark.parametrize(("n", "sides"), [(20, 10), (9, 7)])
def test_large_rolls_agree_with_icepool(n, sides):
    roll, pool = sw.dice(f"{n}d{sides}"), icepool.d(sides).pool(n)
    assert sw.distribution(roll.sorted[-3:].total) == shares(pool.highest(3).sum())
    assert sw.distribution(roll.sorted[2:5].total) == shares(pool[2:5].sum())
    assert sw.distribution(roll.distinct) == shares(pool.unique().size())
    assert sw.distribution(roll.pattern) == shares(pool.all_counts())


def test_the_hands_of_poker_have_their_known_counts():
    hand = sw.cards(5)
    ranks, flush = hand.ranks, hand.suits.distinct == 1
    run = (ranks.distinct == 5) & (ranks.highest - ranks.lowest == 4)
    events = [
        ranks.pattern == (2, 1, 1, 1),
        ranks.pattern == (2, 2, 1),
        ranks.pattern[0] == 4,
        run & flush,
        flush,
    ]
    assert [sw.cases(event, ordered=False) for event in events] == [1_098_240, 123_552, 624, 36, 5_148]
    assert sw.cases(hand, ordered=False) == 2_598_960
    assert sw.cases(sw.cards(5, deck=32), ordered=False) == 201_376


def test_unordered_cases_agree_with_itertools():
    balls = "rrrbb"
    for replace, listed in ((False, combinations), (True, combinations_with_replacement)):
        hand = sw.draw(list(balls), 3, replace=replace)
        cases = ["".join(case) for case in listed(balls, 3)]
        assert sw.cases(hand, ordered=False) == len(cases)
        assert sw.cases(hand.count("r") == 2, ordered=False) == sum(case.count("r") == 2 for case in cases)
    mixed = {tuple(sorted(faces)) for faces in product(range(1, 3), range(1, 7), range(1, 5))}
    roll = sw.dice([2, 6, 4])
    assert sw.cases(roll, ordered=False) == len(mixed)
    assert sw.cases(roll.total == 7, ordered=False) == sum(sum(faces) == 7 for faces in mixed)


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: sw.cards(5).ranks.pattern == (2, 3), r"such as \(3, 2\)"),
        (lambda: sw.cards(5).ranks.pattern == (2, 2), r"such as \(2, 2, 1\)"),
        (lambda: sw.cards(5).count("hearts"), r"hand\.suits\.count"),
        (lambda: sw.cards(5).total, r"hand\.ranks\.total"),
        (lambda: sw.cards(5).suits.count("heart"), "Did you mean 'hearts'"),
        (lambda: sw.cards(5).sorted.ranks, "before sorting"),
        (lambda: sw.cards(5, deck=54), "52 or 32"),
        (lambda: sw.cards(33, deck=32), "at most 32"),
        (lambda: sw.draw([1, "a"], 2).sorted, "cannot be put in order"),
        (lambda: sw.cases(sw.coin(3, p=0.3)), "not equally likely"),
        (lambda: sw.cases(sw.dice("2d6")[0] == 1, ordered=False), "reads the order"),
    ],
)
def test_a_slip_is_told_what_to_write(call, advice):
    with pytest.raises(ValueError, match=advice):
        call()
