"""Each rule of seeds/rules/wooly-bully.md, and the finished games."""

from collections import Counter

import pytest

import sheepwidgets as sw
from sheepwidgets.core.events import read_event
from sheepwidgets.games.wooly_bully.game import WoolyBully
from tests.games.replay import finished_games, replay, state_after
from tests.games.wooly_bully.stories import board, by_a_forest, dealt, held, tell, tile_file


@pytest.mark.parametrize("record", finished_games("wooly-bully"), ids=lambda r: f"{len(r['events'])} events")
def test_finished_games_replay(record):
    assert replay(record).view().phase == "over"


def test_m1_the_bag_holds_68_tiles():
    tiles = WoolyBully(2).tiles.values()
    assert Counter(tile.kind for tile in tiles) == {"ordinary": 60, "wolf": 4, "hunter": 4}


def test_m3_the_back_of_a_wolf_is_an_ordinary_face():
    match = tell(dealt("t13 t1 t2 t3", "t63 t4 t9 t10"), "0: place t13b 1,0 r3")
    tell(match, "1: place t63b 2,0 r0")
    assert (match.view().board[-1].edges, match.view().board[-1].figure, match.to_move) == ("RRRR", None, 0)
    assert not [move for move in by_a_forest().legal_moves(1) if "t65b" in move]


def test_m4_colours_are_different_and_secret():
    match = sw.Match("wooly-bully", 2, chance="manual")
    assert WoolyBully(2).private_to(WoolyBully(2).start()) == 0
    match.apply("chance: colour 0 red")
    assert match.outcomes() == {"colour 1 black": 1, "colour 1 blue": 1, "colour 1 yellow": 1}
    assert [match.view(seat).players[0].colour for seat in (0, 1, None)] == ["red", None, None]
    assert (match.view().phase, match.view().drawing) == ("set-up", 1)


def test_m5_four_hidden_tiles_each_round_the_village_square():
    match = dealt("t4 t3 t2 t1", "t5 t6 t7 t8")
    view = match.view(0)
    assert [(laid.cell, laid.edges, laid.figure) for laid in view.board] == [((0, 0), "VVVV", "square")]
    assert [tile.name for tile in view.hand] == ["t4", "t3", "t2", "t1"]
    assert (view.to_move, view.phase, view.bag, len(view.unseen), held(match)) == (0, "play", 60, 64, [4, 4])


@pytest.mark.parametrize(("what", "masked"), [("colour 1 red", "colour 1 ?"), ("draw 1 t17", "draw 1 ?")])
def test_m5_only_the_drawer_sees_what_is_drawn(what, masked):
    event = read_event(f"chance: {what}")
    assert [WoolyBully(2).seen(event, seat).what for seat in (0, 1, None)] == [masked, what, masked]


def test_m6_the_first_tile_needs_a_village_edge():
    moves = dealt("t1 t2 t3 t5", "t6 t7 t8 t9").legal_moves()
    places = ["0,1 r2", "1,0 r3", "0,-1 r0", "-1,0 r1"]
    assert sorted(moves) == sorted(["stop", *(f"place t5b {place}" for place in places)])


def test_m6_any_turn_that_gives_the_same_picture_is_accepted():
    match = tell(by_a_forest(), "0: Place T61a 3, 0 r3")
    assert "0: place t61a 3,0 r0" in map(str, match.history)
    match = dealt("t1 t2 t3 t4", "t5 t6 t7 t8", tiles=tile_file(*["VKVK KKKK"] * 8))
    assert str(tell(match, "0: place t1a 1,0 r3").history[-1]) == "0: place t1a 1,0 r1"


def villages(spare):
    return dealt("t1 t2 t3 t4", "t5 t6 t7 t8", tiles=tile_file(*["VVVV KKKK"] * (8 + spare)))


def test_m7_one_draw_for_each_tile_touched():
    match = tell(villages(10), "0: place t1a 1,0 r0", "1: place t5a 0,1 r0", "0: place t2a 1,1 r0")
    assert held(match) == [5, 4]


def test_m8_you_pass_only_if_no_ordinary_tile_fits():
    match = dealt("t1 t2 t3 t4", "t5 t6 t7 t8")
    assert match.legal_moves() == ["pass", "stop"]
    assert "pass" not in tell(match, "0: pass").legal_moves()
    assert held(match) == [4, 4]


def test_m8_nobody_is_forced_to_use_a_shepherd_or_the_back_of_a_wolf():
    match = tell(dealt("t15 t1 t2 t3", "t61 t63 t64 t65"), "0: place t15b 1,0 r3")
    assert {"pass", "place t61b 2,0 r0"} <= set(match.legal_moves())


def test_m9_a_draw_takes_what_there_is():
    match = tell(villages(3), "0: place t1a 1,0 r0", "1: place t5a 0,1 r0", "0: place t2a 1,1 r0")
    assert (held(match), match.view().bag, match.to_move) == ([4, 4], 0, 1)


def test_m10_when_all_have_passed_each_draws():
    match = tell(dealt("t1 t2 t3 t4", "t9 t10 t11 t12"), "0: pass", "1: pass")
    assert [event.what for event in match.history[-2:]] == ["draw 0 t5", "draw 1 t6"]


def test_m10_is_checked_after_a_stop():
    assert held(tell(dealt("t1 t2 t3 t4", "t9 t10 t11 t12"), "0: pass", "1: stop")) == [5, 4]


def stuck():
    tiles = tile_file(*["KKKK RRRR"] * 8, "VVVV VVVV")
    match = tell(dealt("t1 t2 t3 t4", "t5 t6 t7 t8", tiles=tiles), "0: pass", "1: pass")
    return tell(match, "0: place t9a 1,0 r0", "1: pass", "0: pass")


def test_m10_with_an_empty_bag_nobody_may_pass_again():
    match = stuck()
    assert match.legal_moves() == ["stop"]
    with pytest.raises(sw.IllegalMove, match="Lay a tile or stop"):
        match.play("pass")


def test_m11_a_wolf_draws_and_leaves_the_turn_alone():
    match = tell(by_a_forest(), "0: place t61a 3,0 r0")
    assert (match.view().board[-1].figure, match.to_move, held(match)) == ("wolf", 0, [4, 4])


def test_m11_a_wolf_shuns_a_hunter_on_guard_or_on_a_wolf():
    for events in ["1: place t65a 3,0 r0"], ["0: place t61a 3,0 r0", "1: hunt t65 3,0"]:
        assert not [move for move in tell(by_a_forest(), *events).legal_moves(0) if "t62a" in move]


def test_m12_a_hunter_guards_only_an_empty_forest():
    assert "place t66a 2,1 r0" in by_a_forest().legal_moves(1)
    for event in "1: place t65a 3,0 r0", "0: place t61a 3,0 r0":
        assert not [move for move in tell(by_a_forest(), event).legal_moves(1) if "t66a" in move]


def test_m13_one_hunter_covers_one_wolf_which_earns_no_draw():
    match = tell(by_a_forest(), "0: place t61a 3,0 r0", "1: hunt t65 3,0")
    laid = match.view().board[-1]
    assert (laid.figure, laid.tile, laid.hunter, held(match)) == ("hunted", "t61", "t65", [4, 4])
    assert "hunt t66 3,0" not in match.legal_moves(1)
    assert "t65" not in [tile.name for tile in match.view().unseen]


def revealing():
    """Seat 0 has revealed in seat 1's turn."""
    return tell(dealt("t15 t1 t2 t3", "t6 t7 t8 t9"), "0: place t15b 1,0 r3", "0: reveal 2,0")


def test_m14_a_reveal_is_followed_at_once_by_a_second_tile():
    match = revealing()
    view = match.view(1)
    assert (view.phase, view.to_move, view.turn, view.players[0].colour) == ("second", 0, 1, "black")
    assert match.legal_moves(1) == [] and "stop" not in match.legal_moves(0)
    tell(match, "0: place t1a 3,0 r0")
    assert (match.to_move, held(match), match.legal_moves(0)) == (1, [5, 4], ["stop"])


def test_m15_stopping_earns_6_3_1_and_passes_the_turn_on():
    match = sw.Match("wooly-bully", 4, seed=1)
    assert tell(match, "1: stop").to_move == 0 and match.legal_moves(1) == []
    assert (tell(match, "0: stop").to_move, match.view().next_bonus, match.view().bag) == (2, 1, 52)
    assert tell(match, "3: stop", "2: stop").scores() == [3, 6, 0, 1]


def test_m16_the_end_shows_all_colours():
    match = tell(dealt("t1 t2 t3 t4", "t5 t6 t7 t8"), "0: stop")
    assert [player.colour for player in match.view().players] == [None, None]
    assert [player.colour for player in tell(match, "1: stop").view().players] == ["black", "blue"]
    assert match.is_over


def penned(*stops):
    """Black has a closed field of 2, and no other colour has one."""
    tiles = tile_file("YKYV YYYY", *["YYYK YYYY"] * 15)
    hands = [" ".join(f"t{4 * seat + n}" for n in range(1, 5)) for seat in range(len(stops))]
    match = tell(dealt(*hands, tiles=tiles), "0: place t1a 1,0 r0", "1: place t5a 2,0 r0")
    return tell(match, *(f"{seat}: stop" for seat in stops))


def test_m19_the_best_field_and_the_bonus_add_up():
    assert penned(1, 0, 2).scores() == [2 + 3, 6, 1]


def test_m20_the_highest_score_wins():
    assert penned(1, 0, 2).winners() == [1]


def test_m20_a_tie_goes_to_the_larger_field():
    black = board("0,0 YKYY", "1,0 KKYK", "1,1 YYKY", "2,0 YYYK")
    blue = board("5,5 YBYY", "6,5 BYYB", "6,6 YYBY")
    state = state_after(WoolyBully(3), penned(2, 1, 0))._replace(board=black + blue)
    assert (WoolyBully(3).scores(state), WoolyBully(3).winners(state)) == ([6 + 1, 4 + 3, 6], [0])
