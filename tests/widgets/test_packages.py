"""Where only some of the packages are there, or one is too old."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from sheepwidgets.widgets.packages import OLDEST

SHOW = """
import sheepwidgets as sw
table, simulation = sw.play("pig"), sw.Simulation(sw.dice("d6").total)
print(*table._repr_mimebundle_()[0], table._repr_mimebundle_()[0]["text/plain"])
print("Simulation is", "live" if len(simulation._repr_mimebundle_()) > 3 else "still")
"""


@pytest.mark.parametrize(
    ("platform", "table", "simulation"),
    [
        ("sys.modules['anywidget'] = None", "need anywidget 0.11", "still"),
        ("import ipywidgets; ipywidgets.__version__ = '7.7.1'", "need ipywidgets 8.1", "still"),
        ("sys.modules['numpy'] = None", "jupyter.widget-view", "live"),
    ],
)
def test_what_can_be_live_is_and_the_rest_says_why_not(platform, table, simulation):
    said = subprocess.check_output([sys.executable, "-c", f"import sys; {platform}{SHOW}"], text=True)
    assert table in said and f"Simulation is {simulation}" in said


def test_too_old_means_older_than_we_declare():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["project"]
    ours = {name + ">=" + ".".join(map(str, version)) for name, version in OLDEST.items()}
    assert ours <= {each.partition(",")[0] for each in project["dependencies"]}
