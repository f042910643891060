from fractions import Fraction
from itertools import product
from math import comb

import pytest

import sheepwidgets as sw
from sheepwidgets.course.class_rolls.game import HighOrLow
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.words import LANGUAGES
from tests.course.asking import HOUSE, SIDES, each_set, right, thirty_different_sheets


def totals_of(dice):
    return [sum(faces) for faces in product(*(range(1, sides + 1) for sides in SIDES[dice]))]


def binomial(n, p):
    return [comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)]


def right_option(ask):
    (only,) = right(ask)
    return only


def check(plan, ask):
    """The answer and the working, from the numbers that the question gives."""
    known = ask.figures
    if ask.id == "frequency":
        values = {name: Fraction(plan.wording(ask, f"options.{name}")) for name in ask.question}
        assert values[right_option(ask)] == known["share"].value == Fraction(known["hits"], known["n"])
        assert len(set(values.values())) == 4
    elif ask.id == "two_groups":
        rolls = known["few"] + known["many"]
        assert known[right_option(ask)].value == Fraction(known["few_hits"] + known["many_hits"], rolls)
        assert Fraction(known["hits"], known["n"]) == known["both"].value
        assert len({plan.wording(ask, f"options.{name}") for name in ask.question}) == 4
    else:
        faces = range(1, known["sides"] + 1)
        ways = sum(face >= known["least"] for face in faces)
        chance = Fraction(ways, len(faces))
        if ask.id == "expected":
            assert known["hits"] == known["n"] * chance
            assert sw.check_answer(str(known["hits"]), ask.question, ask=ask.ask).correct
            assert known["ways"] == ways >= 2
        elif ask.id == "next_roll":
            assert sw.P(ask.question, given=ask.given) == chance
            assert known["ways"] == ways >= 2
            assert max(known["seen"].items) < known["least"]
        else:
            pairs = [(a <= known["most"], b >= known["least"]) for a, b in product(faces, faces)]
            both, twice = pairs.count((True, True)), pairs.count((False, True))
            after_low = sum(first for first, _ in pairs)
            assert (known["both"], known["twice"], known["pairs"]) == (both, twice, len(pairs))
            assert (known["after_low"], known["after_high"]) == (after_low, len(pairs) - after_low)
            assert Fraction(both, after_low) == Fraction(twice, known["after_high"]) == known["share"].value
            first, second = ask.question
            assert [sw.P(first & second), sw.P(~first & second)] == [
                Fraction(n, len(pairs)) for n in (both, twice)
            ]


@pytest.mark.parametrize(
    ("dice", "high", "chance"), [(HOUSE, 17, "1/2"), ("3d6", 11, "1/2"), ("2d6", 7, "7/12")]
)
def test_where_high_starts(dice, high, chance):
    figures = plan_of(2, "en", dice).figures
    assert (figures["high"], figures["low"], figures["chance"].value) == (high, high - 1, Fraction(chance))


@each_set
def test_the_figures_follow_the_dice(dice):
    figures, totals = plan_of(2, "en", dice).figures, totals_of(dice)
    highs = sum(total >= figures["high"] for total in totals)
    chance = Fraction(highs, len(totals))
    assert (figures["high_cases"], figures["cases"]) == (highs, len(totals))
    assert figures["chance"].value == figures["percent"].value == chance == figures["in_many"].value / 1000
    counts = binomial(20, chance)
    assert figures["spot_on"].value == counts[figures["expected"]] == max(counts) < Fraction(1, 5)


@each_set
def test_a_lopsided_result_may_be_luck_only_in_a_few_rolls(dice):
    plan = plan_of(2, "en", dice)
    figures, chance = plan.figures, plan.figures["chance"].value
    tails = {
        size: sum(binomial(figures[size], float(chance))[figures[f"{size}_high"] :])
        for size in ("few", "some", "many")
    }
    assert {Fraction(figures[f"{size}_high"], figures[size]) for size in tails} == {Fraction(4, 5)}
    assert tails["few"] == pytest.approx(figures["few_chance"].value)
    assert tails["few"] > 0.05 and tails["many"] < 1e-20
    assert right_option(plan.questions[8]) == min(tails, key=tails.get)


@each_set
def test_every_answer_in_the_lesson_and_on_the_worksheets(dice):
    plan = plan_of(2, "en", dice)
    for ask in [plan.questions[number] for number in (3, 5, 6, 7, 9)]:
        check(plan, ask)
    for asks in thirty_different_sheets(plan):
        for ask in asks:
            check(plan, ask)


@each_set
def test_the_game_opens_after_three_low_rolls_and_is_fair(dice):
    high, totals = plan_of(2, "en", dice).figures["high"], totals_of(dice)
    match = sw.Match(HighOrLow, 1, options={"dice": dice})
    game = HighOrLow(1, dice=dice)
    assert len(game.earlier) == 3 and all(min(totals) <= total < high for total in game.earlier)
    assert list(match.legal_moves()) == ["low", "high"]
    outcomes = game.outcomes(game.start())
    assert set(outcomes.values()) == {1}
    assert sorted(sum(map(int, outcome.split()[1:])) for outcome in outcomes) == sorted(totals)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_right_call_scores_and_the_game_leaves_twenty_totals_to_tally(lang):
    table = sw.play(HighOrLow, 1, options={"dice": "3d6"}, seed=3, lang=lang)
    calls = ["high", "low", "high", "high"] * 5
    for call in calls:
        table.play(call)
    totals = [sum(faces) for faces in table.match.view(0).rolls]
    points = sum((total >= 11) == (call == "high") for total, call in zip(totals, calls, strict=True))
    assert table.match.to_move is None
    assert HighOrLow(1, dice="3d6").scores(table.match.view(0)) == [points]
    assert f"{points} points" in table._repr_mimebundle_()[0]["image/svg+xml"]


def test_the_game_keeps_the_contract():
    assert sw.check_game(HighOrLow, options={"dice": "2d6"}).games == 2


@pytest.mark.parametrize("text", ["d12+d8+d10", " d10 + d12 + 1d8 "])
def test_the_dice_have_one_spelling(text):
    assert {plan_of(2, lang, text).text("dice") for lang in LANGUAGES} == {HOUSE}


@pytest.mark.parametrize("text", ["d6", "4d6", "3d20", "d3 + d6", "2d6 + 1", "three dice", "1000d6"])
def test_other_dice_are_refused_with_those_that_work(text):
    with pytest.raises(ValueError, match=r'two or three dice of 4 to 12 sides.*dice="3d6"'):
        plan_of(2, "en", text)
