import json
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.class_data.results import after_runs, longest_run
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.scene.screen import Preferences
from tests.screens.table.page import offered, send, text

TOTAL = sw.dice("2d6").total


def screen(data=None, variable=TOTAL, lang="en"):
    return ClassDataScreen(Preferences(lang, "fraction"), data, variable)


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


def test_a_doubt_about_commas_is_settled_by_a_button():
    page = screen(None, TOTAL / 2)
    send(page, "paste", json.dumps({"text": "1,5\n2,5"}))
    assert "A decimal number" in said(page)
    send(page, "answer", 1)
    assert page.results.values == [1.5, 2.5]


def test_the_teacher_corrects_our_guess_by_clicking():
    page = screen()
    send(page, "open", "a.csv", b"Table,Hunch,Got,Who\n1,7,9,Owls\n2,8,31,Foxes\n3,6,4,Foxes\n")
    assert "Check how to read this sheet" in said(page)
    for act, value in [("line", "B"), ("pen", "groups"), ("line", "D"), ("accept", "")]:
        send(page, act, value)
    assert "Cell C3: 31 cannot occur" in said(page)
    assert not page.results.groups
    send(page, "skip")
    assert 'rows="2-4", columns="C", groups="D", skip="C3"' in said(page)
    send(page, "accept")
    send(page, "accept")
    assert page.results.groups == {"Owls": [9], "Foxes": [4]}
    assert "Check how" not in said(page)


@pytest.mark.parametrize(
    ("layout", "values"), [("columns", [2, 4, 3, 2]), ("counts", [2, 2, 2, 4, 4]), ("dice", [5, 6])]
)
def test_the_teacher_says_what_the_numbers_are(layout, values):
    page = screen("2\t3\n4\t2")
    send(page, "layout", layout)
    send(page, "accept")
    assert page.results.values == values


def test_a_long_sheet_is_folded_around_what_is_in_doubt():
    page = screen("Guess,Actual\n" + "7,9\n" * 500 + "Example,7\n" + "7,9\n" * 500)
    assert {"502", "14", "1002"} <= offered(page, "data-value")
    assert len(json.dumps(page.frame())) < 40_000
    send(page, "more", 15)
    assert "44" in offered(page, "data-value")


def test_data_that_waits_for_an_answer_is_not_taken_for_no_results(monkeypatch):
    widget = sw.ClassData("Guess,Actual\n7,9\n8,4", TOTAL)
    with pytest.raises(sw.BadFile, match='columns="B"'):
        widget.data.to_csv()
    send(widget._screen, "accept")
    assert widget.data.values == [9, 4]
    monkeypatch.setenv("SHEEPWIDGETS_STATIC", "1")
    with pytest.raises(sw.BadFile, match='columns="B"'):
        sw.ClassData("Guess,Actual\n7,9\n8,4", TOTAL)


def test_a_tally_goes_to_the_group_in_the_field():
    page = screen([7])
    send(page, "draft type", json.dumps({"group": "Owls", "results": ""}))
    assert "tally for Owls" in said(page)
    send(page, "tally", 0)
    send(page, "group", "A")
    send(page, "tally", 1)
    assert page.results.groups == {"A": [7, 3], "Owls": [2]}


@pytest.mark.parametrize(
    ("act", "fields"), [("type", {"group": "A", "results": "7"}), ("paste", {"text": "7"})]
)
def test_a_double_click_adds_once_and_the_same_result_can_be_typed_again(act, fields):
    page = screen()
    click = {"act": act, "value": json.dumps(fields), "revision": page.revision}
    page.receive(click)
    page.receive(click)
    assert page.results.values == [7]
    send(page, act, json.dumps(fields))
    assert page.results.values == [7, 7]


def test_the_stored_picture_has_the_results_and_no_names():
    page = screen("Name,Result\nPupil 17,7\npupil 17,4\n")
    assert "Pupil 17" in page.picture()
    assert "upil 17" not in page.stored_picture()
    assert "2 results in 2 groups" in page.stored_picture()


@pytest.mark.parametrize("data", ["Somme\n31", "nulle-part.csv", 7, [7, "x"], {"": [7]}])
def test_a_french_widget_refuses_in_french(data):
    with pytest.raises(ValueError, match="Corrigez|Vérifiez|[Dd]onnez"):
        sw.ClassData(data, TOTAL, lang="fr")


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
