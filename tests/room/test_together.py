"""Guesses gather, results pool, and each pupil's charts are their own."""

import json
import re
from fractions import Fraction
from itertools import product
from math import comb

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.grid.screen import GridScreen
from sheepwidgets.charts.odds_table.screen import OddsScreen
from sheepwidgets.charts.simulation.screen import SimulationScreen
from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.charts.two_way.screen import TwoWayScreen
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.room.lesson.together import Together
from sheepwidgets.room.lesson.together.pool import is_unlikely
from sheepwidgets.scene.page import FixedPage
from sheepwidgets.scene.screen import Preferences
from tests.room.phones import Quiet, Seated

ROLL = sw.dice("2d6")


def predict(question=ROLL.total == 8, **options):
    return PredictScreen(Preferences(), "An eight?", question, seed=1, **options)


def rolls(data=None, variable=ROLL.total):
    return ClassDataScreen(Preferences(), data, variable)


def simulation(question=ROLL.total):
    return SimulationScreen(Preferences(), question, seed=1)


def odds():
    return OddsScreen(Preferences(), [ROLL.total == 8])


class Lesson:
    def __init__(self, folder, models):
        self.room, self.models = Quiet(folder), models
        self.together, self.screens = Together(self.room), []
        for name, model in models.items():
            self.together.add(name, model)
        self.teacher = self.page({name: self.together.teachers(name) for name in models})
        self.projector = self.page({name: self.together.projectors(name) for name in models})

    def page(self, screens):
        self.screens += screens.values()
        return Seated(FixedPage({name: screen for name, screen in screens.items() if screen}))

    def pupil(self, name):
        return next((p for p in self.room.pupils.values() if p.name == name), None) or self.room.join(name)

    def phone(self, name):
        pupil = self.pupil(name)
        return self.page({key: self.together.screen_for(pupil, key, m) for key, m in self.models.items()})

    def settle(self):
        self.room.settle(lambda: not any(getattr(screen, "is_busy", False) for screen in self.screens))
        self.room.settle()

    def simulate(self, phone, trials):
        phone.send("sim", "run", str(trials))
        self.settle()
        while phone.frames["sim"]["wait"] is not None:
            phone.send("sim", "advance")
            self.settle()


@pytest.fixture
def opened(tmp_path):
    lessons = []

    def open_lesson(folder="room", **models):
        lessons.append(Lesson(tmp_path / folder, models))
        return lessons[-1]

    yield open_lesson
    for lesson in lessons:
        lesson.together.close()
        lesson.room.close()
        lesson.room._loop.close()


def guess(phone, typed):
    phone.send("guess", "commit", json.dumps({"typed": typed}))


def type_in(phone, text):
    phone.send("rolls", "type", json.dumps({"results": text}))


def test_not_one_byte_depends_on_the_answer_until_the_reveal(opened, monkeypatch):
    monkeypatch.setattr("sheepwidgets.room.lesson.together.rolls.randbits", lambda bits: 0)

    def heard(total):
        event = (ROLL.total == total).named("a win")
        models = {"guess": predict(event), "rolls": rolls(None, event), "sim": simulation(event)}
        lesson = opened(str(total), **models, odds=OddsScreen(Preferences(), [event]))
        phone = lesson.phone("Pupil 1")
        guess(phone, "30%")
        phone.send("rolls", "tally", "0")
        for block, act in product(
            lesson.models, ("more", "working", "again", "svg", "reveal", "csv", "look")
        ):
            phone.send(block, act, "on")
            lesson.projector.send(block, act, "on") if act != "svg" else None
            lesson.settle()
        before = [re.sub(r'"answers": "[^"]*"', "", text) for text in phone.heard + lesson.projector.heard]
        lesson.teacher.send("guess", "reveal", "on")
        lesson.settle()
        return before, [each.text(block) for each in (phone, lesson.projector) for block in lesson.models]

    (eight, after), (four, _) = heard(8), heard(4)
    assert eight == four
    assert sum(a + b == 8 for a, b in product(range(1, 7), repeat=2)) == 5
    assert all("5/36" in text or "Outlines" in text for text in after)


def test_guesses_gather_once_each_and_outlast_a_restart(opened):
    lesson = opened(guess=predict())
    phones = [lesson.phone(f"Pupil {n}") for n in range(4)]
    for phone, typed in zip(phones, ("10%", "1/5", "0,9"), strict=False):
        guess(phone, typed)
        guess(phone, "50%")
    lesson.settle()
    assert "3 of 4 have guessed" in lesson.projector.text()
    assert "Pupil 3" in lesson.teacher.text()

    lesson = opened(guess=predict())
    first, silent = lesson.phone("Pupil 0"), lesson.phone("Pupil 3")
    assert "Your guess is in" in first.text() and "5/36" not in first.text() + lesson.teacher.text()
    lesson.teacher.send("guess", "reveal", "on")
    guess(silent, "5/36")
    lesson.settle()
    assert "Your guess 10.0% Exact 5/36" in first.text()
    assert "Your guess none Exact 5/36" in silent.text()

    lesson = opened(guess=predict())
    assert "5/36" in lesson.phone("Late").text()
    lesson.settle()
    assert re.search(r"3 of 5 have guessed.*Median of the guesses 20(\.0)?%.*5/36", lesson.projector.text())
    assert "Pupil" not in "".join(lesson.projector.heard)


def test_the_likeliest_value_is_voted_on_even_if_the_lesson_asks_for_hands(opened):
    lesson = opened(guess=predict(ROLL.total, hands=True))
    for n, place in enumerate("5509"):
        phone = lesson.phone(f"Pupil {n}")
        phone.send("guess", "pick", place)
        guess(phone, "")
    lesson.teacher.send("guess", "reveal", "on")
    assert "Right: 2 of 4." in lesson.projector.text()
    phone.send("guess", "more")
    lesson.room.settle(lambda: "Simulation of 1,000 trials" in phone.text())
    kept = lesson.together.screen_for(lesson.pupil("Pupil 3"), "guess", lesson.models["guess"]).snapshot()
    assert kept.guesses == (9,)


def test_rolls_count_once_through_a_resend_an_undo_and_a_restart(opened):
    lesson = opened(rolls=rolls({"Last year": [7, 2]}))
    one, two = lesson.phone("Pupil 1"), lesson.phone("Pupil 2")
    message = one.message("rolls", "type", json.dumps({"results": "7 7 4"}))
    one.feed.receive(message)
    lesson.phone("Pupil 1").feed.receive(message)
    two.feed.receive(tap := two.message("rolls", "tally", "5"))
    type_in(two, "3, 3")
    two.send("rolls", "undo")
    type_in(two, "7 13")
    lesson.settle()
    assert "13" in two.text() and "1 result of yours" in two.text()
    assert "6 results from 2 pupils" in lesson.projector.text()
    assert "“7”: 4 of 6" in lesson.projector.text()

    lesson = opened(rolls=rolls({"Last year": [7, 2]}))
    assert "6 results from 2 pupils" in lesson.projector.text()
    lesson.phone("Pupil 2").feed.receive(tap)
    one = lesson.phone("Pupil 1")
    one.feed.receive(message)
    screen = lesson.screens[-1]
    screen.restore(screen.snapshot())
    screen.changed()
    one.send("rolls", "undo")
    lesson.settle()
    assert "“7”: 4 of 5" in lesson.projector.text()


def test_silly_results_are_pointed_out_and_can_be_left_out(opened):
    lesson = opened(rolls=rolls())
    type_in(lesson.phone("Pupil 1"), "7 6 8 5 9")
    type_in(lesson.phone("Pupil 2"), "12 " * 20)
    lesson.settle()
    assert "Pupil 2" in lesson.teacher.text() and "Pupil 1" not in lesson.teacher.text()
    omit = f"omit {lesson.pupil('Pupil 2').id}"
    lesson.projector.send("rolls", omit, "on")
    assert "25 results" in lesson.projector.text()
    lesson.teacher.send("rolls", omit, "on")
    lesson = opened(rolls=rolls())
    assert "5 results from 1 pupil" in lesson.projector.text()
    lesson.teacher.send("rolls", omit, "off")
    lesson.room.remove(removed := lesson.pupil("Pupil 1"))
    lesson.together.remove(removed)
    lesson.settle()
    assert "20 results from 1 pupil" in lesson.projector.text()
    assert "Pupil" not in "".join(lesson.projector.heard)

    lesson = opened(rolls=rolls())
    lesson.room.register.pupils[removed.id] = lesson.room.register.removed.pop(removed.id)
    lesson.phone("Pupil 1").send("rolls", "tally", "0")
    lesson.settle()
    assert "26 results from 2 pupils" in lesson.projector.text()


@pytest.mark.parametrize("size", [5, 30, 200])
def test_fair_results_are_called_unlikely_less_than_once_in_a_thousand(size):
    p = Fraction(1, 6)
    odd = [k for k in range(size + 1) if is_unlikely([k, size - k], [p, 1 - p])]
    assert 0 < sum(comb(size, k) * p**k * (1 - p) ** (size - k) for k in odd) < Fraction(1, 1000)


def test_words_that_nobody_listed_pool_however_they_are_spelled(opened):
    lesson = opened(rolls=rolls(None, None))
    type_in(lesson.phone("Pupil 1"), "Up, down, up")
    type_in(lesson.phone("Pupil 2"), "UP, up")
    lesson.settle()
    assert "“Up”: 4 of 5" in lesson.projector.text()


def test_a_phone_has_no_files_and_a_bounded_number_of_results(opened):
    lesson = opened(rolls=rolls())
    phone = lesson.phone("Pupil 1")
    assert not phone.having("rolls", "data-upload")
    phone.feed.receive(phone.message("rolls", "open", "a.csv"), b"7\n8\n")
    assert not lesson.together.allows(lesson.screens[-1], "open")
    type_in(phone, "7 " * 1001)
    assert "at most 1,000 results" in phone.text() and "0 results of yours" in phone.text()


def test_what_cannot_be_kept_is_not_counted(opened):
    lesson = opened(guess=predict(), rolls=rolls(), sim=simulation())
    phone = lesson.phone("Pupil 1")
    (lesson.room.folder / "together").write_text("in the way")
    guess(phone, "10%")
    type_in(phone, "7")
    lesson.simulate(phone, 10)
    assert all("could not be saved" in phone.text(block) for block in lesson.models)
    assert "Send my guess" in phone.text() and lesson.projector.text().count("0 results from 0") == 2


def test_simulations_have_their_own_luck_and_pool_once(opened):
    lesson = opened(sim=simulation())
    phones = [lesson.phone(f"Pupil {n}") for n in range(3)]
    for phone in phones:
        lesson.simulate(phone, 1000)
    records = [bytes(screen.simulation.trials.bars()) for screen in lesson.screens[-3:]]
    assert len(set(records)) == 3 and lesson.models["sim"].trials.done == 0
    assert f"“7”: {sum(each.count(5) for each in records)} of 3,000" in lesson.projector.text()
    assert "Below, each" not in phones[0].text()

    lesson = opened(sim=simulation())
    lesson.simulate(lesson.phone("Pupil 0"), 10)
    assert lesson.screens[-1].simulation.trials.bars()[:1000] == records[0]
    lesson.phone("Pupil 1").send("sim", "reset")
    lesson.settle()
    assert "2,010 results from 2 pupils" in lesson.projector.text()


def test_a_chart_is_answered_before_it_is_worked_out_and_changes_for_one_pupil(opened):
    lesson = opened(odds=odds())
    one, two = lesson.phone("Pupil 1"), lesson.phone("Pupil 2")
    before = two.text()
    one.send("odds", "change 0", json.dumps({"dice": "30d6"}))
    assert "Working it out" in one.text()
    for place in range(100):
        one.send("odds", "place", str(place))
    assert one.having("odds", "data-slider")[0]["value"] == "99"
    lesson.settle()
    assert "30d6" in one.text() and "= 129" in one.text().replace("\xa0", " ")
    two.send("odds", "dismiss")
    lesson.settle()
    assert two.text() == lesson.phone("Pupil 3").text() == before


@pytest.mark.parametrize(
    ("make", "act", "value"),
    [
        (odds, "place", "1"),
        (odds, "change 0", '{"dice": "3d4"}'),
        (lambda: GridScreen(ROLL.total, Preferences()), "value", "0"),
        (lambda: TreeScreen(ROLL.total == 8, Preferences()), "counts", ""),
        (lambda: TwoWayScreen(Preferences(), ROLL[0] == 1, ROLL.total > 5), "cell", "3"),
        (simulation, "run", "1"),
        (lambda: predict(hands=True), "raise", "1"),
        (rolls, "type", '{"group": "A", "results": "7"}'),
    ],
)
def test_a_detached_copy_changes_as_the_screen_would_and_alone(make, act, value):
    screen = make()
    before, copied, other = screen.frame(), screen.detached(), screen.detached()
    copied.receive({"act": act, "value": value})
    assert copied.notice is None and copied.frame()["scene"] != before["scene"]
    assert screen.frame() == before and other.frame()["scene"] == before["scene"]
