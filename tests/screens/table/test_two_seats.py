"""Two tables on one game, each with one person's seat, and a bot in the third."""

import json
import re

import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.widgets.table import GUESTS, Table
from tests.games.shelf import SHELF
from tests.screens.table.page import elements
from tests.screens.table.test_shared_screen import TWINS
from tests.sturdiness.wire import Wire

SHORT = {
    "volle-wolle": {"rounds": 2},
    "wooly-bully": {"tiles": "short"},
    "dogs-life": {"bones": 1, "rounds": 5},
}


def seated(match):
    screens = [TableScreen(match, Preferences(), Allowed(), seats=[seat], guests=GUESTS) for seat in (0, 1)]
    for screen in screens:
        screen.settings.odds = False
    return screens


def acts(wire):
    parts = [part[1] for part in elements(wire.frame["scene"])]
    return {part.get("data-act") for part in parts if part.get("aria-disabled") != "true"}


def is_blind_to_secrets(game, screen, seat):
    """Its frame is the same when all that is hidden from its seat is drawn again."""
    frame, shown, state = screen.frame(), screen.shown, screen.shown.state
    shown.state = SHELF[game].disguise(state, seat, Luck(1))
    try:
        return screen.frame() == frame, shown.state != state
    finally:
        shown.state = state


@pytest.mark.parametrize("game", SHORT)
def test_two_tables_play_one_game_to_its_end(game):
    asked, steady = [], sw.bot(game, seed=1)

    def bot(view, moves):
        asked.append(match.position)
        return steady(view, moves)

    match = sw.Match(game, ["Team A", "Team B", bot], seed=4, options=SHORT[game])
    screens = seated(match)
    wires = [Wire(Table(screen)) for screen in screens]
    seen, began, hidden = [[], []], match.position.depth, 0
    for seat, screen in enumerate(screens):
        step = screen.sitting.step
        screen.sitting.step = lambda seat=seat, step=step: (step(), seen[seat].append(screens[seat].shown))

    while not match.is_over or any(wire.frame["wait"] is not None for wire in wires):
        if waiting := [wire for wire in wires if wire.frame["wait"] is not None]:
            for wire in waiting:
                wire.send("advance")
            continue
        seat = match.to_move
        mine, theirs = wires[seat], wires[1 - seat]
        move, before = steady(match.view(seat), match.legal_moves()), match.position
        if game != "wooly-bully":  # where a wolf or a hunter may be laid out of turn
            theirs.send("move", move)
            assert match.position is before, "One seat played for the other."
            theirs.send("dismiss")
        mine.send("move", move)
        after = match.position
        assert after is not before and "undo" in acts(mine) and "undo" not in acts(theirs)
        theirs.send("undo", str(screens[0].live.decisions))
        assert match.position is after
        if not match.is_over:
            assert "save" not in acts(theirs)
            assert screens[1 - seat].receive({"act": "save", "value": ""}) == {}
        is_blind, differs = is_blind_to_secrets(game, screens[1 - seat], 1 - seat)
        assert is_blind
        hidden += differs

    assert hidden or game == "dogs-life", "No secret was ever held."
    assert seen[0] == seen[1] == match.position.path()[began + 1 :]
    assert asked and len(asked) == len(set(asked)), "A bot was asked twice."
    assert "download" in screens[0].receive({"act": "save", "value": ""})

    wires[1].send("new", str(screens[1].live.decisions))
    assert screens[0].match is screens[1].match is not match
    assert [wire.frame for wire in wires] == [screen.frame() for screen in screens]
    assert screens[0].shown is screens[0].match.position


@pytest.mark.parametrize("game", SHORT)
def test_a_seat_is_sent_the_same_bytes_whatever_the_others_secret(game):
    def sent(match):
        other = next(seat for seat in (0, 1) if pair[0].view(seat) == pair[1].view(seat))
        table, news = Table(seated(match)[other]), []
        wire = Wire(table)
        table._send = lambda message, buffers=None: (news.append(message), wire._hear(message))
        for act, value in [("look", ""), ("menu", "on"), ("save", ""), ("stepper", ""), ("go", "1000")]:
            wire.send(act, value)
        for act in "save", "html", "svg", "play_on":
            wire.send(act)
        return re.sub(r'"key": "\d{9,}"', "", json.dumps(news))  # less the addresses of objects

    pair = TWINS[game]()
    one, other = (sent(match) for match in pair)
    assert "download" in one and one == other


def test_each_takes_back_only_their_own_move():
    match = sw.Match("volle-wolle", ["Team A", "Team B"], seed=1)
    first, second = (Wire(Table(screen)) for screen in seated(match))
    first.send("move", "bid 20")
    first.send("undo", "1")
    assert match.to_move == 0 and second.frame == second.widget._screen.frame()
