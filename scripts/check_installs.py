"""Install the package as its users do, in clean environments outside the checkout and without Node.js."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from uv import find_uv_bin

REPOSITORY = Path(__file__).resolve().parents[1]
PINS = REPOSITORY / "constraints.txt"
OLDEST_PYTHON, FROM_MICROMAMBA = (3, 11), (3, 15)
_NODE = ("node", "nodejs", "npm", "npx", "corepack")
_PACKAGES = ("anywidget", "ipycanvas", "ipywidgets", "numpy", "python-calamine", "traitlets")
_PLAY = """
import shutil, sys
import sheepwidgets as sw
from sheepwidgets.command import shipped_files

assert sw.__file__.startswith(sys.prefix), sw.__file__
assert not shutil.which("node") and not shutil.which("npm")
assert "notebooks/welcome.ipynb" in dict(shipped_files())
for game in "wooly-bully", "dogs-life", "volle-wolle":
    table = sw.play(game, seed=1, odds=False)
    shown = table.play(table.match.legal_moves()[0])._repr_mimebundle_()[0]
    assert ("application/vnd.jupyter.widget-view+json" in shown) == (sys.argv[1] == "live"), list(shown)
while not table.match.is_over:
    table.play(table.match.legal_moves()[0])
print(table)
"""

Version = tuple[int, ...]


class Failed(Exception):
    pass


def run(*command: str | Path, cwd: Path = REPOSITORY, env: dict[str, str] | None = None) -> str:
    said = " ".join(map(str, command))
    try:
        done = subprocess.run(
            command, cwd=cwd, env=env, capture_output=True, text=True, check=False, timeout=600
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failed(f"{said}\n{error}") from None
    if done.returncode:
        raise Failed(f"{said}\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def version_of(python: Path) -> Version:
    return tuple(map(int, run(python, "-c", "import sys; print(*sys.version_info[:3])").split()))


def _candidates() -> Iterator[Path]:
    # uv lists its own Pythons and those on the PATH, where pyenv's shims hide all but the chosen one.
    listing = run(find_uv_bin(), "python", "list", "--only-installed", "--output-format", "json")
    yield from (Path(each["path"]) for each in json.loads(listing) if each["implementation"] == "cpython")
    if pyenv := shutil.which("pyenv"):
        yield from Path(run(pyenv, "root")).glob("versions/3.*/bin/python3")


def find_pythons() -> dict[Version, Path]:
    found = {}
    for python in [*_candidates(), Path(sys.executable)]:
        with suppress(Failed):
            found[version_of(python)] = python
    if max(found) < FROM_MICROMAMBA and (micromamba := shutil.which("micromamba")):
        wanted = dotted(FROM_MICROMAMBA)
        home = Path(sys.prefix) / f"python{wanted}"
        try:
            if not (home / "bin/python").exists():
                run(micromamba, "create", "-qy", "-p", home, "-c", "conda-forge", f"python={wanted}")
            found[version_of(home / "bin/python")] = home / "bin/python"
        except Failed as error:
            print(f"micromamba gave no Python {wanted}, so an older one is tested in its place:\n{error}")
    return {version: python for version, python in found.items() if version >= OLDEST_PYTHON}


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def link_programs_but_node(folder: Path) -> None:
    """Node.js may share its folder with git, and with the shell tools that git calls."""
    folder.mkdir()
    for home in os.get_exec_path():
        for program in Path(home).absolute().glob("*"):
            if program.name not in _NODE and not os.path.lexists(folder / program.name):
                (folder / program.name).symlink_to(program)


class Environment:
    def __init__(self, folder: Path, python: Path, programs: Path) -> None:
        run(find_uv_bin(), "venv", "--quiet", "--no-project", "--python", python, folder / "venv")
        self.folder, self.python = folder, folder / "venv/bin/python"
        ours = re.compile("PYTHON|PYTEST|VIRTUAL_ENV|SHEEPWIDGETS")
        self.variables = {name: value for name, value in os.environ.items() if not ours.match(name)}
        self.variables["PATH"] = f"{self.python.parent}{os.pathsep}{programs}"

    def run(self, *command: str | Path) -> str:
        return run(*command, cwd=self.folder, env=self.variables)

    def install(self, *arguments: str | Path) -> None:
        self.run(find_uv_bin(), "pip", "install", "--quiet", "--python", self.python, *arguments)

    def packages(self) -> list[str]:
        frozen = self.run(find_uv_bin(), "pip", "freeze", "--python", self.python).splitlines()
        return [line for line in frozen if line.partition("==")[0] in _PACKAGES]

    def play(self, how: str) -> str:
        self.run(self.python.with_name("sheepwidgets"), "--help")
        return self.run(self.python, "-c", _PLAY, how)

    def test(self, name: str) -> str:
        """On a copy of the file, so that it cannot import the checkout."""
        self.install("--constraint", PINS, "pytest", "openpyxl")  # it writes the sheets that are read
        copy = shutil.copy(REPOSITORY / "tests/widgets" / name, self.folder)
        return self.run(self.python, "-m", "pytest", "-q", copy).splitlines()[-1]


def from_the_wheel(place: Environment, wheel: Path) -> list[str]:
    """With no pins, as a user gets it today."""
    place.install("--only-binary", ":all:", wheel)
    return [" ".join(place.packages()), place.play("live"), place.test("test_from_python.py")]


def from_git(place: Environment, _: Path) -> list[str]:
    commit = run("git", "rev-parse", "HEAD")
    place.install("--constraint", PINS, f"git+{REPOSITORY.as_uri()}@{commit}")
    return [f"commit {commit[:7]}", place.play("live")]


def without_dependencies(place: Environment, wheel: Path) -> list[str]:
    """As in a kernel with no widget package. Every kernel has traitlets."""
    place.install("--no-deps", "--constraint", PINS, wheel, "traitlets")
    results = [place.play("still"), place.test("test_stills.py")]
    if found := [name for name in place.packages() if not name.startswith("traitlets")]:
        raise Failed(f"This install should have none of these: {found}")
    return results


def lowest_versions(place: Environment, wheel: Path) -> list[str]:
    place.install("--resolution", "lowest-direct", "--requirement", REPOSITORY / "pyproject.toml")
    place.install("--no-deps", wheel)
    return [" ".join(place.packages()), place.play("live"), place.test("test_from_python.py")]


def main() -> int:
    pythons = find_pythons()
    oldest, newest, present = min(pythons), max(pythons), tuple(sys.version_info[:3])
    print(
        f"Pythons found: {', '.join(map(dotted, sorted(pythons)))}. The newest is {pythons[newest]}.",
        flush=True,
    )
    if oldest[:2] != OLDEST_PYTHON:
        print(
            f"There is no Python {dotted(OLDEST_PYTHON)} here, so the oldest that we declare is not tested."
        )
    checks = {
        without_dependencies: present,
        from_the_wheel: newest,
        lowest_versions: oldest,
        from_git: present,
    }
    with TemporaryDirectory() as scratch, ThreadPoolExecutor(len(checks)) as pool:
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", scratch)
        (wheel,) = Path(scratch).glob("*.whl")
        link_programs_but_node(programs := Path(scratch) / "programs")

        def passes(check: Callable[[Environment, Path], list[str]], version: Version) -> bool:
            began, name = time.monotonic(), f"{check.__name__.replace('_', ' ')}, Python {dotted(version)}"
            try:
                results = check(
                    Environment(Path(scratch) / check.__name__, pythons[version], programs), wheel
                )
            except Failed as error:
                print(f"FAILED: {name}\n{error}", flush=True)
                return False
            print("\n    ".join([f"Passed: {name} ({time.monotonic() - began:.0f} s)", *results]), flush=True)
            return True

        return 0 if all(list(pool.map(passes, checks, checks.values()))) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Failed as failure:
        sys.exit(f"FAILED: {failure}")
