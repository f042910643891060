"""The kernel is interrupted at points spread over all the work that a message or a call causes."""

import inspect
import sys
from contextlib import contextmanager, suppress

import pytest

import sheepwidgets as sw
from sheepwidgets.scene.garbage import collecting_later
from tests.browser import gallery
from tests.screens.table.page import text
from tests.sturdiness.spoiling import EFFORT
from tests.sturdiness.wire import Wire

POINTS = 6 * EFFORT


@contextmanager
def interrupted(at=None, layer=""):
    """Python heeds an interrupt as a function begins. Gives the calls made in this layer, and stops one."""
    calls = []

    def watch(frame, event, _):
        is_ours = frame.f_globals.get("__name__", "").startswith(f"sheepwidgets.{layer}")
        if event == "call" and is_ours and not frame.f_code.co_flags & inspect.CO_GENERATOR:
            calls.append(frame.f_code)
            if len(calls) - 1 == at:
                raise KeyboardInterrupt

    sys.setprofile(watch)
    try:
        # An old widget closes itself as it is collected, and that call is no part of the work.
        with collecting_later(), suppress(KeyboardInterrupt):
            yield calls
    finally:
        sys.setprofile(None)


def at_many_points(make, work, layer, most=POINTS):
    """Each time a new widget, interrupted at the first call of another function."""
    for _ in range(2):  # the first time fills caches
        wire = make()
        with interrupted(None, layer) as calls:
            work(wire)
        wire.widget.close()
    firsts = sorted({code: at for at, code in reversed(list(enumerate(calls)))}.values())
    assert firsts
    for at in firsts[:: -(-len(firsts) // most)]:
        wire = make()
        with interrupted(at, layer):
            work(wire)
        yield wire
        wire.widget.close()


def new_table():
    return Wire(
        sw.play("volle-wolle", ["Pupil 1", sw.bot("volle-wolle", "random", seed=1)], seed=1, odds=False)
    )


def by_clicks(wire):
    wire.send("move", "bid 20")
    wire.send("advance")


def from_python(wire):
    wire.widget.play("bid 20")


def go_on(wire):
    wire.send("dismiss")
    wire.send("skip")
    wire.settle()


@pytest.mark.parametrize("layer", ["core", "screens", "widgets"])
@pytest.mark.parametrize("work", [by_clicks, from_python])
def test_a_table_plays_the_same_game_after_an_interrupt(work, layer):
    calm = new_table()
    from_python(calm)
    for wire in at_many_points(new_table, work, layer):
        go_on(wire)
        if "0: bid 20" not in map(str, wire.widget.match.history):
            wire.send("move", "bid 20")
            go_on(wire)
        assert wire.widget.match.history == calm.widget.match.history
        assert gallery.moves(wire.widget._screen) == gallery.moves(calm.widget._screen)
        assert wire.frame == wire.widget._screen.frame()


def new_simulation():
    return Wire(sw.Simulation(gallery.TWO.total, seed=1, plots=False)._scene)


@pytest.mark.parametrize("layer", ["probability", "charts.simulation"])
def test_a_simulation_has_the_trials_of_its_seed_after_an_interrupt(layer):
    calm = sw.Simulation(gallery.TWO.total, seed=1).run(12_000)._screen.trials
    for wire in at_many_points(new_simulation, lambda wire: wire.widget._screen.trials.run(6000), layer):
        trials = wire.widget._screen.trials
        trials.run(12_000 - trials.done)
        assert (trials.counts, trials.heights, trials.bars()) == (calm.counts, calm.heights, calm.bars())


def test_a_review_is_the_same_after_an_interrupt():
    match = sw.Match("volle-wolle", seed=1, options={"rounds": 1})
    while not match.is_over:
        match.play(match.legal_moves()[0])
    calm = Wire(sw.Review(match))
    calm.settle()
    for wire in at_many_points(lambda: Wire(sw.Review(match)), lambda wire: wire.send("advance"), "analysis"):
        wire.send("dismiss")
        wire.settle()
        assert wire.frame["scene"] == calm.frame["scene"]


@pytest.mark.parametrize("layer", ["scene", "words"])
def test_the_page_is_told_of_an_interrupt_while_drawing(layer):
    def new_tree():
        return Wire(sw.Tree(gallery.HAND))

    for wire in at_many_points(new_tree, lambda wire: wire.send("notation", "fraction"), layer):
        assert wire.answers == ["0"]
        assert wire.frame == wire.widget._screen.frame()
        assert "Python was interrupted" in text(wire.frame["scene"])
