"""What is shipped is whole, and holds no trace of the machine that made it."""

import json
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from sheepwidgets.command import shipped_files

REPOSITORY = Path(__file__).parents[1]
MACHINE_PATH = re.compile(
    r"(?<![\w.~/}-])(?:file://)?/(?:home|Users|root|work|tmp|opt)/[\w.]|\b[A-Z]:\\+Users"
)


@pytest.fixture(scope="module")
def tracked():
    listing = subprocess.run(["git", "ls-files", "-z"], cwd=REPOSITORY, capture_output=True, check=True)
    files = [REPOSITORY / name for name in listing.stdout.decode().split("\0")]
    assert REPOSITORY / "pyproject.toml" in files
    return [file for file in files if file.is_file()]


def test_the_wheel_holds_the_bundle_and_every_file_of_the_package(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=REPOSITORY, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    package = {
        file.relative_to(REPOSITORY).as_posix()
        for file in (REPOSITORY / "sheepwidgets").rglob("[!.]*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    extras = {f"sheepwidgets/shipped/{name}" for name, _ in shipped_files()}
    assert {name for name in shipped if "/." not in name} == package | extras
    assert {"sheepwidgets/widgets/static/widget.js", "sheepwidgets/py.typed"} <= shipped


@pytest.mark.parametrize("folder", ["home", "Users", "root", "tmp"])
def test_a_machine_path_is_told_from_a_relative_one(folder):
    assert MACHINE_PATH.search(f'open("/{folder}/game.json")')
    assert not MACHINE_PATH.search(f'open("docs/{folder}/game.json")')


def test_no_tracked_file_holds_a_machine_path(tracked):
    found = [
        f"{file.relative_to(REPOSITORY)}:{number}"
        for file in tracked
        if b"\0" not in (content := file.read_bytes())
        for number, line in enumerate(content.decode(errors="replace").splitlines(), start=1)
        if MACHINE_PATH.search(line)
    ]
    assert found == []


def test_the_npm_lock_names_no_registry():
    packages = json.loads((REPOSITORY / "js/package-lock.json").read_bytes())["packages"]
    assert "node_modules/esbuild" in packages
    assert [name for name, package in packages.items() if "resolved" in package] == []


def test_the_constraints_are_exact_versions_and_name_no_registry():
    lines = (REPOSITORY / "constraints.txt").read_text(encoding="utf-8").splitlines()
    assert lines
    assert [line for line in lines if not re.fullmatch(r"# .*|[\w.-]+==[\w.]+", line)] == []


def test_notebooks_are_stored_run_and_without_widgets(tracked):
    notebooks = [file for file in tracked if file.suffix == ".ipynb"]
    assert REPOSITORY / "notebooks/welcome.ipynb" in notebooks
    for file in notebooks:
        text, advice = file.read_text(encoding="utf-8"), f"Run scripts/notebooks on {file.name}."
        has_widgets = "application/vnd.jupyter.widget" in text
        assert not has_widgets, advice
        # nbval compares nothing in a cell that was stored without being run.
        code = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code" and cell["source"]]
        assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1)), advice
