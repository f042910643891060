"""What a held control would do is drawn beforehand, exactly, and with no trace."""

from random import Random

import pytest

import sheepwidgets as sw
from sheepwidgets.core.apart import GameApart
from sheepwidgets.scene.feed import Feed
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.seat.screen import SeatScreen
from sheepwidgets.screens.stepper.screen import StepperScreen
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from tests.screens.table.page import offered, send, settle

GAMES = ["volle-wolle", "wooly-bully", "dogs-life", "pig"]


def table_of(game="pig", players=("human", "steady"), allowed=None, seats=None, **options):
    match = sw.Match(game, list(players), seed=3, **options)
    table = TableScreen(match, Preferences(), allowed or Allowed(), seats=seats)
    settle(table)
    return table


def ask(feed, sent, act, value):
    feed.receive({"id": "asked", "act": act, "value": value, "revision": feed.frame["revision"]})
    return sent.pop()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("players", "chance"),
    [(("human", "steady"), "seeded"), (("human", "human"), "seeded"), (("human", "steady"), "manual")],
)
def test_a_rehearsed_move_is_what_the_move_then_shows(game, players, chance):
    table, luck, sent, heard = table_of(game, players, chance=chance), Random(1), [], []
    feed, played = Feed(table, sent.append), 0
    table.match.on_change(heard.append)
    while played < 15 and not table.match.is_over:
        if "lift" in offered(table, "data-act"):
            send(table, "lift")
        sight = table.sight()
        move = luck.choice(sorted({*sight.moves, *sight.outcomes, *offered(table, "data-move")} - {"stop"}))
        before = table.match.as_text(), table.frame(), table.live.decisions, len(heard)
        rehearsed = ask(feed, sent, "rehearse move", move)
        assert (table.match.as_text(), table.frame(), table.live.decisions, len(heard)) == before
        assert rehearsed == {"answers": "asked", "rehearsed": ask(feed, sent, "move", move)["frame"]["scene"]}
        settle(table)
        played += 1
    assert played >= 10


def test_a_rehearsal_does_not_begin_to_keep_a_game():
    table = table_of()
    assert table.rehearse(Message("move", "roll"))
    assert not table.keeping.is_wanted


@pytest.mark.parametrize(
    "screen",
    [
        lambda: table_of(allowed=Allowed(undo=False)),
        lambda: table_of(players=("human", "human"), seats=[0]),
        lambda: SeatScreen(GameApart(sw.Match("pig", ["human", "steady"])), Preferences(), Allowed(), 0),
    ],
    ids=["no undo", "another screen", "a seat in a room"],
)
def test_nothing_is_shown_beforehand_that_undo_could_not_show(screen):
    table, sent = screen(), []
    assert "roll" in offered(table, "data-move")
    assert ask(Feed(table, sent.append), sent, "rehearse move", "roll") == {"answers": "asked"}


@pytest.mark.parametrize(("act", "value"), [("move", "fly"), ("new", "0"), ("save", ""), ("", "")])
def test_what_cannot_be_rehearsed_is_answered_and_changes_nothing(act, value):
    table, sent = table_of(), []
    before = table.frame()
    assert ask(Feed(table, sent.append), sent, f"rehearse {act}", value) == {"answers": "asked"}
    assert table.frame() == before


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_rehearsed_step_is_what_the_step_then_shows(is_guest):
    table, sent = table_of("volle-wolle", ("steady", "steady")), []
    stepper = StepperScreen(table.match, Preferences(), Allowed(), None)
    table.show_guest(stepper)
    feed = Feed(table if is_guest else stepper, sent.append)
    for act, value in [("step", "1"), ("go", "60"), ("step", "-1"), ("go", "0")]:
        before = stepper.cursor.index, stepper.match.history
        rehearsed = ask(feed, sent, f"rehearse {act}", value)["rehearsed"]
        assert (stepper.cursor.index, stepper.match.history) == before
        assert rehearsed == ask(feed, sent, act, value)["frame"]["scene"]
