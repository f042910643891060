"""Restless hands, a page that writes to synced state, and a kernel that is interrupted."""

import logging
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser import gallery
from tests.browser.bare import Bare
from tests.browser.table import Table
from tests.sturdiness.spoiling import EFFORT
from tests.sturdiness.wire import screens_of

# Nothing here waits for an answer, so many of these clicks are stale by the time that Python sees them.
BURST = """(root, numbers) => {
    const pick = (list) => list[numbers.pop() % list.length];
    const texts = ["", "1", "7 8", "1/6", "-1", "<b>", "é🐑", "9".repeat(400)];
    const keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "Escape", "Home", "r", "f", "+", "Enter"];
    const fields = "input, select, textarea";
    const kinds = ["[data-move]", "[data-act]", "[data-piece]", "[data-cell]", "button", fields];
    const options = { bubbles: true, composed: true, cancelable: true };
    while (numbers.length > 5) {
        const found = kinds.map((kind) => [...root.querySelectorAll(kind)]
            .filter((one) => !one.matches("[type=file], [data-fullscreen]")));
        const one = pick(pick(found.filter((list) => list.length)));
        one.focus();
        if (one.matches(fields)) {
            one.value = pick(one.options ? [...one.options].map((option) => option.value) : texts);
            one.dispatchEvent(new Event("input", options));
            one.form?.requestSubmit();
        } else one.dispatchEvent(new MouseEvent("click", { ...options, detail: pick([1, 1, 1, 2]) }));
        one.dispatchEvent(new KeyboardEvent("keydown", { ...options, key: pick(keys) }));
    }
}"""
KEYS = ["Tab", "Shift+Tab", "ArrowRight", "ArrowDown", "Escape", "7", "/", "Backspace"]


@pytest.fixture(scope="module")
def bare(lab):
    with Bare(lab.browser, reduced_motion=False, accept_downloads=False) as window:
        yield window


@pytest.mark.parametrize("story", gallery.STORIES)
def test_random_clicks_and_keys_leave_a_widget_that_answers(bare, story, tmp_path, monkeypatch, caplog):
    monkeypatch.chdir(tmp_path)
    caplog.set_level(logging.DEBUG, "sheepwidgets")
    luck, shown = Random(story), Table(bare.output)
    for screen in screens_of(story, "en"):
        bare.show(screen, paced=False)
        for _ in range(2 * EFFORT):
            shown.root.evaluate(BURST, [luck.randrange(10**6) for _ in range(24)])
            bare.page.keyboard.press(luck.choice(KEYS))
            bare.settle()
        assert not bare.errors
        assert not [record for record in caplog.records if record.name == "sheepwidgets"], caplog.text
        # A button of our own, as no one button is on every widget.
        shown.root.evaluate("""(root) => {
            const button = root.appendChild(document.createElement("button"));
            Object.assign(button.dataset, { act: "lang", value: root.lang === "fr" ? "en" : "fr" });
            window.wanted = button.dataset.value;
            button.click();
        }""")
        expect(shown.root).to_have_attribute("lang", bare.page.evaluate("wanted"))
        expect(shown.root).to_have_attribute("data-health", "well")


SLOW = """
import time
from pathlib import Path
import sheepwidgets as sw
from sheepwidgets.probability import sampling

def once_slow(name, work):
    def slow(*arguments):
        if not Path(name).exists():
            Path(name).touch()
            while True:
                time.sleep(0.01)
        return work(*arguments)
    return slow

sampling.sample = once_slow("sampling", sampling.sample)
table = sw.play("volle-wolle", ["Pupil 1", once_slow("thinking", sw.bot("volle-wolle"))], seed=1)
table
"""
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"
WRITE = f"""(id) => {KERNEL}.sendShellMessage({{
    channel: "shell", metadata: {{}}, parent_header: {{}}, buffers: [],
    header: {{ msg_id: "write", msg_type: "comm_msg", session: "page", version: "5.3" }},
    content: {{ comm_id: id, data: {{ method: "update", state: {{ _frame: {{}}, _stored: 0, match: 0 }} }} }},
}}, false, true).done"""


def interrupt(nb, name):
    """The slow step makes its file, and then waits for nothing but the interrupt."""
    for _ in range(3000):
        if (nb.folder / name).exists():
            return nb.page.evaluate(f"{KERNEL}.interrupt()")
        nb.page.wait_for_timeout(20)
    raise AssertionError(f"The kernel never began {name}.")


def test_widgets_work_after_writes_from_the_page_and_after_interrupts(notebook):
    nb = notebook([SLOW, 'sw.Simulation(sw.dice("2d6").total, seed=1, plots=False)'], reduced_motion=True)
    table, simulation = Table(nb.output(0)), Table(nb.output(1))
    state = "print(table.match.history, table._frame, table._stored)"
    before = nb.run(state)
    comm = nb.run("print(table.model_id, end='')")
    nb.frames.clear()
    nb.page.evaluate(WRITE, comm)
    assert nb.run(state) == before
    assert any('"_stored"' in frame and "<svg" in frame for frame in nb.frames), "It was not put back."

    table.move("bid 20").click()
    interrupt(nb, "thinking")
    expect(table.notice).to_contain_text("Python was interrupted")
    table.click(table.act("dismiss"))
    assert "'1: bid " in nb.run("print([str(event) for event in table.match.history])")
    assert table.state == "yours"

    simulation.act("run", "1").click()
    interrupt(nb, "sampling")
    expect(simulation.notice).to_contain_text("Python was interrupted")
    simulation.act("run", "1").click()
    expect(simulation.find(".progress")).to_have_text("1 trial")
    expect(simulation.notice).to_be_empty()
