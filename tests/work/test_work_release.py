"""What version 0.1.0 kept and handed in opens whole, and is marked as it was. Its files must not change."""

import json
import shutil
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.work.file import read_record
from tests.course.asking import part_names
from tests.work.classroom import choose, said
from tests.work.release.notebook import every_kind
from tests.work.release.spellings import with_other_numbers

pytestmark = pytest.mark.usefixtures("folder")
RELEASE = Path(__file__).parent / "release"
MARKS = json.loads((RELEASE / "marks.json").read_text())


def run_all(name):
    if name == "workbook":
        return every_kind()[0]
    lesson = sw.lesson(int(name), **({"dice": "3d6", "lang": "fr"} if name == "3" else {}))
    for name in part_names(lesson):
        lesson.show(name)
    return lesson


def marks(grid):
    book = grid._screen.book
    assert (grid.pupils, grid.problems) == (["Élève A"], [])
    return [column.cell(book.pupils[0]).state for column in book.columns]


@pytest.mark.parametrize("name", MARKS)
@pytest.mark.parametrize("is_kept", [True, False])
def test_it_opens_whole_and_is_marked_as_it_was(name, is_kept):
    file = RELEASE / "handed-in" / f"{name}.json"
    if is_kept:
        shutil.copytree(RELEASE / "kept", ".sheepwidgets")
    book = run_all(name)
    slots = [held.slot for held in book._keeper.held.values()]
    assert not any(slot.screen.snapshot() for slot in slots)
    if is_kept:
        choose(book, "Reprendre" if name == "3" else "Go on as Élève A")
    else:
        book.go_on(file)
    stored = read_record(file.read_text("utf-8"), name)
    assert {
        slot.asked.id if slot.asked else slot.id: slot.screen.snapshot() for slot in slots
    } == stored.entries
    assert not book._desk.drawer.first.exists()
    again = book.hand_in("again.json")
    assert json.loads(again.read_bytes())["token"] == stored.token
    assert marks(book.collect(again if is_kept else file)) == MARKS[name]


def test_a_typo_that_is_mended_after_it_was_handed_in_loses_nothing():
    book, _ = every_kind("What is the chance of a seven ?")
    grid = book.collect(RELEASE / "handed-in" / "workbook.json")
    assert marks(grid) == MARKS["workbook"]
    grid._screen.receive({"act": "question", "value": "2"})
    assert "Answered when it read: “What is the chance of a seven?”" in said(grid)


def test_numpy_s_numbers_and_rounded_floats_find_their_questions():
    file = RELEASE / "handed-in" / "numbers.json"
    book, exercises = with_other_numbers()
    grid = book.collect(file)
    book.go_on(file)
    for n, exercise in enumerate(exercises):
        assert exercise._screen.work.attempts == (f"1/{n + 101}",)
        assert f"1/{n + 101}" in grid.to_csv()
    assert grid.problems == []
