"""A teacher's own key, feedback, marks, numbers for each pupil, and questions on a live game."""

import csv
import io
import json
import random
import re
from fractions import Fraction
from math import comb

import pytest

import sheepwidgets as sw
from sheepwidgets.widgets.base import screen_of


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shown(widget):
    return json.dumps(screen_of(widget).frame()["scene"], ensure_ascii=False)


def rows(grid):
    return list(csv.DictReader(io.StringIO(screen_of(grid).book.to_csv().lstrip("\ufeff"))))


def two_reds(luck):
    red, blue = luck.randint(3, 60), luck.randint(3, 60)
    both = sw.draw({"red": red, "blue": blue}, 2).count("red") == 2
    return sw.Exercise(f"{red} red, {blue} blue. Two reds?", both, marks=2.5, solution="Multiply.")


def both_red(text):
    red, blue = map(int, re.search(r"(\d+) red, (\d+) blue", text).groups())
    return Fraction(comb(red, 2), comb(red + blue, 2))


@pytest.mark.parametrize(
    ("key", "right", "wrong"),
    [
        (35, ["35", "C(7,3)", "35.0"], ["34", "35.2", "3500%"]),
        (13983816, ["13,983,816", "13 983 816"], ["14000000"]),
        (1 / 6, ["1/6", "0.17", "16.7%", "1 in 6"], ["0.16", "16.7", "1/7"]),
        ("3/8", ["0.375", "37.5 %"], ["3"]),
        (-2.5, ["-5/2"], ["2.5"]),
        (0, ["0", "0%"], ["1"]),
    ],
)
def test_a_number_is_a_key(key, right, wrong):
    assert [text for text in right + wrong if sw.check_answer(text, key)] == right


def test_digits_are_decimal_places():
    seven = sw.dice("2d6").total == 7
    typed = ["0.1667", "16.67%", "0.166667", "1/6", "0.167", "0.1666"]
    assert [bool(sw.check_answer(text, seven, digits=4)) for text in typed] == [True] * 4 + [False] * 2
    assert sw.check_answer("0.167", seven, digits=4).reason == "Give 4 decimal places."
    assert "0.1667" in shown(sw.Exercise("?", Fraction(1, 6), digits=4).answer("1/6"))


def test_feedback_answers_any_spelling_of_its_mistake():
    feedback = {Fraction(1, 11): "Totals are **not** alike.", "7/6": "Too much."}
    seven = sw.dice("2d6").total == 7
    said = [sw.check_answer(t, seven, feedback=feedback).reason for t in ("2/22", "9.1%", "7/6", "1/3")]
    assert said == ["Totals are not alike."] * 2 + ["Too much.", "Not quite."]
    assert sw.check_answer("No", {"Yes": True, "No": False}, feedback={"No": "Look."}).reason == "Look."


@pytest.mark.parametrize(
    ("question", "options", "words"),
    [
        (3, {"marks": 0}, "marks"),
        (3, {"digits": -1}, "digits"),
        (None, {"digits": 2}, "digits"),
        (None, {"feedback": {1: "No"}}, "feedback"),
        (3, {"feedback": ["No"]}, "feedback"),
        ({"A": True, "B": False}, {"feedback": {"C": "No"}}, "no option"),
        (3, {"ask": "probability"}, "between 0 and 1"),
        (float("nan"), {}, "The question is"),
        (lambda now: 1, {}, "board="),
    ],
)
def test_a_bad_option_is_named(question, options, words):
    with pytest.raises((TypeError, ValueError), match=words):
        sw.Exercise("?", question, **options)


def test_a_solution_waits_for_the_end_and_a_reasons_is_the_teachers():
    book = sw.Workbook("Own")
    number = book.add(sw.Exercise("$x$ <b>?", 35, solution="Choose three."))
    reason = book.add(sw.Exercise("2) Why?", None, solution="Because."))
    assert '"1. "' in shown(number)
    assert '"math"' in shown(number)
    assert "<b>?" in shown(number)
    assert "2. " not in shown(reason)
    assert "Choose three" not in shown(number.answer("1"))
    assert "Choose three" in shown(number.answer("35"))
    assert "Because" not in shown(reason.answer("**mine**"))
    assert "**mine**" in shown(reason)
    sheets = book.worksheets(1)
    assert "<math" in sheets.html
    assert "Because" in sheets.key_html
    assert "Because" not in sheets.html


def test_each_pupil_has_their_own_numbers_and_marks(tmp_path):
    book = sw.Workbook("Own")
    question, plain = book.add(two_reds), book.add(sw.Exercise("How many?", 35))
    (folder := tmp_path / "in").mkdir()
    texts = []
    for n in range(1, 5):
        book.go_on(f"Pupil {n}")
        texts.append(repr(question))
        question.answer(both_red(texts[-1]) if n % 2 else 1 - both_red(texts[-1]) / 3)
        plain.answer(35)
        book.hand_in(folder)
    assert len(set(texts)) > 1
    book.go_on("Pupil 1")
    assert repr(question) == texts[0]
    assert "Marks: 3.5/3.5" in json.dumps(book._screen.frame())
    marked = rows(book.collect(folder))
    assert [row["Marks out of 3.5"] for row in marked] == ["3.5", "1", "3.5", "1"]
    assert all(row["1 question"] in text for row, text in zip(marked, texts, strict=True))
    page = book.worksheets(8).html
    assert len(set(re.findall(r"\d+ red, \d+ blue", page))) == 8
    assert "2.5 marks" in page


def test_a_function_draws_from_its_argument_alone():
    with pytest.raises(ValueError, match="only from its argument"):
        sw.Exercise(lambda luck: sw.Exercise(f"{random.random()}?", 1))


def test_a_live_question_is_marked_where_it_was_answered(tmp_path):
    book = sw.Workbook("Live").go_on("Pupil 1")
    table = book.add(sw.play(sw.Match("pig", ["You", "Other"], chance="manual")))
    match, seen = table.match, []

    def so_far(now):
        seen.append(now)
        return next((n for n in (4, 9) if str(n) in repr(now.view)), None)

    question = book.add(sw.Exercise("How much is at stake?", so_far, board=table))
    with pytest.raises(ValueError, match="Play on"):
        question.answer(4)
    match.play("roll")
    match.apply("chance: die 4")
    late = {"act": "answer", "value": '{"typed": "7"}', "revision": -1}
    screen_of(question).receive(late)
    assert "just moved on" in shown(question)
    question.answer(3)
    match.play("roll")
    match.apply("chance: die 5")
    assert screen_of(question.answer(4)).progress.is_solved
    file = book.hand_in(tmp_path)
    book.new_pupil()
    assert "Play on" in shown(question)
    assert [row["1 key"] for row in rows(book.collect(file))] == ["4"]
    book.go_on("Pupil 1")
    assert screen_of(question).progress.is_solved


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_live_question_sees_only_the_pupils_view(game):
    for players, seat in (2, 0), (["You", "Other"], None):
        table, seen = sw.play(game, players, seed=1), []
        question = sw.Exercise("?", lambda now, seen=seen: seen.append(now) or 1, board=table)
        if table.match.rules.has_secrets:
            assert seen[-1].view == table.match.view(seat)
        assert '"board"' in shown(question)
        assert len(screen_of(question).stored_picture()) < 3000


def test_a_board_is_shown_and_printed_as_it_was():
    match = sw.Match("volle-wolle", seed=1)
    question = sw.Exercise("?", 3, board=match)
    before = shown(question)
    match.play(match.legal_moves()[0])
    assert shown(question) == before
    assert "<use" in sw.worksheets([question], pupils=1).html


def test_a_predictions_working_is_folded():
    guess = sw.Predict("?", sw.dice("2d6").total == 7).guess("20%")
    assert "working stack" not in shown(guess)
    screen_of(guess).receive({"act": "working", "value": ""})
    assert "working stack" in shown(guess)
