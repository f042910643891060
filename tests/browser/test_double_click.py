"""The second click of a pair falls on the next scene, and must not pass for a decision there."""

import time

import pytest

import sheepwidgets as sw
from tests.browser.bare import Bare
from tests.browser.table import Table


def click(bare, box, count, at):
    """A click that the browser takes to happen at this time, however long the test has taken."""
    mouse = bare.page.context.new_cdp_session(bare.page)
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for kind in ("mousePressed", "mouseReleased"):
        event = {"type": kind, "button": "left", "clickCount": count, "timestamp": at, **place}
        mouse.send("Input.dispatchMouseEvent", event)
    bare.settle()


@pytest.mark.parametrize("gap", [0.2, 4])  # Someone with a tremor may allow seconds for a double click.
def test_a_pair_plays_one_move_unless_it_began_outside_the_table(lab, gap):
    table = sw.play("pig", ["A", "B"], chance="manual")
    with Bare(lab.browser) as bare:
        bare.show(table)
        shown, now = Table(bare.output), time.time()
        click(bare, shown.move("roll").bounding_box(), 1, now)
        click(bare, shown.move("die 3").bounding_box(), 2, now + gap)
        assert [event.what for event in table.match.history] == ["roll"]

        click(bare, {"x": 2, "y": 2, "width": 0, "height": 0}, 1, now + gap + 0.1)
        click(bare, shown.move("die 4").bounding_box(), 2, now + gap + 0.2)
        assert [event.what for event in table.match.history] == ["roll", "die 4"]
