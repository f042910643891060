import json
from fractions import Fraction
from itertools import combinations, product

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.two_way.venn import REGIONS
from sheepwidgets.words import Voice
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
