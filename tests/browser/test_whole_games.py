"""From the first move to the score."""

from playwright.sync_api import expect

from tests.browser.table import Table

START = "import sheepwidgets as sw\ntable = sw.play('volle-wolle', seed=1, options={'rounds': 3})\ntable"
HURRY = "from sheepwidgets.screens.table.settings import PACES\nPACES['normal'] = 0.01"
WATCH_FOCUS = """root => {
    window.focusLost = 0;
    new MutationObserver(() => { window.focusLost += !root.getRootNode().activeElement; })
        .observe(root, { attributeFilter: ["data-revision"] });
}"""
WATCH_COMMANDS = """() => {
    window.commands = [];
    jupyterapp.commands.commandExecuted.connect((_, { id }) => commands.push(id));
}"""


def assert_scored(nb, table):
    expect(table.when("over")).to_be_visible()
    over, *scores = nb.run("print(table.match.is_over, *table.match.scores())").split()
    assert over == "True"
    shown = table.find(".mat .score").all_inner_texts()
    assert [text.split()[0].replace("\N{MINUS SIGN}", "-") for text in shown] == scores


def test_a_whole_game_by_clicks(notebook):
    nb = notebook([START], reduced_motion=True)  # Or each click would wait for its card to land.
    table = Table(nb.output(0)).settle()
    while table.state != "over":
        table.click(table.move("bid 20") if table.move("bid 20").count() else table.moves.first)
    assert_scored(nb, table)


def test_a_whole_game_by_keys(notebook):
    nb = notebook([START, HURRY], shared=False)  # with every shortcut that JupyterLab has
    table, keys = Table(nb.output(0)), nb.page.keyboard
    expect(table.when("yours")).to_be_visible()
    expect(table.act("skip")).to_have_count(0)
    for _ in range(60):
        keys.press("Tab")
        if table.focus_is_on(".board [data-move]"):
            break
    assert table.focus_is_on('[data-move="bid 14"]')

    nb.page.evaluate(WATCH_COMMANDS)
    for key in ["a", "b", "d", "d", "m", "x", "ArrowDown", "ArrowUp", "Home", "ArrowRight", "ArrowRight"]:
        keys.press(key)
    assert table.focus_is_on('[data-move="bid 16"]')

    table.root.evaluate(WATCH_FOCUS)
    while table.state != "over":
        assert table.focus_is_on(".board [data-move]")
        revision = table.revision
        keys.press("Enter")
        table.wait_past(revision)
        table.act("skip").wait_for(state="detached")
    assert nb.page.evaluate("focusLost") == 0
    assert nb.page.evaluate("commands") == []
    assert nb.cell_count() == 2
    assert_scored(nb, table)
