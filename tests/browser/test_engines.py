"""Firefox and WebKit, which is the engine of Safari and of every browser on an iPad."""

import json
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from scripts.tutorial_notebooks import stored_cells
from sheepwidgets.course.notebook import as_notebook
from tests.browser.class_site import GAMES
from tests.browser.engines import ENGINES, running
from tests.browser.site import hosting
from tests.browser.test_simulation import HAS_DOTS

LESSON = "lessons/lesson-01.ipynb"
CELLS = [
    "import sheepwidgets as sw\ntables = {}",
    *(f'tables["{game}"] = sw.play("{game}", 2, seed=1, odds=True)\ntables["{game}"]' for game in GAMES),
    'sw.Simulation(sw.dice("2d6").total, seed=1).run(1000)',
]
# In place of the download, for which WebKit would open a dialog.
CATCH_THE_FILE = """addEventListener("click", (event) => {
    if (!event.target.download) return;
    event.preventDefault();
    fetch(event.target.href).then((file) => file.text()).then((text) => { window.handedIn = text; });
}, true)"""


@pytest.fixture(scope="module", params=ENGINES)
def window(request):
    with running(request.param) as opened:
        yield opened


def cell(window, index):
    """A selector for that cell."""
    window.run("all('.jp-Notebook .jp-Cell')[arguments[0]].dataset.cell = arguments[0]", index)
    return f".jp-Cell[data-cell='{index}']"


def make_a_move(window, table):
    """By the attributes that the front end acts on, wherever the table puts its controls."""
    revision = "all(arguments[0] + ' >> .root')[0].dataset.revision"
    window.until("all(arguments[0]).length", f"{table} >> .table[data-state=yours]")
    before = window.until(revision, table)
    if window.count(f"{table} >> [data-piece]"):
        for control in "[data-piece][data-first]", "[data-fits]", "[data-place=lay]":
            window.click(f"{table} >> {control}")
    else:
        window.click(f"{table} >> .board [data-move]")
    window.until(f"{revision} !== arguments[1]", table, before)


def test_a_move_on_each_table_and_a_simulation_in_jupyterlab(window, lab, request):
    server, name = lab.server, request.node.callspec.id
    (server.root / f"{name}.ipynb").write_text(as_notebook([("code", each) for each in CELLS]), "utf-8")
    server.configure(theme="light", save_widget_state=False, trimmed=True)
    window.open(f"{server.url}/lab/workspaces/{name}?token={server.token}")
    window.run(Path(__file__).with_name("driver.js").read_text("utf-8"))
    window.run("return window.labDriver.attach(arguments[0])", f"{name}.ipynb")
    assert window.run("return window.labDriver.runAll()") == []

    def moves_made(game):
        code = f'print(sum(event.who == 0 for event in tables["{game}"].match.history))'
        return int(window.run("return window.labDriver.run(arguments[0])", code)["printed"])

    for index, game in enumerate(GAMES, 1):
        before = moves_made(game)
        make_a_move(window, cell(window, index))
        assert moves_made(game) > before

    odds = window.until("all('.jp-Cell >> .why').map((one) => getComputedStyle(one).textDecorationLine)[0]")
    assert odds == "underline"

    simulation = cell(window, len(CELLS) - 1)
    window.until(f"({HAS_DOTS})()")
    window.click(f"{simulation} >> [data-act=size][data-value='25']")
    window.type(Keys.TAB * 4)
    assert (
        window.run("return document.activeElement.closest(arguments[0] + ' .jp-OutputArea')", simulation)
        is None
    )

    assert window.errors == []
    window.run("return window.labDriver.putAway()")


def test_a_lesson_on_the_site_is_played_answered_and_handed_in(window, class_site):
    cells = [source for _, source in stored_cells(class_site / "site/lite/files" / LESSON)]
    with hosting(class_site / "site") as host:
        window.open(f"{host.url}{LESSON.removesuffix('.ipynb')}/")
        assert window.until("/ready|failed/.exec(document.body.dataset.state)?.[0]") == "ready"
        top, game, question = (
            f"[data-block='{cells.index(code)}-0']"
            for code in ("lesson", 'lesson.show("game")', 'lesson.show("miss")')
        )
        window.click(f"{top} >> input:not([type=file])")
        window.type("Élève 1")
        window.until("all(arguments[0]).length", f"{top} >> input[value='Élève 1']")  # Python has it
        make_a_move(window, game)
        window.click("#sw-steps button:nth-child(6)")
        window.click(f"{question} >> input")
        window.type("5/12" + Keys.ENTER)
        window.until("all(arguments[0])[0].textContent.includes('1 of 10')", f"{top} >> .scene")

        window.run(CATCH_THE_FILE)
        window.click("#sw-steps button:first-child")
        window.click(f"{top} >> [data-submit^=hand_in] [type=submit]")
        work = window.until("window.handedIn")
        assert "Élève 1" in json.loads(work).values()
        assert "5/12" in work
        assert window.run("return document.body.dataset.state") == "ready"
        assert window.errors == []
        window.open("about:blank")
