from dataclasses import replace
from functools import cache

import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.registry import part_of
from sheepwidgets.games.wooly_bully.bots import Advice
from sheepwidgets.games.wooly_bully.game import WoolyBully
from sheepwidgets.games.wooly_bully.plans import Planner
from sheepwidgets.games.wooly_bully.regions import best_field, regions
from sheepwidgets.games.wooly_bully.strong import advise
from sheepwidgets.games.wooly_bully.suspects import suspects
from sheepwidgets.games.wooly_bully.tiles import LETTERS
from sheepwidgets.present.presenter import presenter_of
from tests.games.replay import state_after
from tests.games.wooly_bully.stories import board, dealt, positions, tile_file
from tests.games.wooly_bully.test_bots import beside_a_blue_pen

STEADY, STRONG = sw.bot("wooly-bully", "steady"), sw.bot("wooly-bully", "strong")
every_count = pytest.mark.parametrize("players", [2, 3, 4])


@cache
def played(players):
    """The rules, and each state with strong to move. Steady has the last seat. `play` checks each move."""
    match = sw.Match("wooly-bully", players, seed=players, options={"tiles": "short"})
    game = positions(match, *[STRONG] * (players - 1), STEADY)
    rules = WoolyBully(players, tiles="short")
    return rules, [(state_after(rules, match), seat) for seat in game if seat < players - 1]


def a_field_in_hand():
    """The bag is empty. Black can close eight sheep, with its shepherd and four tiles."""
    black, blue = ["VKVV", "KBBB", "KBBB", "KBBB"], ["VRRR"] * 4
    return dealt("t1 t2 t3 t4", "t5 t6 t7 t8", tiles=tile_file(*black, *blue))


@every_count
def test_strong_plays_its_hint_and_the_review_finds_no_fault_with_it(players):
    game, turns = played(players)
    presenter, judge = presenter_of(game), part_of(game, "judge")(game)
    for state, seat in turns[::2]:
        view, moves = game.view(state, seat), game.legal_moves(state)
        move = STRONG(view, moves)
        assert presenter.hint(view, moves).move == move
        verdict = judge.verdict(view, seat, moves, move, Luck(0))
        assert (verdict.best, verdict.cost) == (move, 0)


def test_strong_minds_neither_secrets_nor_the_order_of_moves():
    game, turns = played(2)
    for state, seat in turns:
        me, rival = state.players
        names = [*state.bag, *(tile.name for tile in rival.hand)]
        hand = tuple(game.tiles[name] for name in names[: len(rival.hand)])
        colour = next(each for each in LETTERS if each not in (me.colour, rival.colour))
        other = rival._replace(hand=hand, colour=rival.colour if rival.revealed else colour)
        twin = state._replace(players=(me, other), bag=tuple(names[len(hand) :]))
        moves = game.legal_moves(state)
        assert STRONG(game.view(twin, seat), moves[::-1]) == STRONG(game.view(state, seat), moves)


@every_count
def test_the_rules_accept_each_plan_and_count_the_same_sheep(players):
    game, turns = played(players)
    plans = 0
    for start, seat in turns[::2]:
        state = start
        colour = state.players[seat].colour
        if plan := Planner(game.view(state, seat), LETTERS[colour]).best(0):
            plans += 1
            for step in plan.steps:
                state = state._replace(turn=seat, due=(), second=None)
                assert step.move in game.legal_moves(state)
                state = game.apply(state, seat, step.move)
            assert best_field(regions(state.board), colour).sheep >= plan.sheep
    assert plans


def test_strong_builds_the_field_that_steady_stops_short_of():
    match = a_field_in_hand()
    assert STEADY(match.view(0), match.legal_moves()) == "stop"
    advice = advise(match.view(0), match.legal_moves())
    assert (advice.why, advice.sheep) == ("plan", 8)
    list(positions(match, STRONG, STEADY))
    assert match.scores()[0] == 8 + 3


def test_the_review_names_the_plan_that_stopping_gives_up():
    match = a_field_in_hand()
    view, moves = match.view(0), match.legal_moves()
    verdict = part_of(match.rules, "judge")(match.rules).verdict(view, 0, moves, "stop", Luck(0))
    assert verdict.best == STRONG(view, moves) != "stop"
    assert verdict.cost > verdict.error


def test_strong_saves_its_own_sheep_while_the_bag_lasts():
    match = dealt("t15 t14 t2 t3", "t5 t6 t7 t8")
    assert STEADY(match.view(0), match.legal_moves()).startswith("place t15b")  # VKKK
    assert STRONG(match.view(0), match.legal_moves()).startswith("place t14b")  # VYYY


def test_strong_cries_wolf_before_it_stops():
    view, wolf = replace(beside_a_blue_pen(0), to_move=0, bag=0), "place t61a 0,1 r0"
    view = replace(view, hand=tuple(tile for tile in view.hand if tile.name == "t61"))
    assert advise(view, [wolf, "stop"]) == Advice(wolf, "wolf", 6)


def test_a_rival_who_adds_to_blue_fields_is_suspected_of_being_blue():
    view = dealt("t13 t1 t3 t4", "t5 t6 t7 t8").view(0)
    assert suspects(view) == pytest.approx(dict.fromkeys("BRY", 1 / 3))
    first, second = board("0,0 BBBB", "1,0 BBBB")
    view = replace(view, board=(first, replace(second, seat=1)))
    assert suspects(view) == pytest.approx({"B": 4 / 6, "R": 1 / 6, "Y": 1 / 6})
