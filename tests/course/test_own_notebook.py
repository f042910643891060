"""A teacher's own notebook has all that ours have."""

import json
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as prose

import sheepwidgets as sw
from sheepwidgets.course.pupils import unpacked
from sheepwidgets.widgets.base import screen_of
from sheepwidgets.work.places import DESKS

START = """import sheepwidgets as sw
lesson = sw.Workbook("Doubles", teacher=True)
roll = sw.dice("2d6")
lesson"""
DOUBLE = 'lesson.add(sw.Exercise("A double?", roll[0] == roll[1], id="double", solution="Six of 36."))'
WHY = 'lesson.add(sw.Exercise("Why?", None, solution="PLANTED model answer"))  # PLANTED remark'
GUESS = 'lesson.add(sw.Predict("Guess.", roll.total == 7), id="guess")'


def written(*cells, name="mine.ipynb"):
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    Path(name).parent.mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), name)
    return name


def run_all(name):
    """As a pupil would, in a new kernel. Gives the notebook's names and each code cell's value."""
    DESKS.clear()
    first, *others = [cell.source for cell in nbformat.read(name, 4).cells if cell.cell_type == "code"]
    exec(first, names := {})
    return names["lesson"], [eval(source, names) for source in others]


def test_the_numbers_the_key_the_sheets_and_the_grid_follow_the_notebook():
    sw.lesson(written(START, GUESS, DOUBLE, WHY)).save_for_pupils("pupils.ipynb")
    theirs, (_bar, guess, double, why) = run_all("pupils.ipynb")
    assert [screen_of(each).number for each in (guess, double, why)] == ["1", "2", "3"]
    assert not screen_of(guess).by_hands
    double.answer("1/6")
    handed_in = theirs.hand_in(".", name="Pupil 1")

    lesson = sw.lesson(written(START, DOUBLE.replace("A double?", "Are the two alike?"), WHY), teacher=True)
    assert "**1.** Are the two alike?" in repr(lesson.key()) and "Six of 36." in repr(lesson.key())
    sheets = lesson.worksheets(2)
    assert "Are the two alike?" in sheets.html and "PLANTED" not in sheets.html
    assert "PLANTED model answer" in sheets.key_html
    assert "1/6" in lesson.collect(handed_in).to_csv()


@pytest.mark.parametrize(
    "note",
    [
        prose("PLANTED", metadata={"tags": ["Teacher"]}),
        prose("<!-- teacher -->\nPLANTED"),
        prose("**For the teacher:** PLANTED"),
        prose("<details><summary><b>Pour le professeur (5 min)</b></summary>PLANTED</details>"),
        code("# teacher\nPLANTED = 1 / 0"),
        code("lesson.collect('PLANTED')"),
        nbformat.v4.new_raw_cell("PLANTED"),
    ],
    ids=lambda cell: cell.source[:20],
)
def test_pupils_get_no_note_and_no_model_answer(note):
    sw.lesson(written(prose("# Doubles"), START, note, DOUBLE, WHY)).save_for_pupils("pupils.ipynb")
    text = Path("pupils.ipynb").read_text()
    nbformat.validate(json.loads(text))
    hidden = " ".join(cell.source for cell in unpacked(text.split('packed=\\"')[1].split('\\"')[0]))
    assert "# Doubles" in text and "A double?" in hidden
    assert "PLANTED" not in text + hidden and "Six of 36" not in text


def test_a_question_added_from_outside_comes_after_the_notebooks_own():
    lesson = sw.lesson(written(START, DOUBLE, WHY))
    extra = lesson.add(sw.Exercise("A six?", sw.dice("d6").total == 6))
    assert screen_of(extra).number == "3"
    assert "**3.** A six?" in repr(lesson.key())


def test_a_notebook_finds_its_own_files_and_may_hold_lines_for_ipython(capsys):
    name = written(
        "%pip install sheepwidgets\n" + START,
        code('from pathlib import Path\nprint(Path("note.txt").read_text())', id="n"),
        name="a/b.ipynb",
    )
    Path("a/note.txt").write_text("beside")
    shown = sw.lesson(name).show("n")
    assert capsys.readouterr().out == ""
    shown._ipython_display_()
    assert "beside" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("cells", "advice"),
    [
        ([prose("# A"), START, "rol.total"], r"Cell 3 of mine\.ipynb, which begins “rol\.total”.*NameError"),
        ([START, "lesson.add("], "Cell 2 .*SyntaxError"),
        ([START, DOUBLE, WHY, DOUBLE.replace("A double", "Again")], "Cell 4 .*'double' belongs to part 1"),
        (["1 + 1"], "has no workbook"),
        ([START, 'sw.lesson("mine.ipynb")'], "would run itself"),
    ],
)
def test_a_fault_names_its_cell(cells, advice):
    with pytest.raises(ValueError, match=advice):
        sw.lesson(written(*cells))


@pytest.mark.parametrize(
    "text", ["", "[]", '{"cells": [1]}', "a,b\n1,2", '{"cells": [{"cell_type": "Code", "source": "1"}]}']
)
def test_a_file_that_is_no_notebook_is_refused(text):
    Path("mine.ipynb").write_text(text)
    with pytest.raises(sw.BadFile):
        sw.lesson("mine.ipynb")
