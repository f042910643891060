"""Bids at the same time, moves out of turn, and taking a move back, with a phone for each seat."""

import json
from concurrent.futures import Future
from itertools import permutations

import pytest

import sheepwidgets as sw
from sheepwidgets.core.apart import LONGEST_MOMENT
from sheepwidgets.core.seats import Seat
from sheepwidgets.core.turns import next_bot_move
from sheepwidgets.screens.seat.pacing import seconds_before_a_bot
from tests.screens.seat.party import Device, Party
from tests.screens.table.test_shared_screen import after_the_deal

THREE = ["Pupil 1", "Pupil 2", "Pupil 3"]


def bidding(players=THREE):
    return Party(sw.Match("volle-wolle", players, seed=1)).settle()


def with_a_wolf():
    """Pupil 1 is to move, and Pupil 2 can lay a wolf or a hunter."""
    match = sw.Match("wooly-bully", THREE[:2], seed=2)
    while match.to_move != 0 or not any(move.startswith("place") for move in match.legal_moves(1)):
        match.play(match.legal_moves()[0])
    return Party(match).settle()


def laying(party, seat):
    return next(move for move in party.live.moves(seat) if move.startswith("place"))


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_bids_in_any_order_give_the_same_saved_game(order):
    party, model = bidding(), sw.Match("volle-wolle", THREE, seed=1)
    sent = {seat: party[seat].message("table", "move", f"bid {18 + seat}") for seat in order}
    for seat in order:
        assert f"bid {18 + seat}" in party[seat].moves()
        party[seat].feed.receive(sent[seat])
        assert not party[seat].moves()
    for seat in range(3):
        model.play(f"bid {18 + seat}")
    assert party.match.as_text() == model.as_text()


def test_a_bots_bid_leaves_yours_fresh_and_a_second_tap_does_nothing():
    party = Party(sw.Match("volle-wolle", [sw.bot("volle-wolle"), *THREE[:2]], seed=1))
    first, second = (party[2].message("table", "move", f"bid {goal}") for goal in (17, 19))
    party.live.bot_chose(party.match.position, next_bot_move(party.match.setup, party.match.position))
    assert party[2].moves() and party[2].frame["wait"] is None
    party[2].feed.receive(first)
    party[2].press("undo")
    party[2].feed.receive(second)
    assert party.live.sealed == {}
    party[2].tap("move", "bid 21")
    assert party.live.sealed == {2: "bid 21"} and "Waiting for Pupil 1." in party[2].text()


def test_a_held_bid_comes_back_after_a_restart_and_waits_for_a_bot(tmp_path):
    party = bidding([THREE[0], sw.bot("volle-wolle"), THREE[2]])
    party[2].tap("move", "bid 26+")
    party.match.save(tmp_path / "game.json")
    again = Party(sw.load(tmp_path / "game.json"))
    again.live.restore(json.loads(json.dumps(party.live.sealed)))
    assert again.live.awaited == [0] and not again[2].moves()
    again[0].tap("move", "bid 15")
    again.settle()
    assert [str(event) for event in again.match.history if event.who in (0, 2)][:2] == [
        "0: bid 15",
        "2: bid 26+",
    ]


def test_a_bot_takes_a_seat_and_gives_it_back():
    party = bidding()
    party[1].tap("move", "bid 26")
    party[2].tap("move", "bid 14")
    party[0].press("stepper")
    party.live.reseat(0, Seat("Pupil 1", sw.bot("volle-wolle")))
    assert party[0].screen.guest is None and not party[0].moves()
    party[0].tap("move", "bid 20")
    party.settle()
    assert party.match.view().order[0] == 1
    party.live.reseat(0, Seat("Pupil 1"))
    assert party[0].screen.sight().seat == 0


def test_advance_never_moves_a_bot_and_a_late_answer_is_dropped():
    party = Party(sw.Match("volle-wolle", [sw.bot("volle-wolle"), "Pupil 1"], seed=1))
    start = party.match.position
    party[1].tap("advance")
    assert party.match.position is start
    event = next_bot_move(party.match.setup, start)
    for _ in range(2):
        party.live.bot_chose(start, event)
    assert party.match.position.parent is start


def test_a_move_goes_back_only_when_all_agree():
    party = bidding()
    start = party.match.position
    for seat in range(3):
        party[seat].tap("move", f"bid {24 + seat}")
    rolled = party.settle().match.position
    party[0].press("undo")
    assert "may have seen a roll" in party[1].text() and not party[None].buttons("agree")
    for seat in (0, None, 1, 1):
        party[seat].tap(f"agree {party[1].screen.plea_name}", "on")
    late = party[2].buttons("agree")[0]["data-act"]
    party[2].press("agree", "off")
    assert party.match.position is rolled and "the move stands" in party[0].text()
    assert not party[0].buttons("undo"), "Nobody is asked twice for the same move."
    party[1].press("undo")
    party[0].press("agree", "on")
    party[2].tap(late, "on")
    assert party.match.position is rolled
    party[2].press("agree", "on")
    assert party.match.position is start and party.live.awaited == [0, 1, 2]


def test_alone_with_bots_nothing_that_was_seen_is_taken_back():
    party = bidding(["Pupil 1", sw.bot("volle-wolle")])
    party[0].tap("move", "bid 26")
    rolled = party.settle().match.position
    party[0].tap("undo", party.live.decisions)
    assert party.match.position is rolled and not party[0].buttons("undo")


def test_a_wolf_out_of_turn_leaves_the_movers_choice_fresh():
    party = with_a_wolf()
    chosen = {move: party[0].message("table", "move", move) for move in party.live.moves(0)}
    party[1].tap("move", wolf := laying(party, 1))
    assert f"1: {wolf}" in map(str, party.match.history)
    assert party[0].frame["wait"] is None and party[0].having("table", "data-ways")
    move = next(move for move in party.live.moves(0) if move in chosen)
    party[0].feed.receive(chosen[move])
    assert f"0: {move}" in map(str, party.match.history)


def test_the_next_person_gives_way_before_moving():
    party = Party(after_the_deal("yellow", (30, 31, 32, 33)))
    party[0].tap("move", laying(party, 0))
    laid = party.match.position
    assert party[1].frame["wait"] == 2000 and "You are next" in party[1].text()
    party[1].tap("move", laying(party, 1))
    assert party.match.position is laid
    party[1].tap("advance")
    party[1].tap("move", laying(party, 1))
    assert party.match.position is not laid


def test_a_wolf_in_hand_stays_playable_when_the_turn_comes():
    party = with_a_wolf()
    wolf = laying(party, 1)
    sent = party[1].message("table", "move", wolf)
    elsewhere = [move for move in party.live.moves(0) if move[0] == "p" and wolf.split()[2] not in move]
    party[0].tap("move", elsewhere[0])
    assert party[1].screen.gives_way and wolf in party[1].screen.sight().moves
    party[1].feed.receive(sent)
    assert f"1: {wolf}" in map(str, party.match.history)


def test_a_phone_calls_its_own_person_you():
    party = bidding()
    assert "Your bid" in party[2].text() and "Waiting for Pupil 1, Pupil 2 and Pupil 3" in party[None].text()


def test_anyone_may_have_one_moment_in_a_turn_and_it_runs_out():
    party = Party(after_the_deal("yellow", (30, 31, 32, 33)))
    start = party.match.position
    party[1].press("moment")
    party[0].tap("move", laying(party, 0))
    party[None].tap("advance")
    assert party.match.position is start and "Someone has asked" in party[None].text()
    party.now += LONGEST_MOMENT
    party[None].tap("advance")
    party[1].tap("moment", "on")
    assert not party.live.is_held and not party[1].buttons("moment")
    party[0].tap("move", laying(party, 0))
    assert party.match.position is not start


def test_the_bots_wait_as_long_whoever_holds_a_wolf():
    parties = with_a_wolf(), Party(after_the_deal("yellow", (30, 31, 32, 33)))
    for party in parties:
        party.live.reseat(0, Seat(bot=sw.bot("wooly-bully")))
        assert party.live.bots_may_act and seconds_before_a_bot(party.live) == 3
        party[1].press("moment")
        assert not party.live.bots_may_act


def test_a_hint_is_worked_out_aside_once_and_dropped_if_it_comes_late():
    party, jobs = bidding(), []
    phone = Device(party.live, 2, aside=lambda *job: jobs.append(job))

    def finish():
        (work, then), future = jobs.pop(), Future()
        future.set_result(work())
        then(future)

    for _ in range(2):
        phone.press("hint")
    assert len(jobs) == 1 and phone.frame["hinted"] is None
    finish()
    assert phone.frame["hinted"] in party.live.moves(2)
    phone.press("hint")
    phone.tap("move", "bid 20")
    finish()
    assert phone.frame["hinted"] is None
