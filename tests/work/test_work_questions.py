"""Questions keep their answers when the notebook changes, and what is in a box is kept with them."""

import json
from fractions import Fraction

import pytest
from IPython.core.interactiveshell import InteractiveShell

import sheepwidgets as sw
from tests.screens.table.page import send
from tests.work.classroom import (
    answer,
    cell,
    click,
    hand_in,
    new_kernel,
    restarted,
    rows,
    run_all,
    said,
    type_in,
)
from tests.work.slots import all_slots

pytestmark = pytest.mark.usefixtures("folder")
TOTAL = sw.dice("2d6").total
SEVEN, EIGHT, NINE = (("How likely?", n == TOTAL) for n in (7, 8, 9))
EXPLAIN = ("Explain your answer.", None)


def notebook(*questions):
    new_kernel()
    book = sw.Workbook("Changing").go_on("Pupil 1")
    return book, [book.add(sw.Exercise(*question)) for question in questions]


def after_the_change(before, answers, after):
    """The last answer to each question, which the pupil's page and the teacher's grid must agree on."""
    book, exercises = notebook(*before)
    for exercise, typed in zip(exercises, answers, strict=True):
        if typed:
            exercise.answer(typed)
    file = book.hand_in("work.json")
    book, exercises = notebook(*after)
    shown = [exercise._screen.progress.typed for exercise in exercises]
    for each in file, book.hand_in("again.json"):
        grid = book.collect(each)._screen.book
        assert [bool(column.work) for column in grid.columns] == [*map(bool, shown)]
        [row] = rows(book.collect(each))
        assert all(typed in row.get(f"{n} answers", row[str(n)]) for n, typed in enumerate(shown, 1))
    return shown


@pytest.mark.parametrize(
    ("after", "shown"),
    [
        ([SEVEN, EXPLAIN, EIGHT, EXPLAIN], ["1/6", "a", "5/36", "b"]),
        ([EIGHT, EXPLAIN, SEVEN, EXPLAIN], ["5/36", "b", "1/6", "a"]),
        ([NINE, EXPLAIN, SEVEN, EXPLAIN, EIGHT, EXPLAIN], ["", "", "1/6", "a", "5/36", "b"]),
        ([EIGHT, EXPLAIN], ["5/36", "b"]),
        (
            [SEVEN, ("Explain your answers.", None), EIGHT, ("Explain your answers.", None)],
            ["1/6", "a", "5/36", "b"],
        ),
    ],
)
def test_questions_in_the_same_words_keep_their_own_answers(after, shown):
    assert after_the_change([SEVEN, EXPLAIN, EIGHT, EXPLAIN], ["1/6", "a", "5/36", "b"], after) == shown


@pytest.mark.parametrize(
    ("before", "after", "is_kept"),
    [
        (("Sevn?", TOTAL == 7), ("What is the chance of a seven?", TOTAL == 7), True),
        (("Wy is seven so likly?", None), ("Why is a seven so likely?", None), True),
        (("2. Why is 7 likely?", None), ("3. Why is 7 likely?", None), True),
        (("Which?", {"1/6": True, "nether": False}), ("Which?", {"1/6": True, "neither": False}), True),
        (("Which?", {"1/6": True, "1/5": False}), ("Which?", {"1/5": False, "1/6": True}), False),
        (("Why is 7 so likely?", None), ("Why is 6 so likely?", None), False),
        (("Why is seven so likely?", None), ("Why is eight so likely?", None), False),
        (SEVEN, EIGHT, False),
    ],
)
def test_a_mended_question_keeps_its_answer_and_another_question_does_not_get_it(before, after, is_kept):
    assert after_the_change([before], ["1/6"], [after]) == ["1/6" if is_kept else ""]


def test_a_removed_question_s_answer_goes_to_no_neighbour_and_the_teacher_can_read_it():
    assert after_the_change([SEVEN, EXPLAIN, EIGHT, EXPLAIN], ["", "MINE", "", ""], [EIGHT, EXPLAIN]) == [
        "",
        "",
    ]
    grid = notebook(EIGHT, EXPLAIN)[0].collect("work.json")
    click(grid, "pupil", 0)
    assert "No longer in this workbook: Explain your answer. MINE" in said(grid)


def test_work_goes_on_under_a_mended_question_and_under_the_old_one_again():
    for text, typed in ("Sevn?", "1/2"), ("Seven?", "1/3"), ("Sevn?", "1/6"):
        book, [exercise] = notebook((text, TOTAL == 7))
        exercise.answer(typed)
    grid = book.collect(book.hand_in("work.json"))
    assert (rows(grid)[0]["1 answers"], grid.problems) == ("1/2 ✗ · 1/3 ✗ · 1/6 ✓", [])


def test_the_second_of_two_like_cells_is_run_again():
    book = sw.Workbook("Cells")

    def run(name, text="Explain your answer."):
        with cell(name):
            return book.add(sw.Exercise(text, None))

    run("a").answer("FIRST")
    run("b").answer("SECOND")
    assert "SECOND" in said(run("b")) and "FIRST" in said(run("a", "Explain your answers."))
    assert "SECOND" in said(run("b")) and len(all_slots(book)) == 2


def test_where_the_host_names_no_cell_its_code_does(monkeypatch):
    shell = InteractiveShell(user_ns={"sw": sw, "book": (book := sw.Workbook("Shell"))})
    monkeypatch.setattr("IPython.get_ipython", lambda: shell)
    for name in "aba":
        shell.run_cell(f"{name} = book.add(sw.Exercise('Why?', None))", store_history=True).raise_error()
    assert len(all_slots(book)) == 2


def test_what_is_in_the_boxes_is_kept_handed_in_and_marked_and_costs_no_try():
    page = run_all()
    answer(page.why, "idk")
    answer(page.seven, "1/2")
    type_in(page.why, typed="Six ways")
    type_in(page.seven, typed="1/6")
    type_in(page.guess, "commit", typed="20%")
    click(page.hands, "mode", "alone")
    click(page.hands, "pick", 5)
    type_in(page.data, "type", group="A", results="7 8 9")
    type_in(page.data, "paste", text="7\n" * 500_000)
    page = restarted()
    assert page.why._frame["drafts"] == {"answer": {"typed": "Six ways"}}
    assert page.data._frame["drafts"]["type"]["results"] == "7 8 9"
    assert page.hands._screen.guess == Fraction(5) and "2 tries left" in said(page.seven)
    file = hand_in(page.book, "Pupil 1")
    assert "not yet checked" in said(page.book)
    grid = page.book.collect()
    send(grid._screen, "open", json.dumps([["w.json", len(file["text"].encode())]]), file["text"].encode())
    [row] = rows(grid)
    assert [row[n] for n in ("1 answers", "3", "4", "5", "Results")] == [
        "1/2 ✗ · 1/6 ✓*",
        "Six ways",
        "20%",
        "7",
        "3",
    ]
    assert (row["Right"], row["Not checked by the pupil"]) == ("1", "1 · 3 · 4 · 5 · Results")
    click(grid, "pupil", 0)
    assert said(grid).count("Left in the box, and not checked by the pupil") == 5


def test_a_half_filled_grid_is_kept_and_each_box_is_marked():
    def page():
        new_kernel()
        book = sw.Workbook("Grid").go_on("Pupil 1")
        return book, book.add(sw.Exercise("Fill in.", TOTAL, ask="grid"))

    _, grid = page()
    cells = grid._screen.task.cells[:17]
    boxes = {each.name: str(each.answer) for each in cells} | {cells[0].name: "99"}
    type_in(grid, **boxes)
    book, grid = page()
    assert grid._frame["drafts"] == {"answer": boxes} and grid._screen.progress.misses == 0
    [row] = rows(book.collect(book.hand_in("work.json")))
    assert row["1 answers"].endswith("→ 99 ✗*") and row["1 hint"] == "0"


def test_the_grid_keeps_its_files_and_hidden_names_through_run_all():
    data = hand_in(run_all().book, "Pupil 1")["text"].encode()
    grid = run_all().book.collect()
    send(grid._screen, "open", json.dumps([["w.json", len(data)]]), data)
    click(grid, "hide", "on")
    grid = run_all().book.collect()
    assert grid.pupils == ["Pupil 1"] and "No. 1" in said(grid)
    assert "Pupil 1" not in str([grid._repr_mimebundle_(), grid.get_state()])
    click(grid, "forget")
    assert run_all().book.collect().pupils == []
