"""What a page sends by itself leaves a notice where the reader can still see it."""

import pytest

import sheepwidgets as sw
from sheepwidgets.widgets.base import screen_of

ROLL = sw.dice("2d6")
WIDGETS = {
    "tree": lambda: sw.Tree(ROLL),
    "grid": lambda: sw.OutcomeGrid(ROLL.total),
    "odds": lambda: sw.OddsTable(ROLL.total),
    "two-way": lambda: sw.TwoWayTable(ROLL[0], ROLL[1]),
    "predict": lambda: sw.Predict("Guess.", ROLL.total == 7),
    "exercise": lambda: sw.Exercise("Find it.", ROLL.total == 7),
    "class data": lambda: sw.ClassData(None, ROLL.total),
}


@pytest.mark.parametrize("name", WIDGETS)
def test_a_new_page_and_typing_clear_no_notice(name):
    screen = screen_of(WIDGETS[name]())
    screen.receive({"act": "nonsense", "value": ""})
    notice = screen.notice
    screen.receive({"act": "look", "value": ""})
    screen.receive({"act": "draft answer", "value": '{"typed": "1/"}'})
    assert notice is not None and screen.notice is notice
    assert screen.drafts == {"answer": {"typed": "1/"}}
