"""The tutorial teaches every rule, and each figure in its words is true of its position."""

import re
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.games.volle_wolle import bid_odds
from sheepwidgets.games.volle_wolle.lessons import LESSONS
from sheepwidgets.games.volle_wolle.lessons.steps import WORDS
from sheepwidgets.games.volle_wolle.odds import choice_odds
from sheepwidgets.words import Voice
from tests.games.volle_wolle.stories import new_match, tell

SHEET = Path(__file__).parents[3] / "seeds" / "rules" / "volle-wolle.md"
STEPS = {step.say.key.removesuffix(".say"): step for step in LESSONS.steps}


def before(name):
    return tell(new_match(), *STEPS[name].events)


def after(name):
    return tell(before(name), f"0: {STEPS[name].move}", *STEPS[name].then)


def gains(name):
    start = before(name)
    score = start.view(0).players[0].score
    return {
        move.removeprefix("take "): tell(before(name), f"0: {move}").view(0).players[0].score - score
        for move in start.legal_moves()
    }


def held(name, kind):
    return sum(card.kind == kind for card in before(name).view(0).players[0].flock)


def test_the_steps_cover_every_rule_of_the_sheet():
    rules = set(re.findall(r"^- \*\*(W\d+)", SHEET.read_text("utf-8"), re.MULTILINE))
    assert {rule for step in LESSONS.steps for rule in step.rules} == rules


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_step_is_short_and_has_its_words(lang):
    voice = Voice(lang)
    for step in LESSONS.steps:
        assert len(re.findall(r"\S*\w\S*", voice.say(step.say))) <= 45
        assert voice.say(step.title)
        assert voice.say(step.done)
    assert "Zucchini" in sw.player_aid("volle-wolle", lang=lang)._repr_html_()


def test_both_languages_give_the_same_figures():
    english, french = WORDS.messages("en"), WORDS.messages("fr")
    for key, text in english.items():
        assert set(re.findall(r"\d+", text)) == set(re.findall(r"\d+", french[key])), key


@pytest.mark.parametrize("name", [name for name, step in STEPS.items() if step.move])
def test_a_step_with_another_legal_move_says_why_not(name):
    moves = before(name).legal_moves(0)
    assert STEPS[name].move in moves
    assert bool(STEPS[name].wrong) == (len(moves) > 1)


@pytest.mark.parametrize(
    ("moment", "name", "bids", "total", "roll", "cards", "chips"),
    [
        (after, "bid", (18, 15), 20, 1, 3, 2),
        (before, "keep", (20, 16), 16, 1, 0, 2),
        (after, "keep", (20, 16), 22, 2, 2, 2),
        (after, "odds", (21, 20), None, 0, 0, 1),
        (before, "chips", (23, 20), 22, 1, 0, 2),
        (after, "chips", (23, 20), 22, 1, 3, 1),
        (after, "plus", (26, 26), None, 0, 0, 0),
        (before, "miss", (26, 26), 19, 3, 0, 0),
        (before, "black", (20, 17), 13, 3, 0, 1),
        (before, "jesters", (22, 18), 25, 3, 1, 1),
    ],
)
def test_the_bids_rolls_and_chips_are_as_told(moment, name, bids, total, roll, cards, chips):
    view = moment(name).view(0)
    assert tuple(player.bid for player in view.players) == bids
    assert (view.acting, view.total, view.rolls, view.to_take) == (0, total, roll, cards)
    assert view.players[0].chips == chips


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("take", {"s43": 0, "dog": 9, "s34": 0}),
        ("bonus", {"s24": 1, "s47": 6, "s25": 1}),
        ("jesters", {"s20": -14, "s6": -2, "s32": 2}),
        ("spies", {"s51": 7, "s15": 21, "s30": 2}),
        ("dogs", {"dog": -9 - 5, "s7": -1, "s40": 4}),
        ("bone", {"s41": 4, "s31": 2 + 4, "s9": -1}),
    ],
)
def test_the_card_asked_for_is_the_best_by_the_points_told(name, points):
    assert gains(name) == points
    assert STEPS[name].move == f"take {max(points, key=points.get)}"


def test_the_flocks_are_as_told():
    first = after("take").view(0)
    assert (first.round, [card.points for card in first.players[0].flock]) == (2, [5, 3])
    assert [card.bonus for card in after("bonus").view(0).players[0].flock[-2:]] == [-1, 2]
    assert [player.flock[-1].level for player in before("plus").view(0).players] == [33, 25]
    assert held("jesters", "3-7-0") == held("spies", "0-0-7") == 2


def test_keeping_the_11_helps_most():
    view = before("keep").view(0)
    odds = choice_odds(view)
    assert view.faces[2] == 11
    assert max(odds, key=lambda move: odds[move].success) == "keep d12"


@cache
def best_chance(dice, need):
    """By brute force, keeping for success alone."""
    rolls = list(product(*(range(1, sides + 1) for sides in dice)))
    wins = sum(
        1
        if sum(faces) >= need
        else max(best_chance(dice[:i] + dice[i + 1 :], need - face) for i, face in enumerate(faces))
        for faces in rolls
        if sum(faces) >= need or len(dice) > 1
    )
    return Fraction(wins, len(rolls))


def test_21_is_the_highest_bid_above_80_percent():
    you = before("odds").view(0).players[0]
    for chance in (
        lambda bid: bid_odds(bid, bonus=you.bonus, chips=you.chips).success,
        lambda bid: best_chance((8, 10, 12), bid - you.bonus - you.chips),
    ):
        assert chance(22) < 0.8 < chance(21) < 0.82
    assert STEPS["odds"].move == "bid 21"


def test_only_26_plus_rolls_before_clovers_26():
    bids = before("plus").legal_moves()
    first = [bid for bid in bids if tell(before("plus"), f"0: {bid}", "1: bid 26").view(0).acting == 0]
    assert first == ["bid 26+"]


def test_failing_earns_a_chip_and_14_spares_two_black_sheep():
    assert after("miss").view(0).players[0].chips == 1
    assert [card.points for card in before("black").view(0).offer if card.is_black] == [-3, -3]
    assert tell(before("black"), "0: concede").view(0).taking == "black"
    assert after("black").view(0).players[0].flock == before("black").view(0).players[0].flock
    assert after("black").view(0).players[0].chips == 1


def test_clover_loses_the_bone_and_4_points():
    had, has = before("bone").view(0).players[1], after("bone").view(0).players[1]
    assert (had.bone, has.bone, had.score - has.score) == (True, False, 4)


def test_the_last_step_is_a_game_of_four_rounds():
    last = LESSONS.steps[-1]
    assert last.move is None
    assert new_match(**last.options).view(0).rounds == 4
