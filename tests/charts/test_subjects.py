"""Every chart reads a bare experiment in the same way."""

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.chart import as_question


@pytest.mark.parametrize(
    ("experiment", "read"),
    [
        (sw.dice("2d6"), "total"),
        (sw.draw(["wolf", "sheep"]), "hand[0]"),
        (sw.draw({"wolf": 4, "other": 64}, 4), "count({'wolf'})"),
    ],
)
def test_a_bare_experiment_has_a_natural_reading(experiment, read):
    assert repr(as_question(experiment, "A chart")) == read
    for chart in (sw.OddsTable, sw.OutcomeGrid, sw.Simulation):
        assert chart(experiment).svg().startswith("<svg")
