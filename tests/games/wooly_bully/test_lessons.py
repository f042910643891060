import re
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.games.wooly_bully.game import WoolyBully
from sheepwidgets.games.wooly_bully.lessons import LESSONS
from sheepwidgets.games.wooly_bully.odds import at_least_one
from sheepwidgets.games.wooly_bully.regions import regions
from sheepwidgets.screens.tutorial.staging import StagedStep
from sheepwidgets.words import Voice

SHEET = Path(__file__).parents[3] / "seeds" / "rules" / "wooly-bully.md"
STEPS = {step.say.key.removesuffix(".say"): step for step in LESSONS.steps}
ASKING = [name for name, step in STEPS.items() if step.move]


def played(step, *more):
    match = sw.Match("wooly-bully", players=step.players, options=step.options, chance="manual")
    for event in (*step.events, *more):
        match.apply(event)
    return match


def before(name):
    return played(STEPS[name])


def after(name, move=None):
    step = STEPS[name]
    match = played(step, f"0: {move or step.move}")
    for event in step.then:
        # Another move may touch fewer tiles than the one shown.
        if match.to_move == "chance" or not event.startswith("chance"):
            match.apply(event)
    return match


def accepted(name):
    stage = StagedStep(WoolyBully, STEPS[name], 1)
    return [move for move in before(name).legal_moves(0) if stage.accepts(stage.way_of(move))]


def fields(match, letter):
    """The size and the worth of each field."""
    return sorted((r.sheep, r.worth) for r in regions(match.view(0).board) if r.kind == letter)


def test_the_steps_cover_every_rule():
    on_the_sheet = set(re.findall(r"\*\*(M\d+) ", SHEET.read_text("utf-8")))
    assert {rule for step in LESSONS.steps for rule in step.rules} == on_the_sheet


@pytest.mark.parametrize("name", ASKING)
def test_a_step_has_right_and_wrong_moves_and_every_right_one_plays_on(name):
    right = accepted(name)
    assert STEPS[name].move in right
    assert len(right) < len(before(name).legal_moves(0))
    for move in right:
        assert after(name, move).to_move != "chance"


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_steps_are_short_and_free_of_notation(lang):
    for step in LESSONS.steps:
        said = [Voice(lang).say(text) for text in (step.title, step.say, step.done, step.wrong)]
        assert len(re.findall(r"[\w’-]+", said[1])) <= 52
        assert not re.search(r"\b[Mtr]\d|\d,-?\d", " ".join(said))


def test_the_first_tile_is_the_only_one_with_houses_and_can_be_turned():
    ways = [move for move in before("first").legal_moves(0) if " 1,0 " in move]
    assert sorted(ways) == ["place t34b 1,0 r2", "place t34b 1,0 r3"]
    assert fields(after("first"), "R") == [(1, 0)]


@pytest.mark.parametrize(("name", "drawn"), [("draw", 2), ("odds", 3)])
def test_every_right_move_earns_the_draws_that_are_named(name, drawn):
    for move in accepted(name):
        assert before(name).view(0).bag - after(name, move).view(0).bag == drawn


def test_closing_makes_six_against_four():
    assert (4, 4) in fields(before("close"), "K")
    for move in accepted("close"):
        assert (6, 6) in fields(after("close", move), "R")


def test_passing_brings_a_house():
    assert sorted(before("pass").legal_moves(0)) == ["pass", "stop"]
    assert "place t13b 0,-1 r0" in after("pass").legal_moves(0)


def test_the_wolves_and_hunters_do_what_is_said():
    assert before("wolf").to_move == after("wolf").to_move == 1
    assert (4, 0) in fields(after("wolf"), "K")
    assert (6, 6) in fields(before("guard"), "R")
    assert (6, 0) in fields(after("guard"), "R")
    assert (6, 6) in fields(after("hunt"), "R")


@pytest.mark.parametrize(("draws", "percent"), [(1, 6), (3, 18)])
def test_the_odds_of_a_hunter(draws, percent):
    view = before("odds").view(0)
    hunters = [tile.kind == "hunter" for tile in view.unseen]
    assert (sum(hunters), len(hunters)) == (3, 49)
    hands = list(combinations(hunters, draws))
    chance = Fraction(sum(map(any, hands)), len(hands))
    assert chance == at_least_one(view, 3, draws)
    assert round(100 * chance) == percent


def test_the_shepherd_takes_a_field_from_four_to_eight():
    assert (4, 0) in fields(before("shepherd"), "R")
    for move in accepted("shepherd"):
        assert (8, 0) in fields(after("shepherd", move), "R")
    for move in accepted("second"):
        sheep, worth = fields(after("second", move), "R")[-1]
        assert sheep > 8
        assert worth == 0


def test_the_learner_wins_by_twelve_to_three():
    assert after("stop").is_over
    assert after("stop").scores() == [12, 3]


def test_m3_only_the_back_of_the_wolf_grows_the_field_and_it_takes_the_turn():
    assert accepted("back") == ["place t63b 2,0 r0"]
    assert before("back").rules.tiles["t63"].kind == "wolf"
    assert fields(after("back"), "R") == [(5, 0)]
    assert (before("back").to_move, after("back").to_move) == (0, 1)


def test_m9_a_tile_is_laid_from_an_empty_bag_and_draws_nothing():
    start = before("empty").view(0)
    assert start.bag == 0
    assert not any(worth for _, worth in fields(before("empty"), "R"))
    for move in accepted("empty"):
        assert len(after("empty", move).view(0).hand) == len(start.hand) - 1
        assert max(worth for _, worth in fields(after("empty", move), "R")) > 0


def test_m20_the_right_moves_are_those_that_win_and_they_win_on_a_tie():
    lays = [move for move in before("tie").legal_moves(0) if move.startswith("place")]
    ends = {move: after("tie", move) for move in lays}
    for end in ends.values():
        assert end.is_over
    assert {end.scores()[0] for end in ends.values()} >= {5, 7}
    assert [move for move, end in ends.items() if end.winners() == [0]] == accepted("tie")
    for move in accepted("tie"):
        assert ends[move].scores() == [7, 6, 7]


def test_the_last_step_is_a_game_with_36_tiles():
    last = LESSONS.steps[-1]
    assert last.move is None
    assert len(WoolyBully(2, **last.options).tiles) == 36


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_aid_names_the_designer(lang):
    assert "Philippe des Pallières" in sw.player_aid("wooly-bully", lang=lang)._repr_html_()
