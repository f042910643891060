"""Every widget of the gallery, sent what no honest page would send."""

import json
import logging
from random import Random

import pytest

import sheepwidgets as sw
from sheepwidgets.widgets.base import SceneWidget
from tests.browser import gallery
from tests.screens.table.page import elements
from tests.sturdiness.spoiling import EFFORT, ODD_TEXTS, ODD_VALUES, spoil
from tests.sturdiness.wire import Wire, screens_of

MESSAGES = 8 * EFFORT
UNOFFERED = ["advance", "leave", "step", "move", "dismiss", "stand_in", "lift", "why", "lang", "open"]


def offers(frame, luck):
    """The values on offer, by action."""
    found = {}
    for part in elements(frame["scene"]):
        given = part[1]
        if act := given.get("data-act") or given.get("data-slider") or given.get("data-upload"):
            found.setdefault(act, []).append(given.get("data-value", given.get("value", "")))
        if move := given.get("data-move") or given.get("data-form") or given.get("data-try"):
            found.setdefault("move", []).append(move)
        if act := given.get("data-submit"):
            names = [one[1]["name"] for one in elements(part) if "name" in one[1]]
            typed = {name: luck.choice(["1", "2", "6", luck.choice(ODD_TEXTS)]) for name in names}
            found.setdefault(act, []).append(json.dumps(typed))
    return found


def matches_of(screen):
    return [(one.match, one.match.as_text()) for one in (screen, screen.guest) if hasattr(one, "sitting")]


def harmless_messages(frame, luck):
    """Malformed ones, and moves that are on offer but stale."""
    act, values = luck.choice(list(offers(frame, luck).items()))
    move, now, odd = (
        luck.choice(offers(frame, luck).get("move", ["end"])),
        frame["revision"],
        luck.choice(ODD_VALUES),
    )
    return [
        odd,
        {"act": act, "value": odd, "revision": now},
        {"act": odd, "value": values[0], "revision": now},
        {"act": luck.choice(ODD_TEXTS), "value": move, "revision": now},
        {"act": "move", "value": move},
        {
            "act": luck.choice(["move", "advance"]),
            "value": move,
            "revision": luck.choice([now - 1, now + 1, str(now)]),
        },
    ]


@pytest.mark.parametrize("story", gallery.STORIES)
def test_any_message_is_answered_and_none_breaks_a_widget(story, tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    caplog.set_level(logging.DEBUG, "sheepwidgets")
    luck = Random(story)
    for screen in screens_of(story, luck.choice(["en", "fr"])):
        wire = Wire(SceneWidget(screen))
        before = matches_of(screen)
        for message in harmless_messages(wire.frame, luck):
            wire.deliver(message)
        assert matches_of(screen) == before
        for _ in range(MESSAGES):
            offered = offers(wire.frame, luck)
            act = luck.choice([*offered, *offered, *luck.sample(UNOFFERED, 3)])
            value = luck.choice(offered.get(act, [""]))
            value = luck.choice([value, value, spoil(value, luck), luck.choice(ODD_TEXTS)])
            wire.send(act, value, luck.choice([b"", b"{", b"7 8", b"PK\3\4"]))
            assert not caplog.records, f"{act} {value[:80]!r}: {caplog.text}"
            assert "fault" not in wire.frame, f"{act} {value[:80]!r}: {wire.frame['fault']}"
        wire.widget.close()


@pytest.mark.parametrize("game", [*gallery.GAMES, "pig"])
def test_a_move_in_the_turn_of_a_bot_changes_nothing(game):
    match = gallery.played(game, until=lambda match: match.to_move == 1)
    table = sw.play(match, ["Pupil 1", sw.bot(game)])
    wire, before = Wire(table), table.match.history
    for move in sorted(set(match.legal_moves()) - set(match.legal_moves(0)))[:3]:
        wire.send("move", move)
        assert table._screen.notice.kind == "error"
    assert table._screen.notice and table.match.history == before


def test_what_the_page_writes_is_put_back():
    match = gallery.played("pig")
    for widget in sw.play(match), sw.Stepper(match), sw.OddsTable(gallery.TWO.total):
        wire, before = Wire(widget), widget.get_state()
        for odd in *ODD_VALUES, "text":
            wire.state = dict.fromkeys(before, odd)
            widget.set_state({**wire.state, "match": odd, "_model": odd, "position": odd, "threshold": odd})
            assert wire.state == widget.get_state() == before
