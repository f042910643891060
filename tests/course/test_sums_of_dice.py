"""Lesson 3, against lists of every roll."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import prod

import pytest

import sheepwidgets as sw
from sheepwidgets.course.cells import read_cells
from sheepwidgets.course.contents import source_of
from sheepwidgets.course.dice import Dice
from sheepwidgets.course.props.dice_games.pick_your_totals import PickYourTotals
from tests.course.asking import HOUSE, SIDES, each_language, each_set, figures_in, parts, right, sheet, words


def rolls_of(sides):
    return list(product(*(range(1, die + 1) for die in sides)))


def numbers_in(text):
    return [int(number) for number in re.findall(r"\b\d+", text)]


def check(name, screen, sides):
    """The answer and the solution, from the numbers that the question gives."""
    asked, solution = numbers_in(screen.text), screen.solution
    rolls = rolls_of(sides if name in ("compare", "exactly", "at_most") else sides[-2:])
    totals = list(map(sum, rolls))
    if name == "grid":
        bonus = sum(asked)
        assert numbers_in(solution)[-2:] == [min(totals) + bonus, max(totals) + bonus]
        for cell in screen.task.cells:
            assert cell.answer == sum(numbers_in(cell.name)) + 2 + bonus
    elif name == "compare":
        offered = [int(option) for option in screen.task.options[:3]]
        ways = [totals.count(total) for total in offered]
        assert len(set(ways)) == 3 and right(screen) == [ways.index(max(ways))]
        assert numbers_in(solution) == [
            len(rolls),
            *(n for two in zip(offered, ways, strict=True) for n in two),
        ]
    else:
        wanted = {"at_most": range(asked[0] + 1), "less_than": range(asked[0])}.get(name, asked)
        cases = [" + ".join(map(str, faces)) for faces in rolls if sum(faces) in wanted]
        if name == "count_pair":
            assert screen.task.answer == numbers_in(solution)[0] == len(cases)
        else:
            assert screen.task.answer == Fraction(len(cases), len(rolls)) < 1
            assert solution.endswith(f" {len(cases)}/{len(rolls)}.")
        if name == "less_than":
            assert " + ".join(str(totals.count(total)) for total in wanted[2:]) in solution
        else:
            assert sorted(re.findall(r"\d+(?: \+ \d+)+", solution)) == sorted(cases) and len(cases) <= 16


@each_set
@each_language
def test_every_answer_in_the_lesson_and_on_the_worksheets(dice, lang):
    screens = parts(3, lang, dice)
    for name in ("grid", "count_pair", "pair_total", "compare", "exactly", "at_most", "less_than"):
        check(name, screens[name], SIDES[dice])
    for seed in range(6):
        for name, screen in sheet(3, seed, lang, dice).items():
            check(name, screen, SIDES[dice])


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    ways, two = Counter(map(sum, rolls_of((8, 10, 12)))), Counter(map(sum, rolls_of((6, 6))))
    ordinary = [f"{n}/{two.total()}" for n in (two[7], two[12], sum(two[t] for t in range(9, 13)))]
    counted = [ways.total(), len(ways), max(ways), ways[16], ways[26], 10 * 12, 10 + 12, two.total()]
    chances = [f"1/{len(ways)}", "3/120", "10/120", f"{ways[29]}/960", f"{ways[3] + ways[4] + ways[5]}/960"]
    chosen = [16, 20, 26, 28, 29, 40]  # The totals asked about, the rolls of the game, and the minutes.
    assert figures_in(words(3, lang)) == set(map(str, [*ordinary, *counted, *chances, *chosen]))


@each_language
def test_the_teachers_figures(lang):
    cells, names = {cell.id: cell.source for cell in read_cells(source_of(3, lang))}, {}
    setting, _, call = cells["figures"].partition("\n")
    exec("\n".join([cells["workbook"], cells["totals"], setting]), names)
    said, rolls = eval(call, names).text, rolls_of(SIDES[HOUSE])
    for total in (16, 26):
        firsts = [faces[0] for faces in rolls if sum(faces) == total]
        assert f"{' + '.join(str(firsts.count(face)) for face in range(1, 9))} = {len(firsts)}" in said
        assert f"{len(firsts) / len(rolls):.1%}" in figures_in(said)
    made = [sum(faces) for faces in rolls if sum(faces) >= 20]
    bid = {str(len(made)), str(Fraction(len(made), 960)), f"{len(made) / 960:.1%}", f"{len(set(made))}/28"}
    assert bid <= figures_in(said)


@pytest.mark.parametrize(
    ("dice", "spoken_of"), [(HOUSE, [16, 20, 26]), ("3d6", [10, 13, 16]), ("2d6", [7, 9, 12])]
)
def test_the_totals_that_the_lesson_speaks_of(dice, spoken_of):
    screens, (easy, bid, hard) = parts(3, "en", dice), spoken_of
    ways = Counter(map(sum, rolls_of(SIDES[dice])))
    assert [numbers_in(screens[name].text) for name in ("one_total", "reach_a_bid")] == [[easy], [bid]]
    reason = screens["why_easier"]
    assert numbers_in(reason.text) == [len(ways), 1, len(ways), easy, hard]
    assert numbers_in(reason.solution) == [
        prod(SIDES[dice]),
        len(ways),
        easy,
        ways[easy],
        hard,
        ways[hard],
        easy,
    ]


def test_the_claims_hold_for_all_the_dice_that_are_taken():
    for count in (2, 3):
        for sides in combinations_with_replacement(range(4, 13), count):
            dice = Dice(sides)
            ways = dice.ways
            assert max(ways.values()) == ways[dice.easy] >= 4 * ways[dice.hard] > 0
            assert dice.easy < dice.bid <= dice.hard
            assert ways[count] < ways[count + 1] < ways[count + 2] < ways[count + 3]
            naive = Fraction(dice.highest - dice.bid + 1, len(ways))
            assert Fraction(dice.ways_from(dice.bid), dice.cases) < min(naive, Fraction(1, 3))


@each_language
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
