"""The workbook's bar, what it takes, and handing in."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.widgets.base import unseen
from sheepwidgets.work.file import read_record
from sheepwidgets.work.ids import asked_of
from tests.work.classroom import (
    answer,
    bar_action,
    click,
    hand_in,
    kept,
    name_in,
    new_pupil,
    press,
    run_all,
    said,
    work_in,
)
from tests.work.slots import all_slots

pytestmark = pytest.mark.usefixtures("folder")
TOTAL = sw.dice("2d6").total


def ids_of_look_alikes():
    roll, pig = sw.dice("2d6"), sw.Match("pig", seed=1)
    bags = [sw.draw({"red": reds, "blue": 5 - reds}, 2) for reds in (2, 3)]
    pig.play("roll")
    questions = [
        *(roll.total == total for total in (6, 7)),
        sw.dice("3d6").total == 7,
        *(bag.count({"red", "blue"} - {"blue"}) == 1 for bag in bags),
        *(roll.total.map(rule) == 1 for rule in (lambda x: x % 2, lambda x: x % 3)),
        *(roll.total.is_in(totals).named("lucky") for totals in ({2, 3}, {2, 4})),
        {"a": True, "b": False},
        {"a": True, "c": False},
        None,
    ]
    with unseen():
        widgets = [
            *(sw.Exercise("?", question) for question in questions),
            sw.Exercise("Other words", None),
            sw.Exercise("?", roll.total == 7, ask="count"),
            sw.Exercise("?", roll.total == 7, given=roll[0] > 2),
            *(sw.Exercise("?", bag, ask="tree") for bag in bags),
            *(sw.Exercise("?", value, ask="grid") for value in (roll.total, roll.highest)),
            *(sw.Exercise("?", (roll[0] == 6, roll.total > n), ask="venn") for n in (8, 9)),
            sw.Exercise("?", pig, best=pig.legal_moves()[0]),
            *(sw.Predict("?", roll.total, ask=ask) for ask in ("mean", "likeliest")),
            *(sw.ClassData(None, value) for value in (roll.total, roll.highest, roll.total.named("Day 2"))),
            *(sw.play("pig", seed=seed) for seed in (1, 2)),
            sw.play("pig", 3, seed=1),
            sw.play(pig),
        ]
    return [asked_of(widget._screen).id for widget in widgets]


def test_different_questions_have_different_ids_which_another_python_finds_again():
    ids = ids_of_look_alikes()
    assert len(set(ids)) == len(ids)
    code = f"import runpy; print(*runpy.run_path({__file__!r})['ids_of_look_alikes']())"
    env = {**os.environ, "PYTHONHASHSEED": "1", "PYTHONPATH": str(Path(__file__).parents[2])}
    assert subprocess.check_output([sys.executable, "-c", code], text=True, env=env).split() == ids


def test_an_id_says_nothing_of_the_answer():
    match = sw.Match("volle-wolle", seed=1)
    for pair in (
        [sw.Exercise("?", {"a": right, "b": not right}) for right in (True, False)],
        [sw.Exercise("?", match, best=best) for best in ("bid 14", "bid 20")],
    ):
        assert asked_of(pair[0]._screen).id == asked_of(pair[1]._screen).id


def test_only_questions_are_numbered_and_after_a_lesson_s_own():
    def labels(book):
        for widget in (
            sw.play("pig"),
            sw.Exercise("Why?", None),
            sw.ClassData(None, TOTAL),
            sw.play("pig"),
        ):
            book.add(widget)
        return [slot.label for slot in all_slots(book)[-4:]]

    assert labels(sw.Workbook("Mixed")) == ["Game", "1", "Results", "Game 2"]
    assert labels(sw.lesson(1, lang="fr")) == ["Partie 2", "11", "Résultats 2", "Partie 3"]


def test_bad_input_is_named():
    book = sw.Workbook("Two dice")
    taken = sw.Workbook("Other").add(sw.Exercise("Why?", None))
    for error, cause, call in [
        (TypeError, "title as text", lambda: sw.Workbook(3)),
        (ValueError, "from 1 to 200", lambda: sw.Workbook(" ")),
        (ValueError, "'de'", lambda: sw.Workbook("Two dice", lang="de")),
        (TypeError, "file must be", lambda: sw.Workbook("Two dice", file=3)),
        (TypeError, "keeps an Exercise", lambda: book.add(sw.Match("pig"))),
        (TypeError, "keeps an Exercise", lambda: book.add(sw.Tree(sw.dice("d4")))),
        (ValueError, "another workbook", lambda: book.add(taken)),
        (ValueError, "Leave out file=", lambda: book.add(sw.play("pig", file="game.json"))),
        (ValueError, "Your name is needed", lambda: book.hand_in("work.json")),
    ]:
        with pytest.raises(error, match=cause):
            call()
    assert all_slots(book) == []


def test_the_bar_counts_the_questions_that_are_done():
    page = run_all(lang="fr")
    page.book._repr_mimebundle_()
    assert "0 question faite sur 5" in said(page.book)
    work_in(page)
    assert "3 questions faites sur 5" in str(page.book._frame)


def test_hand_in_needs_a_name_and_takes_it_from_the_field():
    page = run_all()
    work_in(page)
    assert hand_in(page.book, " \u200b ") is None and "First fill in" in said(page.book)
    file = hand_in(page.book, " Élève  A ")
    record = read_record(file["text"], file["name"])
    assert (file["name"], record.name, len(record.entries)) == ("Two-dice-Élève-A.json", "Élève A", 7)
    assert record.entries == kept(page.book).entries and record.handed_in.endswith("+00:00")
    assert len(file["text"]) < 4000
    assert "Two-dice-Élève-A.json. Now give that file" in said(page.book)
    answer(page.seven, "1/6")
    assert "changed since you handed it in" in said(page.book)


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("../../A", "A"),
        ("=<b>A</b>", "b-A-b"),
        ("?!", "pupil"),
        ("A\u202e\n\ud800", "A"),
        ("羊" * 99, "羊" * 33),
    ],
)
def test_a_file_s_name_is_safe(name, ending):
    assert hand_in(sw.Workbook("a/b: c"), name)["name"] == f"a-b-c-{ending}.json"


def test_hand_in_from_python_replaces_only_the_pupil_s_own_copy(folder):
    page = run_all()
    press(page.book, "name", "Pupil 1")
    first = page.book.hand_in(folder)
    answer(page.seven, "1/6")
    assert page.book.hand_in(first) == first == folder / "Two-dice-Pupil-1.json"
    new_pupil(page.book)
    press(page.book, "name", "Pupil 1")
    with pytest.raises(sw.BadFile, match="exists already"):
        page.book.hand_in(first)
    with pytest.raises(sw.BadFile, match="cannot be written"):
        page.book.hand_in("no/such/folder.json")
    assert kept(page.book).handed_in == ""
    assert page.book.hand_in(folder).name == "Two-dice-Pupil-1-2.json"
    assert len(read_record(first.read_text("utf-8"), "x").entries) == 1


def test_a_folder_that_is_not_there_is_not_taken_for_a_file(folder):
    with pytest.raises(sw.BadFile, match="no folder 'missing/'"):
        sw.Workbook("Two dice").hand_in("missing/", name="Pupil 1")
    assert list(folder.iterdir()) == []


def test_a_french_workbook_refuses_in_french():
    book, lesson = sw.Workbook("Dés", lang="fr"), sw.lesson(1, lang="fr")
    Path("notes.json").write_text("{}")
    for cause, call in [
        ("Le titre", lambda: sw.Workbook(3, lang="fr")),
        ("reste tel quel", lambda: sw.Workbook("Dés", lang="fr", file="notes.json")),
        ("Un cahier conserve", lambda: book.add(3)),
        ("Votre nom est nécessaire", lambda: book.hand_in(".")),
        ("au plus 60", lambda: book.hand_in(".", name="a" * 61)),
        ("existe déjà", lambda: book.hand_in("notes.json", name="Élève 1")),
        ("pas un travail", lambda: book.go_on("notes.json")),
        ("Aucun travail", book.go_on),
        ("Indiquez un dossier", lambda: book.collect(3)),
        ("pas de partie", lambda: lesson.show("x")),
        ("existe déjà", lambda: lesson.save_for_pupils("notes.json")),
        ("pas d’autres dés", lambda: sw.lesson(1, lang="fr", dice="3d6")),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


def test_a_late_message_neither_names_nor_clears_the_next_pupil():
    page = run_all()
    late = [bar_action(page.book, name) for name in ("new_pupil", "name", "hand_in")]
    click(page.book, late[0])
    answer(page.seven, "1/6")
    for act in late:
        assert click(page.book, act, json.dumps({"name": "Pupil 1"})) == {}
    assert (name_in(page.book), len(kept(page.book).entries)) == ("", 1)


def test_what_is_saved_in_the_notebook_holds_nothing_of_the_pupil_s():
    page = run_all()
    before, _ = page.book._repr_mimebundle_()
    pictures = [widget._screen.stored_picture() for widget in list(vars(page).values())[1:]]
    work_in(page)
    hand_in(page.book, "Pupil 1")
    after, _ = page.book._repr_mimebundle_()
    assert [widget._screen.stored_picture() for widget in list(vars(page).values())[1:]] == pictures
    assert after == before and after["text/plain"] == "<Workbook: Two dice>"
    assert "Pupil 1" not in str(page.book.get_state())
    assert kept(page.book).token not in str(page.book._frame)
