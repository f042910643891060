import json
from xml.etree import ElementTree

import pytest

import sheepwidgets as sw
from sheepwidgets import kit
from sheepwidgets.games.pig import Pig
from tests.games.drawn import run


def scene(table):
    return json.dumps(table._screen.frame()["scene"], ensure_ascii=False)


def drawing(board):
    return type("Drawn", (Pig,), {"draw_board": lambda self, view: board(view)})


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: kit.Track(10**9), "400"),
        (lambda: kit.Grid(3, "3"), r"Grid\(rows\)"),
        (lambda: kit.Token(0, colour="url(x)"), "'red', 'blue'"),
        (lambda: kit.Label({"de": "Wurf"}), "both languages"),
        (lambda: kit.Button("Go", play=3), "must be a move"),
        (lambda: kit.Dice(faces="34"), "whole numbers"),
        (lambda: kit.Snake(4, 4), "two different places"),
        (lambda: kit.Board("words"), "use sw.kit.Label"),
        (lambda: kit.Board(kit.Token(0)), "Add a Track or a Grid"),
        (lambda: kit.Board(kit.Track(5), kit.Grid(2, 2)), "several"),
        (lambda: kit.Board(kit.Track(5), kit.Ladder(2, 6)), "from 0 to 5"),
        (lambda: kit.Board(kit.Grid(3, 2), kit.Square([0, 1])), r"to \(2, 1\)"),
        (lambda: kit.Board(iter(kit.Card, None)), "at most 2"),
    ],
)
def test_bad_parts_are_refused(make, said):
    with pytest.raises(ValueError, match=said):
        make()


@pytest.mark.parametrize(
    ("board", "said"),
    [
        (lambda view: None, "must return sw.kit.Board"),
        (lambda view: kit.Board(kit.Track(9), kit.Token(view.banked[0])), "not on the track"),
        (lambda view: kit.Board(kit.Label("x", seat=2)), "seats go from 0 to 1"),
        (lambda view: kit.Board(kit.Button("Roll", play="Roll")), 'Is it "roll"'),
        (lambda view, n=iter(range(9)): kit.Board(kit.Label(next(n))), "two different boards"),  # noqa: B008
    ],
)
def test_check_game_checks_the_board(board, said):
    with pytest.raises(AssertionError, match=said):
        sw.check_game(drawing(board), players=2, options={"goal": 30})


def test_text_stays_text_in_every_part():
    text = "<b>&{x}"
    parts = [kit.Grid(2, 2), kit.Square((0, 0), text), kit.Token((1, 1), text), kit.Label(text)]
    parts += [kit.Card(text), kit.Card(text, "hearts"), kit.Card(), kit.Arrow((0, 0), (1, 1))]
    picture = ElementTree.fromstring(sw.Match(drawing(lambda view: kit.Board(parts))).svg())
    assert [each.text for each in picture.iter()].count(text) == 5


def test_only_legal_moves_can_be_clicked_and_none_is_left_out():
    table = sw.play(drawing(lambda view: kit.Board(kit.Card(play="hold"))), chance="manual")
    assert '"data-move": "roll"' in scene(table) and '"data-move": "hold"' not in scene(table)
    table.play("roll").play("die 4")
    assert scene(table).count('"data-move": "hold"') == 1


def test_a_board_is_drawn_from_the_view_alone():
    class Secret(drawing(lambda view: kit.Board(kit.Dice(), kit.Label(view)))):
        def view(self, state, seat):
            return f"stake {state.at_stake}" if seat == state.turn else "hidden"

    match = sw.Match(Secret, chance="manual")
    match.play("roll")
    match.apply("chance: die 5")
    assert "stake 5" in match.svg(seat=0)
    assert "stake 5" not in match.svg(seat=1) + match.svg()
    assert "shows" not in match.text()


def test_a_token_stops_at_the_foot_of_a_ladder_and_the_log_says_so():
    table = sw.play(run("snakes-and-ladders")["SnakesAndLadders"], 1, chance="manual").play("roll").play("3")
    assert "The die shows 3. You climb the ladder from 3 to 14!" in scene(table)
    assert "--from:translate(50px,550px);--by:translate(350px,550px)" in scene(table)


def test_pig_is_in_french_on_a_french_table():
    shown = scene(sw.play("pig", lang="fr", chance="manual").play("roll").play("die 4"))
    assert all(words in shown for words in ('"Lancer"', '"Garder"', "Cochon", "Le dé donne 4."))
    assert "Roll" not in shown
