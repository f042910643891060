"""By keyboard alone and by touch alone, on a phone and on a laptop zoomed to 200%."""

import os
import re
from itertools import islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser import gallery
from tests.browser.bare import Bare
from tests.browser.table import Table

WINDOWS = [{"width": 360, "height": 640}, {"width": 640, "height": 360}]
EVERY_STATE = bool(os.environ.get("EVERY_STATE"))
FIRST_STATES = {"volle_wolle": 1, "wooly_bully": 1, "dogs_life": 1, "small_games": 1, "stepper": 1}
FIRST_STATES |= {"review": 1, "tutorial": 1}
"""The later states of these stories take whole games to reach."""
MOST_STOPS = 100


@pytest.fixture
def bare(lab, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Bare(lab.browser, has_touch=True, **WINDOWS[0]) as window:
        window.page.evaluate(Path(__file__).with_name("reach.js").read_text("utf-8"))
        yield window


def faults_of(page):
    """Tab from the button before the widget to the one after it. At each stop, the page tries the arrows."""
    page.evaluate("reach.start()")
    for _ in range(MOST_STOPS):
        page.keyboard.press("Tab")
        if page.evaluate("reach.isOut()"):
            return page.evaluate("[...reach.keyFaults(), ...reach.touchFaults()]")
    return ["the keyboard is trapped"]


def focus_lost_by(bare):
    """Press one control of each kind."""
    tried, lost = ["review", "svg", "save", "csv", "sheets", "key"], []  # a long wait, and downloads
    while kind := bare.page.evaluate("(tried) => reach.focusAnother(tried)", tried):
        tried.append(kind)
        bare.page.keyboard.press("Enter")
        bare.settle()
        if not bare.page.evaluate("reach.showsFocus()"):
            lost.append(kind)
    return lost


def test_planted_faults_are_found(bare):
    bare.show(sw.play("pig", seed=1))
    bare.page.locator("section").evaluate("""(one) => one.insertAdjacentHTML("beforeend", `
        <span data-act="a">Unreached</span> <button style="outline: none">Unmarked</button>
        <button style="pointer-events: none">Covered</button> <p style="touch-action: none">Sticky</p>`)""")
    kinds = [fault.split(":")[0] for fault in faults_of(bare.page)]
    assert kinds == ["not reached", "no sign of focus", "covered", "stops scrolling"]


def test_keys_and_fingers_reach_every_control(bare):
    faults = {}
    for story, tell in gallery.STORIES.items():
        for state, screen in islice(tell("en"), None if EVERY_STATE else FIRST_STATES.get(story)):
            for window in WINDOWS if EVERY_STATE else [WINDOWS[len(faults) % 2]]:
                bare.page.set_viewport_size(window)
                bare.show(screen, paced=False)
                faults[story, state, window["width"]] = faults_of(bare.page)
        if EVERY_STATE or story in ("volle_wolle", "stepper", "class_data"):
            faults[story] = focus_lost_by(bare)
    assert len(faults) > 50
    assert {place: found for place, found in faults.items() if found} == {}


def test_the_focus_shows_on_a_hinted_square_in_a_short_window(bare):
    table = gallery.table_at("dogs-life", "en", offering="go", after=150)
    for tool in "hint", "menu", "rule":
        gallery.press(table, tool)
    bare.page.set_viewport_size(WINDOWS[1])
    bare.show(table, paced=False)
    expect(bare.page.locator(".targets > [data-hinted]")).to_have_count(1)
    assert faults_of(bare.page) == []


class Fingers:
    """Touches as the browser gets them from a screen, so that it decides for itself what scrolls."""

    def __init__(self, bare):
        self.bare, self.session = bare, bare.page.context.new_cdp_session(bare.page)

    def send(self, kind, *points):
        touches = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def slide(self, *strokes):
        """Each stroke is x, y, dx, dy. A cancelled touch leaves no fling behind."""
        for step in range(5):
            points = [(x + dx * step / 4, y + dy * step / 4) for x, y, dx, dy in strokes]
            self.send("Move" if step else "Start", *points)
        self.bare.settle()
        self.send("Cancel")
        self.bare.settle()


def centre_of(locator):
    return locator.evaluate("""(one) => {
        one.scrollIntoView({ block: "center" });
        const { x, y, width, height } = one.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }""")


def test_the_focus_on_a_widget_draws_a_ring_and_styles_nothing_inside(bare):
    """The focus goes there at each move, and restyling a board's 10,000 shapes takes a tenth of a second."""
    bare.show(gallery.table_at("wooly-bully", "en"), paced=False)
    root = bare.page.locator(".root")
    bare.page.keyboard.press("Shift")
    root.focus()
    expect(root).to_have_css("outline-style", "solid")
    styles = bare.output.locator("style").text_content()
    assert re.findall(r"\.root:focus[^,{]*", styles) == [".root:focus-visible"]


def test_fingers_steer_a_map_and_still_scroll_the_page(bare):
    table = gallery.table_at("dogs-life", "en", offering="go")
    bare.show(table, paced=False)
    page, fingers, events = bare.page, Fingers(bare), len(table.match.history)
    board = page.locator("[data-map]")

    def view():
        return [float(side) for side in board.get_attribute("viewBox").split()]

    def scrolls(dy):
        x, y = centre_of(board)
        top = page.evaluate("scrollY")
        fingers.slide((x, y, 0, dy))
        return page.evaluate("scrollY") != top

    page.add_style_tag(content="body { padding-bottom: 100vh }")
    following = view()
    page.locator("[data-zoom=fit]").tap()
    fitted = view()
    assert fitted[2] > 1.5 * following[2]
    assert scrolls(-80)
    assert view() == fitted

    x, y = centre_of(board)
    fingers.slide((x, y - 30, 0, -30), (x, y + 30, 0, 30))
    zoomed = view()
    assert zoomed[2] == pytest.approx(fitted[2] / 2, rel=0.01)
    assert page.evaluate("visualViewport.scale") == 1

    assert not scrolls(-40)
    unit = max(zoomed[2] / board.bounding_box()["width"], zoomed[3] / board.bounding_box()["height"])
    assert view()[1] == pytest.approx(zoomed[1] + 40 * unit, rel=0.02)
    for _ in range(2):
        page.get_by_role("button", name="Look down").tap()
    assert scrolls(-80)
    page.get_by_role("button", name="Look left").press("Enter")
    assert view()[0] == pytest.approx(zoomed[0] - zoomed[2] / 3, abs=1)
    page.keyboard.press("0")
    assert view() == following
    expect(page.locator("[data-zoom=fit]")).to_be_focused()
    assert len(table.match.history) == events

    square = page.locator(".targets [data-move]").first
    fingers.send("Start", centre_of(square.locator("> path").first))
    expect(page.locator(".tip")).to_have_text(square.get_attribute("data-tip"))
    fingers.send("End")
    bare.settle()
    assert len(table.match.history) == events
    shown = Table(bare.output)
    revision = shown.revision
    for _ in range(2):
        square.locator("> path").first.tap()
    shown.wait_past(revision)
    assert len(table.match.history) > events


def test_a_threshold_moves_by_a_tap_a_drag_or_a_key(bare):
    bare.show(sw.OddsTable(gallery.TWO.total))
    page, slider, chosen = bare.page, bare.page.locator(".threshold"), bare.page.locator(".chosen")
    x, y = centre_of(slider)
    half = slider.bounding_box()["width"] / 2 - 4
    page.touchscreen.tap(x - half, y)
    expect(chosen).to_have_text("2")
    Fingers(bare).slide((x - half, y, 2 * half, 0))
    expect(chosen).to_have_text("12")
    slider.press("ArrowLeft")
    expect(chosen).to_have_text("11")
    top = page.evaluate("scrollY")
    Fingers(bare).slide((x, y, 0, -80))
    assert page.evaluate("scrollY") > top


def test_a_file_is_chosen_by_a_key_or_a_tap(bare):
    bare.show(sw.ClassData(None, gallery.TWO.total))
    label = bare.page.locator("label:has([type=file])")
    for choose in lambda: label.locator("input").press("Enter"), label.tap:
        with bare.page.expect_file_chooser() as asked:
            choose()
        assert asked.value.element.get_attribute("data-upload")
