"""Notebook 7, Voilà and marimo."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from scripts.lesson_notebooks import FOLDER
from scripts.tutorial_notebooks import stored_cells
from sheepwidgets.course.notebook import as_notebook
from tests.browser.hosts import running_marimo, running_voila
from tests.browser.lab import Watched
from tests.browser.table import Table

PLAY = 'sw.play("volle-wolle", seed=1)'
SIMULATE = 'sw.Simulation(sw.dice("2d6").total, seed=1)'
KERNEL_IS_IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
# Notebook 7.7 trips over its own settings as it starts, before any cell has run.
NOTEBOOKS_OWN = re.compile(r"TypeError: .*\(reading 'schema'\)\s+at \S+/static/notebook/")


@contextmanager
def visit(lab, server, path=""):
    """A page in a window of its own, in which nothing may go wrong."""
    with lab.browser.new_context(reduced_motion="reduce", locale="en-US") as window:
        watched = Watched(window.new_page(), server)
        watched.page.goto(server + path)
        yield watched.page
        assert [error for error in watched.errors if not NOTEBOOKS_OWN.match(error)] == []


def bid_by_keyboard(page):
    """Hosts have their own uses for the arrows, Enter and letters."""
    table = Table(page.locator(":has(> .sheepwidgets)").first)
    table.move("bid 20").focus()
    for key in "a", "d", "d", "ArrowDown", "ArrowUp", "ArrowRight", "ArrowLeft", "ArrowLeft":
        page.keyboard.press(key)
    expect(table.move("bid 19")).to_be_focused()
    revision = table.revision
    page.keyboard.press("Enter")
    table.settle(revision)
    expect(table.find(".log")).to_contain_text("19")
    return table


def simulate(page):
    page.get_by_role("button", name="10 trials").click()
    expect(page.locator(".progress", has_text="10 trials")).to_be_visible()


def hand_in(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Hand in").last.click()
    return download.value.path()


def test_notebook_7(lab):
    server = lab.server
    server.configure(theme="dark", save_widget_state=False)
    cells = [("code", f"import sheepwidgets as sw\n{PLAY}"), ("code", SIMULATE)]
    (server.root / "seven.ipynb").write_text(as_notebook(cells), "utf-8")
    with visit(lab, server.url, f"/notebooks/seven.ipynb?token={server.token}") as page:
        page.wait_for_function(KERNEL_IS_IDLE)
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        simulate(page)
        expect(bid_by_keyboard(page).root).to_have_attribute("data-dark", "")
        expect(page.locator(".jp-Cell")).to_have_count(2)
        expect(page.locator(".sheepwidgets-cloud")).not_to_have_css("filter", "none")
    for session in server.request("GET", "/api/sessions"):
        if session["path"] == "seven.ipynb":
            server.request("DELETE", f"/api/sessions/{session['id']}")


def test_voila_shows_a_lesson_without_code_and_keeps_two_visitors_apart(lab, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    lesson = stored_cells(FOLDER / "lessons/lesson-01.ipynb")
    path = "/voila/render/lesson.ipynb"
    with running_voila({"lesson.ipynb": as_notebook(lesson)}) as server, visit(lab, server, path) as page:
        page.get_by_role("button", name="Keep 5 on the d10").first.click()
        expect(page.locator(".log").first).to_contain_text("d10")
        page.get_by_label("Your name").first.fill("Pupil 1")
        question = page.locator(".sheepwidgets", has_text="You roll the d8 once")
        question.get_by_role("textbox").fill("3/8")
        page.keyboard.press("Enter")
        expect(page.get_by_text("1 of 10 questions done")).to_have_count(2)
        assert json.loads(hand_in(page).read_bytes())["name"] == "Pupil 1"
        assert "lesson.show" not in page.locator("body").inner_text()

        with visit(lab, server, path) as other:
            expect(other.get_by_text("0 of 10 questions done")).to_have_count(2)
            expect(other.get_by_label("Your name").first).to_have_value("")


def test_marimo(lab):
    cells = ["import sheepwidgets as sw\nlesson = sw.lesson(1)", PLAY, SIMULATE, "lesson", "lesson.collect()"]
    with running_marimo(cells, theme="dark") as server, visit(lab, server) as page:
        expect(page.locator(".sheepwidgets")).to_have_count(4)
        expect(bid_by_keyboard(page).root).to_have_attribute("data-dark", "")
        expect(page.locator(".marimo-cell")).to_have_count(5)
        simulate(page)
        expect(page.get_by_text("is a dot")).to_have_count(0)

        # marimo closes the widgets that a cell made when that cell runs again.
        page.locator(".marimo-cell").nth(3).locator(".cm-content").fill("print(6 * 7)\nlesson")
        page.keyboard.press("Control+Enter")
        expect(page.get_by_text("42", exact=True)).to_be_visible()
        page.get_by_label("Your name").press_sequentially("Pupil 1")
        page.locator(".sheepwidgets input[type=file][multiple]").set_input_files(hand_in(page))
        expect(page.locator(".marks .name")).to_have_text(["Pupil 1"])
