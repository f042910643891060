import sheepwidgets as sw
from tests.games.volle_wolle.stories import HIGH, after_bids, new_match, play_bids, roll_thrice, tell


def advice(match):
    return sw.bot("volle-wolle", "steady")(match.view(match.to_move), match.legal_moves())


def test_steady_beats_random():
    wins = 0
    for seed in range(40):
        match = sw.Match("volle-wolle", 2, seed=seed)
        while not match.is_over:
            bot = sw.bot("volle-wolle", "steady" if match.to_move == seed % 2 else "random")
            match.play(bot(match.view(match.to_move), match.legal_moves()))
        wins += match.winners() == [seed % 2]
    assert wins >= 30


def test_steady_bids_higher_at_a_fuller_table():
    two, six = play_bids(new_match(2), "s43 s44 s45"), play_bids(new_match(6), "s43 s44 s45 s3 s4 s5 s6")
    assert advice(two) < advice(six)


def test_steady_keeps_by_the_odds_not_the_highest_face():
    match = tell(after_bids(22, 14), "chance: roll d8=7 d10=3 d12=8")
    assert advice(match) == "keep d8"


def test_steady_spends_only_when_it_pays():
    assert advice(roll_thrice(after_bids(17, 14, offer="s50 s3 s4"))) == "spend 2"
    assert advice(roll_thrice(after_bids(17, 14, offer="s24 s3 s4"))) == "concede"
    assert advice(roll_thrice(after_bids(20, 14, offer="s50 s3 s4"), 4, 4, 5)) == "spend 1"
    assert advice(roll_thrice(after_bids(20, 14), 4, 4, 5)) == "concede"


def test_steady_takes_the_best_cards_and_leaves_the_best_bonus_on_top():
    match, taken = tell(after_bids(20, 14, 14, offer="s38 s51 s3 dog"), HIGH), []
    while match.to_move == 0:
        taken.append(advice(match))
        match.play(taken[-1])
    assert taken == ["take dog", "take s51", "take s38"]
