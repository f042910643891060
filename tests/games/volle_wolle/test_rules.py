import re
from collections import Counter
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.games.volle_wolle.cards import read_deck
from sheepwidgets.games.volle_wolle.game import VolleWolle
from sheepwidgets.games.volle_wolle.score import score_lines
from sheepwidgets.games.volle_wolle.state import Player
from tests.games.replay import SEEDS, finished_games, house_file, replay, state_after
from tests.games.volle_wolle.stories import (
    HIGH,
    after_bids,
    fail,
    names,
    new_match,
    play_bids,
    roll_thrice,
    small_deck,
    tell,
    win,
)

CARDS = {card.name: card for card in read_deck(house_file("volle_wolle")).cards}


def test_every_rule_of_the_sheet_has_a_test():
    sheet = re.findall(r"^- \*\*W(\d+) ", (SEEDS / "rules/volle-wolle.md").read_text("utf-8"), re.MULTILINE)
    tested = re.findall(r"^def test_w(\d+)_", Path(__file__).read_text("utf-8"), re.MULTILINE)
    assert len(sheet) == 22
    assert set(tested) == set(sheet)


@pytest.mark.parametrize("record", finished_games("volle-wolle"))
def test_a_finished_game_replays(record):
    view = replay(record).view()
    for seat, score in enumerate(record["scores"]):
        assert (
            sum(line.points for line in score_lines(view.players, seat)) == view.players[seat].score == score
        )


@pytest.mark.parametrize("key", ["choices", "scores", "winners"])
def test_the_replay_notices_a_wrong_record(key):
    record = finished_games("volle-wolle")[0]
    record[key][-1] += 1
    with pytest.raises(AssertionError, match=key):
        replay(record)


def test_w1_three_dice_25_chips_and_60_cards():
    view = new_match().view()
    assert (view.dice, len(view.pile), view.reserve + 4) == ((8, 10, 12), 60, 25)
    assert list(after_bids(20, 14).outcomes().values()) == [1] * 960


def test_w2_black_cards_are_black_and_0_0_7_sheep():
    assert Counter(card.kind for card in CARDS.values() if card.is_black) == {"black": 9, "0-0-7": 7}
    assert tuple(CARDS["s1"]) == ("s1", "black", 1, -5, 3, True)


def test_w3_players_start_with_two_chips_and_spent_chips_return():
    match = after_bids(20, 14, 14)
    assert [(p.chips, p.flock) for p in match.view().players] == [(2, ())] * 3
    assert match.view().reserve == 19
    assert tell(match, "chance: roll d8=4 d10=6 d12=8", "0: spend 2").view().reserve == 21


def test_w4_only_the_top_sheep_gives_its_bonus():
    player = win(after_bids(20, 14, offer="s3 s51 dog"), "s3 s51 dog").view(1).players[0]
    assert (names(player.flock), player.bonus, player.dogs) == ("s3 s51", -3, 1)


def test_w5_the_offer_has_one_card_more_than_there_are_players():
    match = tell(new_match(3), "chance: deal dog", "chance: deal s1", "chance: deal s2")
    assert match.outcomes()["deal dog"] == 7 and "deal s1" not in match.outcomes()
    assert tell(match, "chance: deal s3").to_move == 0


def test_w5_the_last_offer_is_what_is_left():
    match = win(after_bids(20, 14, offer="s1 s2 s3", deck=small_deck(4)), "s1 s2 s3")
    assert tell(match, "chance: deal s4").view().phase == "bid"


def test_w6_26_plus_costs_a_chip_when_the_bids_are_shown():
    match = play_bids(new_match(), "s33 s34 s35", "26+")
    assert match.view(0).players[0].chips == 2 and match.view(0).players[0].plus
    assert tell(match, "1: bid 26+").view().reserve == 23
    tell(match, "chance: roll d8=6 d10=10 d12=10", "0: take s33", "0: take s34", "0: take s35")
    assert [player.chips for player in match.view().players] == [1, 1]


def test_w6_no_chip_no_26_plus():
    match = tell(after_bids(20, 14), "chance: roll d8=4 d10=6 d12=8", "0: spend 2")
    play_bids(tell(match, "0: take s33", "0: take s34", "0: take s35"), "s1 s2 s3")
    assert match.legal_moves() == [f"bid {n}" for n in range(14, 27)]
    with pytest.raises(sw.IllegalMove, match=r"you have none \(W6\)\. Bid from 14 to 26\.$"):
        match.play("bid 26+")


def test_w6_nothing_betrays_a_bid_before_the_last_is_in():
    game = VolleWolle(3)
    low, high = (play_bids(new_match(3), "s1 s2 s3 s4", bid, 20) for bid in (14, "26+"))
    assert low.view(0) != high.view(0)
    assert low.scores() == high.scores()
    for seat in (1, 2, None):
        assert low.view(seat) == high.view(seat)
        means = [
            {key: sw.distribution(q) for key, q in m.odds(seat).items() if "cards" in key}
            for m in (low, high)
        ]
        assert means[0] == means[1] != {}
        assert str(game.seen(high.history[4], seat)) == "0: bid ?"
    assert game.private_to(state_after(game, high)) == 2
    assert [player.bid for player in tell(high, "2: bid 15").view().players] == [26, 20, 15]
    assert game.private_to(state_after(game, win(high, "s1"))) is None


def test_w7_the_highest_bid_acts_first_then_the_lower_seat():
    assert after_bids(20, 26, "26+", 20).view().order == (2, 1, 0, 3)


def test_w7_among_equal_bids_no_sheep_goes_first_then_the_lower_level():
    match = win(win(after_bids(22, 21, 14, offer="s40 dog dog s3"), "dog dog s40"), "s3")
    assert play_bids(match, "s4 s5 s6 s7", 20, 20, 20).view().order == (2, 1, 0)


def test_w8_the_bonus_counts_and_the_bid_itself_is_enough():
    match = play_bids(win(after_bids(20, 14, offer="dog dog s3"), "dog dog s3"), "s33 s50 s35", 20, 14)
    view = tell(match, "chance: roll d8=5 d10=6 d12=6", "0: take s50").view()
    assert (view.phase, view.total, view.faces) == ("take", 20, (5, 6, 6))


def test_w9_a_die_set_aside_keeps_its_face():
    match = tell(after_bids(26, 14), "chance: roll d8=1 d10=7 d12=2")
    assert match.legal_moves() == ["keep d8", "keep d10", "keep d12"]
    assert tell(match, "0: keep d10").view().faces == (None, 7, None)
    assert tell(match, "chance: roll d8=3 d12=4").legal_moves() == ["keep d8", "keep d12"]
    assert list(tell(match, "0: keep d12").outcomes()) == [f"roll d8={n}" for n in range(1, 9)]


def test_w10_chips_make_up_the_shortfall():
    assert "spend 3" not in tell(after_bids(20, 14), "chance: roll d8=4 d10=6 d12=7").legal_moves()
    match = tell(after_bids(20, 14), "chance: roll d8=4 d10=6 d12=9")
    assert match.legal_moves()[3:] == ["spend 1"]
    assert tell(match, "0: spend 1").view().to_take == 3


def test_w11_the_first_second_and_third_roll_win_3_2_and_1_cards():
    first = tell(after_bids(20, 14, 14), HIGH)
    second = tell(
        after_bids(20, 14), "chance: roll d8=8 d10=1 d12=1", "0: keep d8", "chance: roll d10=9 d12=9"
    )
    third = roll_thrice(after_bids(20, 14), 8, 6, 6)
    assert [match.view().to_take for match in (first, second, third)] == [3, 2, 1]
    assert tell(first, "0: take s33", "0: take s36", "0: take s34", HIGH).view().to_take == 1


def test_w12_the_bone_comes_from_the_pile_then_from_a_player():
    match = win(after_bids(20, 14, 14, offer="s26 s27 dog dog"), "s26")
    assert match.view().players[0].bone and "bone" not in names(match.view().pile)
    win(tell(match, "0: take dog", "0: take dog"), "s27")
    assert [player.bone for player in match.view().players] == [False, True, False]


def test_w12_the_bone_comes_from_the_discards():
    match = fail(fail(after_bids(20, 20, offer="bone dog dog")))
    view = win(play_bids(match, "s26 s33 s34", 20, 14), "s26").view()
    assert view.players[0].bone and names(view.discards) == "dog dog"


def test_w12_the_bone_from_the_offer_is_not_counted_and_can_end_the_taking():
    assert win(after_bids(20, 14, 14, offer="s26 bone dog dog"), "s26").view().to_take == 2
    assert win(after_bids(20, 14, offer="s26 bone dog"), "dog s26").view().round == 2


def test_w12_a_deck_with_no_bone_gives_none():
    match = win(after_bids(20, 14, offer="s1 s2 s3", deck=small_deck(marked=[1])), "s1")
    assert not match.view().players[0].bone


def test_w13_a_failure_takes_a_chip_if_the_reserve_has_one():
    assert fail(after_bids(20, 14)).view().players[0].chips == 3
    assert fail(after_bids(20, 14, offer="s1 s2 s3", deck=small_deck(chips=4))).view().players[0].chips == 2


def test_w13_under_14_takes_every_black_card():
    match = roll_thrice(after_bids(20, 14, offer="s3 s33 s10"), 4, 4, 4)
    assert match.legal_moves() == ["concede", "spend 2"]
    assert tell(match, "0: concede").legal_moves() == ["take s3", "take s10"]
    assert tell(match, "0: take s10", "0: take s3").view().acting == 1


def test_w13_chips_to_reach_14_spare_the_black_cards():
    view = tell(roll_thrice(after_bids(20, 14, offer="s3 s33 s10"), 4, 4, 4), "0: spend 2").view()
    assert (view.acting, view.players[0].chips, view.players[0].flock) == (1, 1, ())
    match = roll_thrice(after_bids(14, 14), 4, 4, 4)
    assert match.legal_moves() == ["concede", "spend 2"]
    assert tell(match, "0: spend 2").view().taking == "won"


def test_w14_an_empty_offer_ends_the_round_and_leftovers_are_discarded():
    view = win(after_bids(20, 14), "s33 s34 s35").view()
    assert (view.round, view.players[1].chips) == (2, 2)
    assert names(fail(fail(after_bids(20, 20))).view().discards) == "s33 s34 s35"


def test_w14_the_last_player_may_take_the_rest():
    view = fail(after_bids(20, 14, last_player="takes_rest")).view()
    assert (view.to_move, view.taking, view.to_take, view.total) == (1, "rest", 3, None)


def test_w15_the_game_ends_after_the_round_that_empties_the_pile():
    match = after_bids(20, 14, offer="s1 s2 s3", deck=small_deck(3, bone=1, marked=[1]))
    assert match.view().rounds == 2
    assert win(match, "s1").view().rounds == 1 and not match.is_over
    assert tell(match, "0: take s2", "0: take s3").is_over


def points(flock="", dogs=0, bone=False, chips=0, rival_dogs=0):
    player = Player(chips, tuple(CARDS[name] for name in flock.split()), dogs, bone)
    return {line.kind: line.points for line in score_lines([player, Player(dogs=rival_dogs)], 0)}


def sheep(first, count):
    return " ".join(f"s{level}" for level in range(first, first + count))


def test_w16_chips_and_the_points_of_white_and_black_sheep():
    lines = points("s51 s24 s1", dogs=1, chips=3)
    assert (lines["chips"], lines["white"], lines["black"]) == (3, 8, -5)


def test_w17_3_7_0_sheep_count_in_threes():
    assert [points(sheep(17, n))["3-7-0"] for n in range(8)] == [0, 3, 14, 0, 3, 14, 0, 3]


def test_w18_0_0_7_sheep_score_for_full_groups():
    assert [points(sheep(10, n))["0-0-7"] for n in range(8)] == [0, 0, 0, 21, 21, 21, 42, 42]


def test_w19_no_dog_loses_the_two_poorest_white_sheep():
    assert points("s51 s24 s33 s1 s17")["no_dog"] == -4
    assert points("s51 s1")["no_dog"] == -7
    assert points("s51 s24", dogs=1)["no_dog"] == 0


def test_w20_one_dog_scores_9_and_the_largest_packs_lose_5():
    assert [points(dogs=n, rival_dogs=3)["dogs"] for n in range(5)] == [0, 9, 0, -5, -5]
    assert [points(dogs=n)["dogs"] for n in range(3)] == [0, 9, -5]


def test_w21_the_bone_scores_4_a_dog():
    assert [points(dogs=n, bone=True)["bone"] for n in range(3)] == [0, 4, 8]
    assert points(dogs=2)["bone"] == 0


def test_w22_the_highest_score_wins_and_equals_share():
    assert win(after_bids(14, 20, rounds=1), "s33 s34 s35").winners() == [1]
    assert fail(fail(after_bids(20, 20, rounds=1))).winners() == [0, 1]
