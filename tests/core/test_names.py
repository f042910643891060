"""No two players of a game read alike."""

import json
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.core.registry import find_game
from sheepwidgets.core.seats import names_at, take_seats
from sheepwidgets.words import Voice, Who

BOT = sw.bot("volle-wolle")


def first(view, moves):
    return moves[0]


def you(view, moves):
    return moves[0]


@pytest.mark.parametrize(
    ("players", "names"),
    [
        (["Team A", "Team B", BOT], ["Team A", "Team B", "Clover"]),
        (["Team A", "Team B", " team  a"], ["Team A (1)", "Team B", "team  a (3)"]),
        (
            ["Équipe", "E\N{COMBINING ACUTE ACCENT}QUIPE"],
            ["Équipe (1)", "E\N{COMBINING ACUTE ACCENT}QUIPE (2)"],
        ),
        (["A", "A", "A (1)"], ["A (1)", "A (2)", "A (1) (3)"]),
        (["clover", BOT, "Ronce", BOT], ["clover", "Thistle", "Ronce", "Nettle"]),
        (["Joueur 2", ""], ["Joueur 2 (1)", "Player 2"]),
        (["", first, first], ["you", "first (2)", "first (3)"]),
        (["", you], ["you", "you (2)"]),
    ],
)
def test_names_that_would_read_alike_are_told_apart(players, names):
    voice = Voice("en", "percent", *names_at(take_seats(find_game("volle-wolle"), players)))
    assert [voice.say(Who(seat)) for seat in range(len(players))] == names


def test_a_game_that_the_release_saved_with_equal_names_opens_whole(tmp_path):
    stored = Path(__file__).parent / "saved" / "equal-names" / "pig-1.json"
    match = sw.load(stored)
    assert "Team A (1)" in match.text() and "Team A (2)" in match.text()
    match.save(tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_text()) == json.loads(stored.read_text())
