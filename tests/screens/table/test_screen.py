import pytest

import sheepwidgets as sw
from sheepwidgets.games.pig import Pig
from sheepwidgets.scene.feed import Feed
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from tests.screens.table.page import offered, send, settle, text

STEADY = sw.bot("volle-wolle")


def sit(players=("", STEADY, STEADY), game="volle-wolle", chance="seeded", **allowed):
    return TableScreen(sw.Match(game, players, seed=7, chance=chance), Preferences("en"), Allowed(**allowed))


def words(table):
    return text(table.frame()["scene"])


def test_a_curtain_comes_before_each_secret():
    table = sit(["Team A", "Team B"])
    for seat, name in enumerate(["Team A", "Team B"]):
        assert f"Pass the screen to {name}" in words(table)
        assert table.sitting.eyes.seat is None and not offered(table, "data-move")
        send(table, "move", "bid 20")
        assert table.match.to_move == seat and "not your move" in words(table)
        send(table, "lift")
        assert table.sitting.eyes.seat == seat
        send(table, "move", "bid 20")
    assert table.sitting.eyes.curtain is None


def test_the_next_person_sees_the_same_whatever_was_bid():
    def shown_after(bid):
        table = sit(["Team A", "Team B"])
        send(table, "lift")
        send(table, "move", bid)
        curtain = table.frame()
        send(table, "lift")
        return curtain, table.frame(), table.picture()

    assert shown_after("bid 15") == shown_after("bid 22")


@pytest.mark.parametrize(("act", "value"), [("move", "roll"), ("advance", ""), ("undo", "2")])
def test_a_doubled_message_acts_once(act, value):
    table = sit(["Team A", "Team B"], "pig")
    send(table, "move", "roll")
    settle(table)
    send(table, "move", "roll")
    if act == "move":
        settle(table)
    before, message = table.frame(), {"act": act, "value": value, "revision": table.revision}
    table.receive(message)
    once = table.frame(), table.match.history
    table.receive(message)
    assert (table.frame(), table.match.history) == once
    assert once[0] != before


def test_a_needless_step_does_not_make_the_persons_move_stale():
    table = sit()
    before = table.frame()
    send(table, "advance")
    assert table.frame() == before


@pytest.mark.parametrize(
    "message",
    [
        *[None, [], "move", {}, {"act": 1, "value": ""}, {"act": "move", "value": 20, "revision": 1}],
        *[{"act": act, "value": "x"} for act in ("dance", "lang", "pace", "notation", "odds")],
    ],
)
def test_a_malformed_message_is_answered_and_stops_nothing(message):
    table = sit()
    send(table, "move", "bid 20")
    history = table.match.history
    Feed(table, lambda news: None).receive(message)
    assert "not understood" in words(table)
    assert table.match.history == history and table.frame()["wait"] is not None


def test_pace_pause_and_skip():
    slow, skipping = sit(), sit()
    for table in slow, skipping:
        send(table, "move", "bid 14")
    normal = slow.frame()["wait"]
    send(slow, "pace", "slow")
    assert slow.frame()["wait"] > normal > 0
    send(slow, "paused", "on")
    assert slow.frame()["wait"] is None
    send(slow, "paused", "off")
    send(skipping, "skip")
    assert skipping.frame()["wait"] == 0
    assert settle(skipping) < settle(slow)
    assert skipping.match.history == slow.match.history and slow.match.to_move == 0


def test_undo_goes_back_to_the_persons_decision():
    table = sit()
    start = table.match.history
    send(table, "move", "bid 20")
    settle(table)
    send(table, "undo", table.live.decisions)
    assert table.match.history == start and table.frame()["wait"] is None


def test_the_teachers_switches_are_enforced():
    assert {"undo", "hint", "odds"} <= offered(sit(), "data-act") and "%" in words(sit())
    table = sit(odds=False, hints=False, undo=False)
    send(table, "odds", "on")
    send(table, "hint")
    assert not {"undo", "hint", "odds"} & offered(table, "data-act")
    assert table.notice is None and "%" not in words(table) + table.picture()
    send(table, "move", "bid 20")
    send(table, "undo", table.live.decisions)
    assert str(table.match.history[-1]) == "0: bid 20"


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: "bid 99", "bid 99"),
        (lambda *_: None, "must return"),
    ],
)
def test_a_broken_bot_halts_the_table_until_a_stand_in_moves(bot, said):
    table = sit([bot, ""])
    start = table.match.history
    for _retry in range(2):
        send(table, "dismiss")
        assert settle(table) == 1
        assert said in words(table) and table.match.history == start
    send(table, "stand_in")
    assert table.match.to_move == 1 and table.notice is None


def test_a_stand_in_also_gets_past_a_bot_that_breaks_out_of_turn():
    class Heckled(Pig):
        def moves_out_of_turn(self, state, seat):
            return ["hold"] if state.turn == 0 else []

    table = sit(["", lambda *_: 1 / 0], Heckled)
    settle(table)
    send(table, "stand_in")
    assert [str(event) for event in table.match.history] == ["1: hold"]


def test_a_callback_that_raises_is_shown_and_the_move_is_kept():
    table = sit()
    table.match.on_change(lambda match: 1 / 0)
    send(table, "move", "bid 20")
    assert "ZeroDivisionError" in words(table) and table.frame()["wait"] is None
    assert str(table.sitting.shown.event) == "0: bid 20"
    send(table, "dismiss")
    assert table.frame()["wait"] is not None


def test_a_new_game_asks_first_and_keeps_seats_and_callbacks():
    table, heard = sit(), []
    old = table.match
    send(table, "move", "bid 20")
    old.on_change(heard.append)
    send(table, "new", table.live.decisions)
    assert table.match is old
    send(table, "leave_game", table.live.decisions)
    send(table, "move", "bid 20")
    assert heard == [table.match] != [old] and table.match.setup.seats == old.setup.seats


def test_save_then_open_at_another_table():
    table, other = sit(), sit(["", ""], "pig")
    table.live.play_at_once("bid 20", None)
    saved, pig = send(table, "save")["download"]["text"].encode(), other.match
    send(other, "open", "cut.json", saved[:99])
    assert other.match is pig and "cut.json cannot be opened" in words(other)
    send(other, "open", "game.json", saved)
    assert words(other) == words(table)


def test_play_from_python_brings_the_bots_replies_and_one_redraw():
    table, paced, redraws = sit(), sit(), []
    table.changed = lambda: redraws.append(table.match.history)
    table.live.play_at_once("bid 20", None)
    send(paced, "move", "bid 20")
    settle(paced)
    assert redraws == [paced.match.history]
    with pytest.raises(sw.IllegalMove):
        table.live.play_at_once("dance", None)
    table.match.undo()
    assert table.sitting.shown is table.match.position and redraws[-1] == table.match.history


def test_play_from_python_enters_outcomes():
    table = sit(["", ""], "pig", "manual")
    for move in ["roll", "die 4", "roll", "chance: die 5", "hold"]:
        table.live.play_at_once(move, None)
    assert table.match.scores() == [9, 0]


@pytest.mark.parametrize("shared", ["the match", "the stepper's match"])
def test_a_new_game_moves_every_table_and_leaves_a_stepper_with_the_old_one(shared):
    match = sw.Match("pig", ["", ""], seed=7)
    stepper = sw.Stepper(match)
    old = match if shared == "the match" else stepper.match
    table, other = (TableScreen(old, Preferences("en"), Allowed()) for _ in range(2))
    before = stepper._frame
    send(table, "new", table.live.decisions)
    send(table, "move", "roll")
    assert table.match.history and other.match is table.match and stepper._frame == before
    old.play("roll")
    assert stepper._frame != before
