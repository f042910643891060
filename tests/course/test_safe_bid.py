"""Lesson 1's figures, against faces counted one by one."""

import re
from fractions import Fraction
from math import comb

import pytest

from sheepwidgets.course.lesson import plan_of
from tests.course.asking import sheet, task

PLAN = plan_of(1, "en")
ASKS = {ask.id: ask for ask in PLAN.questions.values()}
PARTS = {part.id: part for part in PLAN.parts}


def ways(sides, need):
    return sum(face >= need for face in range(1, sides + 1))


def chance(sides, need):
    return Fraction(ways(sides, need), sides)


def numbers_in(text):
    return [int(number) for number in re.findall(r"\b\d+\b", text)]


def chances_by_move(match):
    view, found = match.view(0), {}
    for move, kept, sides in (("keep d10", view.faces[1], 12), ("keep d12", view.faces[2], 10)):
        found[move] = chance(sides, view.players[0].bid - view.faces[0] - kept)
    assert match.legal_moves() == list(found) and view.rolls == 2
    return found


def test_the_table_opens_as_the_prose_says():
    match = PARTS["game"].make().match
    view = match.view(0)
    you = view.players[0]
    assert (you.bid, you.chips, you.bonus, view.faces, view.kept) == (20, 0, 0, (6, 5, 5), (8,))
    assert chances_by_move(match) == {"keep d10": Fraction(1, 3), "keep d12": Fraction(1, 5)}


def test_the_figures():
    said = {name: PLAN.voice.say(figure) for name, figure in PLAN.figures.items()}
    expected = {
        "bid": "20",
        "aside": "6",
        "showing": "5",
        "kept": "11",
        "need": "9",
        "big_faces": "9, 10, 11 and 12",
        "big_ways": "4",
        "big_misses": "8",
        "big_chance": "4/12 = 1/3 ≈ 33.3%",
        "big_fraction": "1/3",
        "small_chance": "2/10 = 1/5 = 20.0%",
    }
    assert {name: said[name] for name in expected} == expected
    scale = [chance(12, int(said[name])) for name in ("hopeless", "need", "even")]
    assert scale == [0, Fraction(1, 3), Fraction(said["half"])]


def test_most_pairs_win_under_half_of_their_rolls():
    rolls = PLAN.figures["rolls"]
    assert sum(comb(rolls, wins) * 2 ** (rolls - wins) for wins in range(rolls // 2)) > 0.9 * 3**rolls


def test_the_answers():
    numbers = {key: task(ASKS[key]).answer for key in ("small_die", "miss", "next_card", "new_die")}
    assert numbers == {
        "small_die": chance(8, 6),
        "miss": 1 - chance(12, 22 - 7 - 9),
        "next_card": Fraction(8, 31 + 8 + 1),
        "new_die": chance(20, 15),
    }
    assert [cell.answer for cell in task(ASKS["other_die"]).cells] == [Fraction(1, 5), Fraction(4, 5)]
    assert task(ASKS["which_die"]).right == ["d12"]
    certain = max(bid for bid in range(14, 27) if chance(10, bid - 15) == 1)
    assert PLAN.answer(ASKS["safe_bid"]).startswith(f"**Right answer: {certain}**")


def test_in_the_harder_position_the_d12_is_not_the_die_to_roll():
    ask = ASKS["last_choice"]
    assert chances_by_move(ask.question) == {"keep d10": Fraction(1, 4), "keep d12": Fraction(1, 2)}
    assert ask.best == "keep d12"


@pytest.mark.parametrize("seed", range(15))
def test_a_worksheet_is_answered_from_its_own_words(seed):
    die, tree, card, miss, safest, position = sheet(PLAN, seed)

    def check(ask, favourable, whole):
        assert task(ask).answer == Fraction(favourable, whole) != Fraction(1, 2)
        assert f": {favourable}/{whole} " in PLAN.wording(ask, "worked")

    _, sides, need = numbers_in(PLAN.wording(die, "text"))
    check(die, ways(sides, need), sides)
    _, sides, need = numbers_in(PLAN.wording(tree, "text"))
    assert [cell.answer for cell in task(tree).cells] == [chance(sides, need), 1 - chance(sides, need)]
    sheep, dogs, bone = numbers_in(PLAN.wording(card, "text"))
    check(card, dogs, sheep + dogs + bone)
    bid, _, first, second = numbers_in(words := PLAN.wording(miss, "text"))
    (sides,) = (sides for sides in (8, 10, 12) if f"d{sides} " in words)
    assert 14 <= bid <= 26
    check(miss, sum(first + second + face < bid for face in range(1, sides + 1)), sides)

    needs = {sides: numbers_in(PLAN.wording(safest, f"options.d{sides}"))[0] for sides in (8, 10, 12)}
    assert task(safest).right == [f"d{max(needs, key=lambda sides: chance(sides, needs[sides]))}"]
    assert all(f"{ways(*each)}/{each[0]} " in PLAN.wording(safest, "worked") for each in needs.items())

    chances = chances_by_move(position.question)
    assert 0 < min(chances.values()) < max(chances.values()) == chances[position.best] < 1
    working = PLAN.wording(position, "worked")
    assert f"{chances['keep d10'] * 12}/12 " in working and f"{chances['keep d12'] * 10}/10 " in working
    assert working.endswith(f"keep the {position.best.removeprefix('keep ')}.")
