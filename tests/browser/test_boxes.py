"""Our widgets among those of ipywidgets."""

from playwright.sync_api import expect

ROW = """
import ipywidgets as w, sheepwidgets as sw
roll, need = sw.dice("2d6"), w.IntSlider(9, min=2, max=12)
grid, label = sw.OutcomeGrid(roll.total >= 9), w.Label()
w.dlink((need, "value"), (grid, "question"), lambda n: roll.total >= n)
w.dlink((grid, "probability"), (label, "value"), str)
w.Tab([w.HBox([w.VBox([need, label, grid]), sw.Workbook("Row")])])
"""


def test_a_row_is_shared_and_a_slider_drives_a_chart(notebook):
    nb = notebook([ROW])
    shown = nb.output(0)
    shown.locator(".noUi-handle").press("ArrowRight")
    expect(shown.locator(".sheepwidgets").first).to_contain_text("6 of the 36")
    expect(shown.locator(".widget-label").last).to_have_text("1/6")
    grid, bar = (each.bounding_box() for each in shown.locator(".sheepwidgets").all())
    assert grid["x"] + grid["width"] <= bar["x"] and min(grid["width"], bar["width"]) > 450
