"""Every widget as a picture. scripts/check_installs.py also runs this file where only pytest is installed."""

import html
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from xml.etree import ElementTree

import pytest

import sheepwidgets as sw
from sheepwidgets.widgets.packages import lacking

ROLL = sw.dice("2d6")
SEVEN = ROLL.total == 7
GAMES = ["volle-wolle", "wooly-bully", "dogs-life"]


@pytest.fixture(autouse=True)
def names(monkeypatch, tmp_path):
    """A notebook's variables."""
    if not lacking():
        monkeypatch.setenv("SHEEPWIDGETS_STATIC", "1")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "__main__", ModuleType("__main__"))
    return vars(sys.modules["__main__"])


class Shown:
    def __init__(self, thing):
        bundle = thing._repr_mimebundle_()
        data = bundle[0] if isinstance(bundle, tuple) else bundle
        assert set(data) == {"text/plain", "text/html", "image/svg+xml"}
        self.svg, self.html, self.text = data["image/svg+xml"], data["text/html"], data["text/plain"]
        self.drawn = [text.text for text in ElementTree.fromstring(self.svg).iterfind(".//{*}text")]
        self.picture = " ".join(filter(None, self.drawn))
        self.codes = [html.unescape(code) for code in re.findall("<code [^>]*>(.*?)</code>", self.html)]


@pytest.mark.parametrize("game", [*GAMES, "pig"])
def test_a_game_is_played_by_copying_the_line_under_its_picture(game, names):
    names["mine"] = table = sw.play(game, 3, seed=1, odds=False)
    for _ in range(4):
        line, *moves = Shown(table).codes
        assert set(moves) >= set(table.match.legal_moves()) and line.startswith('mine.play("')
        before = len(table.match.history)
        assert eval(line, names) is table and len(table.match.history) > before


def test_what_happened_since_your_move_is_told():
    text = Shown(sw.play("volle-wolle", 3, seed=1).play("bid 20")).text
    assert re.search(r"You bid 20\..*Clover rolls.*Bramble rolls.*You roll 5, 3 and 11", text, re.DOTALL)
    assert "on offer" not in text


def test_a_lone_person_sees_their_own_tiles_and_the_names_of_the_cells():
    table = sw.play("wooly-bully", 3, seed=1)
    drawn = Shown(table).drawn
    faces = {tile.name + face for tile in table.match.view(0).hand for face in "ab"}
    assert {text for text in drawn if re.fullmatch(r"t\d+[ab]", text)} == faces
    assert {"0,1", "1,0", "0,-1", "-1,0"} <= set(drawn)


def test_a_lone_person_sees_their_own_address_and_no_other():
    match = sw.Match("dogs-life", ["Pupil 1", sw.bot("dogs-life", seed=1)], seed=1)
    adviser = sw.bot("dogs-life", seed=2)
    while not any(item.address for item in match.view(0).dogs[0].mouth):
        match.play(adviser(match.view(match.to_move), match.legal_moves()))
    (address,) = [str(item.address) for item in match.view(0).dogs[0].mouth if item.address]
    table = sw.play(match, odds=False)
    assert Shown(table).drawn.count(address) == Shown(table.show(1)).drawn.count(address) + 1


def test_with_two_people_a_hand_is_shown_only_when_it_is_asked_for():
    table = sw.play("wooly-bully", ["Pupil 1", "Pupil 2"], seed=1)
    shared, own = Shown(table), Shown(table.show(0))
    assert shared.codes[-1] == "table.show(0)" and "place t" not in shared.html
    assert not any(re.fullmatch(r"t\d+[ab]", text) for text in shared.drawn)
    assert set(table.match.legal_moves()) <= set(own.codes)
    assert table.match.view(0).hand[0].name + "a" in own.drawn
    with pytest.raises(ValueError, match="seat"):
        table.show(2)


def test_many_moves_are_folded_by_tile_and_none_is_left_out():
    table = sw.play("wooly-bully", 2, seed=1, odds=False)
    while len(table.match.legal_moves()) < 100:
        table.play(table.match.legal_moves()[0])
    shown = Shown(table)
    assert sorted(shown.codes[2:]) == sorted(table.match.legal_moves())
    folds = re.findall("<summary><code>(.*?) …", shown.html)
    assert len(folds) <= 25 and any(re.fullmatch(r"place t\d+[ab]", fold) for fold in folds)


def test_a_walk_is_listed_and_played_whole_or_not_at_all():
    table = sw.play("dogs-life", seed=1, odds=False)
    walk, before = next(code for code in Shown(table).codes if "; " in code), table.match.history
    with pytest.raises(sw.IllegalMove):
        table.play(walk + "; go z99")
    assert table.match.history == before
    assert [event.what for event in table.play(walk).match.history[len(before) :]] == walk.split("; ")


def test_real_dice_and_a_bot_that_moves_first(names):
    names["table"] = sw.play("pig", [sw.bot("pig", seed=1), "Pupil 1"], chance="manual")
    assert Shown(names["table"]).codes == ["table.play()"]
    line, *outcomes = Shown(names["table"].play()).codes
    assert outcomes == list(names["table"].match.outcomes())
    assert any(event.who == "chance" for event in eval(line, names).match.history)


def test_what_people_typed_stays_text():
    choice = sw.Exercise("?", {"<b>a</b>": True, "b": False})
    table = sw.play("volle-wolle", ["<b>A</b>", "B"], odds=False)
    assert "<b>a</b>" in Shown(choice).codes and "<b>A</b>" in Shown(table).text
    assert "<b>" not in Shown(choice).html + Shown(table).html


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_chart_has_its_figures(lang):
    six = ROLL[0] == 6
    for chart in sw.OddsTable(SEVEN, lang=lang), sw.OutcomeGrid(SEVEN, lang=lang), sw.Tree(six, lang=lang):
        assert Shown(chart).svg == chart.svg() and "1/6" in repr(chart)
        chart.close()
    assert "36" in Shown(sw.TwoWayTable(SEVEN, six, lang=lang)).picture


def test_a_threshold_is_set_checked_and_observed(names):
    names["odds"] = odds = sw.OddsTable(ROLL.total >= 10)
    heard = []
    odds.observe(lambda change: heard.append((change.old, change["new"])), "threshold")
    odds.threshold = 11
    with pytest.raises(TypeError, match="threshold is a number"):
        odds.threshold = "high"
    assert heard == [(10, 11)] and sw.P(odds.event) * 12 == 1 and odds.variable is odds.variables[0]
    assert Shown(odds).codes == ["odds.threshold = 11; odds"]


def test_a_stepper_steps_and_a_review_is_whole(names):
    bots = [sw.bot("pig", seed=1), sw.bot("pig", seed=2)]
    match = sw.play("pig", bots, seed=1).play().match
    names["steps"] = stepper = sw.Stepper(match)
    exec(Shown(stepper).codes[0], names)
    assert stepper.match.history == match.history[:1]
    stepper.position = 10**6
    assert f"Event {len(match.history)} of {len(match.history)}" in Shown(stepper).text
    short = sw.Match("pig", seed=1)
    short.play("roll")
    assert Shown(sw.Review(short)).svg == Shown(sw.Review(short, wait=True)).svg
    assert "<svg" in match._repr_svg_()


def test_a_simulation_and_a_prediction():
    simulation = sw.Simulation(SEVEN, seed=1)
    if find_spec("numpy"):
        assert 900 < simulation.run(6000).counts[True] < 1100 and "6,000 trials" in Shown(simulation).picture
    else:
        with pytest.raises(ValueError, match="pip install numpy"):
            simulation.run(6000)
    prediction = sw.Predict("A seven?", SEVEN, seed=1)
    assert "1/6" not in Shown(prediction).picture and 'prediction.guess("…")' in Shown(prediction).codes
    assert "1/6" in Shown(prediction.guess("20%")).picture
    simulation.close()


def test_an_exercise_says_how_to_answer_until_it_is_over(names):
    exercise = sw.Exercise("A seven?", SEVEN)
    assert Shown(exercise).codes == ["exercise =", 'exercise.answer("…")']
    names["first"] = exercise
    wrong = Shown(exercise.answer("5/6"))
    assert "opposite event" in wrong.picture and wrong.codes == ['first.answer("…")']
    assert "1/6" not in wrong.picture + wrong.text
    right = Shown(exercise.answer("1/6"))
    assert "That’s right" in right.text and right.codes == []


def test_a_diagram_has_numbered_boxes_and_shows_its_answers_only_at_the_end():
    tree = sw.Exercise("?", sw.draw({"red": 3, "blue": 2}, 2), ask="tree")
    assert {str(n) for n in range(1, 11)} <= set(Shown(tree).drawn)
    tried = Shown(tree.answer(["3/5", None, "3/5"]))
    assert {"3/5 ✓", "3/5 ✗"} <= set(tried.drawn) and "Box 3:" in tried.text and "2/5" not in tried.picture
    assert "2/5 !" in Shown(tree.answer(["1/7"] * 10).answer({3: "1/8"}).answer({3: "1/9"})).drawn


@pytest.mark.parametrize("game", GAMES)
def test_each_step_of_a_tutorial_is_solved_by_a_move_that_it_lists(game):
    tutorial = sw.tutorial(game, lang="fr")
    model = tutorial._screen
    for index, stage in enumerate(model.stages[:-1]):
        listed = [code for code in Shown(tutorial).codes if not code.startswith("tutorial")]
        tutorial.play(next(move for move in listed if stage.accepts(stage.way_of(move))))
        assert model.is_done and tutorial.play()._screen.index == index + 1
    names = {"sw": sw}
    exec(Shown(tutorial).codes[0], names)
    assert names["table"].match.game == game


def part_names(lesson):
    """This file is also run alone, on an installed package, so it imports no other test's helper."""
    return [ran.name for ran in lesson._dry if ran.shows]


@pytest.mark.parametrize("number", range(1, 13))
def test_every_part_of_a_lesson_is_shown(number):
    lesson = sw.lesson(number, lang="fr" if number % 2 else "en")
    for name in part_names(lesson):
        part = lesson.show(name)
        if hasattr(part, "_repr_mimebundle_") and "Tournament" not in type(part).__name__:
            assert Shown(part).drawn
    assert Shown(lesson).codes[-1] == 'workbook.hand_in(".", name="…")'


def test_a_lesson_is_answered_handed_in_and_collected(names):
    names["lesson"] = lesson = sw.lesson(1)
    parts = (lesson.show(name) for name in part_names(lesson))
    exercise = next(p for p in parts if isinstance(p, sw.Exercise) and p._screen.task.kind == "probability")
    (line,) = Shown(exercise).codes
    right = sw.P(exercise._screen.task.question)
    assert line.startswith("lesson.show(")
    assert "That’s right" in Shown(eval(line.replace("…", str(right)), names)).text
    assert "1 of" in Shown(lesson).picture
    eval(Shown(lesson).codes[0].replace("…", "Pupil 1"), names)
    assert "Pupil 1" not in Shown(lesson).svg + Shown(lesson).html
    assert "Pupil 1" in Shown(lesson.collect(".")).drawn
    assert "No work was found" in Shown(lesson.collect()).text


def test_worksheets_and_class_data(names):
    names["paper"] = sw.worksheets([sw.Exercise("A seven?", SEVEN)], pupils=2)
    eval(Shown(names["paper"]).codes[0], names)
    assert "A seven?" in Path("sheets.html").read_text("utf-8")
    assert "3 results" in Shown(sw.ClassData(None, ROLL.total).enter([7, 4, 11])).picture
    Path("rolls.xlsx").write_bytes(b"PK\x03\x04")
    with pytest.raises(sw.BadFile, match="rolls.xlsx" if find_spec("python_calamine") else "calamine"):
        sw.read_class_data("rolls.xlsx")
