"""WCAG 2.2 AA. Each state of the gallery is checked in one view here, and in six by `tests.browser.audit`."""

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from scripts.lesson_notebooks import FOLDER
from tests.browser import gallery
from tests.browser.audit import cut_off, faint_text, layout_faults, look, violations
from tests.browser.bare import Bare

IN_JUPYTERLAB_ON_A_PHONE = 260
VIEWS = [("light", 360), ("dark", 360), ("light", 640), ("dark", 1280)]
FAULTS = """<button style="width:30px; height:30px"></button>
<p style="color:#ccc">Pale</p>
<p style="white-space:nowrap">A line that goes on for much too long to fit on the screen of any phone</p>
<p style="width:3em; overflow-wrap:anywhere">0.28654321</p>
<svg width="90" height="40"><text y="30" fill="#bbb">Drawn</text>
<rect data-act="a" x="60" width="9" height="9"/><rect data-act="b" x="70" width="9" height="9"/></svg>"""


@pytest.fixture(scope="module")
def bare(lab):
    with Bare(lab.browser) as window:
        yield window


def test_planted_faults_are_found(bare):
    root = look(bare, sw.play("pig", seed=1), "light", 360)
    root.locator("section.table").evaluate("(one, html) => one.insertAdjacentHTML('beforeend', html)", FAULTS)
    assert {found.split(":")[0] for found in violations(bare.page)} == {"button-name", "color-contrast"}
    kinds = [found.split(":")[0] for found in layout_faults(root)]
    assert kinds == ["cut off", "cut in two", "small target", "small target"]
    assert [found.split('"')[1] for found in faint_text(root)] == ["Pale", "Drawn"]


@pytest.mark.parametrize("story", gallery.STORIES)
def test_no_state_has_a_violation_or_loses_its_layout(bare, story, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = list(gallery.STORIES).index(story)
    faults = {}
    for n, (state, screen) in enumerate(gallery.STORIES[story](("fr", "en")[first % 2]), first):
        root = look(bare, screen, *VIEWS[n % len(VIEWS)])
        faults[state] = violations(bare.page)
        bare.set_width(360)
        bare.settle()
        faults[state] += layout_faults(root)
        if not root.locator(".fitted").count():  # a table takes JupyterLab's margins, and test_fit.py has it
            bare.set_width(IN_JUPYTERLAB_ON_A_PHONE)
            bare.settle()
            faults[state] += cut_off(root)
    assert faults
    assert not any(faults.values()), "\n".join(f"{state}: {one}" for state in faults for one in faults[state])


def test_no_figure_is_cut_in_two_by_a_long_working_or_a_long_game(bare):
    for dice in "d8 + d10 + d12", "5d6", "8d6":
        for width in 290, 360:
            root = look(bare, sw.OddsTable(sw.dice(dice).total >= 20)._screen, "light", width)
            assert layout_faults(root) == [], (dice, width)
    match = sw.Match("pig", chance="manual")
    for _ in range(520):
        match.apply("0: roll")
        match.apply("chance: die 2")
    root = look(bare, gallery.send(sw.Stepper(match)._screen, "go", 1000), "light", 1280)
    expect(root.locator(".listed[aria-current] .number")).to_have_text("1000")
    assert layout_faults(root) == []


def test_the_large_controls_do_what_the_small_targets_do(bare):
    page = bare.page

    def shown(screen):
        look(bare, screen, "light", 360)
        return screen

    table = shown(gallery.table_at("wooly-bully", "en", offering="place", after=70))
    before = len(table.match.history)
    page.locator("[data-piece][data-first]").click()
    cells = page.locator("[data-fits]").evaluate_all("all => all.map((one) => one.getAttribute('transform'))")
    visited = []
    for _ in cells:
        page.get_by_role("button", name="Next cell").click()
        visited.append(page.locator("[data-ghost]").get_attribute("transform"))
    assert len(cells) > 1
    assert sorted(visited) == sorted(cells)
    page.get_by_role("button", name="Lay", exact=True).click()
    bare.settle()
    assert table.match.history[before].what.startswith("place ")

    simulation = shown(sw.Simulation(gallery.TWO.total, seed=1)._screen)
    page.get_by_label("Bar to follow").select_option(label="11")
    expect(page.locator(".working")).to_contain_text("1/18")
    assert simulation.followed == 9

    review = shown(sw.Review(gallery.played("pig"), wait=True)._screen)
    event = page.get_by_label("The largest jumps").select_option(index=2)[0]
    page.get_by_role("button", name="Open", exact=True).click()
    bare.settle()
    opened = review.frame()["scene"]
    assert review.guest
    assert gallery.press(gallery.press(review, "leave"), "moment", event).frame()["scene"] == opened


def test_what_is_printed_or_pictured_has_no_violation(lab, tmp_path):
    sheets = gallery.sheets("fr")
    sw.player_aid("volle-wolle").save(tmp_path / "aid.html")
    result = sw.tournament("pig", [sw.bot("pig"), sw.bot("pig", "random")], games=10)
    picture = f'<!doctype html><html lang="en"><title>Output</title>{result._repr_mimebundle_()["text/html"]}'
    with lab.browser.new_page(viewport={"width": 360, "height": 900}) as page:
        for html in sheets.html, sheets.key_html, (tmp_path / "aid.html").read_text("utf-8"), picture:
            page.set_content(html)
            assert violations(page) == []
            assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_lesson_in_jupyterlab_has_no_violation(notebook):
    nb = notebook(FOLDER / "lessons/lesson-01.ipynb", theme="dark", height=9000, reduced_motion=True)
    assert nb.page.locator(".sheepwidgets:visible").count() > 10
    assert violations(nb.page, ".sheepwidgets") == []
