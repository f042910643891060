"""The outcome grid, in real JupyterLab."""

from playwright.sync_api import expect

from tests.browser.table import Table


def test_picking_a_value_and_opening_a_case_by_keyboard(notebook):
    nb = notebook(["import sheepwidgets as sw\ngrid = sw.OutcomeGrid(sw.dice('d8 + d10 + d12'))\ngrid"])
    grid = Table(nb.output(0))
    expect(grid.find(".layer")).to_have_count(8)
    grid.act("value", "1").click()
    expect(grid.find(".working")).to_contain_text("3/960 = 1/320")
    assert nb.run("print(repr(grid))") == "<OutcomeGrid: P(total = 4): 3/960 = 1/320>\n"
    grid.act("layer", "0").press("Enter")
    expect(grid.act("layer", "-1")).to_be_focused()
    nb.page.keyboard.press("Tab")
    nb.page.keyboard.press("ArrowRight")
    expect(grid.find(".tip")).to_have_text("(1, 1, 2) → total = 4: favourable")
