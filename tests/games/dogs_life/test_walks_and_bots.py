"""Whole walks, and the steady player."""

from statistics import median

import pytest

from sheepwidgets.games.dogs_life.bots import Advice, advise
from sheepwidgets.games.dogs_life.state import BONE
from sheepwidgets.games.dogs_life.walks import behind_piddle, threatened, walks
from tests.games.dogs_life.stories import scene, steady_game, tell


def test_every_walk_plays_legally():
    crossings = sniffs = 0
    for match in steady_game(6, 3):
        view = match.view(match.to_move)
        for square, walk in walks(view).items():
            state = match.position.state
            for move in walk.moves:
                assert state.turn == view.turn
                assert move in match.rules.legal_moves(state)
                state = match.rules.apply(state, view.turn, move)
            assert state.dogs[view.turn].square == square
            assert state.turn != view.turn if walk.sniffs else state.points == view.points - walk.cost
            crossings, sniffs = crossings + (len(walk.moves) < walk.cost), sniffs + walk.sniffs
    assert crossings
    assert sniffs


def test_squares_behind_a_piddle():
    view = scene("g2", points=3, piddles=(("h2", 1),)).view(0)
    assert behind_piddle(view) == {"i2": "h2", "j2": "h2"}


def test_the_van_is_steered_at_a_rival():
    match = scene("f2", "i6", "i5")
    view = tell(match, "0: end", "chance: die 1")
    assert threatened(view, "i6") == ((1,), (2,))
    assert advise(view, match.legal_moves()) == Advice("van i6", "van_hits", "i6")


def test_a_bone_is_taken_home():
    match = scene({"square": "g2", "mouth": (BONE,)})
    assert advise(match.view(0), match.legal_moves()) == Advice("go f2", "to_bury", "f1")


@pytest.mark.parametrize("players", range(2, 7))
def test_steady_games_take_under_25_rounds(players):
    assert median(max(match.view().round for match in steady_game(players, seed)) for seed in range(5)) < 25
