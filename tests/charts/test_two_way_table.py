import json
from fractions import Fraction
from itertools import combinations, product
from math import comb

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.two_way.three_events import name_of_shading
from sheepwidgets.charts.two_way.venn import REGIONS
from sheepwidgets.words import Voice
from tests.probability.kinds import KINDS
from tests.screens.table.page import text

ROLLS = list(product(range(1, 9), range(1, 11), range(1, 13)))


def press(table, act, value):
    table._receive(None, {"act": act, "value": str(value)}, [])
    return " ".join(text(table._frame["scene"]).split())


@pytest.fixture
def table():
    roll = sw.dice("d8 + d10 + d12")
    return sw.TwoWayTable(roll.total >= 20, roll[2] == 12)


def test_lesson_6_turns_the_condition_round(table):
    assert repr(table) == "<TwoWayTable: A: total ≥ 20; B: d12 = 12; P(A and B) = 59/960>"
    assert "P(B | A) = 59/275" in press(table, "given column", 0)
    assert "P(A | B) = 59/80" in repr(table)
    press(table, "cell", 2)
    assert "P(not A | B) = 21/80" in repr(table)
    assert "A and B are not independent" in press(table, "row", 0)
    assert "P(A) = 55/192" in repr(table)


def test_every_shading_counts_what_its_name_says(table):
    venn = table._screen._venn()
    for regions in (frozenset(chosen) for size in range(5) for chosen in combinations(REGIONS, size)):
        name = Voice().say(venn.name(regions)).replace("Ω", "True").replace("∅", "False")
        holds = compile(name, "name", "eval")
        ways = sum(eval(holds, {"A": sum(faces) >= 20, "B": faces[2] == 12}) for faces in ROLLS)
        assert venn.answer(regions).ways == ways


def test_lesson_4_counts_the_68_tiles():
    odds = sw.Match("wooly-bully", chance="manual").odds()
    table = sw.TwoWayTable(odds["next tile village"], odds["next tile black"], view="venn")
    assert "28 + 57 − 26 = 59" in press(table, "shade", "or")
    assert "68 − 28 = 40" in press(table, "shade", "not a")
    assert "P(not A or not B)" in press(table, "region", "first")


def test_lesson_7_cards_do_not_forget():
    match = sw.Match("dogs-life", 2, chance="manual")
    for event in "dog 0 terrier", "dog 1 boxer", "den 0 f1", "den 1 l1":
        match.apply(f"chance: {event}")
    odds = match.odds()
    table = sw.TwoWayTable(odds["dog 0 trash bone"], odds["dog 0 trash bone on card 2"])
    said = press(table, "cell", 0)
    assert "4/13 × 4/13 = 16/169, and P(A and B) = 1/13" in said
    assert "12/156" in said


def test_variables_are_independent_only_if_every_cell_multiplies():
    roll = sw.dice("2d6")
    assert "X et Y sont indépendantes" in press(sw.TwoWayTable(*roll, lang="fr"), "cell", 7)
    table = sw.TwoWayTable(roll[0], roll.total)
    faces = list(product(range(1, 7), repeat=2))
    assert table._screen.crossing.cells == [
        [sum((a, a + b) == (x, y) for a, b in faces) for y in range(2, 13)] for x in range(1, 7)
    ]
    said = press(table, "cell", 5)  # A total of 7 says nothing about the first die.
    assert "X and Y are not independent" in said
    assert f"= {Fraction(1, 216)}, and" in said


def test_an_impossible_condition_and_the_same_event_twice():
    never = sw.dice("d6").total > 6
    assert "P(B | A) is not defined" in press(sw.TwoWayTable(never, never), "given row", 0)


def test_the_largest_table_makes_a_small_frame():
    assert len(json.dumps(sw.TwoWayTable(*sw.dice("2d13"))._frame)) < 60_000


def test_bad_input_says_what_to_do():
    roll = sw.dice("3d6")
    with pytest.raises(ValueError, match="52 values"):
        sw.TwoWayTable(sw.cards(1)[0], roll[0])
    with pytest.raises(TypeError, match="an event or a variable"):
        sw.TwoWayTable(roll[0], True)
    with pytest.raises(ValueError, match="venn"):
        sw.TwoWayTable(roll[0], roll[1], view="pie")


def test_data_keep_their_own_counts():
    pupil = sw.pick({("bus", "late"): 6, ("bus", "early"): 10, ("bike", "early"): 14}, fields=("way", "time"))
    table = sw.TwoWayTable(pupil["way"], pupil["time"])
    assert table._screen.crossing.cells == [[14, 0], [10, 6]]
    assert "Of the 30 in the data, 6 are" in press(table, "cell", 3)


def test_unequal_outcomes_are_shown_as_probabilities():
    ill = sw.chance(0.02, "ill")
    table = sw.TwoWayTable(ill, ill.then({True: sw.chance(0.99), False: sw.chance(0.03)}))
    said = press(table, "given column", 0)
    assert "0.0198 ÷ 0.0492" in said
    assert "case" not in said.lower()
    assert "P(A | B) = 33/82" in repr(table)


def test_hands_are_unordered_unless_the_order_is_asked_about():
    hand = sw.cards(4)
    aces = hand.ranks.count(14) >= 1
    assert sw.TwoWayTable(aces, hand.suits.distinct)._screen.crossing.whole == comb(52, 4)
    assert sw.TwoWayTable(aces, hand.suits[0])._screen.crossing.whole == 52 * 51 * 50 * 49
    pairs = sw.TwoWayTable(hand[:2].ranks.count(14), hand[2:].ranks.count(14))._screen.crossing
    assert (pairs.whole, pairs.cells[2][2]) == (comb(52, 2) * comb(50, 2), 6)


@pytest.mark.parametrize("kind", KINDS)
def test_each_row_and_column_is_the_event_that_it_names(kind):
    event, variable, given = kind()
    table = sw.TwoWayTable(event, variable, given=given)
    crossing = table._screen.crossing
    for place, ways in enumerate(crossing.cells[0]):
        assert Fraction(ways, crossing.whole) == sw.P(event & crossing.columns.event(place), given=given)
    assert "| G)" in repr(table)


def test_every_shading_of_three_events_counts_what_its_name_says():
    roll = sw.dice("2d4")
    venn = sw.TwoWayTable(roll[0] >= 3, roll[1] >= 3, roll.total % 2 == 0)
    assert "8 + 8 + 8 − 4 − 4 − 4 + 2 = 14" in press(venn, "shade", "any")
    assert "A, B and C are mutually independent" in press(venn, "region", "000")
    regions = list(product((True, False), repeat=3))
    for shaded in (frozenset(chosen) for size in range(1, 8) for chosen in combinations(regions, size)):
        name = Voice().say(name_of_shading(shaded))
        assert shaded == {region for region in regions if eval(name, dict(zip("ABC", region, strict=True)))}
    first, second = (coin == "heads" for coin in sw.coin(2))
    in_pairs_only = sw.TwoWayTable(first, second, (first & second) | (~first & ~second))
    assert "not mutually independent" in press(in_pairs_only, "shade", "all")
    with pytest.raises(TypeError, match="three events"):
        sw.TwoWayTable(first, second, roll.total)
