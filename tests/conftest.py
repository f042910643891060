"""Settings for every test."""

import gc

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


def pytest_collection_finish():
    """Looking for garbage among the tests themselves, again and again, would take a sixth of the run."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path_factory, monkeypatch):
    """Tables, tutorials and workbooks keep what is done in the working folder."""
    monkeypatch.chdir(tmp_path_factory.mktemp("folder"))
