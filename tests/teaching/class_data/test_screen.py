import json
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.scene.screen import Reading
from sheepwidgets.teaching.class_data.results import after_runs, longest_run
from sheepwidgets.teaching.class_data.screen import ClassDataScreen
from tests.table.page import send, text

TOTAL = sw.dice("2d6").total


def screen(data=None, variable=TOTAL, lang="en"):
    return ClassDataScreen(Reading(lang, "fraction"), data, variable)


def said(page):
    return text(page.frame()["scene"])


def test_results_are_tallied_typed_pasted_opened_and_undone():
    page = screen()
    send(page, "tally", 5)
    send(page, "type", json.dumps({"group": "Owls", "results": "4, 9 11"}))
    send(page, "paste", json.dumps({"text": "Team A\tTeam B\n7\t8\n"}))
    send(page, "open", "more.csv", b"Total\n3\n")
    assert page.results.groups == {"A": [7], "Owls": [4, 9, 11], "Team A": [7], "Team B": [8], "A (2)": [3]}
    assert sw.read_class_data(send(page, "csv")["download"]["text"], TOTAL) == page.results
    for _ in range(3):
        send(page, "undo")
    assert page.results.groups == {"A": [7]}


def test_bad_input_loses_nothing_and_is_explained_in_french():
    page = screen([7, 8], lang="fr")
    send(page, "type", json.dumps({"group": "A", "results": "4 31"}))
    send(page, "paste", json.dumps({"text": "Somme\n4\n31"}))
    assert "Cellule A3\xa0: 31 est impossible" in said(page)
    assert (page.results.values, page.accepted) == ([7, 8], {"type": 0, "paste": 0})


def test_a_doubt_is_settled_by_a_button():
    page = screen()
    send(page, "paste", json.dumps({"text": "2\t3\n4\t2"}))
    assert "Value and count" in said(page)
    send(page, "answer", 2)
    assert page.results.values == [2, 2, 2, 4, 4]


def test_runs_agree_with_slices_of_every_short_sequence():
    for values, length in product(product([0, 1], repeat=7), [1, 2, 3]):
        sliced = [values[n] for n in range(length, 7) if all(values[n - length : n])]
        assert after_runs(values, bool, length) == sliced
        assert longest_run(values, bool) == max(map(len, "".join(map(str, values)).split("0")))


def test_a_run_stays_within_its_group_and_copies_are_pointed_out():
    shown = said(screen({"Owls": [3, 4, 5, 6, 9, 2, 2], "Foxes": [3, 4, 5, 6, 9, 2, 2]}))
    assert "2 times out of 4" in shown
    assert sum(a + b <= 6 for a, b in product(range(1, 7), repeat=2)) == 15
    assert "is 5/12, whatever" in shown
    assert "Owls and Foxes have the same 7 results" in shown


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_games_questions_are_tallied_and_read_back(game):
    match = sw.Match(game, players=3, seed=1)
    questions = list(match.odds(0).values())[:8]
    assert questions
    for question in questions:
        page = screen(None, question)
        send(page, "tally", 0)
        assert "1 result in 1 group" in said(page)
        assert sw.read_class_data(page.results.to_csv(), question) == page.results


def test_words_are_results_too():
    widget = sw.ClassData("Colour\nRed\nblue\nred\n", sw.draw({"red": 3, "blue": 2}, 1))
    assert widget.data.values == ["red", "blue", "red"]
    assert repr(widget) == "<ClassData: Class results: the draw, 3 results in 1 group>"
    assert "<textarea" not in widget.svg()


def test_the_largest_class_makes_a_small_frame():
    page = screen({f"Team {n}": [300 + n, 350] * 400 for n in range(60)}, sw.dice("100d6"))
    assert len(json.dumps(page.frame(), separators=",:", ensure_ascii=False)) < 60_000
