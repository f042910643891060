"""The `sheepwidgets` command."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

_SHIPPED = ("notebooks", "seeds/samples", "seeds/rules")
_RECORD = ".sheepwidgets-copied.json"


def shipped_files() -> Iterator[tuple[str, Path]]:
    """From the wheel, or from the checkout that the package stands in."""
    package = Path(__file__).parent
    home = package / "shipped" if (package / "shipped").is_dir() else package.parent
    for folder in _SHIPPED:
        for file in sorted((home / folder).rglob("*")):
            name = file.relative_to(home)
            if file.is_file() and not any(part.startswith(".") for part in name.parts):
                yield name.as_posix(), file


def copy_notebooks(folder: Path) -> list[str]:
    """Add what is missing, and renew what is still as we last copied it. Returns the names left alone."""
    record, kept = _read_record(folder), []
    for name, source in shipped_files():
        target, fresh = folder / name, source.read_bytes()
        present = sha256(target.read_bytes()).hexdigest() if target.is_file() else None
        digest = sha256(fresh).hexdigest()
        if present == digest:
            record[name] = digest
        elif not os.path.lexists(target) or (present is not None and present == record.get(name)):
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(fresh)
            record[name] = digest
        else:
            kept.append(name)
    (folder / _RECORD).write_text(json.dumps(record, indent=1), "utf-8")
    return kept


def _read_record(folder: Path) -> dict[str, object]:
    """Without a sound record, every file that differs counts as the user's."""
    try:
        record = json.loads((folder / _RECORD).read_bytes())
    except (OSError, ValueError):
        return {}
    return record if isinstance(record, dict) else {}


def lab(folder: Path, extra: Sequence[str]) -> int:
    try:
        kept = copy_notebooks(folder)
    except OSError as error:
        sys.exit(
            f"The notebooks cannot be copied to {folder}: {error.strerror}. Choose another with --folder."
        )
    print(f"The notebooks are in {folder / 'notebooks'}.", flush=True)
    if kept:
        print(f"Left as you changed them: {', '.join(kept)}. Delete one to get ours again.", flush=True)
    if find_spec("jupyterlab") is None:
        sys.exit(
            "JupyterLab is not installed. Get it with this command, then run `sheepwidgets lab` again:\n"
            f'    "{sys.executable}" -m pip install jupyterlab'
        )
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [sys.executable, "-m", "jupyterlab", "--LabApp.default_url=/lab/tree/notebooks/welcome.ipynb"]
    # Otherwise a "python3" kernel of the user's own could run the notebooks, without the package.
    environment = {**os.environ, "JUPYTER_PREFER_ENV_PATH": "1"}
    server = subprocess.Popen([*command, *as_root, *extra], cwd=folder, env=environment)
    while True:
        try:
            return server.wait()
        except KeyboardInterrupt:
            continue  # JupyterLab hears it too, and asks whether to stop


def site(folder: Path, notebooks: Path | None, pyodide: Path | None) -> int:
    from sheepwidgets.site.build import build
    from sheepwidgets.site.errors import CannotBuild

    try:
        pages = build(folder, shipped_files(), notebooks, pyodide)
    except CannotBuild as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"The site cannot be built: {error.filename or folder}: {error.strerror}.")
    print(
        f"The site is in {folder}, with {len(pages)} notebooks. Copy that folder to any web host.\n"
        "To try it here, run this command and open http://localhost:8000/\n"
        f'    "{sys.executable}" -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )
    return 0


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path.expanduser raises on "~nobody")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="sheepwidgets", description="Board games with exact odds, in Jupyter."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    opener = commands.add_parser(
        "lab",
        allow_abbrev=False,
        help="copy the notebooks to a folder, and open it in JupyterLab",
        description="Files that you have changed are never overwritten. Other arguments go to JupyterLab.",
    )
    opener.add_argument("--folder", type=_path, default="sheepwidgets-notebooks", help="default: %(default)s")
    builder = commands.add_parser(
        "site",
        help="build a web site where every notebook runs in the browser",
        description="The site needs no server of its own. Build it again in the same folder to renew it.",
    )
    builder.add_argument(
        "folder", metavar="DIR", type=_path, help="a new or empty folder, or an earlier site"
    )
    builder.add_argument(
        "--notebooks", metavar="FOLDER", type=_path, help="your own notebooks: all its files are published"
    )
    builder.add_argument(
        "--pyodide", metavar="FILE", type=_path, help="a copy of Pyodide's npm archive, to use instead of npm"
    )
    known, extra = parser.parse_known_args(arguments)
    if known.command == "site":
        if extra:
            builder.error(f"unrecognized arguments: {' '.join(extra)}")
        return site(known.folder, known.notebooks, known.pyodide)
    if extra and not extra[0].startswith("-"):
        opener.error(f"to choose the folder, write --folder {extra[0]}")
    return lab(known.folder, extra)
