"""Compiling ahead. A browser would spend most of its start on it, at every visit.

Only Pyodide's own Python can write its bytecode, and outside a browser that takes Node.js.
"""

import shutil
import subprocess
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import ZIP_STORED

from sheepwidgets.site.archives import Files, from_zip, to_zip, version
from sheepwidgets.site.downloads import PYODIDE, cache_folder, scratch_folder

_SCRIPTS = (Path(__file__).with_name("compile.mjs"), Path(__file__).with_name("browser") / "compiler.py")
_SLOWER = "The site works all the same, but each page takes some seconds longer to start."


def compiled(pyodide: Files, packages: Files) -> Files:
    """{"game/", "lesson/" or "jupyter/", then a source file's name: its bytecode}. Empty without Node.js."""
    scripts = {script.name: script.read_bytes() for script in _SCRIPTS}
    kept = cache_folder() / f"compiled-{PYODIDE}-{version(*scripts.values(), *packages.values())}.zip"
    with suppress(FileNotFoundError):
        return from_zip(kept.read_bytes())
    node = shutil.which("node")
    if not node:
        print(f"Node.js is not installed, so Python is not compiled ahead. {_SLOWER}", flush=True)
        return {}
    print("Compiling Python for the browser.", flush=True)
    with scratch_folder() as scratch:
        for name, data in (pyodide | scripts | {"packages.zip": to_zip(packages, ZIP_STORED)}).items():
            Path(scratch, name).write_bytes(data)
        done = subprocess.run([node, "compile.mjs"], cwd=scratch, capture_output=True, check=False)
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
            print(f"It failed ({cause}). Is Node.js at version 20 or later? {_SLOWER}", flush=True)
            return {}
        result = Path(scratch, "compiled.zip")
        files = from_zip(result)
        for old in cache_folder().glob("compiled-*.zip"):
            old.unlink(missing_ok=True)
        result.replace(kept)
    return files


def with_bytecode(files: Files, bytecode: Files) -> Files:
    """Each source that was compiled gives way to its bytecode."""
    made = {path.partition("/")[2]: code for path, code in bytecode.items()}
    return dict((f"{name}c", made[name]) if name in made else (name, data) for name, data in files.items())


def by_first_use(files: Files, bytecode: Files) -> dict[str, Files]:
    """What a "game" imports, what a "lesson" adds, and the "rest". With no bytecode to tell, a game has all.

    A data file goes with its package. Alone, its folder would be taken for that package, and an empty one.
    """
    parts: dict[str, Files] = {"game": {}, "lesson": {}, "rest": {}}
    for name, data in files.items():
        packages = (f"{folder}/__init__.py" for folder in PurePosixPath(name).parents)
        source = name if name.endswith(".py") else next((each for each in packages if each in files), None)
        uses = (use for use in parts if f"{use}/{source}" in bytecode)
        parts[next(uses, "rest") if bytecode and source else "game"][name] = data
    return parts
