from fractions import Fraction

import pytest

import sheepwidgets as sw


def after(*faces, goal=100):
    match = sw.Match("pig", options={"goal": goal}, chance="manual")
    for face in faces:
        match.play("roll")
        match.apply(f"chance: die {face}")
    return match


def test_holding_banks_the_stake_and_passes_the_die():
    match = after(3, 6)
    assert match.scores() == [0, 0]
    match.play("hold")
    assert (match.scores(), match.to_move, match.legal_moves()) == ([9, 0], 1, ["roll"])


def test_a_one_loses_the_stake():
    match = after(5, 1)
    assert (match.scores(), match.to_move, match.view().at_stake) == ([0, 0], 1, 0)


@pytest.mark.parametrize(("goal", "winners"), [(9, [0]), (10, [])])
def test_the_goal_must_be_banked(goal, winners):
    match = after(3, 6, goal=goal)
    assert not match.is_over
    match.play("hold")
    assert match.winners() == winners


def test_the_odds_are_those_of_a_fair_die():
    assert sw.distribution(after().odds(0)["roll"]) == {f"die {n}": Fraction(1, 6) for n in range(1, 7)}
