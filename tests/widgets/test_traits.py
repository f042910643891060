"""Traits, questions that are set, boxes, and tables for pandas."""

import json
from fractions import Fraction
from itertools import product

import ipywidgets as w
import nbformat
import pytest
import traitlets

import sheepwidgets as sw
from sheepwidgets.widgets.base import unseen
from sheepwidgets.widgets.traits import Shown

ROLL = sw.dice("2d6")
PAIRS = list(product(range(1, 7), repeat=2))


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def click(widget, act, value=""):
    widget._receive(None, {"act": act, "value": str(value), "revision": widget._screen.revision}, [])


def heard(widget, name):
    values = []
    widget.observe(lambda change: values.append(change.new), name)
    return values


def everything():
    book = sw.Workbook("All")
    return [
        *(book, book.collect(), sw.play("pig"), sw.Stepper(sw.Match("pig")), sw.Review(sw.Match("pig"))),
        *(sw.tutorial("volle-wolle", steps=[1]), sw.ClassData([7], ROLL.total)),
        *(kind("?", ROLL.total == 7) for kind in (sw.Exercise, sw.Predict)),
        *(kind(ROLL.total) for kind in (sw.OddsTable, sw.OutcomeGrid, sw.Tree, sw.Simulation)),
        sw.TwoWayTable(ROLL[0], ROLL[1]),
    ]


def test_every_widget_has_traits_that_the_page_neither_gets_nor_sets():
    for widget in w.HBox(everything()).children:
        names = [name for name, trait in widget.traits().items() if isinstance(trait, Shown)]
        assert names and not set(names) & set(widget.get_state())
        changes = heard(widget, names)
        widget.set_state(dict.fromkeys(names, 5))
        widget._screen.changed()
        assert changes == []


def test_a_click_is_heard_once():
    exercise = sw.Exercise("?", ROLL.total == 7)
    solved = heard(exercise, "solved")
    for typed in "1/5", "1/6":
        click(exercise, "answer", json.dumps({"typed": typed}))
    assert (solved, exercise.attempts, exercise.done) == ([True], ["1/5", "1/6"], True)
    with pytest.raises(traitlets.TraitError, match="read-only"):
        exercise.solved = False
    table = sw.TwoWayTable(ROLL[0], ROLL.total >= 10)
    cells = heard(table, "cell")
    click(table, "cell", 10)
    assert table.probability == Fraction(sum(a == 6 and a + b >= 10 for a, b in PAIRS), 36)
    click(table, "row", 2)
    assert cells == [(6, True), (3, None)]


def test_guesses_counts_and_results():
    assert sw.Predict("?", ROLL.total == 7).guessed is None
    assert sw.Predict("?", ROLL.total == 7).guess("20%").guessed == Fraction(1, 5)
    assert sw.Predict("?", ROLL.total).guess(9).guessed == 9
    simulation, data = sw.Simulation(ROLL.total, seed=1), sw.ClassData(None, ROLL.total)
    counts, results = heard(simulation, "counts"), heard(data, "results")
    simulation.run(10).run(5).reset()
    data.enter([7], "A").enter([7, 8], "A")
    assert [sum(each.values()) for each in counts] == [10, 15, 0]
    assert results == [{"A": [7]}, {"A": [7, 8]}]


def test_an_observer_that_fails_loses_neither_the_answer_nor_the_work():
    book, exercise = sw.Workbook("Failing").go_on("Pupil 1"), sw.Exercise("?", ROLL.total == 7)
    exercise.observe(lambda _: 1 / 0, "solved")
    book.add(exercise)
    done, before = heard(book, "done"), exercise._frame
    with pytest.raises(ZeroDivisionError):
        click(exercise, "answer", json.dumps({"typed": "1/6"}))
    assert (done, book.pupil) == ([[1]], "Pupil 1") and exercise._frame != before


@pytest.mark.parametrize(
    ("game", "is_secret"),
    [("pig", False), ("volle-wolle", False), ("dogs-life", False), ("wooly-bully", True)],
)
def test_scores_are_those_that_a_spectator_knows(game, is_secret):
    table = sw.play(game, ["A", "B"], seed=3)
    turns = heard(table, "turn")
    for _ in range(12):
        table.play(table.match.legal_moves()[0 if is_secret else -1])
        assert (table.turn, table.winners) == (table.match.to_move, [])
        assert table.scores == (None if is_secret else table.match.scores())
    assert {0, 1} <= set(turns)


@pytest.mark.parametrize("kind", [sw.OddsTable, sw.OutcomeGrid, sw.Tree, sw.Simulation])
def test_a_slider_drives_a_chart_in_its_own_widget(kind):
    chart, slider = kind(ROLL.total >= 3, lang="fr"), w.IntSlider(5)
    w.dlink((slider, "value"), (chart, "question"), lambda need: ROLL.total >= need)
    questions, widgets = heard(chart, "question"), len(w.widgets.widget._instances)
    slider.value = 9
    chart.given = ROLL[0] == 6
    assert len(questions) == 1 and len(w.widgets.widget._instances) == widgets
    with pytest.raises(TypeError):
        chart.question = "a seven"
    fresh = kind(ROLL.total >= 9, given=ROLL[0] == 6, lang="fr")
    assert chart.question is questions[0]
    assert getattr(chart, "_scene", chart)._frame["scene"] == getattr(fresh, "_scene", fresh)._frame["scene"]
    assert getattr(chart, "probability", Fraction(4, 6)) == Fraction(4, 6)


def test_a_new_question_keeps_what_the_reader_chose():
    table = sw.TwoWayTable(ROLL[0] == 1, ROLL[1] == 1)
    click(table, "view", "venn")
    click(table, "notation", "percent")
    table.question = ROLL[0] >= 4, ROLL[1] >= 4
    assert (table.cell, table.probability) == (None, Fraction(1, 4)) and "25%" in str(table._frame)
    with pytest.raises(TypeError, match="two questions"):
        table.question = ROLL.total
    odds = sw.OddsTable(ROLL.total, between=(4, 6))
    odds.question = sw.dice("3d6").total
    assert (odds.mode, odds.probability) == ("between", Fraction(3 + 6 + 10, 216))
    chances = heard(odds, "probability")
    with odds.hold_trait_notifications():
        odds.question = sw.coin()
    assert chances == [Fraction(1, 2)]
    assert (odds.mode, odds.probability) == ("exactly", Fraction(1, 2))


def test_boxes_that_are_unseen_never_reach_the_page():
    before = set(w.widgets.widget._instances)
    with unseen():
        slider, charts = w.IntSlider(), everything()
        w.Tab([w.HBox([slider, *charts])], titles=["All"])
        w.jslink((slider, "value"), (w.IntText(), "value"))
        charts[0].layout.width = "50%"
    assert set(w.widgets.widget._instances) <= before
    assert w.IntSlider().comm


def test_still_pictures_keep_their_traits_in_a_box(monkeypatch):
    monkeypatch.setenv("SHEEPWIDGETS_STATIC", "1")
    simulation = w.HBox(everything()).children[-2]
    trials = heard(simulation, "trials")
    simulation.question = ROLL[0]
    assert set(simulation.run(200).counts) == set(range(1, 7)) and trials == [200]


def test_a_lesson_with_boxes():
    cells = [
        "import ipywidgets as w, sheepwidgets as sw\nbook = sw.Workbook('Boxes')\nroll = sw.dice('2d6')",
        (
            "need, chart = w.IntSlider(9), sw.Simulation(roll.total)\n"
            "w.dlink((need, 'value'), (chart, 'question'), lambda n: roll.total >= n)\n"
            "seven = book.add(sw.Exercise('Seven?', roll.total == 7, id='seven'))\n"
            "w.Tab([w.HBox([book, seven]), need, chart])"
        ),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells))), "own.ipynb")
    lesson = sw.lesson("own.ipynb").go_on("Pupil 1")
    tabs = lesson.show("seven")
    tabs.children[0].children[1].answer("1/6")
    assert tabs.comm and w.HBox([lesson]).children[0].done == [1]
    assert lesson.collect(lesson.hand_in(".")).to_pandas().loc["Pupil 1", "Right"] == 1


def test_tables_for_pandas():
    totals = {n: Fraction(sum(a + b == n for a, b in PAIRS), 36) for n in range(2, 13)}
    assert sw.OddsTable(ROLL.total).to_pandas()["probability"].to_dict() == totals
    both = sw.OddsTable(ROLL.total, sw.dice("d12").total).to_pandas()
    assert list(both.loc[1]) == [0, 0, Fraction(1, 12), 1 / 12] and both.columns.is_unique
    crossed = sw.TwoWayTable(ROLL[0], ROLL.total).to_pandas()
    assert crossed.sum().to_dict() == totals and (crossed.loc[6, 7], crossed.loc[6, 6]) == (
        Fraction(1, 36),
        0,
    )
    three = sw.TwoWayTable(ROLL[0] == 6, ROLL[1] >= 5, ROLL.total == 12).to_pandas()["probability"].to_dict()
    assert (three[False, True, False], three[True, False, False]) == (Fraction(10, 36), Fraction(4, 36))
    simulation = sw.Simulation(ROLL.total, seed=1).run(5)
    tried = simulation.to_pandas()
    assert tried["probability"].to_dict() == totals and tried["frequency"].sum() == pytest.approx(1)
    assert {value: n for value, n in tried["count"].items() if n} == simulation.counts
    results = sw.ClassData({"A": [7, 4], "B": [9]}, ROLL.total).to_pandas()
    assert results.to_numpy().tolist() == [["A", 1, 7], ["A", 2, 4], ["B", 1, 9]]
    played = sw.tournament("pig", [lambda view, moves: "fly", sw.bot("pig")], games=4, progress=False)
    assert played.to_pandas()[["wins", "forfeits"]].to_numpy().tolist() == [[0, 4], [4, 0]]
    match = sw.Match("volle-wolle", seed=1)
    assert list(sw.review(match).to_pandas()["what"]) == [event.what for event in match.history]
