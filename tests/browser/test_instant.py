"""What a click shows: its result before Python answers, little restyling, and pieces that travel."""

import json

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser import gallery
from tests.browser.bare import Bare
from tests.browser.table import Table

_HOLD_BACK = """() => {
    const [toPython, gate] = [window.toPython, new Promise((open) => { window.letThrough = open; })];
    window.toPython = (...message) => gate.then(() => toPython(...message));
}"""
# So a busy machine never has a result taken back. A test's own clock replaces this.
_WAIT_FOR_EVER = """() => {
    const later = setTimeout;
    window.setTimeout = (work, milliseconds) => (milliseconds === 4000 ? 0 : later(work, milliseconds));
}"""


@pytest.fixture
def bare(lab):
    with Bare(lab.browser) as window:
        window.page.evaluate(_WAIT_FOR_EVER)
        yield window


def rest(bare):
    """Wait until what is aimed at is rehearsed. From then on, Python hears nothing until `letThrough()`."""
    for _ in range(2):  # the first may have had to wait for another
        bare.page.evaluate("new Promise((done) => setTimeout(done, 60))")  # after the page's own timer
        bare.settle()
    bare.page.evaluate(_HOLD_BACK)


def press(bare, control):
    control.hover()
    bare.page.mouse.down()
    rest(bare)


def at_a_choice(bare):
    """A dog that can walk, and then end its turn."""
    table = gallery.table_at("dogs-life", "en", offering="go")
    bare.show(table, paced=False)
    start, shown = len(table.match.history), Table(bare.output)
    press(bare, shown.find('.targets > [data-tip*=": 1 point"] > path:not(.way)').first)
    return shown, lambda: [event.what.split()[0] for event in table.match.history[start:]]


def test_a_click_shows_its_result_at_once_and_the_next_click_is_not_lost(bare):
    shown, played = at_a_choice(bare)
    before = shown.root.inner_text()
    bare.page.mouse.up()
    assert shown.root.inner_text() != before and played() == []
    shown.move("end").click()
    bare.page.evaluate("letThrough()")
    bare.settle()
    bare.settle()
    assert played()[:2] == ["go", "end"]
    expect(shown.root).not_to_have_attribute("data-rehearsed", "")


@pytest.mark.parametrize("way", ["touchpad", "Enter", "ArrowRight"])
def test_a_step_with_no_press_to_speak_of_shows_at_once_each_time(bare, way):
    stepper = sw.Stepper(sw.play("pig", [sw.bot("pig")] * 2, seed=1).play().match)
    stepper.position = 0
    bare.show(stepper)
    shown = Table(bare.output)
    forward, slider = shown.act("step", "1"), shown.find("[type=range]")
    if way == "touchpad":
        forward.hover()
    else:
        bare.page.keyboard.press("Shift")  # the focus is then the keyboard's
        (forward if way == "Enter" else shown.root).focus()

    def step():
        if way == "touchpad":
            bare.page.mouse.down()
            bare.page.mouse.up()
        else:
            bare.page.keyboard.press(way)

    step()
    bare.settle()
    for position in 1, 2, 3:
        rest(bare)
        step()
        assert (int(slider.input_value()), stepper.position) == (position + 1, position)
        bare.page.evaluate("letThrough()")
        bare.settle()
    assert stepper.position == 4


def test_a_tile_is_tried_and_laid_before_python_hears_of_it(bare):
    table = sw.play("wooly-bully", 2, seed=1).play()
    bare.show(table, paced=False)
    shown, events = Table(bare.output), len(table.match.history)
    bare.page.evaluate(_HOLD_BACK)
    shown.find("[data-ways]").first.click()
    shown.find("[data-fits]").first.click()
    expect(shown.find("[data-ghost]")).to_be_visible()
    bare.page.evaluate("letThrough()")
    rest(bare)
    before = shown.root.inner_text()
    shown.find("[data-place=lay]").click()
    assert shown.root.inner_text() != before and len(table.match.history) == events
    bare.page.evaluate("letThrough()")
    bare.settle()
    assert table.match.history[events].what.startswith("place")


def test_pointing_while_python_is_busy_asks_once_and_raises_no_alarm(bare):
    bare.page.clock.install()
    bare.show(sw.play("volle-wolle", seed=1), paced=False)
    shown = Table(bare.output)
    bare.page.evaluate("() => { bare.sent.length = 0; window.toPython = () => new Promise(() => {}) }")
    for bid in 18, 19, 20:
        shown.move(f"bid {bid}").hover()
        bare.page.clock.fast_forward(5000)
    assert bare.page.evaluate("bare.sent") == ["rehearse move"]
    expect(shown.alarm).to_be_empty()


def test_a_click_on_a_result_that_did_not_come_true_plays_nothing(bare):
    shown, played = at_a_choice(bare)
    bare.page.mouse.up()
    shown.move("end").click()
    bare.screen.match.play(bare.screen.match.legal_moves()[-1])
    from_python = played()
    bare.page.evaluate("letThrough()")
    bare.settle()
    bare.settle()
    assert played() == from_python


def test_a_press_that_slides_off_shows_and_plays_nothing(bare):
    shown, played = at_a_choice(bare)
    before = shown.find(".scene").inner_text()
    bare.page.mouse.move(2, 2)
    bare.page.mouse.up()
    bare.page.evaluate("letThrough()")
    bare.settle()
    assert shown.find(".scene").inner_text() == before and played() == []


def test_a_result_that_python_never_confirms_is_taken_back(bare):
    bare.page.clock.install()
    table = sw.play("pig", seed=1)
    bare.show(table, paced=False)
    shown = Table(bare.output)
    before = shown.find(".scene").inner_text()
    press(bare, shown.move("roll"))
    bare.page.mouse.up()
    assert shown.find(".scene").inner_text() != before
    bare.page.clock.fast_forward(5000)
    expect(shown.alarm).not_to_be_empty()
    assert shown.find(".scene").inner_text() == before


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_new_element_on_the_board_restyles_little_else(lab, bare, game):
    """A rule such as `.board:has(> *) .map` has Chromium restyle all of the board's thousands of shapes."""
    # What it restyles depends on every such rule in the page, and JupyterLab has its own.
    bare.page.add_style_tag(content=".host:has(.other) * { color: red }")
    bare.show(sw.play(game, 4, seed=1), paced=False)
    lab.browser.start_tracing(
        page=bare.page, categories=["disabled-by-default-devtools.timeline.invalidationTracking"]
    )
    parents = Table(bare.output).root.evaluate("""root => {
        const parents = root.querySelectorAll(".fills, .fills > *, .fills > div > div, .banner *, .edge > *");
        for (const parent of parents) parent.appendChild(document.createElement("i")).offsetTop;
        return parents.length;
    }""")
    events = json.loads(lab.browser.stop_tracing())["traceEvents"]
    restyled = sum(event["name"] == "StyleResolver::ResolveStyle" for event in events)
    assert 0 < restyled < 20 * parents


@pytest.mark.parametrize("is_full", [False, True])
def test_a_card_sets_off_from_where_it_lay(lab, is_full):
    centre = """(one) => {
        const { x, y, width, height } = one.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }"""
    with Bare(lab.browser, reduced_motion=False) as bare:
        bare.show(gallery.table_at("volle-wolle", "en", offering="take s"), paced=False)
        shown = Table(bare.output)
        if is_full:
            shown.find("[data-fullscreen]").click()
            bare.settle()
        card = shown.find('[data-move^="take s"]').first
        name, lay = card.get_attribute("data-spot"), card.evaluate(centre)
        bare.page.context.new_cdp_session(bare.page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        card.dispatch_event("click")
        bare.settle()
        assert shown.find(f'[data-from="{name}"]').evaluate(centre) == pytest.approx(lay, abs=3)
