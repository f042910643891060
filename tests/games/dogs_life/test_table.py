"""Une vie de chien at the table, with no browser."""

import json

import pytest

import sheepwidgets as sw
from sheepwidgets.present.log import Log
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.words import Joined
from tests.screens.table.page import elements, send, settle, text

START = ["dog 0 terrier", "dog 1 poodle", "den 0 f1", "den 1 l13"]


def table_after(*events, players=("", "Team B")):
    match = sw.Match("dogs-life", list(players), chance="manual")
    for event in [*(f"chance: {outcome}" for outcome in START), *events]:
        match.apply(event)
    return TableScreen(match, Preferences("en"), Allowed())


def test_a_walk_with_an_illegal_step_is_not_walked_at_all():
    table = table_after()
    send(table, "move", "go f2; go e2; go a1")
    assert (len(table.match.history), table.notice.kind) == (4, "error")
    assert table.sitting.shown is table.match.position
    assert table.match.position.children == []


def test_a_walk_of_over_a_hundred_paces_is_refused_and_not_cut_short():
    table = sw.play("pig", ["Team A", "Team B"], seed=1)
    with pytest.raises(sw.IllegalMove, match="At most 100 moves"):
        table.play("; ".join(["roll"] * 101))
    assert table.match.history == []


def test_the_paces_of_a_walk_are_one_sentence_and_a_turn_is_one_paragraph():
    table = table_after("0: go f2", "0: go e2", "0: search", "chance: card 0 1")
    paragraphs = [text(part) for part in elements(table.frame()["scene"]) if part[0] == "li"]
    assert paragraphs[0] == "Player 1 walks to the can at e2. Player 1 searches the can. A bone!"


def test_a_card_told_alone_says_what_it_was_drawn_for():
    match = table_after("0: go f2", "0: go e2", "0: search", "chance: card 0 1").match
    told = Log(presenter_of(match.rules)).alone(match.position, 0)
    assert match.setup.voice().say(Joined(told)) == "Player 1 draws a card at a trash can. A bone!"


def test_a_dog_with_no_food_is_warned_before_it_ends_its_turn():
    table, bot = table_after(), sw.bot("dogs-life", "random")
    match = table.match
    while match.view().dogs[0].hunger:
        assert "no food left" not in text(table.frame()["scene"])
        if match.to_move == "chance":
            match.apply("chance: die 1")
        else:
            match.play("end" if "end" in match.legal_moves() else bot(match.view(), match.legal_moves()))
    scene = table.frame()["scene"]
    assert "no food left" in text(scene)
    [confirming] = [part for part in elements(scene) if part[0] == "details"]
    assert [part[1]["data-move"] for part in elements(confirming) if "data-move" in part[1]] == ["end"]


def test_a_newspapers_address_is_in_nothing_that_another_seat_is_sent():
    to_newsstand = ["go f2", "go f3", "go f4", "go g4", "go h4", "go i4"]
    turn = [*(f"0: {move}" for move in to_newsstand), "chance: die 1", "0: van j7", "1: end"]
    turn += ["chance: die 1", "1: van k7", "0: go i5", "0: go i6", "0: go i7", "0: fetch"]

    def sent(address, players):
        table = table_after(*turn, f"chance: paper {address}", players=players)
        send(table, "whole_log", "on")
        return json.dumps([table.frame(), table.art().symbols, table.picture()])

    bot = sw.bot("dogs-life")
    assert sent(3, (bot, "")) == sent(11, (bot, ""))
    assert sent(3, ("", bot)) != sent(11, ("", bot))


def test_no_walk_shares_a_square_with_a_chance_of_the_van_map():
    table = TableScreen(sw.Match("dogs-life", 2, seed=1), Preferences(), Allowed())
    bot, shared = sw.bot("dogs-life", "steady"), 0

    def squares(attribute, value=None):
        parts = [part[1] for part in elements(table.frame()["scene"]) if part[0] == "g"]
        return {each["transform"] for each in parts if attribute in each and value in (None, each[attribute])}

    while shared < 3:
        settle(table)
        send(table, "choose van", "off")
        walks = squares("data-move")
        send(table, "choose van", "on")
        chances = squares("data-act", "why")
        assert squares("data-move") == walks - chances
        assert bool(chances) == (table.match.view().phase != "van")
        shared += bool(walks & chances)
        table.match.play(bot(table.match.view(table.match.to_move), table.match.legal_moves()))


def test_the_view_follows_the_dog_and_then_the_van():
    def followed(*events):
        [town] = [part for part in elements(table_after(*events).frame()["scene"]) if "data-map" in part[1]]
        return town[1]["data-follow"]

    assert followed() == "100 0 900 400"  # b1 to j4, round the den at f1
    assert followed("0: end", "chance: die 1") == "800 500 200 200"  # the van at j6, with i6 and j7
