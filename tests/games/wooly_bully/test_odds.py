from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

import sheepwidgets as sw
from sheepwidgets.games.wooly_bully.game import WoolyBully
from sheepwidgets.games.wooly_bully.odds import at_least_one, fitting, unseen_by_kind
from tests.games.replay import state_after
from tests.games.wooly_bully.stories import by_a_forest, random_positions, tell


def fresh():
    return sw.Match("wooly-bully", chance="manual")


def test_a_wolf_among_the_first_four_tiles():
    assert at_least_one(fresh().view(), 4, 4) == Fraction(179009, 814385)
    assert sw.P(fresh().odds()["wolf within 4"]) == Fraction(179009, 814385)


def test_villages_and_black_sheep_overlap():
    kinds, odds = unseen_by_kind(fresh().view()), fresh().odds()
    village, black = set(kinds["village"]), set(kinds["black"])
    assert (len(village), len(black), len(village & black), len(kinds["forest"])) == (28, 57, 26, 28)
    assert sw.P(odds["next tile village"] | odds["next tile black"]) == Fraction(28 + 57 - 26, 68)


@pytest.mark.parametrize("bag", range(6))
def test_at_least_one_against_every_order_of_the_unseen_tiles(bag):
    view = replace(fresh().view(), bag=bag, unseen=fresh().view().unseen[:6])
    orders = list(permutations(range(6)))
    for favourable in range(7):
        for draws in range(5):
            hits = sum(any(tile < favourable for tile in order[:bag][:draws]) for order in orders)
            assert at_least_one(view, favourable, draws) == Fraction(hits, len(orders))


def test_more_favourable_tiles_than_there_are_is_refused():
    with pytest.raises(ValueError, match="favourable must be a whole number from 0 to 68"):
        at_least_one(fresh().view(), 69, 1)


def test_fitting_tiles_are_those_that_the_rules_would_let_you_lay():
    game = WoolyBully(2)
    guarded = state_after(game, tell(by_a_forest(), "1: place t65a 3,0 r0"))
    played = [state_after(game, match) for match, _ in random_positions(2, seed=4)]
    for state in [guarded, *played[::8]]:
        view = game.view(state, 0)
        players = (state.players[0]._replace(hand=view.unseen), state.players[1])
        moves = game.legal_moves(state._replace(players=players, turn=0, second=None))
        legal = {(move.split()[1][:-1], move.split()[2]) for move in moves if move.startswith("place")}
        assert {(t.name, f"{x},{y}") for (x, y), _ in view.open_cells for t in fitting(view, (x, y))} == legal
        assert fitting(view, (0, 0)) == fitting(view, (99, 0)) == ()


def test_the_questions_agree_with_the_closed_form_until_the_bag_is_empty():
    bags = set()
    for match, seat in random_positions(2, seed=3, tiles="short"):
        view, odds = match.view(seat), match.odds(seat)
        bags.add(view.bag)
        assert bool(odds) == bool(view.bag)
        (x, y), _ = view.open_cells[0]
        for draws in range(1, 5) if odds else ():
            assert sw.P(odds[f"fit {x},{y} within {draws}"]) == at_least_one(
                view, len(fitting(view, (x, y))), draws
            )
    assert 0 in bags and bags & {1, 2, 3}


def test_the_questions_share_one_draw():
    odds = fresh().odds()
    assert sw.P(odds["hunter within 2"], given=odds["wolf within 1"]) == Fraction(4, 67)
    assert sw.P(odds["wolf within 1"], given=odds["next tile"] == "t61") == 1
