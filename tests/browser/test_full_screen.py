"""Full screen, for the projector."""

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser import gallery
from tests.browser.bare import Bare
from tests.browser.table import Table

SCREENS = [(1920, 1080), (1280, 720), (1024, 768)]
FILLS = """(root) => {
    const { x, y, width, height } = root.getBoundingClientRect();
    const corner = root.getRootNode().elementFromPoint(2, 2);
    return !x && !y && width === innerWidth && height === innerHeight && root.contains(corner);
}"""
# The size of the letters, as a share of the screen's height. None if a part is off the screen.
LETTERS = """(root) => {
    const scene = root.querySelector(".scene"), box = scene.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(scene).fontSize) * box.width / scene.offsetWidth;
    const fits = box.x > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
    return fits ? size / innerHeight : null;
}"""


def test_a_table_is_played_in_full_screen_in_jupyterlab(notebook):
    filler = ["print('\\n' * 20)"] * 3
    nb = notebook([*filler, "import sheepwidgets as sw\nsw.play('volle-wolle', seed=1)"], theme="dark")
    page, table = nb.page, Table(nb.output(3)).settle()
    button = table.find("[data-fullscreen]")
    button.scroll_into_view_if_needed()
    place = table.root.bounding_box()
    button.click()
    page.wait_for_function("document.fullscreenElement")
    assert table.root.evaluate(FILLS)
    expect(table.root).to_have_attribute("data-dark", "")
    expect(button).to_have_attribute("aria-pressed", "true")

    table.find(".pile").click()
    pile, tip = table.find(".pile").bounding_box(), table.find(".tip").bounding_box()
    assert tip["y"] == pytest.approx(pile["y"] + pile["height"] + 6, abs=1)
    button.click()
    page.wait_for_function("!document.fullscreenElement")
    expect(button).to_be_focused()
    assert table.root.bounding_box() == pytest.approx(place, abs=1)

    page.keyboard.press("Enter")
    page.wait_for_function("document.fullscreenElement")
    table.play("bid 20")
    table.click(table.act("stepper"))
    page.keyboard.press("a")
    assert table.root.evaluate(LETTERS)
    page.evaluate("document.exitFullscreen()")  # what the browser does at Escape
    expect(button).to_have_attribute("aria-pressed", "false")
    assert nb.cell_count() == 4

    button.click()
    page.wait_for_function("document.fullscreenElement")
    nb.run_all()
    page.wait_for_function("!document.fullscreenElement")
    table.settle().play("bid 20")


def test_where_it_is_refused_the_widget_fills_the_window(lab):
    charts = sw.OddsTable, sw.OutcomeGrid, sw.Simulation
    screens = [chart(gallery.TWO.total, lang="fr")._screen for chart in charts]
    games = {"volle-wolle": "bid", "dogs-life": "go", "wooly-bully": "place"}
    screens += [gallery.table_at(game, "fr", offering=move) for game, move in games.items()]
    with Bare(lab.browser) as bare:
        page, root = bare.page, bare.page.locator(".root")
        button = page.get_by_role("button", name="Plein écran")
        page.evaluate("() => { Element.prototype.requestFullscreen = () => Promise.reject(new TypeError()) }")
        page.add_style_tag(content="main { contain: content; transform: translateX(0) }")
        for screen in screens:
            bare.show(screen, paced=False)
            button.press("Enter")
            for width, height in SCREENS:
                page.set_viewport_size({"width": width, "height": height})
                bare.settle()
                assert root.evaluate(FILLS)
                assert root.evaluate(LETTERS) > 1 / 60

        page.locator("[data-piece][data-first]").press("Enter")
        page.keyboard.press("Escape")
        expect(page.locator("[data-piece][aria-pressed=true]")).to_have_count(0)
        page.locator("[data-cell]").first.focus()
        expect(page.locator(".tip")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator(".tip")).to_be_hidden()
        assert root.evaluate(FILLS)
        page.keyboard.press("Escape")
        assert not root.evaluate(FILLS)
        expect(button).to_be_focused()

        button.press("Enter")
        page.add_style_tag(content="main { display: none }")
        expect(page.locator("dialog")).to_have_count(0)
