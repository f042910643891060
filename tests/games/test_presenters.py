"""All that a table shows can be built, at every step of every game."""

import json
import re
from xml.etree import ElementTree

import pytest

import sheepwidgets as sw
from sheepwidgets.core.bots import levels
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.registry import find_game
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from tests.games.shelf import SHELF
from tests.screens.table.page import elements, send, text

# The strong bots have their turn in the hints.
PLAYERS = [(game, level) for game in SHELF for level in levels(find_game(game)) if level != "strong"]
NOT_SAID = ("data-form", "data-ways", "key")


def every_step(game, level, lang, chance, players):
    """The table at each event of a short game, in which seat 0 is a person who plays as the bots do."""
    bot, luck = sw.bot(game, level, seed=players), Luck(game, level, lang)
    seats = ["<b>&", *[bot] * (players - 1)] if chance == "manual" else ["", *[bot] * (players - 1)]
    match = sw.Match(game, seats, seed=len(level), options=SHELF[game].options[0], chance=chance)
    table = TableScreen(match, Preferences(lang), Allowed())
    table.settings.rule = table.settings.menu = True
    yield table
    while table.sitting.shown.to_move is not None:
        if table.sitting.can_advance:
            send(table, "advance")
        elif match.to_move == "chance":
            send(table, "move", luck.outcome(match.outcomes()))
        else:
            send(table, "move", bot(match.view(0), match.legal_moves(0)))
        assert table.notice is None or table.notice.kind == "hint"
        table.preferences.notation = luck.choice(["fraction", "decimal", "percent"])
        yield table


def check_frame(table):
    frame = table.frame()
    assert json.loads(json.dumps(frame, allow_nan=False)) == frame
    symbols = {f"#{symbol[1].get('id')}" for symbol in table.art().symbols}
    said = [text(frame["scene"])]
    for _, attributes, *children in elements(frame["scene"]):
        assert all(isinstance(child, str | list) for child in children)
        assert "href" not in attributes or attributes["href"] in symbols
        said += [value for name, value in attributes.items() if name not in NOT_SAID]
    assert not re.search(r"[{}]|\bNone\b|Phrase\(", " ".join(said))


def check_picture(svg):
    parts = list(ElementTree.fromstring(svg).iter())
    ids = [part.get("id") for part in parts if part.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', svg)) <= set(ids)


@pytest.mark.parametrize(("chance", "players"), [("seeded", 3), ("manual", 2)])
@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("game", "level"), PLAYERS)
def test_everything_is_drawn_and_said(game, level, lang, chance, players):
    for table in every_step(game, level, lang, chance, players):
        if table.sight().moves and table.presenter.gives_hints:
            send(table, "hint")
            out_of_turn = table.match.to_move != 0
            assert (table.notice.move or "").split("; ")[0] in table.match.legal_moves(0) + [""] * out_of_turn
        table.settings.whole_log = table.match.is_over
        check_frame(table)
        check_picture(table.picture())
    assert table.match.is_over


@pytest.mark.parametrize("game", SHELF)
def test_symbol_ids_are_unique(game):
    art = presenter_of(find_game(game)(2)).art()
    ids = [part[1]["id"] for symbol in art.symbols for part in elements(symbol) if "id" in part[1]]
    assert len(ids) == len(set(ids)) > 0


@pytest.mark.parametrize("game", [game for game, entry in SHELF.items() if entry.disguise])
def test_a_disguised_state_gives_the_same_frame(game):
    luck, disguised = Luck(1), 0
    for table in every_step(game, "steady", "en", "seeded", 4):
        real = table.sitting.shown
        state = SHELF[game].disguise(real.state, 0, luck)
        if state != real.state:
            disguised += 1
            shown = table.frame(), table.picture()
            table.sitting.shown = Position(real.game, state, real.parent, real.event)
            assert (table.frame(), table.picture()) == shown
            table.sitting.shown = real
    assert disguised
