import pytest

import sheepwidgets as sw
from sheepwidgets.games.volle_wolle.refusals import WORDS
from sheepwidgets.words import Voice
from tests.games.volle_wolle.stories import after_bids, new_match

STORY = [
    *("chance: deal s3", "chance: deal s33", "chance: deal s10", "0: bid 15", "1: bid 14"),
    *("chance: roll d8=4 d10=1 d12=9", "0: keep d8", "chance: roll d10=4 d12=1", "0: keep d10"),
    *("chance: roll d12=4", "0: concede"),
]


@pytest.mark.parametrize(
    ("told", "event", "message"),
    [
        (0, "chance: roll d8=1", r"turned up.*W5.*deal s1"),
        (0, "chance: deal s99", r"no card 's99'.*W5.*deal s1"),
        (1, "chance: deal s3", r"already in the offer.*W5"),
        (3, "0: bid 13", r"W6.*14 to 26, or 26\+"),
        (3, "0: take s3", r"time to bid \(W6"),
        (5, "chance: roll d8=9 d10=1 d12=1", r"W1.*1 to 8"),
        (5, "chance: roll d8=1 d8=1 d12=1", r"the d8, the d10 and the d12 \(W8"),
        (6, "0: keep d6", r"W9.*keep d8"),
        (6, "0: spend 2", r"exactly.*1 chip \(W10.*spend 1"),
        (6, "0: concede", r"third roll \(W13.*keep d8"),
        (6, "0: take s3", r"14 misses your bid of 15.*W9"),
        (7, "chance: roll d8=4 d10=1 d12=1", r"d8 is set aside.*W9.*roll d10=1 d12=1"),
        (8, "0: keep d8", r"already.*W9.*keep d10"),
        (8, "0: spend 6", r"lack 6, and have 2 chips \(W10"),
        (10, "0: keep d12", r"no roll after the third.*concede"),
        (10, "0: spend 1", r"3 chips.*W10.*2 to reach 14 \(W13.*spend 2"),
        (10, "0: pass", r"last roll \(W13.*concede"),
        (11, "0: take s33", r"only the black.*W13.*take s3"),
        (11, "0: take dog", r"no card 'dog'.*take s10"),
        (11, "0: stop", r"still take 2 cards \(W13"),
    ],
)
def test_a_refusal_names_the_rule_and_what_would_work(told, event, message):
    match = new_match()
    for step in STORY[:told]:
        match.apply(step)
    with pytest.raises(sw.IllegalMove, match=message) as refused:
        match.apply(event)
    french = Voice("fr").say(refused.value.reason)
    assert french != str(refused.value) and "(W" in french and "{" not in french
    assert len(match.history) == told


def test_a_move_out_of_turn_is_not_told_the_movers_choices():
    match = after_bids(26, 14)
    match.apply("chance: roll d8=1 d10=1 d12=1")
    with pytest.raises(sw.IllegalMove) as refused:
        match.apply("1: keep d8")
    assert "keep d10" not in str(refused.value)


def test_both_languages_have_every_message():
    assert WORDS.messages("en").keys() == WORDS.messages("fr").keys()
