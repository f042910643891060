"""What the site needs from the package registries: fetched once, checked against its hash, and kept."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from sheepwidgets.site.errors import CannotBuild

PYODIDE = "314.0.8"
PYODIDE_HASH = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
WHEELS = Path(__file__).with_name("wheels.txt")
_FOR_PYODIDE = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32", "--only-binary=:all:")
_ARCHIVE = f"pyodide-{PYODIDE}.tgz"
_BY_HAND = f"run `npm pack pyodide@{PYODIDE}` on another computer, and give its file with --pyodide."


def cache_folder() -> Path:
    if chosen := os.environ.get("SHEEPWIDGETS_CACHE"):
        return Path(chosen).expanduser().absolute()
    caches = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(caches, "sheepwidgets")


def pyodide(local_copy: Path | None = None) -> Path:
    """The archive of the npm package."""
    if local_copy:
        if not _is_sound(local_copy, PYODIDE_HASH):
            raise CannotBuild(f"{local_copy} is not {_ARCHIVE}. To get that file, {_BY_HAND}")
        return local_copy
    kept = cache_folder() / _ARCHIVE
    if not _is_sound(kept, PYODIDE_HASH):
        print(f"Downloading Pyodide {PYODIDE}, which is Python for the browser.", flush=True)
        with scratch_folder() as scratch:
            fresh = Path(scratch, _ARCHIVE)
            _fetch_pyodide(fresh)
            if not _is_sound(fresh, PYODIDE_HASH):
                raise CannotBuild(f"The registry's {_ARCHIVE} has the wrong hash. Try again, or {_BY_HAND}")
            fresh.replace(kept)
    return kept


def wheels() -> dict[str, Path]:
    """{name: its wheel}, for each line of wheels.txt."""
    pins = re.findall(r"^((\w+)==\S+ --hash=sha256:(\w+))$", WHEELS.read_text("utf-8"), re.MULTILINE)
    kept = {name: cache_folder() / f"{name}-{digest[:12]}.whl" for _, name, digest in pins}
    if missing := [(line, name) for line, name, digest in pins if not _is_sound(kept[name], digest)]:
        print(f"Downloading Python packages for the browser: {len(missing)}.", flush=True)
        with scratch_folder() as scratch:
            wanted = Path(scratch, "wanted.txt")
            wanted.write_text("\n".join(line for line, _ in missing), "utf-8")
            pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes"]
            _run([*pip, *_FOR_PYODIDE, "-r", str(wanted), "-d", scratch], scratch, "pip", "the packages")
            for wheel in Path(scratch).glob("*.whl"):
                wheel.replace(kept[wheel.name.split("-")[0].lower()])
    return kept


def _fetch_pyodide(file: Path) -> None:
    if npm := shutil.which("npm"):
        _run([npm, "pack", "--loglevel=error", f"pyodide@{PYODIDE}"], str(file.parent), "npm", "Pyodide")
    elif registry := _npm_registry():
        try:
            with urlopen(f"{registry.rstrip('/')}/pyodide/-/{_ARCHIVE}", timeout=60) as answer:
                file.write_bytes(answer.read())
        except (OSError, ValueError, HTTPException) as error:
            raise CannotBuild(
                f"Pyodide could not be downloaded from your npm registry: {error}. "
                f"Check the network and the registry's address, or {_BY_HAND}"
            ) from None
    else:
        raise CannotBuild(
            "Pyodide comes from an npm registry, and this computer knows none. Install Node.js, "
            f"or set NPM_CONFIG_REGISTRY to a registry's address, or {_BY_HAND}"
        )


def _npm_registry() -> str | None:
    """The one that npm would be told to use."""
    for name, value in os.environ.items():
        if name.lower() == "npm_config_registry" and value:
            return value
    settings = Path.home() / ".npmrc"
    text = settings.read_text("utf-8", "replace") if settings.is_file() else ""
    found = re.search(r"""^\s*registry\s*=\s*["']?([^\s"']+)""", text, re.MULTILINE)
    return found[1] if found else None


def _run(command: Sequence[str], folder: str, tool: str, what: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        said = "\n".join(f"    {line}" for line in done.stderr.strip().splitlines()[-6:])
        raise CannotBuild(
            f"{tool} could not download {what}. The first build needs the network: check it, and try again.\n"
            f"{tool} said:\n{said}"
        )


def scratch_folder() -> TemporaryDirectory[str]:
    """Beside the cache, so that a file arrives there whole even when two builds run at once."""
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        return TemporaryDirectory(dir=cache_folder())
    except OSError as error:
        raise CannotBuild(
            f"Downloads cannot be kept in {cache_folder()}: {error.strerror}. "
            "Set SHEEPWIDGETS_CACHE to another folder."
        ) from None


def _is_sound(file: Path, digest: str) -> bool:
    return file.is_file() and sha256(file.read_bytes()).hexdigest() == digest
