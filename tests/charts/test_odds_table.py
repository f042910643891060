import json
import operator
from fractions import Fraction
from itertools import permutations, product
from statistics import mean, pvariance

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.amounts import Count, chance, worked
from sheepwidgets.words import Voice
from tests.screens.table.page import elements, offered, text

TOTALS = [sum(faces) for faces in product(range(1, 9), range(1, 11), range(1, 13))]


def press(table, act, value=""):
    value = json.dumps(value) if isinstance(value, dict) else str(value)
    table._receive(None, {"act": act, "value": value}, [])


def said(table):
    return " ".join(text(table._frame["scene"]).split())


def test_lesson_3_opens_on_the_event():
    table = sw.OddsTable(sw.dice("d8 + d10 + d12").total >= 20)
    assert (table.mode, table.threshold) == ("at least", 20)
    assert repr(table) == "<OddsTable: P(total ≥ 20) = 55/192>"
    assert "275/960" in said(table)
    exact = list(map(Fraction, TOTALS))
    assert (table._odds.laws[0].mean, table._odds.laws[0].variance) == (mean(exact), pvariance(exact))
    assert "Standard deviation 5.04" in said(table)
    assert "275/960" in table.svg()
    assert "Change" not in table.svg()


@pytest.mark.parametrize(
    ("mode", "holds"), [("exactly", operator.eq), ("at least", operator.ge), ("at most", operator.le)]
)
def test_the_answer_and_the_column_agree_with_brute_force(mode, holds):
    table = sw.OddsTable(sw.dice("d8 + d10 + d12"))
    table.mode = mode
    press(table, "notation", "counts")
    for threshold in (-1, 3, 16, 16.5, 30, 31):
        table.threshold = threshold
        ways = sum(holds(total, threshold) for total in TOTALS)
        assert f"= {ways}/960" in said(table)
        assert sw.P(table.event) == Fraction(ways, 960)
        boxed = [text(e) for e in elements(table._frame["scene"]) if e[1].get("class") == "asked"]
        assert boxed == [f"{ways}/960"] * (threshold in TOTALS)


def test_any_event_keeps_its_probability():
    total, hand = sw.dice("2d6").total, sw.draw(["ram", "ewe", "ewe"], 2)
    events = [total > 7, total < 7.5, total > 12, total != 7, total >= 40, ~(total > 3), total / 2 > 2]
    for event in [*events, hand[0] == "ram", hand[0] == "wolf", hand[0] < "f"]:
        assert f"= {sw.P(event)}>" in repr(sw.OddsTable(event))


def test_python_hears_of_the_slider_the_mode_and_the_dice():
    roll = sw.dice("d8 + d10 + d12")
    table, heard = sw.OddsTable(roll.total >= 20, given=roll[2] == 12), []
    assert "59/80" in repr(table)
    table.observe(lambda change: heard.append(change.name), ["threshold", "mode", "variable"])
    press(table, "place", 0)
    press(table, "mode", "at most")
    press(table, "change 0", {"dice": "2d4 + d12"})
    assert heard == ["threshold", "mode", "variable"]
    assert sw.E(table.variable, given=table.given) == 17
    assert sw.P(table.event, given=table.given) == Fraction(1, 16)


def test_lesson_5_by_changing_the_bag():
    table = sw.OddsTable(sw.draw({"wolf": 4, "other": 64}, 4).count("wolf") >= 1)
    assert "179009/814385" in repr(table)
    pairs = list(permutations("wwoooo", 2))
    for wolves, way, expected in [
        ("0", "without", 0),
        ("2", "without", Fraction(sum("w" in pair for pair in pairs), len(pairs))),
        ("2", "with", Fraction(5, 9)),
    ]:
        press(table, "change 0", {"item0": wolves, "item1": "4", "draws": "2", "replace": way})
        assert sw.P(table.event) == expected


@pytest.mark.parametrize(
    ("dice", "reason"), [("six", "Write the dice"), ("2d6", "needs at least 3"), ("3d6", "impossible")]
)
def test_a_refused_change_changes_nothing(dice, reason):
    roll = sw.dice("d8 + d10 + d12")
    table = sw.OddsTable(roll.total >= 20, given=roll[2] == 12)
    press(table, "change 0", {"dice": dice})
    assert reason in said(table)
    assert "59/80" in repr(table)


def test_compared_variables_change_one_experiment_at_a_time():
    roll = sw.dice("2d6")
    table = sw.OddsTable(roll.total, roll.highest, sw.dice("d12"), lang="fr")
    press(table, "change 0", {"dice": "2d2"})
    assert [sw.E(each) for each in table.variables] == [3, Fraction(7, 4), Fraction(13, 2)]
    assert "Espérance" in said(table)


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_games_questions_are_shown_without_controls(game):
    questions = list(sw.Match(game, 3, seed=1).odds(0).values())
    assert questions
    for question in questions[:: 1 + len(questions) // 12]:
        table = sw.OddsTable(question)
        assert not offered(table._screen, "data-submit")
        assert repr(table).endswith(f" {sw.P(table.event)}>") or "≈" in repr(table)


def test_a_wide_distribution_makes_a_small_frame():
    table = sw.OddsTable(sw.dice("100d6"), sw.dice("60d10"))
    assert len(json.dumps(table._frame)) < 60_000
    assert "Each bar gathers 3 values" in said(table)


def test_long_numbers_are_rounded_and_say_so():
    say = Voice().say
    assert say(Count(6**100)) == "≈6.533×10⁷⁷"
    assert say(chance(1 - Fraction(1, 6**100), "fraction")) == "≈1\xa0−\xa01.531×10⁻⁷⁸"
    assert say(worked(2, 8)) == "2/8 = 1/4 = 25.0%"


def test_bad_input_says_what_to_do():
    table = sw.OddsTable(sw.dice("d6"))
    with pytest.raises(ValueError, match="at least"):
        table.mode = "over"
    with pytest.raises(TypeError, match="is a number"):
        table.threshold = "4"
    with pytest.raises(ValueError, match="1 to 6"):
        sw.OddsTable()
    with pytest.raises(TypeError, match="given="):
        sw.OddsTable(sw.dice("d6"), given=3)


def test_a_nearly_certain_row_is_brief_and_the_answer_says_how_near():
    screen = sw.OddsTable(sw.chance(0.3).repeated(40).count(True) >= 1)._screen
    screen.receive({"act": "notation", "value": "fraction"})
    drawn = json.dumps(screen.frame()["scene"], ensure_ascii=False)
    above, _, listing = drawn.partition('"listing"')
    assert f"{0.7**40:.3e}" == "6.367e-07"
    assert "≈1\xa0−\xa06.367×10⁻⁷" in above
    assert ">0.9999" in listing
    assert "≈1\xa0−" not in listing
