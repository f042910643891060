import pytest


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """A lesson keeps its pupil's work beside the notebook."""
    monkeypatch.chdir(tmp_path)
