import operator
from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

import sheepwidgets as sw
from sheepwidgets.course.dice import Dice
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.course.sums_of_dice.game import PickYourTotals
from sheepwidgets.words import LANGUAGES
from tests.course.asking import HOUSE, SIDES, each_set, right, thirty_different_sheets

ON_TWO_DICE = {
    "count_pair": operator.eq,
    "pair_total": operator.eq,
    "at_least": operator.ge,
    "less_than": operator.lt,
    "count_either": lambda total, *asked: total in asked,
    "from_to": lambda total, low, high: low <= total <= high,
}
ON_ALL_DICE = {"exactly": operator.eq, "at_most": operator.le, "either": ON_TWO_DICE["count_either"]}


def rolls_of(sides):
    return list(product(*(range(1, die + 1) for die in sides)))


def check(plan, ask, sides):
    """The answer and the working, from the numbers that the question gives."""
    known = ask.figures
    if ask.ask == "grid":
        values = [sum(faces) + known["bonus"] for faces in rolls_of(sides[-2:])]
        assert sw.distribution(ask.question) == {v: Fraction(values.count(v), len(values)) for v in values}
        assert (known["least"], known["most"]) == (min(values), max(values))
    elif ask.id == "compare":
        totals = list(map(sum, rolls_of(sides)))
        ways = {name: totals.count(known[name]) for name in "abc"}
        assert ways == {name: known[f"{name}_ways"] for name in "abc"}
        assert len(set(ways.values())) == 3
        assert right(ask) == [max(ways, key=ways.get)]
    else:
        rolls = rolls_of(sides[-2:] if ask.id in ON_TWO_DICE else sides)
        holds = (ON_TWO_DICE | ON_ALL_DICE)[ask.id]
        asked = [known[name] for name in ("total", "other") if name in known]
        cases = [" + ".join(map(str, faces)) for faces in rolls if holds(sum(faces), *asked)]
        assert sw.P(ask.question) == Fraction(len(cases), len(rolls))
        assert 2 <= known["ways"] == len(cases) <= 16
        assert sorted(plan.voice.say(known["list"]).split(", ")) == sorted(cases)
        assert str(len(rolls)) in plan.wording(ask, "worked") or ask.ask == "count"


@pytest.mark.parametrize(
    ("dice", "title", "likeliest", "ways", "bid", "chance"),
    [
        (HOUSE, "Why is 16 easier than 26?", [16, 17], (960, 71, 15, 275), 20, "55/192"),
        ("3d6", "Why is 10 easier than 16?", [10, 11], (216, 27, 6, 56), 13, "7/27"),
        ("2d6", "Why is 7 easier than 12?", [7], (36, 6, 1, 10), 9, "5/18"),
    ],
)
def test_the_totals_that_the_lesson_speaks_of(dice, title, likeliest, ways, bid, chance):
    plan = plan_of(3, "en", dice)
    figures = plan.figures
    assert (plan.text("title"), figures["likeliest"].items) == (title, likeliest)
    assert tuple(figures[name] for name in ("cases", "easy_ways", "hard_ways", "bid_ways")) == ways
    assert (figures["bid"], figures["bid_chance"].value) == (bid, Fraction(chance))


@each_set
def test_the_figures_follow_the_dice(dice):
    figures, rolls = plan_of(3, "en", dice).figures, rolls_of(SIDES[dice])
    totals = list(map(sum, rolls))
    assert (figures["lowest"], figures["highest"]) == (min(totals), max(totals))
    assert (figures["cases"], figures["totals"]) == (len(rolls), len(set(totals)))
    assert figures["naive_each"].value * len(set(totals)) == 1
    assert figures["pair_cases"] == len({faces[-2:] for faces in rolls})
    for name in ("easy", "hard"):
        firsts = [faces[0] for faces in rolls if sum(faces) == figures[name]]
        assert figures[f"{name}_ways"] == len(firsts) == figures[f"{name}_percent"].value * len(rolls)
        assert list(figures[f"{name}_layers"].items) == [firsts.count(n + 1) for n in range(SIDES[dice][0])]
    made = [total for total in totals if total >= figures["bid"]]
    assert figures["bid_ways"] == len(made) == figures["bid_percent"].value * len(rolls)
    assert figures["bid_totals"] == len(set(made)) == figures["naive_percent"].value * len(set(totals))


def test_the_claims_hold_for_all_the_dice_that_are_taken():
    for count in (2, 3):
        for sides in combinations_with_replacement(range(4, 13), count):
            dice = Dice(sides)
            ways = dice.ways
            assert max(ways.values()) == ways[dice.easy] >= 4 * ways[dice.hard] > 0
            assert dice.easy < dice.bid <= dice.hard
            assert ways[count] < ways[count + 1] < ways[count + 2] < ways[count + 3]
            naive = Fraction(dice.highest - dice.bid + 1, len(ways))
            assert Fraction(dice.ways_from(dice.bid), dice.cases) < naive


@each_set
def test_every_answer_in_the_lesson_and_on_the_worksheets(dice):
    plan = plan_of(3, "en", dice)
    for ask in plan.questions.values():
        if ask.question is not None:
            check(plan, ask, SIDES[dice])
    for asks in thirty_different_sheets(plan, ("text", "worked")):
        for ask in asks:
            check(plan, ask, SIDES[dice])


@pytest.mark.parametrize(
    ("dice", "word", "has_layers"),
    [("3d10", "layer", True), ("d7 + d12 + d12", "grouped", False), ("2d6", "your grid again", False)],
)
def test_the_words_describe_the_chart_that_is_drawn(dice, word, has_layers):
    plan = plan_of(3, "en", dice)
    chart = next(part for part in plan.parts if part.id == "cases").make()
    assert word in plan.text("all_the_dice")
    assert ("Rows:" in chart.svg()) == has_layers


@pytest.mark.parametrize("lang", LANGUAGES)
def test_three_picks_each_and_then_twenty_rolls_score(lang):
    table = sw.play(PickYourTotals, options={"dice": "2d6"}, seed=3, lang=lang)
    assert list(table.match.legal_moves()) == [f"pick {total}" for total in range(2, 13)]
    for _ in range(3):
        table.play(table.match.legal_moves()[4])
    view = table.match.view(0)
    assert (table.match.to_move, len(set(view.picked)), len(view.rolls)) == (None, 6, 20)
    points = [sum(sum(faces) in view.picked[seat::2] for faces in view.rolls) for seat in (0, 1)]
    assert PickYourTotals(2, dice="2d6").scores(view) == points
    assert f"{max(points)} points" in table._repr_mimebundle_()[0]["image/svg+xml"]


def test_the_game_keeps_the_contract():
    assert sw.check_game(PickYourTotals, options={"dice": "2d4"}).games == 2
