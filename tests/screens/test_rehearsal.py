"""What a control would do is drawn beforehand, exactly, and with no trace."""

from dataclasses import replace
from random import Random

import pytest

import sheepwidgets as sw
from sheepwidgets.core.apart import GameApart
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck
from sheepwidgets.scene.feed import Feed
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.page import FixedPage
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.seat.screen import SeatScreen
from sheepwidgets.screens.stepper.screen import StepperScreen
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from tests.games.shelf import SHELF
from tests.room.phones import Seated
from tests.screens.seat.test_nothing_leaks import SEED, SHORT
from tests.screens.table.page import offered, send, settle

GAMES = ["volle-wolle", "wooly-bully", "dogs-life", "pig"]


def table_of(game="pig", people=1):
    players = ["Pupil 1", "Pupil 2"][:people] + [sw.bot(game, seed=1)] * (2 - people)
    table = TableScreen(sw.Match(game, players, seed=3), Preferences(), Allowed())
    settle(table)
    return table


def ask(feed, sent, act, value):
    feed.receive({"id": "asked", "act": act, "value": value, "revision": feed.frame["revision"]})
    return sent.pop()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("people", [1, 2])
def test_a_rehearsed_move_is_what_the_move_then_shows(game, people):
    table, luck, sent, heard = table_of(game, people), Random(1), [], []
    feed, rehearsals = Feed(table, sent.append), 0
    table.match.on_change(heard.append)
    for _ in range(15):
        if "lift" in offered(table, "data-act"):
            send(table, "lift")
        move = luck.choice(sorted({*table.sight().moves, *offered(table, "data-move")} - {"stop"}))
        before = table.match.as_text(), table.frame(), table.live.decisions, len(heard)
        rehearsed = ask(feed, sent, "rehearse move", move).get("rehearsed")
        assert (table.match.as_text(), table.frame(), table.live.decisions, len(heard)) == before
        assert rehearsed in (None, ask(feed, sent, "move", move)["frame"]["scene"])
        rehearsals += rehearsed is not None
        settle(table)
    assert rehearsals >= 8


@pytest.mark.parametrize("game", SHORT)
def test_a_rehearsal_is_the_same_whatever_is_hidden_and_whatever_luck_is_to_come(game):
    def rehearsals(state, seed):
        players = ["Pupil 1" if seat == position.to_move else bot for seat in range(3)]
        setup = replace(match.setup, seed=seed).reseated(players)
        table = TableScreen(sw.Match.at(setup, Position(match.rules, state)), Preferences(), Allowed())
        return [table.rehearse(Message("move", move)) for move in moves]

    match, bot = sw.Match(game, 3, seed=SEED, options=SHORT[game]), sw.bot(game, seed=1)
    is_shown = set()
    while not match.is_over:
        position, legal = match.position, match.legal_moves()
        moves = sorted({*legal[:1], *(move for move in legal if move.startswith(("pick", "stop", "pass")))})
        disguised = SHELF[game].disguise(position.state, position.to_move, Luck(position.depth))
        if disguised != position.state:
            ours = rehearsals(position.state, 1)
            assert ours == rehearsals(disguised, 2), moves
            is_shown |= {scene is not None for scene in ours}
        drops = [move for move in legal if move == "fetch" or move.startswith("drop paper")]
        match.play(drops[0] if drops else bot(match.view(match.to_move), legal))
    assert is_shown == ({False} if game == "volle-wolle" else {False, True})


def test_a_rehearsal_does_not_begin_to_keep_a_game():
    table = table_of()
    assert table.rehearse(Message("move", "roll"))
    assert not table.keeping.is_wanted


def test_a_page_in_a_room_rehearses_nothing():
    live = GameApart(sw.Match("pig", ["Pupil 1", "Pupil 2"]))
    phone = Seated(FixedPage({"seat": SeatScreen(live, Preferences(), Allowed(), 0), "own": table_of()}))
    for block, frame in phone.frames.items():
        assert frame["rehearses"] == []
        assert set(phone.send(block, "rehearse move", "roll")) == {"to", "answers"}
    assert len(phone.frames) == 2


@pytest.mark.parametrize(("act", "value"), [("move", "fly"), ("new", "0"), ("save", ""), ("", "")])
def test_what_cannot_be_rehearsed_is_answered_and_changes_nothing(act, value):
    table, sent = table_of(), []
    before = table.frame()
    assert ask(Feed(table, sent.append), sent, f"rehearse {act}", value) == {"answers": "asked"}
    assert table.frame() == before


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_rehearsed_step_is_what_the_step_then_shows(is_guest):
    table, sent = table_of("volle-wolle", people=0), []
    stepper = StepperScreen(table.match, Preferences(), Allowed(), None)
    table.show_guest(stepper)
    feed = Feed(table if is_guest else stepper, sent.append)
    for act, value in [("step", "1"), ("go", "60"), ("step", "-1"), ("go", "0")]:
        before = stepper.cursor.index, stepper.match.history
        rehearsed = ask(feed, sent, f"rehearse {act}", value)["rehearsed"]
        assert (stepper.cursor.index, stepper.match.history) == before
        assert rehearsed == ask(feed, sent, act, value)["frame"]["scene"]
