from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.games.volle_wolle import bid_odds
from sheepwidgets.games.volle_wolle.odds import bid_table, choice_odds, roll_odds
from tests.games.volle_wolle.stories import after_bids, new_match, play_bids, roll_thrice, tell


def cards_then_success(by_roll):
    return 3 * by_roll[0] + 2 * by_roll[1] + by_roll[2], sum(by_roll)


def brute_force(bid, bonus, chips, dice, aim=cards_then_success):
    """Every roll and every choice, spending or not, straight from W8 to W11."""

    @cache
    def attempt(loose, aside):
        now = tuple(int(roll == 3 - len(loose)) for roll in range(3))
        results = []
        for faces in product(*(range(1, die + 1) for die in loose)):
            lack = bid - (aside + sum(faces) + bonus)
            choices = [now] if lack <= chips else [(0, 0, 0)]
            if lack > 0 and len(loose) > 1:
                choices += [attempt(loose[:n] + loose[n + 1 :], aside + f) for n, f in enumerate(faces)]
            results.append(max(choices, key=aim))
        return tuple(Fraction(sum(column), len(results)) for column in zip(*results, strict=True))

    return attempt(tuple(dice), 0)


def test_the_figures_of_a_bid_of_20():
    odds = bid_odds(20)
    assert odds.by_roll[0] == Fraction(55, 192)
    assert odds.success == Fraction(41385113, 55296000) == sum(brute_force(20, 0, 0, (8, 10, 12), aim=sum))
    assert odds.cards == Fraction(89339273, 55296000)
    assert [round(100 * float(p), 1) for p in (*odds.by_roll, 1 - odds.success)] == [28.6, 29.4, 16.8, 25.2]


@pytest.mark.parametrize(
    ("bid", "bonus", "chips", "dice"),
    [
        *((bid, 0, 0, (8, 10, 12)) for bid in (14, 17, 20, 23, 26)),
        (26, -3, 0, (8, 10, 12)),
        (22, 3, 2, (12, 8, 10)),
        (14, 3, 20, (8, 10, 12)),
        *((bid, -1, 3, (4, 6, 7)) for bid in range(14, 22)),
        (19, 1, 1, (2, 3, 20)),
    ],
)
def test_the_odds_agree_with_brute_force(bid, bonus, chips, dice):
    odds = bid_odds(bid, bonus=bonus, chips=chips, dice=dice)
    assert odds.by_roll == brute_force(bid, bonus, chips, dice)
    assert (odds.cards, odds.success) == cards_then_success(odds.by_roll)


def test_mean_cards_against_rivals_at_17_and_19():
    def chances(bid):
        odds = bid_odds(bid)
        return zip((3, 2, 1, 0), (*odds.by_roll, 1 - odds.success), strict=True)

    def mean_cards(bid):
        mean = 0
        for *ahead, (won, chance) in product(*(chances(b) for b in (19, 17) if b > bid), chances(bid)):
            left = 4
            for taken, theirs in ahead:
                left, chance = max(left - taken, 0), chance * theirs  # noqa: PLW2901
            mean += chance * min(won, left)
        return round(float(mean), 3)

    assert [mean_cards(bid) for bid in (14, 20, 26)] == [0.524, 1.616, 0.356]


def test_keeping_the_highest_is_not_always_best():
    """With two chips, a bid of 22 needs 20 from the dice."""
    match = tell(after_bids(22, 14), "chance: roll d8=7 d10=3 d12=8")
    odds = choice_odds(match.view())
    assert (odds["keep d8"].success, odds["keep d12"].success) == (Fraction(103, 144), Fraction(39, 64))
    assert sw.P(match.odds(1)["keep d8 success"]) == Fraction(103, 144)
    assert sw.E(match.odds(1)["keep d8 total"]) == 19
    assert roll_odds(tell(match, "0: keep d8").view()) == odds["keep d8"]
    assert sw.P(match.odds()["roll success"]) == Fraction(36, 120)


def test_26_plus_first_pays_its_chip():
    assert bid_odds("26+", chips=3) == bid_odds(26, chips=2)
    match = play_bids(new_match(), "s1 s2 s3")
    table = bid_table(match.view(0))
    assert table == {move: bid_odds(move[4:], chips=2) for move in match.legal_moves()}
    assert roll_odds(tell(match, "0: bid 26+", "1: bid 14").view()) == table["bid 26+"]


def test_spending_and_conceding_are_certain():
    odds = choice_odds(roll_thrice(after_bids(15, 14), 4, 4, 5).view())
    assert {move: each.by_roll for move, each in odds.items()} == {
        "concede": (0, 0, 0),
        "spend 1": (0, 0, 0),
        "spend 2": (0, 0, 1),
    }


def test_every_move_after_a_miss_has_odds_and_no_other():
    match, bot, misses = sw.Match("volle-wolle", 4, seed=2), sw.bot("volle-wolle", "random"), 0
    while not match.is_over:
        view = match.view(match.to_move)
        misses += view.phase == "decide"
        assert set(choice_odds(view)) == set(match.legal_moves() if view.phase == "decide" else ())
        match.play(bot(view, match.legal_moves()))
    assert misses > 20 and match.odds() == {}


def test_the_open_questions_while_bidding():
    odds = play_bids(new_match(), "s1 s2 dog").odds(0)
    assert sw.P(odds["roll total"] >= 20) == Fraction(55, 192)
    assert sw.E(odds["bid 22 cards"]) == Fraction(89339273, 55296000)
    assert sw.P(odds["next card kind"] == "dog") == Fraction(7, 57)
    assert sw.P(odds["next card kind"] == "black", given=odds["next card black"]) == Fraction(1, 2)
    for other in (odds["bid 21 success"], odds["roll total"] >= 20):
        with pytest.raises(ValueError, match="not independent"):
            sw.P(odds["bid 20 success"] & other)


@pytest.mark.parametrize(
    ("bid", "given", "message"),
    [
        *((bid, {}, "14 to 26") for bid in (13, 27, 20.0, True, None, "high")),
        ("26+", {}, "costs a chip"),
        (20, {"chips": -1}, "chips must"),
        (20, {"bonus": 0.5}, "bonus must"),
        (20, {"dice": (6, 6, 6)}, "three different"),
    ],
)
def test_wrong_input_says_what_is_allowed(bid, given, message):
    with pytest.raises((ValueError, TypeError), match=message):
        bid_odds(bid, **given)
