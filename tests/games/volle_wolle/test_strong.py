from dataclasses import replace
from fractions import Fraction

import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.registry import part_of
from sheepwidgets.games.volle_wolle import bid_odds
from sheepwidgets.games.volle_wolle.score import score_lines
from sheepwidgets.games.volle_wolle.thrift import prospect
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.words import Voice
from tests.games.volle_wolle.stories import HIGH, new_match, play_bids, small_deck, tell, win

STRONG, STEADY = sw.bot("volle-wolle", "strong"), sw.bot("volle-wolle", "steady")


def choice(bot, match):
    return bot(match.view(match.to_move), match.legal_moves())


def hint(match):
    return presenter_of(match.rules).hint(match.view(match.to_move), match.legal_moves())


def test_strong_beats_steady():
    wins = 0
    for seed in range(6):
        match = sw.Match("volle-wolle", 2, seed=seed)
        while not match.is_over:
            match.play(choice(STRONG if match.to_move == seed % 2 else STEADY, match))
        wins += match.winners() == [seed % 2]
    assert wins >= 4


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"rounds": 5}),
        (3, {"rounds": 4, "last_player": "takes_rest"}),
        (4, {"rounds": 2, "dice": [2, 4, 6]}),
        (5, {"deck": small_deck(6, dogs=2, bone=1, chips=10, marked=(1, 2, 3))}),
        (6, {"rounds": 1}),
    ],
)
def test_its_move_is_legal_is_the_hint_and_is_never_a_mistake(players, options):
    match, luck = sw.Match("volle-wolle", players, seed=players, options=options), Luck(players)
    judge = part_of(match.rules, "judge")(match.rules)
    while not match.is_over:
        seat, moves = match.to_move, match.legal_moves()
        view = match.view(seat)
        assert view == replace(view)  # every field is set
        move = STRONG(view, moves)
        assert move in moves and move == STRONG(view, moves[::-1]) == hint(match).move
        if len(moves) > 1:
            assert judge.verdict(view, seat, moves, move, luck).cost == 0
        assert view.players[seat].score == sum(line.points for line in score_lines(view.players, seat))
        match.play(move if luck.below(2) else luck.choice(moves))


def test_its_bid_does_not_depend_on_the_secret_bid_before_it():
    matches = [play_bids(new_match(), "s43 s44 dog", bid) for bid in (14, 22, "26+")]
    assert len({choice(STRONG, match) for match in matches}) == 1


def test_it_outbids_steady_for_a_rich_offer():
    match = play_bids(new_match(), "s47 s50 dog")
    assert choice(STRONG, match) > choice(STEADY, match)


@pytest.mark.parametrize(
    ("offer", "earlier", "move", "reason"),
    [
        ("s47 s50 dog", [], "bid 24", "A lower bid is safer"),
        ("s33 s34 s35", [20], "bid 14", "Let a rival roll first"),
        ("s3 s4 s5", [], "bid 26", "less than the chip"),
    ],
)
def test_the_hint_gives_the_true_reason_for_a_bid(offer, earlier, move, reason):
    match = play_bids(new_match(), offer, *earlier)
    assert hint(match).move == move
    assert reason in Voice("en").say(hint(match).reason)


def test_it_takes_the_card_that_would_complete_the_rivals_set():
    match = win(play_bids(new_match(rounds=2), "s13 s14 dog", 14, 20), "s13 s14 dog")
    play_bids(match, "s15 s43 dog", 26, 14)
    tell(match, "chance: roll d8=8 d10=1 d12=1", "0: keep d8", "chance: roll d10=10 d12=1", "0: keep d10")
    tell(match, "chance: roll d12=12")
    assert (choice(STEADY, match), choice(STRONG, match)) == ("take dog", "take s15")
    assert "+21 to a rival" in Voice("en").say(hint(match).reason)


def test_it_leaves_the_best_bonus_on_top():
    match = tell(play_bids(new_match(), "s38 s51 s3", 20, 14), HIGH)
    while match.view().phase == "take":
        match.play(choice(STRONG, match))
    assert match.view().players[0].bonus == 3


@pytest.mark.parametrize(("bid", "chips"), [(14, 0), (20, 0), (22, 2), (26, 3)])
def test_a_prospect_has_the_cards_of_the_exact_odds(bid, chips):
    found, exact = prospect((8, 10, 12), bid, chips), bid_odds(bid, chips=chips)
    assert found.cards == pytest.approx(exact.cards)
    assert found.chances[3] == pytest.approx(exact.by_roll[0]) and sum(found.chances) == pytest.approx(1)


def test_a_prospect_counts_the_chips_spent():
    """For 7 on a d8 with two chips: a 6 costs one, and a 5 costs two."""
    assert prospect((8,), 7, 2).spent == Fraction(3, 8)
