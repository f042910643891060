import json

import pytest

import sheepwidgets as sw
from sheepwidgets.scene.feed import Feed
from tests.sturdiness.wire import Wire


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_page_that_applies_each_difference_holds_the_screens_frame(game):
    table = sw.play(game, [sw.bot(game, "random", seed=n) for n in range(3)], seed=2)
    wire, sent, whole = Wire(table), [], 0
    Feed(table._screen, sent.append)
    for _ in range(25):
        wire.send("advance")
        frame = table._screen.frame()
        assert wire.frame == frame
        whole += len(json.dumps(frame))
    assert len(json.dumps(sent[1:])) < whole / 2


def test_a_page_that_missed_a_frame_catches_up():
    table = sw.play("pig", ["A", "B"], chance="manual")
    wire = Wire(table)
    hear, table._send = table._send, lambda *_, **__: None
    table.play("roll")
    table._send = hear
    table.play("die 4")
    assert wire.frame == table._screen.frame()


def test_what_is_typed_is_held_until_it_is_submitted():
    wire = Wire(sw.Exercise("A seven?", sw.dice("2d6").total == 7))
    wire.send("draft answer", '{"typed": "1/"}')
    assert wire.frame["drafts"] == {"answer": {"typed": "1/"}}
    wire.send("answer", '{"typed": "1/6"}')
    assert wire.frame["drafts"] == {}


def test_no_saved_trait_holds_a_players_secret():
    def stored(colour):
        match = sw.Match("wooly-bully", ["", sw.bot("wooly-bully")], chance="manual")
        match.apply(f"chance: colour 0 {colour}")
        table = sw.play(match)
        table._repr_mimebundle_()
        return {**table.get_state(), "layout": None}, table._frame

    (red, red_frame), (blue, blue_frame) = stored("red"), stored("blue")
    assert red == blue
    assert red_frame != blue_frame
