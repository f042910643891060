"""A machine so slow that anywidget gives up waiting for our code."""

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


def test_a_table_that_loads_late_catches_up_and_plays(notebook):
    nb = notebook(["table"], run=False, shared=False)
    nb.page.evaluate(TOO_SLOW)
    nb.run("import sheepwidgets as sw\ntable = sw.play('pig', ['A', 'B'], chance='manual')")
    nb.run("table.play('roll').play('die 4')")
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
