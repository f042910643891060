"""Lesson 9, against a plain count of every roll and every keep."""

import re
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.course.die_to_keep import opening
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.questions.exercise.marking import task_for
from sheepwidgets.words import LANGUAGES
from tests.course.asking import thirty_different_sheets

planned = cache(lambda lang="en": plan_of(9, lang))
ROLL = {8: 7, 10: 3, 12: 8}


@cache
def one_die(die, need):
    return Fraction(sum(face >= need for face in range(1, die + 1)), die)


@cache
def two_rolls(kept, need):
    """The chance of the second roll, and of the third given a miss."""
    a, b = sorted({8, 10, 12} - {kept})
    misses = [(x, y) for x, y in product(range(1, a + 1), range(1, b + 1)) if x + y < need]
    later = sum(max(one_die(b, need - x), one_die(a, need - y)) for x, y in misses) / len(misses)
    return 1 - Fraction(len(misses), a * b), later


def success(now, later):
    return now + (1 - now) * later


def last_choices(ask):
    """The chance after each keep and the face kept, read from the question's own words."""
    bid, face, die, x, a, y, b = map(int, re.findall(r"\d+", ask.figures["told"]))
    assert {die, a, b} == {8, 10, 12} and face <= die and x <= a and y <= b and face + x + y < bid
    if ask.best:
        view = ask.question.view(0)
        assert dict(zip(view.dice, view.faces, strict=True)) == {die: face, a: x, b: y}
        assert (view.players[0].bid, view.players[0].chips, view.players[0].bonus) == (bid, 0, 0)
    return {a: (one_die(b, bid - face - x), x), b: (one_die(a, bid - face - y), y)}


def decimals(text):
    return [Fraction(each.replace(",", ".")) for each in re.findall(r"\d[.,]\d+", text)]


def check(plan, ask):
    given, worked = ask.figures, plan.wording(ask, "worked")
    assert plan.answer(ask).startswith("**")
    if "told" in given:
        choices = last_choices(ask)
        keep = given.get("keep") or max(choices, key=choices.get)
        answer = choices[keep][0]
        assert len({chance for chance, _ in choices.values()}) == 2
        assert answer in map(Fraction, re.findall(r"\d+/\d+", worked))
        assert "keep" in given or given["best"] == choices[keep][1]
        if ask.best:
            assert ask.best == f"keep d{keep}"
            return
    else:
        printed = decimals(plan.wording(ask, "text"))
        pairs = list(zip(printed[::2], printed[1::2], strict=True))
        faces = {given["die"]: given["face"]} if "die" in given else {die: given[f"d{die}"] for die in ROLL}
        exact = [two_rolls(die, given["bid"] - face) for die, face in faces.items()]
        assert all(abs(p - q) <= Fraction(1, 200) for p, q in zip(printed, sum(exact, ()), strict=True))
        best = max(pairs, key=lambda pair: success(*pair))
        assert pairs.index(best) == exact.index(max(exact, key=lambda pair: success(*pair)))
        answer = success(*best) + (best[0] if ask.id == "mean_cards" else 0)
        assert answer in decimals(worked)
        if ask.ask == "tree":
            now, later = best
            boxes = [now, 1 - now, later, 1 - later, now, (1 - now) * later, (1 - now) * (1 - later)]
            assert sorted(cell.answer for cell in task_for(ask.question, None, "tree").cells) == sorted(boxes)
    assert sw.check_answer(str(answer), ask.question).correct


def test_the_pupil_has_bid_20_and_missed_with_no_bonus_and_no_chip():
    match = opening()
    view = match.view(0)
    assert dict(zip(view.dice, view.faces, strict=True)) == ROLL
    assert (view.players[0].bid, view.players[0].bonus, view.players[0].chips) == (20, 0, 0)
    assert len(view.offer) >= 2
    assert match.to_move == 0 and match.legal_moves() == ["keep d8", "keep d10", "keep d12"]


def test_the_figures_in_the_words():
    plan = planned()
    said = {name: plan.voice.say(value) for name, value in plan.figures.items()}
    odds = {die: two_rolls(die, 20 - face) for die, face in ROLL.items()}
    made = {die: success(*pair) for die, pair in odds.items()}
    cards = {die: made[die] + odds[die][0] for die in ROLL}
    for die, face in ROLL.items():
        assert said[f"need_d{die}"] == str(20 - face)
        assert said[f"exact_d{die}"] == str(made[die])
        assert said[f"chance_d{die}"] == f"{float(made[die]):.1%}"
        assert said[f"cards_d{die}"] == f"{float(cards[die]):.2f}"
    assert (made[8], made[12]) == (Fraction(103, 144), Fraction(39, 64))
    assert max(made, key=made.get) == max(cards, key=cards.get) == 8
    assert [said[name] for name in ("total", "hits", "misses", "cases")] == ["18", "55", "65", "120"]
    assert odds[8] == (Fraction(55, 120), Fraction(said["rescue"]))
    a, b = float(made[8]), float(made[12])
    duel = {
        "both": a * b,
        "only_best": a * (1 - b),
        "only_highest": (1 - a) * b,
        "neither": (1 - a) * (1 - b),
    }
    assert {name: said[name] for name in duel} == {name: f"{p:.1%}" for name, p in duel.items()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_answer_worked_from_the_printed_figures_is_right(lang):
    plan = planned(lang)
    asks = {ask.id: ask for ask in plan.questions.values()}
    assert asks.pop("it_worked").question is None
    for ask in asks.values():
        check(plan, ask)


def keeps_the_higher_face(ask):
    better, worse = sorted(last_choices(ask).values(), reverse=True)
    return better[1] > worse[1]


def test_the_higher_face_is_right_only_where_the_notes_say_so():
    plan = planned()
    asks = {ask.id: ask for ask in plan.questions.values()}
    keys = ("last_choice", "board_choice", "best_chance")
    assert [keeps_the_higher_face(asks[key]) for key in keys] == [False, True, False]
    assert asks["board_choice"].best == "keep d12"
    assert sw.check_answer("6/12", asks["another_roll"].question).slip == "boundary_left_out"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_thirty_worksheets_differ_and_their_keys_follow_from_what_they_print(lang):
    plan, higher = planned(lang), 0
    for asks in thirty_different_sheets(plan):
        for ask in asks:
            check(plan, ask)
        higher += keeps_the_higher_face(asks[1])
    assert 8 <= higher <= 22
    assert all(repr(plan.exercise(ask)).startswith("<Exercise") for ask in asks)
