"""What a review says is true, and tells two moves apart."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.analysis.records import stands_out
from sheepwidgets.analysis.screens.amounts import verdict
from sheepwidgets.core.registry import part_of
from sheepwidgets.games.volle_wolle.expected_cards import before_rolling
from sheepwidgets.words import Voice
from tests.analysis.short_games import played
from tests.games.test_presenters import check_frame
from tests.screens.stepper.stepping import do
from tests.screens.table.page import elements, offered, text

GAMES = ["volle-wolle", "wooly-bully", "dogs-life"]


@cache
def reviewed(game, seed):
    return sw.Review(played(game, seed), wait=True)._screen


def parts(screen, look):
    return [part for part in elements(screen.frame()["scene"]) if look in part[1].get("class", "").split()]


def tips(screen):
    return {
        int(p[1]["data-value"]): p[1]["data-tip"]
        for p in elements(screen.frame()["scene"])
        if p[0] == "g" and "data-value" in p[1]
    }


def after_bids(*events, bids=("20", "14"), lang="en"):
    """One round, whose end is played by the first legal moves so that it can be reviewed."""
    match = sw.Match("volle-wolle", chance="manual", options={"rounds": 1})
    for card in sorted(match.view().pile, key=lambda card: -card.points)[:3]:
        match.apply(f"chance: deal {card.name}")
    for event in (f"0: bid {bids[0]}", f"1: bid {bids[1]}", *events):
        match.apply(event)
    while not match.is_over:
        choices = list(match.outcomes()) if match.to_move == "chance" else match.legal_moves()
        match.apply(f"{match.to_move}: {choices[-1]}")
    return sw.Review(match, lang=lang, wait=True)._screen


@pytest.mark.parametrize("game", GAMES)
def test_a_mistake_and_the_better_move_never_read_alike(game):
    mistakes = 0
    for seed in range(5):
        review = reviewed(game, seed)
        for record in [each for each in review.reviewer.result() if each.mistake and each.best][:3]:
            mistakes += 1
            do(review, "moment", record.event)
            do(review, "show")
            for review.preferences.lang in ("fr", "en"):
                check_frame(review)
                [bad], [good] = parts(review, "played"), parts(review, "better")
                assert text(bad[-1]) != text(good[-1])
                assert Voice(review.preferences.lang).say(review._account.comparison(record).reason) in text(
                    review.frame()["scene"]
                )
            if record.what.startswith("place") and record.best.startswith("place"):
                assert bad[3][0] == good[3][0] == "svg" and bad[3] != good[3]
                assert "mistake" in offered(review, "key")
            do(review, "leave")
    assert mistakes >= 3


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_called_luck_or_a_mistake_for_nothing(game):
    said = [
        Voice().say(verdict(record)) for seed in range(5) for record in reviewed(game, seed).reviewer.result()
    ]
    sizes = [
        found for each in said if (found := re.search(r"(?:worth|costing) \D*([\d.]+)(?: ± ([\d.]+))?", each))
    ]
    assert len(sizes) > 20 and all(float(size[1]) > float(size[2] or 0) for size in sizes)


def test_a_cost_that_is_written_as_its_error_does_not_stand_out():
    assert not stands_out(0.004, 0, "cards") and stands_out(0.006, 0, "cards")
    assert not stands_out(1.83, 1.79, "points") and stands_out(-1.9, 1.8, "points")


@pytest.mark.parametrize(
    ("lang", "said"),
    [("en", r"2 short of 22\. But .* 2 chips.*Good luck"), ("fr", r"manque 2.*2 jetons.*chance")],
)
def test_a_short_roll_that_is_good_luck_names_the_chips(lang, said):
    review = after_bids("chance: roll d8=6 d10=6 d12=8", "0: spend 2", bids=("22", "14"), lang=lang)
    assert re.search(said, tips(review)[6])
    do(review, "moment", 6)
    assert re.search("2 (chips|jetons)", text(parts(review, "note")[0]))


@pytest.mark.parametrize(("bid", "need", "chip"), [("20", 18, 0), ("26+", 25, 1)])
def test_a_bid_moves_the_bidders_standing_and_nobody_elses(bid, need, chip):
    result = after_bids(bids=(bid, "14")).reviewer.result()
    first, last = result.records[3:5]
    assert first.jump == pytest.approx(result.card_worth * before_rolling((8, 10, 12), need, 3) - chip)
    assert last.standing[0] == first.standing[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_swing_in_one_line_has_no_verdict_on_another_player(game):
    others = 0
    for seed, seat in product(range(5), (1, 0)):
        review = reviewed(game, seed)
        result = review.reviewer.result()
        do(review, "seat", seat)
        for event, tip in tips(review).items():
            record = result.records[event - 1]
            if record.seat != seat and record not in result.moments:
                others += 1
                assert "standing" in tip and not re.search("sound move|luck|mistake", tip)
    assert others


def test_a_forced_move_is_not_praised():
    record = next(each for each in reviewed("dogs-life", 0).reviewer.result() if each.kind == "decision")
    assert Voice().say(verdict(replace(record, exact=True, mistake=False))) == "There was no other move."


def test_a_verdict_stays_with_its_moment():
    review = after_bids("chance: roll d8=8 d10=10 d12=12")
    do(review, "moment", 6)
    do(review, "step", 1)
    assert "Good luck" not in text(review.frame()["scene"])
    do(review, "return")
    assert "Good luck" in text(review.frame()["scene"])


def test_a_card_in_the_pound_is_nobody_elses_luck():
    judge = None
    for seed in range(8):
        for position in played("dogs-life", seed).position.path()[1:]:
            state = position.parent.state
            if state.box == "pound":
                judge = part_of(position.game, "judge")(position.game)
                luck = judge.fortune(state, position.event, None).luck
                assert luck[1 - state.turn] == 0
                assert luck[state.turn] * (-1 if position.state.dogs[state.turn].impounded else 1) >= 0
    assert judge


def test_a_game_that_is_still_on_is_refused_in_french():
    with pytest.raises(ValueError, match="partie en cours"):
        sw.Review(sw.Match("wooly-bully"), lang="fr")
