"""What holds for all our lessons."""

import json
import re
from pathlib import Path

import pytest

import sheepwidgets as sw
from scripts.lesson_notebooks import FOLDER, contents, pupils_copies
from scripts.tutorial_notebooks import stored_cells
from sheepwidgets.course.cells import read_cells
from sheepwidgets.course.contents import NUMBERS, notebook_name, source_of
from tests.course.asking import each_language, figures_in, lesson, parts, words
from tests.course.marking import key_of

each_lesson = pytest.mark.parametrize("number", NUMBERS, ids="lesson{:02}".format)
with_dice = pytest.mark.parametrize("number", [2, 3], ids="lesson{:02}".format)
PHASES = ["Play", "Predict", "Experiment", "Count", "Explain", "Practise", "Hand in"]
PROMISED = json.loads(Path(__file__).with_name("kept_parts.json").read_text())
"""For each lesson: how its kept parts are marked, and the other names that a notebook may show."""


@each_lesson
def test_a_lesson_has_six_phases_in_forty_minutes(number):
    cells = [cell for cell in read_cells(source_of(number, "en")) if cell.kind == "markdown"]
    pupils, teachers = ("\n".join(c.source for c in cells if c.is_teachers == side) for side in (False, True))
    assert re.findall(r"(?m)^## (.*)", pupils) == PHASES
    assert sum(map(int, re.findall(r"For the teacher \((\d+) min\)", teachers))) == 40


@each_lesson
def test_the_two_languages_have_the_same_cells_marks_and_figures(number):
    def both(read):
        return read("en"), read("fr")

    english, french = both(
        lambda lang: [(c.id, c.kind, c.is_teachers) for c in read_cells(source_of(number, lang))]
    )
    assert english == french
    english, french = both(
        lambda lang: [(key, key_of(screen)) for key, screen in parts(number, lang).items()]
    )
    assert english == french
    english, french = both(lambda lang: figures_in(words(number, lang)))
    assert english == french
    assert {screen.preferences.lang for screen in parts(number, "fr").values()} == {"fr"}


@pytest.mark.parametrize("number", [*map(int, PROMISED)], ids="lesson{:02}".format)
def test_handed_in_work_is_marked_as_it_always_was(number):
    """A lesson may gain a part. None may go, or be marked otherwise."""
    promised, screens = PROMISED[str(number)], parts(number)
    assert {key: key_of(screens[key]) for key in promised["kept"]} == promised["kept"]
    shown = sw.lesson(number, teacher=True)
    assert all(shown.show(name) is not None for name in promised["shown"])


@each_lesson
@each_language
def test_a_pupils_notebook_holds_no_note_and_no_answer(number, lang):
    ((path, cells),) = [
        each for each in pupils_copies([number]) if each[0] == FOLDER / notebook_name(number, lang)
    ]
    assert cells == stored_cells(path), "Run scripts/notebooks."
    text = "\n".join(source for _, source in cells)
    secrets = [cell.source for cell in read_cells(source_of(number, lang)) if cell.is_teachers]
    solutions = [screen.solution for screen in parts(number, lang).values() if hasattr(screen, "solution")]
    assert secrets and all(solutions)
    assert [secret for secret in [*secrets, *solutions] if len(secret) > 20 and secret in text] == []
    assert "Exercise" not in "\n".join(source for kind, source in cells if kind == "code")


def test_the_stored_lists_of_lessons_are_up_to_date():
    assert [path for path, cells in contents() if cells != stored_cells(path)] == [], "Run scripts/notebooks."


def test_every_notebook_is_under_a_megabyte():
    assert [path.name for path in FOLDER.rglob("*.ipynb") if path.stat().st_size >= 1_000_000] == []


@with_dice
@each_language
def test_other_dice_reach_the_prose_the_key_the_worksheets_and_the_pupils_copy(number, lang, tmp_path):
    ordinary = sw.lesson(number, lang=lang, dice="3d6", teacher=True)
    ordinary.save_for_pupils("mine.ipynb")
    assert 'dice="d6 + d6 + d6")' in str(stored_cells(tmp_path / "mine.ipynb"))
    said = words(number, lang, "3d6") + repr(ordinary.key())
    assert not {"960", "55/192"} & figures_in(said)
    assert "216" in said
    assert ordinary.worksheets(2).key_html != lesson(number, lang).worksheets(2).key_html
    with pytest.raises(sw.BadFile):
        ordinary.save_for_pupils("mine.ipynb")


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda: sw.lesson(13), "from 1 to 12"),
        (lambda: sw.lesson(1, dice="3d6"), "takes no other dice"),
        (lambda: sw.lesson(2, dice=[6, 6]), 'dice="3d6"'),
        (lambda: sw.lesson(1, lang="de"), 'lang="fr"'),
        (lambda: sw.lesson(1).show("nothing"), "It has: "),
    ],
)
def test_a_wrong_call_says_what_would_work(call, advice):
    with pytest.raises((ValueError, TypeError), match=advice):
        call()
