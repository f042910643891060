"""A game is kept from a person's first click, with no option set."""

import sys
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.screens.table import kept
from tests.core.playing import events
from tests.screens.table.page import offered, send, settle, text

FOLDER = Path(".sheepwidgets")


def begun(game="volle-wolle", **given):
    table = sw.play(game, **given)
    settle(table._screen)
    send(table._screen, "move", table.match.legal_moves(0)[0])
    settle(table._screen)
    return table


def press(table, act):
    send(
        table._screen,
        act,
        table._screen.keeping.offer.name if act == "go_on" else table._screen.live.decisions,
    )


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_the_cell_gives_a_new_game_and_offers_the_unfinished_one(game):
    first, again = begun(game), sw.play(game)
    assert again.match.seed != first.match.seed
    assert "A game was left unfinished" in text(again._frame["scene"])
    press(again, "go_on")
    assert events(again.match) == events(first.match)
    assert "go_on" not in offered(again._screen, "data-act")
    assert len(list(FOLDER.glob("games/*"))) == 1


def test_the_page_has_its_answer_before_the_file_is_written():
    table, kept_by_then = sw.play("pig"), []
    table._send = lambda *_, **__: kept_by_then.append(FOLDER.exists())
    table._receive(table, {"act": "move", "value": "roll", "revision": table._frame["revision"]}, [])
    assert kept_by_then == [False] and FOLDER.exists()


def test_nothing_is_kept_before_a_click():
    settle(sw.play("volle-wolle").play("bid 20")._screen)
    assert not FOLDER.exists()


def test_only_the_same_call_offers_it_and_any_table_of_that_game_lists_it():
    first, other = begun(players=3), begun(players=2)
    assert sw.play("volle-wolle", players=4)._screen.keeping.offer is None
    send(other._screen, "menu", "on")
    [listed] = other._screen.keeping.listed
    send(other._screen, "go_on", listed.name)
    assert other.match.players == 2 and "from the menu" in text(other._screen.frame()["scene"])
    press(other, "leave_game")
    assert events(other.match) == events(first.match)
    send(other._screen, "menu", "on")
    assert [each.match.players for each in other._screen.keeping.listed] == [2]


def test_a_finished_game_is_not_offered():
    table = begun(options={"rounds": 1})
    while not table.match.is_over:
        table.play(table.match.legal_moves()[0])
    assert sw.play("volle-wolle", options={"rounds": 1})._screen.keeping.offer is None


def test_on_the_site_the_current_game_goes_on(monkeypatch):
    def reloaded():
        table = sw.play("volle-wolle")
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", "emscripten")
            table._repr_mimebundle_()
        return table

    first = begun()
    second = reloaded()
    assert events(second.match) == events(first.match)
    press(second, "new")
    press(second, "leave_game")
    assert reloaded().match.seed == second.match.seed != first.match.seed


def test_without_widgets_python_is_the_click(monkeypatch):
    monkeypatch.setenv("SHEEPWIDGETS_STATIC", "1")
    first, again = sw.play("volle-wolle").play("bid 20"), sw.play("volle-wolle")
    assert "go_on()" in again._repr_mimebundle_()[0]["text/plain"]
    assert events(again.go_on().match) == events(first.match)
    with pytest.raises(ValueError, match="no unfinished game"):
        again.go_on()


def test_a_custom_bot_takes_its_seat_again():
    def first_move(view, moves):
        return moves[0]

    begun(players=["Pupil 1", first_move])
    again = sw.play("volle-wolle", ["Pupil 1", first_move]).go_on()
    assert again.match.setup.bots == [1]


def test_open_asks_before_it_replaces_a_game():
    table = begun()
    match = table.match
    send(table._screen, "open", "pig.json", sw.Match("pig").as_text().encode())
    assert table.match is match
    press(table, "leave_game")
    assert table.match.game == "pig"


def test_a_folder_that_cannot_be_written_is_told_once_and_the_game_goes_on():
    FOLDER.write_text("in the way")
    table = sw.play("pig", ["A", "B"], lang="fr")
    send(table._screen, "move", "roll")
    assert "n’est pas enregistrée" in text(table._screen.frame()["scene"])
    settle(table._screen)
    send(table._screen, "move", "roll")
    assert table._screen.notice is None and len(table.match.history) == 4


def test_visitors_of_a_served_page_share_no_game(monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    begun()
    assert not FOLDER.exists()


def test_the_oldest_games_give_way(monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT", 2)
    seeds = [begun("pig").match.seed for _ in range(3)]
    assert [sw.load(file).seed for file in sorted(FOLDER.glob("games/*"))] == seeds[1:]


def test_a_tutorial_keeps_its_ticks_and_opens_at_the_next_step():
    first = sw.tutorial("volle-wolle")._screen
    send(first, "show")
    again = sw.tutorial("volle-wolle", lang="fr")._screen
    assert (again.solved, again.index) == ({0}, 1)
    send(again, "restart")
    assert sw.tutorial("volle-wolle")._screen.solved == set()


def test_a_tutorials_game_goes_on():
    def game():
        tutorial = sw.tutorial("volle-wolle", steps=[sw.Step("Play.")])._screen
        send(tutorial, "play")
        return tutorial.guest

    first = game()
    send(first, "move", "bid 20")
    assert events(game().match) == events(first.match)
