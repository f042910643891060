"""Pupils who share a computer or a folder each have their own work."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.screens.table.snapshot import KeptMoves
from sheepwidgets.work.joining import joined_entry
from tests.screens.table.page import send
from tests.work.classroom import (
    answer,
    bar_action,
    choose,
    hand_in,
    kept,
    name_in,
    new_kernel,
    new_pupil,
    offers,
    press,
    said,
)

pytestmark = pytest.mark.usefixtures("folder")


def notebook(*, is_new_kernel=True, **options):
    if is_new_kernel:
        new_kernel()
    book = sw.Workbook("Reasons", **options)
    return book, book.add(sw.Exercise("Why?", None)), book.add(sw.Exercise("How so?", None))


def left_by(name, reason, **options):
    book, why, _ = notebook(**options)
    press(book, "name", name)
    answer(why, reason)
    return book


def reasons(book, **options):
    entries = json.loads(book.hand_in(".", **options).read_bytes())["entries"]
    return sorted(attempt for entry in entries.values() for attempt in entry["attempts"])


def test_the_second_pupil_opens_on_nothing_and_the_first_is_one_tap_away():
    left_by("Pupil 1", "ONE")
    book, why, how = notebook()
    assert "ONE" not in said(why) and name_in(book) == ""
    assert list(offers(how)) == list(offers(book)) == ["Go on as Pupil 1", "No, I’m new"]
    choose(how, "No")
    assert "worked here" not in str(why._frame)
    answer(why, "TWO")
    assert "ONE" not in hand_in(book, "Pupil 2")["text"]
    book, why, how = notebook()
    choose(how, "Go on as Pupil 1")
    assert "ONE" in str(why._frame) and "TWO" not in said(why) and name_in(book) == "Pupil 1"


def test_new_pupil_puts_the_work_aside():
    book = left_by("Pupil 1", "ONE")
    new_pupil(book)
    assert reasons(book, name="Pupil 2") == []
    assert reasons(book.go_on("pupil 1")) == ["ONE"]


def test_answers_given_before_saying_who_go_with_the_pupil():
    left_by("Pupil 1", "ONE")
    book, why, how = notebook()
    answer(why, "MORE")
    answer(how, "THUS")
    choose(why, "Go on as Pupil 1")
    assert reasons(book) == ["MORE", "ONE", "THUS"]
    assert list(offers(notebook()[0])) == ["Go on as Pupil 1", "No, I’m new"]


def test_work_with_no_name_is_offered_and_not_given_to_whoever_hands_in():
    answer(notebook()[1], "MINE")
    assert reasons(notebook()[0], name="Pupil 2") == []
    book, why, _ = notebook()
    press(book, "name", "Pupil 1")
    choose(why, "Go on with unnamed work (1 answer, just now)")
    assert reasons(book, name="Pupil 1") == ["MINE"]


def test_a_name_from_python_hands_in_what_is_kept_under_it():
    left_by("Pupil 1", "ONE")
    book, _, how = notebook()
    how.answer("THUS")
    assert reasons(book, name="Pupil 1") == ["ONE", "THUS"]


def test_a_name_that_is_typed_opens_nothing_and_a_namesake_is_asked():
    left_by("Pupil 1", "ONE")
    book, why, _ = notebook()
    assert hand_in(book, "Pupil 1") is None and "Is it yours?" in said(book) and "ONE" not in said(why)
    choose(book, "No")
    answer(why, "OTHER")
    assert "ONE" not in hand_in(book, "Pupil 1")["text"]


@pytest.mark.parametrize(("button", "handed_in"), [("somebody_else", []), ("correct", ["ONE"])])
def test_typing_over_a_name_asks_and_takes_nothing_from_its_owner(button, handed_in):
    book = left_by("Pupil 1", "ONE")
    assert hand_in(book, "Pupil 2") is None and kept(book).name == "Pupil 1"
    press(book, button)
    assert (name_in(book), reasons(book)) == ("Pupil 2", handed_in)
    assert reasons(notebook()[0], name="Pupil 1") == ["ONE"]


@pytest.mark.parametrize("options", [{}, {"file": "work.json"}])
def test_a_new_pupil_in_another_kernel_takes_nothing_away(options):
    first = left_by("Pupil 1", "ONE", **options)
    book, _, how = notebook(**options)
    book.go_on("Pupil 2")
    how.answer("TWO")
    assert (reasons(first), reasons(book)) == (["ONE"], ["TWO"])
    assert "ONE" not in said(notebook(**options)[1])


def test_one_pupil_s_two_kernels_at_once_drop_nothing():
    def kernel():
        new_kernel()
        book = sw.Workbook("Race").go_on("Pupil 1")
        return book, [book.add(sw.Exercise(f"Why {n}?", None)) for n in range(20)]

    book, one = kernel()
    one[0].answer("0")
    _, other = kernel()
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda half: [why.answer("because") for why in half], [one[:10], other[10:]]))
    assert reasons(book).count("because") == 20


def test_a_running_kernel_asks_again_once_the_work_is_handed_in():
    book = left_by("Pupil 1", "ONE")
    book, why, _ = notebook(is_new_kernel=False)
    assert "ONE" in said(why)
    hand_in(book, "Pupil 1")
    book, why, _ = notebook(is_new_kernel=False)
    assert "ONE" not in said(why)
    choose(why, "Go on")
    book._repr_mimebundle_()
    book._receive(None, {"act": "look", "value": ""}, [])
    assert "ONE" not in str(why._frame) and "Go on as Pupil 1" in offers(why)


@pytest.mark.parametrize("name", ["", "Teacher"])
def test_a_copied_folder_offers_nobody_s_work_or_token_and_a_renamed_one_does(name, folder, monkeypatch):
    Path("teacher").mkdir()
    monkeypatch.chdir("teacher")
    token = kept(left_by(name, "MODEL")).token
    monkeypatch.chdir(shutil.copytree(".", folder / "pupil"))
    book, why, _ = notebook()
    assert offers(why) == {} and reasons(book, name="Pupil 1") == []
    assert kept(book.go_on("Teacher")).token != token
    monkeypatch.chdir((folder / "teacher").rename(folder / "renamed"))
    assert len(offers(notebook()[1])) == 2


def test_a_pupil_goes_on_from_their_file_on_another_computer_and_comes_back(folder, monkeypatch):
    file = hand_in(left_by("Pupil 1", "ONE"), "Pupil 1")
    Path("home").mkdir()
    monkeypatch.chdir("home")
    book, why, how = notebook()
    answer(how, "THUS")
    upload = bar_action(book, "open")
    send(book._screen, upload, "photo.jpg", b"\xff\0")
    assert "photo.jpg is not a file of" in said(book) and "THUS" in said(how)
    send(book._screen, upload, file["name"], file["text"].encode())
    assert "ONE" in said(why) and name_in(book) == "Pupil 1"
    later = book.hand_in(folder / "later.json")
    assert json.loads(later.read_bytes())["token"] == json.loads(file["text"])["token"]
    monkeypatch.chdir(folder)
    assert reasons(notebook()[0].go_on("later.json")) == ["ONE", "THUS"]
    assert list(offers(notebook()[0])) == ["Go on as Pupil 1", "No, I’m new"]


def test_work_that_cannot_be_saved_is_not_put_aside_until_it_is_handed_in(folder):
    (folder / ".sheepwidgets").touch()
    book = left_by("Pupil 1", "ONE")
    with pytest.raises(ValueError, match="Hand it in first"):
        book.new_pupil()
    assert reasons(book) == ["ONE"] and name_in(book.new_pupil()) == ""


def test_with_no_widgets_the_bar_gives_the_lines_to_run(monkeypatch):
    monkeypatch.setenv("SHEEPWIDGETS_STATIC", "1")
    notebook()[1].answer("MINE")
    book = notebook()[0]
    assert 'workbook.go_on("…")' in book._repr_mimebundle_()[0]["text/plain"]
    shown = str(book.go_on().go_on("Pupil 1")._repr_mimebundle_())
    assert "workbook.new_pupil()" in shown and "Pupil 1" not in shown and reasons(book) == ["MINE"]


@pytest.mark.parametrize(
    ("earlier", "later", "both"),
    [
        (KeptAnswers(("1", "2"), 1), KeptAnswers(("2", "3")), KeptAnswers(("1", "2", "3"), 1)),
        (KeptGuesses((Fraction(1),)), KeptGuesses((Fraction(0),)), KeptGuesses((Fraction(1), Fraction(0)))),
        (KeptGuesses((Fraction(1),)), KeptGuesses(first_hands=(1, 2)), KeptGuesses((Fraction(1),))),
        (KeptResults({"A": (1, 2)}), KeptResults({"A": (1,)}), KeptResults({"A": (1, 2)})),
        (KeptResults({"A": (1, 2)}), KeptResults({"A": (3,)}), KeptResults({"A": (1, 2), "A (2)": (3,)})),
        (KeptMoves(("a",), 1), KeptMoves(("a", "b"), 1), KeptMoves(("a", "b"), 1)),
        (KeptMoves(("a",), 1), KeptMoves(("a", "b"), 2), None),
    ],
)
def test_two_sittings_are_joined_with_the_first_tries_first(earlier, later, both):
    assert joined_entry(earlier, later) == both
