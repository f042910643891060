"""`sheepwidgets lab`."""

import json
import re
from hashlib import sha256

import pytest

from sheepwidgets import command

WELCOME = "notebooks/welcome.ipynb"


@pytest.fixture
def started(monkeypatch):
    """What would have been run, in place of JupyterLab."""
    calls = []

    class Server:
        def __init__(self, arguments, **options):
            calls.append((arguments, options["cwd"]))

        def wait(self):
            return 0

    monkeypatch.setattr(command.subprocess, "Popen", Server)
    return calls


def test_it_copies_the_notebooks_and_opens_the_welcome_one(tmp_path, monkeypatch, started):
    monkeypatch.chdir(tmp_path)
    assert command.main(["lab", "--port", "9000"]) == 0
    [(arguments, folder)] = started
    assert folder == tmp_path / "sheepwidgets-notebooks"
    assert arguments[-2:] == ["--port", "9000"]
    assert f"--LabApp.default_url=/lab/tree/{WELCOME}" in arguments
    assert (folder / "seeds/samples/volle-wolle.json").is_file()


def test_the_welcome_notebook_leads_to_every_other_and_no_link_is_broken(tmp_path):
    command.copy_notebooks(tmp_path)
    folder = tmp_path / "notebooks"
    reached = [tmp_path / WELCOME]
    for notebook in reached:  # grows as it goes
        links = re.findall(r"\]\(([^)]+\.ipynb)\)", notebook.read_text("utf-8"))
        reached += {(notebook.parent / link).resolve() for link in links} - set(reached)
    assert set(reached) == set(folder.rglob("*.ipynb"))


def test_a_changed_file_is_kept_and_an_old_untouched_one_is_renewed(tmp_path):
    assert command.copy_notebooks(tmp_path) == []
    mine, old = tmp_path / WELCOME, tmp_path / "notebooks/bench.ipynb"
    fresh, record = old.read_bytes(), tmp_path / ".sheepwidgets-copied.json"
    mine.write_text("my work")
    old.write_bytes(b"an older release")
    copied = json.loads(record.read_text()) | {
        "notebooks/bench.ipynb": sha256(b"an older release").hexdigest()
    }
    record.write_text(json.dumps(copied))
    assert command.copy_notebooks(tmp_path) == [WELCOME]
    assert (mine.read_text(), old.read_bytes()) == ("my work", fresh)

    record.write_text("[damaged")
    assert command.copy_notebooks(tmp_path) == [WELCOME]
    assert mine.read_text() == "my work"


def test_without_jupyterlab_it_says_how_to_get_it(tmp_path, monkeypatch, started):
    monkeypatch.setattr(command, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="-m pip install jupyterlab"):
        command.main(["lab", "--folder", str(tmp_path)])
    assert started == []


def test_a_folder_that_cannot_be_made_is_named(tmp_path, started):
    (tmp_path / "taken").write_text("a file")
    with pytest.raises(SystemExit, match="cannot be copied to .*taken.*--folder"):
        command.main(["lab", "--folder", str(tmp_path / "taken")])
