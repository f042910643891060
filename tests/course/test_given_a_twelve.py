"""Lesson 6's figures, against sets of rolls and of sheep."""

import re
from fractions import Fraction
from itertools import product

import pytest
from sheepwidgets.course.plan import Plan

import sheepwidgets as sw
from sheepwidgets.course.lesson import plan_of
from tests.course.asking import sheet, task

PLAN = plan_of(6, "en")
ASKS = {ask.id: ask for ask in PLAN.questions.values()}
PARTS = {part.id: part for part in PLAN.parts}


def rolls_of(*dice):
    return set(product(*(range(1, sides + 1) for sides in dice)))


ROLLS = rolls_of(8, 10, 12)
MADE = {roll for roll in ROLLS if sum(roll) >= 20}
TWELVE = {roll for roll in ROLLS if roll[2] == 12}
EIGHT = {roll for roll in ROLLS if roll[0] == 8}


def numbers_in(ask):
    return [int(number) for number in re.findall(r"\b\d+\b", PLAN.wording(ask, "text"))]


def check(ask, event, known):
    """The marker and the working agree with the sets, and the marker names the condition turned round."""
    both = len(event & known)
    assert task(ask).answer == Fraction(both, len(known))
    assert f": {both}/{len(known)} " in PLAN.wording(ask, "worked")
    assert task(ask).mark(f"{both}/{len(event)}").slip == "condition_reversed"


def check_table(ask, whole, a, b):
    rows = [part for row in (a, whole - a) for part in (row & b, row - b, row)]
    assert [cell.answer for cell in task(ask).cells] == [len(part) for part in (*rows, b, whole - b)]
    assert all(f"= {len(part)}" in PLAN.wording(ask, "worked") for part in (a - b, b - a, whole - a - b))


def check_test(ask):
    _, ill, found, false_alarms = numbers_in(ask)
    assert found > ill / 2 and found < false_alarms
    check(ask, set(range(ill)), set(range(ill - found, ill + false_alarms)))


def two_dice(first, second, goal, face):
    rolls = rolls_of(first, second)
    return {roll for roll in rolls if sum(roll) >= goal}, {roll for roll in rolls if roll[0] == face}


def flock(ask):
    whole, black, horned, both = numbers_in(ask)
    assert black + horned - both < whole
    return set(range(whole)), set(range(black)), set(range(black - both, black - both + horned))


def test_the_table_opens_as_the_prose_says_and_the_twelve_is_the_die_to_keep():
    match = PARTS["game"].make().match
    view = match.view(0)
    you = view.players[0]
    assert (you.bid, you.chips, you.bonus, view.faces, view.rolls) == (20, 0, 0, (6, 1, 12), 1)
    assert match.legal_moves() == ["keep d8", "keep d10", "keep d12"]

    def within_two_rolls(need, first, second):
        def last(kept, sides):
            return Fraction(sum(kept + face >= need for face in range(1, sides + 1)), sides)

        pairs = rolls_of(first, second)
        return sum(1 if a + b >= need else max(last(a, second), last(b, first)) for a, b in pairs) / len(
            pairs
        )

    assert within_two_rolls(8, 8, 10) > max(within_two_rolls(14, 10, 12), within_two_rolls(19, 8, 12))


def test_the_figures():
    said = {name: PLAN.voice.say(figure) for name, figure in PLAN.figures.items()}
    sets = {"whole": ROLLS, "a": MADE, "b": TWELVE, "both": MADE & TWELVE, "only_a": MADE - TWELVE}
    sets["not_b"] = ROLLS - TWELVE
    assert {name: int(said[name]) for name in sets} == {name: len(rolls) for name, rolls in sets.items()}
    assert (said["a_given_b"], said["b_given_a"]) == ("59/80 ≈ 73.8%", "59/275 ≈ 21.5%")
    others = ("first_total", "lack", "kept_first", "kept_second", "hits")
    assert [int(said[name]) for name in others] == [19, 8, 83, 286, 61]


def test_each_prediction_reveals_its_conditional_probability(monkeypatch):
    revealed = []
    monkeypatch.setattr(Plan, "guess", lambda plan, key, question: revealed.append(sw.P(question)))
    plan_of(6, "en")
    assert revealed == [Fraction(len(MADE & TWELVE), len(known)) for known in (TWELVE, MADE)]


def test_the_answers():
    check_table(ASKS["your_table"], ROLLS, MADE, EIGHT)
    check(ASKS["eight_known"], MADE, EIGHT)
    check(ASKS["total_known"], EIGHT, MADE)
    check(ASKS["no_twelve"], MADE, ROLLS - TWELVE)
    check_test(ASKS["vet"])
    high, six = two_dice(6, 6, *numbers_in(ASKS["two_dice"]))
    check(ASKS["two_dice"], six, high)
    assert PLAN.answer(ASKS["notation"]).startswith("**Right answer: P(horns | black)**")


@pytest.mark.parametrize("seed", range(15))
def test_a_worksheet_is_answered_from_its_own_words(seed):
    table, sheep, die_known, total_known, vet = sheet(PLAN, seed)
    check_table(table, *flock(table))
    _, black, horned = flock(sheep)
    check(sheep, horned, black)
    _, first, _, second, face, goal = numbers_in(die_known)
    check(die_known, *two_dice(first, second, goal, face))
    _, first, _, second, goal, face = numbers_in(total_known)
    check(total_known, *reversed(two_dice(first, second, goal, face)))
    check_test(vet)
