"""D1 to D22, each as a small story, and the finished games."""

import pytest

import sheepwidgets as sw
from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.luck import Luck
from sheepwidgets.games.dogs_life.game import DogsLife
from sheepwidgets.games.dogs_life.state import BONE
from sheepwidgets.words import Voice
from tests.games.dogs_life.referee import disguise, pieces
from tests.games.dogs_life.stories import paper, scene, steady_game, tell
from tests.games.replay import finished_games, replay

PASS = ["0: end", "chance: die 1", "0: van i6"]
JAILED = {"square": "k6", "impounded": True, "bladder": 0}


@pytest.mark.parametrize("record", finished_games("dogs-life"))
def test_finished_games_replay(record):
    match = replay(record)
    assert match.is_over and match.view().events == len(match.history)


def test_d1_a_building_is_joined_only_to_its_doorsteps():
    assert "go e3" not in scene({"square": "e2", "mouth": (paper(1),)}).legal_moves()
    assert "go e3" in scene({"square": "f3", "mouth": (paper(1),)}).legal_moves()


def test_d2_dogs_start_in_their_dens():
    view = scene().view()
    assert (view.van, view.turn, view.points) == ("j6", 0, 7)
    assert (view.dogs[1].square, view.dogs[1].hunger, view.dogs[1].bladder) == ("l1", 4, 1)


def test_d3_cards_come_back_once_all_are_out():
    match = scene({"square": "e2", "drawn": tuple(range(1, 13))})
    match.play("search")
    assert match.outcomes() == {"card 0 13": 1}
    assert len(tell(match, "chance: card 0 13").dogs[0].left) == 13


def test_d4_food_stops_at_4_and_a_full_mouth_forfeits_a_bone():
    assert tell(scene("e2"), "0: search", "chance: card 0 4").dogs[0].hunger == 4
    match = scene({"square": "e2", "mouth": (BONE, paper(1))})
    assert tell(match, "0: search", "chance: card 0 1").dogs[0].mouth == (BONE, paper(1))


def test_d5_a_starving_dog_is_impounded():
    view = tell(scene({}, {"hunger": 0}), *PASS)
    assert (view.dogs[1].impounded, view.turn, view.dogs[2].hunger) == (True, 2, 3)


def test_d6_the_last_point_ends_the_actions():
    assert tell(scene(points=1), "0: go f2").phase == "die"


def test_d7_dogs_and_the_van_are_crossed():
    match = scene("f2", "g2", van="h2")
    assert {"go g2", "go g2 h2"}.isdisjoint(match.legal_moves())
    assert tell(match, "0: go g2 h2 i2").points == 4


def test_d8_a_rivals_piddle_ends_the_turn_with_no_van():
    view = tell(scene("g2", piddles=(("h2", 1),)), "0: go h2")
    assert (view.turn, view.van, view.piddles) == (1, "j6", (("h2", 1),))


def test_d9_the_15th_can_fills_the_others():
    cans = [square for square, kind in scene().view().town.streets.items() if kind == "can"]
    view = tell(scene(cans[14], empty_cans=tuple(cans[:14]), piddles=(("h2", 1),)), "0: search")
    assert (view.empty_cans, view.piddles) == ((cans[14],), ())


def test_d10_begging_is_once_a_turn():
    match = scene("c1")
    assert tell(match, "0: beg", "chance: card 0 1").dogs[0].hunger == 4
    assert "beg" not in match.legal_moves()


def test_d11_only_the_carrier_sees_the_address():
    match = scene("i7")
    assert tell(match, "0: fetch", "chance: paper 7").dogs[0].mouth == (paper(7),)
    assert match.view(1).dogs[0].mouth == (paper(None),)
    assert match.rules.private_to(match.position.state) == 0
    assert DogsLife(3).seen(match.history[-1], 1).what == "paper ?"


def test_d12_a_delivered_newspaper_goes_back():
    match = scene({"square": "e3", "mouth": (BONE, paper(1))}, papers=(2,))
    view = tell(match, "0: deliver", "chance: card 0 1")
    assert (view.dogs[0].mouth, view.papers_left) == ((BONE, BONE), 2)


def test_d13_drinking_fills_the_bladder():
    assert tell(scene("d2"), "0: drink").dogs[0].bladder == 2


def test_d14_a_piddle_replaces_a_rivals():
    view = tell(scene("h2", piddles=(("h2", 1),)), "0: piddle")
    assert (view.piddles, view.dogs[0].bladder) == ((("h2", 0),), 0)


@pytest.mark.parametrize(("card", "jailed", "turn"), [(2, [1], 0), (1, [], 0), (4, [0], 1)])
def test_d15_more_paws_wins(card, jailed, turn):
    view = tell(scene("f2", "g2"), "0: attack 1", "chance: card 0 2", f"chance: card 1 {card}")
    assert [seat for seat, dog in enumerate(view.dogs) if dog.impounded] == jailed
    assert view.turn == turn


def test_d16_the_newspaper_dropped_last_is_taken():
    match = scene("f2", ground=(("f2", (paper(3), paper(5), BONE)),))
    assert tell(match, "0: pick paper").dogs[0].mouth == (paper(5),)


def test_d17_a_dropped_newspaper_lies_face_down():
    match = scene({"square": "f2", "mouth": (paper(7),)})
    assert tell(match, "0: drop paper 7").ground == (("f2", (paper(None),)),)
    seen = [DogsLife(3).seen(GameEvent(0, "drop paper 7"), seat).what for seat in (0, 1, None)]
    assert seen == ["drop paper 7", "drop paper ?", "drop paper ?"]


def test_d18_the_fourth_bone_wins():
    match = scene({"mouth": (BONE,), "buried": 3})
    match.play("bury")
    assert match.winners() == [0]


def test_d19_an_impounded_dog_leaves_what_it_carries():
    view = tell(scene({"square": "i6", "mouth": (BONE, paper(2))}), *PASS)
    assert (view.ground, view.dogs[0].square) == ((("i6", (BONE, paper(None))),), "k6")


def test_d20_the_van_never_turns_back():
    match = scene(van="g2", van_from="f2")
    tell(match, "0: end", "chance: die 2")
    assert match.legal_moves() == ["van h2 i2"]


def test_d21_dogs_beside_the_van_draw_and_buildings_are_safe():
    view = tell(scene("h6", "i5", "i7"), *PASS, "chance: card 0 1", "chance: card 1 2")
    assert [dog.impounded for dog in view.dogs] == [True, False, False]


def test_d22_one_card_then_two_then_none():
    assert tell(scene({}, JAILED), *PASS, "chance: card 1 3").turn == 2
    assert tell(scene({}, JAILED | {"pound_cards": 1}), *PASS, "chance: card 1 3").drawer == 1
    view = tell(scene({}, JAILED | {"pound_cards": 3}), *PASS)
    assert (view.to_move, view.dogs[1].hunger, view.dogs[1].bladder) == (1, 2, 1)


def test_no_view_depends_on_a_hidden_address():
    disguised = 0
    for number, match in enumerate(steady_game(4, 1)):
        game, state = match.rules, match.position.state
        assert pieces(state) == list(range(1, 13))
        for seat in None, number % 4:
            other = disguise(state, seat, Luck(number))
            disguised += other.dogs != state.dogs
            assert game.view(other, seat) == game.view(state, seat)
    assert disguised


def test_every_wrong_move_is_explained_in_both_languages():
    verbs = "search,beg,fetch,deliver,drink,piddle,bury,end,,go,go z9,attack 0,attack 1,pick bone,pick paper"
    tries = [*verbs.split(","), "drop bone", "drop paper 3", "van", "van a1"]
    for match in steady_game(3, 2):
        view, state = match.view(), match.position.state
        near = view.town.steps[view.dogs[view.turn].square]
        steps = [f"go {a} {b}" for a in near for b in ("", "b2", *view.town.steps[a])]
        for move in {*tries, *map(str.strip, steps), f"van {view.van_from}"} - set(match.legal_moves()):
            reason = DogsLife(3).refusal(state, view.turn, move)
            english, french = Voice("en").say(reason), Voice("fr").say(reason)
            assert "(D" in english
            assert "(D" in french
            assert english != french


@pytest.mark.parametrize(
    ("dog", "changes", "move", "reason"),
    [
        ("j6", {"van": "b2"}, "go k6", "the pound"),
        ("l2", {}, "go l1", "not your den"),
        ("f3", {}, "go e3", "carry its newspaper"),
        ("i6", {}, "go j6", "not stop there"),
        ("i6", {"piddles": (("j6", 1),)}, "go j6 j7", "piddled on j6"),
        ("i6", {"points": 1}, "go j6 j7", "enough points"),
        ("h2", {"piddles": (("b3", 0),) * 8}, "piddle", "All 8"),
        ("i7", {"papers": ()}, "fetch", "no newspapers left"),
    ],
)
def test_a_refusal_names_its_cause(dog, changes, move, reason):
    with pytest.raises(sw.IllegalMove, match=reason):
        scene(dog, **changes).play(move)
