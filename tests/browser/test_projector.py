"""Charts that a class reads from the back of the room."""

import pytest

import sheepwidgets as sw
from tests.browser.bare import Bare

TOTAL = sw.dice("d8 + d10 + d12").total
SMALLEST_LABEL = """(labels) => Math.min(...labels.map(
    (label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a))"""
LOWEST = "(charts) => Math.max(...charts.map((chart) => chart.getBoundingClientRect().bottom))"


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1280, 720)])
def test_a_simulation_and_a_pooled_class_are_in_view_with_large_labels(lab, width, height):
    groups = {f"Group {n}": [3 + (7 * n + k * k) % 28 for k in range(20)] for n in range(15)}
    simulation = sw.Simulation(TOTAL, seed=1, lang="fr").run(1000)
    with Bare(lab.browser, width=width, height=height) as bare:
        labels, charts = bare.page.locator(".figure .label"), bare.page.locator(".figure:has(.label)")
        for shown, room in (simulation._screen, None), (sw.ClassData(groups, TOTAL), height / 2):
            bare.show(shown)
            assert labels.evaluate_all(SMALLEST_LABEL) >= 14
            assert room is None or charts.evaluate_all(LOWEST) <= room
            bare.page.locator("[data-fullscreen]").click()
            bare.settle()
            assert labels.evaluate_all(SMALLEST_LABEL) >= 14
            assert charts.evaluate_all(LOWEST) <= height
            bare.page.locator("[data-fullscreen]").click()
