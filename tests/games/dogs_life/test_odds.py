"""The odds, against known figures and against playing every outcome."""

from collections import Counter
from fractions import Fraction

import pytest

import sheepwidgets as sw
from sheepwidgets.games.dogs_life.game import DogsLife
from sheepwidgets.games.dogs_life.odds import box_odds, fight_odds, pound_odds, van_reach
from tests.games.dogs_life.stories import scene, tell


def chance_of(game, state, holds):
    """Play every run of cards."""
    if state.phase != "card":
        return Fraction(holds(state))
    cards = game.outcomes(state)
    return sum(chance_of(game, game.apply(state, "chance", card), holds) for card in cards) / len(cards)


def test_the_terrier_finds_two_bones_in_two_cans():
    odds = scene().odds(0)
    assert sw.P(odds["dog 2 trash bone"] & odds["dog 2 trash bone on card 2"]) == Fraction(1, 13)


def test_boxer_against_poodle():
    match, expected = scene("f2", "g2"), tuple(Fraction(cases, 169) for cases in (90, 50, 29))
    assert fight_odds(*match.view().dogs[:2]) == expected
    assert tuple(sw.P(match.odds()[f"fight 0 1 {end}"]) for end in ("win", "tie", "loss")) == expected
    for event in "0: attack 1", "chance: card 0 2":
        view = tell(match, event)
        won = chance_of(DogsLife(3), match.position.state, lambda state: state.dogs[1].impounded)
        assert won == sw.P(match.odds()["fight 0 1 win"]) == sw.P(match.odds()["fight 1 0 loss"])
        assert won == fight_odds(*view.dogs[:2], view.fight.paws)[0]


def test_drawn_cards_change_the_odds():
    match = scene({"square": "e2", "drawn": (1, 10, 11)})
    odds = box_odds(match.view().dogs[0], "trash")
    assert odds == sw.distribution(match.odds()["dog 0 trash"])
    match.play("search")
    found = chance_of(DogsLife(3), match.position.state, lambda state: bool(state.dogs[0].mouth))
    assert odds["bone"] == found == Fraction(1, 5)


@pytest.mark.parametrize("drawn", [(), (5, 6), tuple(range(1, 12)), tuple(range(1, 13))])
@pytest.mark.parametrize("cards", [0, 1, 2])
def test_leaving_the_pound(drawn, cards):
    jailed = {"square": "k6", "impounded": True, "pound_cards": cards, "drawn": drawn}
    match = scene(jailed, phase="card", box="pound", drawers=(0,))
    game, odds = DogsLife(3), pound_odds(match.view().dogs[0])

    def out_within(turns, state):
        def then(after):
            if not after.dogs[0].impounded or turns == 1:
                return not after.dogs[0].impounded
            return out_within(turns - 1, after._replace(turn=0, phase="card", box="pound", drawers=(0,)))

        return chance_of(game, state, then)

    assert odds == (*(out_within(turns, match.position.state) for turns in range(1, len(odds))), 1)
    assert [sw.P(match.odds()[f"dog 0 out within {turns}"]) for turns in (1, 2, 3)] == [*odds, 1][:3]


def test_the_vans_reach():
    faces = Counter()
    for face in range(1, 7):
        match = scene(van="i6", van_from="j6")
        view = tell(match, "0: end", f"chance: die {face}")
        stops = {move.split()[-1] for move in match.legal_moves()}
        assert van_reach(view) == dict.fromkeys(stops, 1)
        assert sw.P(match.odds()[f"van {min(stops)}"]) == 1
        faces.update(stops)
    match = scene(van="i6", van_from="j6")
    assert van_reach(match.view()) == {stop: Fraction(count, 6) for stop, count in faces.items()}
    assert all(sw.P(match.odds()[f"van {at}"]) * 6 == faces[at] for at in match.view().town.streets)
