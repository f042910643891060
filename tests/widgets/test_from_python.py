"""Live widgets, worked from Python. scripts/check_installs.py runs this on the oldest and newest packages."""

import json
from fractions import Fraction

import openpyxl
import pytest

import sheepwidgets as sw

ROLL = sw.dice("2d6")
SEVEN = ROLL.total == 7
DEAL = [str(event) for event in sw.Match("volle-wolle", seed=1).history]
VIEW = "application/vnd.jupyter.widget-view+json"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def on_page(widget):
    return json.dumps(widget._frame, ensure_ascii=False)


@pytest.mark.parametrize(
    ("question", "options", "answer"),
    [
        (SEVEN, {}, "16,7 %"),
        (SEVEN, {}, Fraction(1, 6)),
        (SEVEN, {}, 1 / 6),
        (sw.dice("7d6").total == 42, {}, 1 / 6**7),
        (SEVEN, {"ask": "count"}, 6),
        (ROLL.total, {}, 7.0),
        ({"Seven": SEVEN, "Two": ROLL.total == 2}, {}, " seven"),
        ({"16": True, "26": False}, {}, 16),
        (sw.Match("volle-wolle", seed=1), {"best": "bid 20"}, "bid 20"),
        ((ROLL[0] == 6, SEVEN), {"ask": "venn"}, [5, 1, 5, 25]),
        ((ROLL[0] == 6, SEVEN), {"ask": "table"}, (1, 5, 6, 5, 25, 30, 6, 30)),
        (sw.dice("2d2").total, {"ask": "grid"}, {1: 2, 2: 3, 3: 3, 4: "4"}),
        (sw.draw({"red": 3, "blue": 2}), {"ask": "tree"}, ["3/5", 0.4]),
    ],
)
def test_each_kind_of_exercise_takes_its_answer(question, options, answer):
    exercise = sw.Exercise("?", question, **options)
    assert '"data-state": "open"' in on_page(exercise)
    assert exercise.answer(answer) is exercise
    assert '"data-state": "solved"' in on_page(exercise)


@pytest.mark.parametrize(
    ("question", "ask", "answer", "said"),
    [
        (SEVEN, None, None, "un texte ou un nombre"),
        (SEVEN, None, SEVEN, "un texte ou un nombre"),
        ({"a": True, "b": False}, None, "c", "Donnez 'a' ou 'b'"),
        ((ROLL[0] == 6, SEVEN), "venn", "5", "liste des 4 cases"),
        ((ROLL[0] == 6, SEVEN), "venn", [1] * 5, "a 4 cases"),
        ((ROLL[0] == 6, SEVEN), "venn", {1: 9, 5: 1}, "de 1 à 4"),
    ],
)
def test_an_answer_of_the_wrong_shape_costs_no_try(question, ask, answer, said):
    exercise = sw.Exercise("?", question, ask=ask, lang="fr")
    with pytest.raises((TypeError, ValueError), match=said):
        exercise.answer(answer)
    assert exercise._screen.work.attempts == ()


def test_a_guess_is_read_for_its_kind_and_a_bad_one_changes_nothing():
    assert sw.Predict("?", SEVEN).guess(0.2)._screen.committed == Fraction(1, 5)
    assert sw.Predict("?", ROLL.total, ask="mean").guess("6,5")._screen.committed == Fraction(13, 2)
    likeliest = sw.Predict("?", ROLL.total, seed=1).guess("8").guess(6)
    assert [likeliest._screen.quantity.values[int(each)] for each in likeliest._screen.guesses] == [8, 6]
    before = on_page(likeliest)
    for bad in 13, [1, 2], [0] * 11, [-1] * 11:
        with pytest.raises(ValueError):
            likeliest.guess(bad)
    assert on_page(likeliest) == before
    assert "Right: 3 of 4." in on_page(likeliest.guess([1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0]))


def test_entering_a_group_again_replaces_it():
    book = openpyxl.Workbook()
    for row in ["A"], [7], [8]:
        book.active.append(row)
    book.save("rolls.xlsx")
    results = sw.ClassData("rolls.xlsx", ROLL.total).enter([2, 3], "B").enter([2, "4"], "B")
    with pytest.raises(ValueError, match="13"):
        results.enter([13], "B")
    assert results.data.groups == {"A": [7, 8], "B": [2, 4]} and "4 results" in on_page(results)


def test_a_tutorial_refuses_shows_and_goes_on():
    step = sw.Step("Bid low.", move="bid 14", wrong="Lower.", done="Low it is.", seed=1, events=DEAL)
    tutorial = sw.tutorial("volle-wolle", steps=[step, step])
    with pytest.raises(sw.IllegalMove):
        tutorial.play("bid 3")
    assert "Lower." in on_page(tutorial.play("bid 20"))
    assert "Low it is." in on_page(tutorial.play())
    with pytest.raises(ValueError, match="no move now"):
        tutorial.play("bid 14")
    assert "step 2 of 2" in repr(tutorial.play())


def test_it_all_counts_in_a_workbook():
    book = sw.Workbook("Dice")
    book.add(sw.Exercise("A seven?", SEVEN)).answer("5/6").answer("1/6")
    book.add(sw.Exercise("Why?", None)).answer("Six cases.")
    book.add(sw.Exercise("Which?", {"a": True, "b": False})).answer("A")
    book.add(sw.Predict("Likeliest?", ROLL.total)).guess(8)
    book.add(sw.ClassData(None, ROLL.total)).enter([7, 4])
    for name in None, " ", "…":
        with pytest.raises(ValueError, match="Your name"):
            book.hand_in(".", name=name)
    file = book.hand_in(".", name=" Élève  A ")
    grid = book.collect(".")
    assert grid.pupils == ["Élève A"] and grid.problems == []
    assert all(len(column.work) == 1 for column in grid._screen.book.columns)
    assert "Six cases." in file.read_text("utf-8")


def test_the_page_moves_a_table_a_stepper_and_a_simulation():
    table = sw.play("volle-wolle", seed=1)
    click = {"id": 1, "act": "move", "value": "bid 20", "revision": table._frame["revision"]}
    table._handle_msg({"content": {"data": {"method": "custom", "content": click}}, "buffers": []})
    assert str(table.match.history[-1]) == "0: bid 20"
    stepper, heard = sw.Stepper(table.match), []
    stepper.observe(lambda change: heard.append(change.new), "position")
    stepper.position = 99
    assert heard == [len(table.match.history)]
    hand = sw.draw({"red": 3, "blue": 2}, 2)
    simulation = sw.Simulation(hand.count("red") == 2, seed=1).run(10_000)
    assert 2800 < simulation.counts[True] < 3200 and VIEW in simulation._repr_mimebundle_()
    assert "Canvas" in [type(child).__name__ for child in simulation.children]


def test_the_switch_works_on_what_is_already_made(monkeypatch):
    table = sw.play("wooly-bully", seed=1)
    live = table._repr_mimebundle_()[0]
    assert VIEW in live and "place t" not in str(live)
    monkeypatch.setenv("SHEEPWIDGETS_STATIC", "1")
    still = table._repr_mimebundle_()[0]
    assert VIEW not in still and "place t" in still["text/plain"]
    monkeypatch.setenv("SHEEPWIDGETS_STATIC", "0")
    assert VIEW in table._repr_mimebundle_()[0]
