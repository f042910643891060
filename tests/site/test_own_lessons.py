"""A lesson on the site: the pupils' share, and nothing of the teacher's."""

import json
import re
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.course import contents
from sheepwidgets.course.cells import read_cells
from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.site import build
from sheepwidgets.site.choice import Asked, choose
from sheepwidgets.site.errors import CannotBuild
from sheepwidgets.site.lessons import our_lessons
from sheepwidgets.site.notebooks import prepared
from sheepwidgets.site.reading import Source, cells_of
from sheepwidgets.site.report import Report

PLAIN = ("code", 'import sheepwidgets as sw\nlesson = sw.Workbook("Doubles")\nlesson')
TEACHERS = ("code", PLAIN[1].replace('")', '", teacher=True)'))
SIX = ("code", 'lesson.add(sw.Exercise("A six?", sw.dice("d6").total == 6, id="six"))')
WHY = ("code", 'lesson.add(sw.Exercise("Why?", None, solution="PLANTED"))')
NOTE = ("markdown", "For the teacher: PLANTED, and see [my notes](planted.pdf).")


@pytest.fixture
def chosen(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def chosen(files, **asked):
        for name, content in files.items():
            (file := tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(content if isinstance(content, str) else as_notebook(content), "utf-8")
        return choose(tmp_path / "mine", tmp_path / "site", Asked(**asked))

    return chosen


def all_in(data):
    source = Source.of(cells_of(data, "")).opened
    return source.code + source.prose


@pytest.mark.parametrize(
    "cells",
    [
        [TEACHERS, SIX, ("code", "lesson.collect('PLANTED')")],
        [PLAIN, SIX, WHY],
        [PLAIN, NOTE, SIX],
        [("code", "import sheepwidgets as sw\nlesson = sw.lesson(3, teacher=True)"), SIX, WHY],
        [("code", "print('A six?')"), NOTE],
    ],
)
def test_the_pupils_copy_is_published(chosen, cells):
    choice = chosen({"a.ipynb": cells, "planted.pdf": ""})
    (copy,) = map(all_in, choice.files.values())
    assert "A six?" in copy and "PLANTED" not in copy
    assert "a.ipynb (the pupils' copy" in "\n".join(Report([], choice, []).lines())


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("a.ipynb", [PLAIN, SIX, ("markdown", "It is 1/6."), ("code", "lesson.collect()")]),
        ("a.ipynb", [TEACHERS, SIX, ("markdown", "## Answer key\n1/6")]),
        ("a.ipynb", [("code", "lesson = sw.lesson(3, teacher=True)\nlesson.show('notes')"), NOTE]),
        ("a.ipynb", [("code", 'sw.Exercise("Why?", None, solution="PLANTED")')]),
        ("a.ipynb", [("code", "\n".join([TEACHERS[1], SIX[1], "lesson.key()"]))]),
        ("answers.ipynb", [TEACHERS, SIX]),
        ("handed in/a.ipynb", [TEACHERS, ("code", "1 / 0")]),
    ],
)
def test_a_notebook_that_may_still_hold_answers_stays_out(chosen, name, cells):
    choice = chosen({name: cells})
    assert not choice.files and name in choice.left_out


def test_a_pupils_own_notebook_is_neither_run_nor_changed(chosen):
    cells = [PLAIN, ("code", "solution = ___ +")]
    assert chosen({"a.ipynb": cells}).files == {"a.ipynb": as_notebook(cells).encode()}


def test_each_lesson_brings_the_files_that_its_pupils_need(chosen):
    files = {}
    for week in "12":
        cells = [TEACHERS, ("code", f"from words import week{week}\nopen('rolls.csv').close()"), NOTE]
        files |= {f"{week}/a.ipynb": cells, f"{week}/words.py": f"week{week} = 1", f"{week}/rolls.csv": "7"}
    choice = chosen(files | {"1/planted.pdf": ""})
    assert choice.files.keys() == files.keys()
    assert prepared("class/1/a.ipynb", choice.files["1/a.ipynb"], is_ours=False).title == "Doubles"


def test_asking_for_the_teachers_copy_leaves_the_class_link_to_the_pupils(chosen):
    choice = chosen({"a.ipynb": [TEACHERS, NOTE, SIX]}, teacher_copies=True)
    assert {name: "PLANTED" in all_in(data) for name, data in choice.files.items()} == {
        "a.ipynb": False,
        "a-teacher.ipynb": True,
    }
    assert choice.private == {"a-teacher.ipynb"}


@pytest.mark.parametrize(
    ("cell", "cause"),
    [(("code", "rol.total"), "NameError"), (("code", SIX[1].replace("A six", "6")), "'six'")],
)
def test_a_lesson_that_fails_names_its_cell(chosen, cell, cause):
    with pytest.raises(CannotBuild, match=rf"(?s)Cell 3 of a\.ipynb.*{cause}.*Mend .*week.a\.ipynb"):
        chosen({"week/a.ipynb": [TEACHERS, SIX, cell]})


def test_the_browser_gets_our_lessons_whole_only_for_a_teachers_copy_that_shows_them(
    chosen, tmp_path, monkeypatch
):
    copy = {"a.ipynb": [("code", "lesson = sw.lesson(\n3, teacher=True)\nlesson.show('notes')")]}
    for asked, whole in ({}, set()), ({"paths": ["a.ipynb"]}, {3}):
        assert build._needed_whole(chosen(copy, **asked), Asked(**asked)) == whole
    for name, data in our_lessons({3}).items():
        (file := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
        has_notes = bool(re.search(rb"For the teacher|Pour le professeur|paper=", data))
        assert has_notes == any(cell.is_teachers for cell in read_cells(file)) == ("-03" in name), name
    pupils = json.loads((contents.HOME / "notebooks/lessons/lesson-02.ipynb").read_bytes())["cells"]
    monkeypatch.setattr(contents, "HOME", tmp_path / "sheepwidgets/shipped")
    lesson = sw.lesson(2)
    names = re.findall(r'show\("(.+?)"\)', "".join("".join(cell["source"]) for cell in pupils))
    assert len([lesson.show(name) for name in ["title", *names]]) > 10
    assert "curriculum" in repr(sw.lesson(3, teacher=True).show("notes")).lower()


def test_the_manual_s_lesson_reaches_the_site_as_it_is_written(chosen):
    page = (Path(__file__).parents[2] / "docs/writing-a-lesson.md").read_text("utf-8")
    blocks = re.findall(r"(?s)```(markdown|python)\n(.*?)\n```", page)
    cells = [(kind.replace("python", "code"), text) for kind, text in blocks]
    copy = all_in(chosen({"doubles.ipynb": cells}).files["doubles.ipynb"])
    assert "## Count" in copy and "most will guess" not in copy and "Six cases give 7" not in copy
    assert "Six cases give 7" in repr(sw.lesson("mine/doubles.ipynb").key())


def test_tags_that_cannot_be_read_stop_the_build(chosen):
    with pytest.raises(CannotBuild, match=r"a\.ipynb is not"):
        chosen({"a.ipynb": '{"cells": [{"cell_type": "code", "source": "", "metadata": {"tags": 3}}]}'})
