import gc
import os
import subprocess
import sys
from hashlib import blake2b
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.core.history import Position
from tests.core.playing import events, play_on


def wool(seed=7):
    return sw.Match("volle-wolle", 3, seed=seed, options={"rounds": 3})


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_is_one_game_under_any_hash_seed(hash_seed):
    code = "from tests.core.playing import *; print(events(play_on(sw.Match('volle-wolle', 3, seed=7))))"
    env, root = {**os.environ, "PYTHONHASHSEED": hash_seed}, Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, cwd=root, text=True)
    assert printed.strip() == str(events(play_on(sw.Match("volle-wolle", 3, seed=7))))


def test_the_draws_of_a_seed_never_change():
    assert events(wool()) == ["chance: deal s49", "chance: deal s40", "chance: deal s36", "chance: deal s51"]
    match = sw.Match("pig", seed=7)
    for use in range(20):
        match.play("roll")
        digest = blake2b(f"7|{use}|chance".encode(), digest_size=32).digest()
        assert match.history[-1].what == f"die {int.from_bytes(digest) % 6 + 1}"


def test_the_deals_are_the_same_whatever_is_bid():
    one, other = (events(play_on(wool(), seed=seed)) for seed in (1, 2))
    assert one != other
    assert [e for e in one if "deal" in e] == [e for e in other if "deal" in e]
    assert events(wool(8)) != events(wool())


def test_undo_buys_no_new_roll_and_redo_restores():
    match = wool()
    while not match.is_over:
        before, move = events(match), match.legal_moves()[-1]
        match.play(move)
        after = events(match)
        match.undo()
        assert events(match) == before
        match.redo()
        assert events(match) == after
        match.undo()
        match.position.children.clear()  # so that chance must draw again
        match.play(move)
        assert events(match) == after


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_match_that_was_only_played_is_freed_without_the_garbage_collector(game):
    def positions():
        return sum(type(each) is Position for each in gc.get_objects(generation=0))

    gc.collect(0)
    gc.disable()
    try:
        match = sw.Match(game, seed=1)
        for _ in range(10):
            match.play(match.legal_moves()[0])
        assert positions() == len(match.history) + 1
        del match
        assert positions() == 0
    finally:
        gc.enable()


def test_a_long_match_can_be_undone_to_its_start_and_redone():
    match = play_on(wool())
    whole, moves = events(match), sum(event.who != "chance" for event in match.history)
    for _ in range(moves):
        match.undo()
    assert events(match) == events(wool())
    for _ in range(moves):
        match.redo()
    assert events(match) == whole


def test_a_match_is_saved_whole_after_an_interrupt_left_it_half_linked(tmp_path):
    match = play_on(wool())
    match._now.parent.children.append(match._now)
    match.save(tmp_path / "game.json")
    assert events(sw.load(tmp_path / "game.json")) == events(match)


def test_redo_follows_the_latest_variation():
    match = wool()
    for bid in "bid 15", "bid 16":
        match.play(bid)
        match.undo()
    match.redo()
    assert events(match)[-1] == "0: bid 16"


@pytest.mark.parametrize(
    ("arguments", "error", "said"),
    [
        ({"game": "chess"}, ValueError, "'volle-wolle'"),
        ({"game": 3}, TypeError, "'volle-wolle'"),
        ({"players": 7}, ValueError, "2 to 6"),
        ({"players": "3"}, TypeError, "a number, or a list"),
        ({"players": ["Team A", 2]}, TypeError, "a name or a bot"),
        ({"players": ["Team A", sw.bot("pig")]}, ValueError, "Use sw.bot"),
        ({"options": {"round": 5}}, ValueError, "rounds"),
        ({"options": {"rounds": 0}}, ValueError, "1 or more"),
        ({"options": ["rounds"]}, TypeError, "a dict"),
        ({"seed": 1.5}, TypeError, "whole number"),
        ({"chance": "real"}, ValueError, "'seeded' or 'manual'"),
    ],
)
def test_a_wrong_setup_says_what_is_allowed(arguments, error, said):
    with pytest.raises(error, match=said):
        sw.Match(**{"game": "Wool RULES", **arguments})


@pytest.mark.parametrize(
    ("method", "arguments", "error", "said"),
    [
        ("play", ["hold"], sw.IllegalMove, "Choose from: roll"),
        ("play", ["roll", 1], sw.IllegalMove, "seat 0"),
        ("play", [3], TypeError, "as in 'roll'"),
        ("play", ["roll", 2], ValueError, "0 to 1"),
        ("view", ["0"], TypeError, "0 to 1"),
        ("apply", ["roll"], sw.IllegalMove, "WHO: WHAT"),
        ("apply", ["5: roll"], sw.IllegalMove, "0 to 1"),
        ("apply", ["chance: die 6"], sw.IllegalMove, "manual"),
        ("undo", [], sw.IllegalMove, "no move to undo"),
        ("redo", [], sw.IllegalMove, "no move to redo"),
        ("on_change", [3], TypeError, "a function"),
    ],
)
def test_a_wrong_call_says_what_is_allowed_and_changes_nothing(method, arguments, error, said):
    match = sw.Match("pig")
    with pytest.raises(error, match=said):
        getattr(match, method)(*arguments)
    assert match.history == []


def test_every_callback_hears_even_if_one_raises():
    def broken(match):
        raise KeyError

    match, heard = sw.Match("pig"), []
    match.on_change(broken)
    match.on_change(heard.append)
    with pytest.raises(KeyError):
        match.play(" ROLL ")
    match.on_change(broken, remove=True)
    match.undo()
    match.redo()
    assert heard == [match] * 3
