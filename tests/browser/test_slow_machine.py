"""A machine so slow that anywidget gives up waiting for our code, or JupyterLab for a widget."""

import json

from playwright.sync_api import expect

from tests.browser.table import Table

# anywidget's limit runs out at once, and our code comes only when the test lets it.
TOO_SLOW = """() => {
    window.limitsMissed = 0;
    AbortSignal.timeout = () => {
        const limit = new AbortController();
        queueMicrotask(() => limit.abort(window.limitsMissed++));
        return limit.signal;
    };
    window.codeMayLoad = new Promise((done) => { window.letCodeLoad = done; });
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => address(
        blob.type === "text/javascript" ? new Blob(["await codeMayLoad;", blob], { type: blob.type }) : blob
    );
}"""

# Every output but the first fails to find its model, as when the models come late after a reload.
GIVES_UP = """async () => {
    const { rendermime } = jupyterapp.shell.currentWidget.content;
    const renderer = rendermime.createRenderer("application/vnd.jupyter.widget-view+json");
    const manager = await renderer._manager.promise;
    const find = manager.get_model.bind(manager);
    let outputs = 0;
    manager.get_model = (id) => new Error().stack.includes("renderModel") && outputs++
        ? Promise.reject(new Error("widget model not found"))
        : find(id);
    window.findsAgain = () => delete manager.get_model;
}"""

# Another notebook, whose first cell has a widget that is really gone.
GONE_ELSEWHERE = """(cell) => {
    window.elsewhere = cell.closest(".jp-Cell").cloneNode(true);
    elsewhere.dataset.windowedListIndex = 0;
    elsewhere.hidden = true;
    document.body.prepend(elsewhere);
}"""


def test_a_table_that_loads_late_catches_up_and_plays(notebook):
    nb = notebook(["table"], run=False, shared=False, save_widget_state=True)
    nb.page.evaluate(TOO_SLOW)
    nb.run("import sheepwidgets as sw\ntable = sw.play('pig', ['A', 'B'], chance='manual')")
    nb.run("table.play('roll').play('die 4')")
    nb.run("table._repr_mimebundle_()")  # as showing it does, which stores its picture
    nb.page.evaluate("letCodeLoad()")
    nb.run_all()
    assert nb.page.evaluate("limitsMissed") == 1

    table = Table(nb.output(0))
    expect(table.move("hold")).to_be_visible()
    table.play("hold")
    expect(table.find(".prompt")).to_contain_text("B")
    table.act("menu").click()
    with nb.page.expect_download() as download:
        table.act("save").click()
    assert "die 4" in download.value.path().read_text("utf-8")
    expect(table.alarm).to_be_empty()
    assert '"picture": "<svg' in json.dumps(nb.save()["metadata"])


def test_outputs_that_jupyterlab_gave_up_on_are_drawn_again_and_no_other_is(notebook):
    start = (
        "import ipywidgets, sheepwidgets as sw\ntable = sw.play('pig', ['A', 'B'], chance='manual')\ntable"
    )
    nb = notebook([start, "table", "display(ipywidgets.VBox([table]), table)"], run=False)
    nb.page.evaluate(GIVES_UP)
    nb.run_all()
    expect(nb.page.get_by_text("model not found")).to_have_count(3)
    nb.output(1).evaluate(GONE_ELSEWHERE)
    first = nb.output(0).locator(".sheepwidgets")
    first.evaluate("view => { view.id = 'first'; }")

    nb.page.evaluate("findsAgain()")
    nb.run("late = [ipywidgets.VBox([sw.play('pig')]) for _ in range(3)]")
    expect(nb.page.locator(".jp-Notebook .sheepwidgets")).to_have_count(4)
    Table(nb.output(1)).play("roll")
    expect(nb.output(2).locator("[data-move='die 4']")).to_have_count(2)
    expect(first).to_have_id("first")
    nb.page.evaluate("elsewhere.remove()")
    nb.forget_lost_outputs()
