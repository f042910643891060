import pytest

from sheepwidgets.course.wool_positions import about_to_bid, after_bid


def test_the_pupil_is_to_bid_and_nobody_has_a_bonus_or_a_chip():
    match = about_to_bid()
    view = match.view(0)
    assert match.to_move == 0
    assert [(player.chips, player.bonus) for player in view.players] == [(0, 0)] * 3
    assert [card.kind for card in view.offer] == ["white"] * 4


@pytest.mark.parametrize("bid", [14, 15, 20, 26])
def test_the_pupil_rolls_first(bid):
    match = after_bid(bid, ["chance: roll d8=1 d10=2 d12=3"])
    assert match.to_move == 0
    assert list(match.legal_moves()) == ["keep d8", "keep d10", "keep d12"]


def test_the_game_ends_with_the_round():
    match = after_bid(20, ["chance: roll d8=8 d10=8 d12=8"], seed=1)
    rounds = set()
    while match.to_move is not None:
        rounds.add(match.view(0).round)
        match.play(match.legal_moves()[0])
    assert rounds == {2}


def test_a_seed_fixes_the_luck():
    scripted = len(about_to_bid().history) + 3

    def first_roll(seed):
        return after_bid(26, seed=seed).history[scripted].what

    assert first_roll(1) == first_roll(1) != first_roll(2)
