"""Results of unknown probability, from a pupil's screen to the teacher's grid."""

import json

import pytest

import sheepwidgets as sw
from sheepwidgets.work.ids import asked_of
from tests.gradebook.test_gradebook import COVER, Gradebook, after, slot_of, work
from tests.screens.table.page import send


@pytest.mark.parametrize(
    ("subject", "typed", "values"),
    [
        (["point up", "point down"], ["up down", "Point Up"], ["point up", "point down", "point up"]),
        (None, ["red, blue", "green, RED"], ["red", "blue", "green", "red"]),
        ((sw.dice("d6").total == 6).wait(at_most=5), ["2 17", "9"], [2, 17, 9]),
    ],
)
def test_handed_in_words_are_pooled(subject, typed, values, tmp_path):
    for n, results in enumerate(typed):
        page = sw.ClassData(None, subject)._screen
        send(page, "type", json.dumps({"group": "A", "results": results}))
        (tmp_path / f"{n}.json").write_text(work(f"Pupil {n}", pins=page.snapshot()), encoding="utf-8")
    book = Gradebook(COVER, [slot_of(sw.ClassData(None, subject), "pins", "pins")], tmp_path)
    assert "2 groups" in after(book, "question", 0)
    assert book._screen.guest.results.values == values


def test_a_list_in_another_order_is_another_question():
    lists = (["up", "down"], ["down", "up"], None)
    assert len({asked_of(sw.ClassData(None, each)._screen).id for each in lists}) == 3
