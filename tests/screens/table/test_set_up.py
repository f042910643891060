"""A game is chosen and set up with no code."""

import json

import pytest

import sheepwidgets as sw
from tests.core.playing import events
from tests.games.test_presenters import check_frame
from tests.screens.table.page import offered, settle, text


def choose(table, *choices):
    screen = table._screen
    for act, value in choices:
        screen.receive({"act": act, "value": str(value), "revision": screen.frame()["revision"]})
        assert (screen.guest or screen).notice is None
    return table


def start(table, **names):
    return choose(table, ("start", json.dumps(names)))


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_every_length_of_every_game_starts_with_the_most_players(game, lang):
    lengths = []
    for length in range(2 if game == "wooly-bully" else 3):
        table = choose(sw.play(lang=lang), ("game", game), ("length", length), ("level", "strong"))
        most = max(table._screen.guest.rules.player_counts)
        assert table._screen.frame()["lang"] == lang
        setup = start(choose(table, ("people", 2), ("bots", most - 2)), name0="Team A").match.setup
        assert (setup.rules.id, setup.people, setup.seats[0].name) == (game, [0, 1], "Team A")
        assert [setup.seats[seat].bot.level for seat in setup.bots] == ["strong"] * (most - 2)
        check_frame(table._screen)
        lengths.append(dict(setup.options))
    assert lengths[-1] == {} and all(lengths[:-1])


def test_the_bots_give_way_to_people_and_a_lone_person_has_one():
    table = choose(sw.play("volle-wolle", 6, set_up=True), ("people", 5))
    set_up = table._screen.guest
    assert set_up.bots == 1 and "game" not in offered(table._screen, "data-act")
    choose(table, ("bots", 0), ("people", 1))
    assert set_up.bots == 1


def test_a_teachers_own_options_stay():
    table = start(sw.play("volle-wolle", options={"dice": [4, 6, 20]}, chance="manual", seed=5, set_up=True))
    assert table.match.seed == 5
    assert table.match.setup.options == {"dice": [4, 6, 20]} and table.match.to_move == "chance"


def test_the_set_up_offers_the_unfinished_game_whichever_it_was():
    first = start(choose(sw.play(), ("game", "dogs-life")))
    settle(first._screen)
    choose(first, ("move", "end"))
    settle(first._screen)
    again = sw.play()
    assert "unfinished" in text(again._frame["scene"])
    assert events(choose(again, ("go_on", "")).match) == events(first.match)
    assert again._screen.guest is None


def test_from_the_menu_it_asks_before_a_game_is_left():
    table = choose(sw.play("pig", ["A", "B"]), ("move", "roll"), ("set_up", ""))
    match, screen = table.match, table._screen
    screen.receive({"act": "start", "value": "{}"})
    assert table.match is match and "leave_game" in offered(screen, "data-act")


def test_a_seed_gives_the_same_bots_with_or_without_the_set_up():
    asked = start(sw.play("volle-wolle", 4, seed=5, set_up=True))
    bots = [seat.bot for seat in asked.match.setup.seats]
    assert bots == [seat.bot for seat in sw.play("volle-wolle", 4, seed=5).match.setup.seats]
    assert len(set(bots)) == 4


@pytest.mark.parametrize("asked", [{}, {"game": "volle-wolle", "set_up": True}])
def test_a_workbook_keeps_what_is_played_at_a_table_that_was_to_open_on_the_set_up(asked):
    def run_the_cells():
        return sw.Workbook("A game", file="work.json").add(sw.play(seed=5, **asked))

    table = run_the_cells()
    assert table._screen.guest is None
    settle(choose(table, ("move", "bid 20"))._screen)
    assert "0: bid 20" in table._screen.snapshot().events
    assert events(run_the_cells().match) == events(table.match)
