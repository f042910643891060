"""Lesson 2, against lists of every roll."""

import re
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb

import pytest

import sheepwidgets as sw
from sheepwidgets.course.dice import Dice
from sheepwidgets.course.props.dice_games.high_or_low import HighOrLow
from tests.course.asking import (
    HOUSE,
    SIDES,
    each_language,
    each_set,
    figures_in,
    lesson,
    parts,
    right,
    sheet,
    words,
)

HIGH = {HOUSE: 17, "3d6": 11, "2d6": 7, "d11+d4+d6": 12, "2d4": 5}


def totals_of(dice):
    return [sum(faces) for faces in product(*(range(1, sides + 1) for sides in SIDES[dice]))]


def chance_of_high(dice):
    return Fraction(sum(total >= HIGH[dice] for total in totals_of(dice)), len(totals_of(dice)))


def binomial(n, p):
    return [comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(n + 1)]


def numbers_in(text):
    return [int(number) for number in re.findall(r"\b\d+", text)]


def check(name, screen, chance):
    """The answer and the solution, from the numbers that the question gives."""
    asked, solution, task = numbers_in(screen.text), screen.solution, screen.task
    faces = range(1, int(re.search(r"\bd(\d+)|$", screen.text)[1] or 0) + 1)
    if name == "frequency":
        rolls, hits, _ = asked
        values = list(map(Fraction, task.options))
        assert len(set(values)) == 4 and chance in values
        assert right(screen) == [values.index(Fraction(hits, rolls))]
        assert figures_in(solution) == {f"{hits}/{rolls}", f"{hits / rolls:.1%}", str(chance)}
    elif name == "two_groups":
        few_hits, few, many_hits, many = asked
        values = [Fraction(numbers_in(option)[0], 100) for option in task.options]
        small, large, both = (
            Fraction(few_hits, few),
            Fraction(many_hits, many),
            Fraction(few_hits + many_hits, few + many),
        )
        assert len(values) == 4 and set(values) == {small, large, both, (small + large) / 2}
        assert right(screen) == [values.index(both)]
        assert numbers_in(solution)[-3:] == [100 * both, 100 * small, 100 * large]
    elif name == "expected":
        rolls, least = asked
        assert (
            task.answer
            == numbers_in(solution)[-1]
            == Fraction(rolls * sum(face >= least for face in faces), len(faces))
        )
    elif name == "next_roll":
        ways = sum(face >= asked[-1] for face in faces)
        assert task.answer == Fraction(ways, len(faces)) and solution.endswith(f" {ways}/{len(faces)}.")
        assert max(asked[:-1]) < asked[-1]
    else:
        most = numbers_in(solution)[0]
        pairs = [(a <= most, b > most) for a, b in product(faces, faces)]
        boxes = {cell.name: cell.answer for cell in task.cells}
        for row, column in product((0, 1), repeat=2):
            assert boxes[f"cell-{row}-{column}"] == pairs.count((not row, not column))
        products = [int(n) for n in re.findall(r"= (\d+)", solution)]
        assert products == [boxes[f"cell-{box}"] for box in ("0-2", "0-0", "1-0")]
        assert str(Fraction(products[1], products[0])) in figures_in(solution)


@each_set
@each_language
def test_every_answer_in_the_lesson_and_on_the_worksheets(dice, lang):
    screens = parts(2, lang, dice)
    for seed in range(4):
        for name, screen in sheet(2, seed, lang, dice).items():
            check(name, screen, chance_of_high(dice))
    for name in ("two_rolls", "frequency", "expected", "two_groups", "next_roll"):
        check(name, screens[name], chance_of_high(dice))


@each_set
def test_the_figures_follow_the_dice(dice):
    screens, chance, cases = parts(2, "en", dice), chance_of_high(dice), len(totals_of(dice))
    assert numbers_in(lesson(2, "en", dice).show("our_dice").text)[-2:] == [HIGH[dice], HIGH[dice] - 1]
    assert numbers_in(screens["is_it_due"].solution) == [cases, chance * cases, *chance.as_integer_ratio()]
    counts = binomial(20, chance)
    assert counts[numbers_in(screens["one_group"].text)[1]] == max(counts)
    tails = [sum(binomial(n, float(chance))[n * 4 // 5 :]) for n in (10, 100, 1000)]
    assert tails[0] > 0.05 and tails[2] < 1e-20 and right(screens["suspicious"]) == [tails.index(min(tails))]
    assert figures_in(screens["suspicious"].solution) == {
        f"{tails[0]:.1%}",
        "1000",
        str(round(1000 * chance)),
        "800",
    }


def test_under_one_group_in_five_gets_the_likeliest_count_with_any_dice():
    every = [Dice(sides) for n in (2, 3) for sides in combinations_with_replacement(range(4, 13), n)]
    assert max(max(binomial(20, dice.ways_from(dice.high) / dice.cases)) for dice in every) < 1 / 5


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    of_the_dice = "16 17 960 480 1/2 500 5.5%"
    two_rolls, frequency, expected = "32 64", "27 27/40 13/40 27/13 67.5%", "120 2/12 10/12"
    groups, chosen = "48 48% 80% 40% 60%", "13 20 40 80 100 800 1000"
    checked = " ".join([of_the_dice, two_rolls, frequency, expected, groups, chosen])
    assert figures_in(words(2, lang)) == set(checked.split())


@each_set
def test_the_game_opens_after_three_low_rolls_and_is_fair(dice):
    high, totals = HIGH[dice], totals_of(dice)
    match = sw.Match(HighOrLow, 1, options={"dice": dice})
    game = HighOrLow(1, dice=dice)
    assert len(game.earlier) == 3 and all(min(totals) <= total < high for total in game.earlier)
    assert list(match.legal_moves()) == ["low", "high"]
    outcomes = game.outcomes(game.start())
    assert set(outcomes.values()) == {1}
    assert sorted(sum(map(int, outcome.split()[1:])) for outcome in outcomes) == sorted(totals)


@each_language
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
    assert sw.lesson(2, dice=text).dice == HOUSE


@pytest.mark.parametrize("text", ["d6", "4d6", "3d20", "d3 + d6", "d12 + d13"])
def test_other_dice_are_refused_with_those_that_work(text):
    with pytest.raises(ValueError, match=r'two or three dice of 4 to 12 sides.*dice="3d6"'):
        sw.lesson(2, dice=text)
