"""The `sheepwidgets` command."""

import argparse
import io
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from sheepwidgets.course.contents import HOME
from sheepwidgets.site.shells import python_command

_SHIPPED = ("notebooks", "seeds/samples", "seeds/rules")
_RECORD = ".sheepwidgets-copied.json"


def shipped_files() -> Iterator[tuple[str, Path]]:
    """From the wheel, or from the checkout that the package stands in."""
    for folder in _SHIPPED:
        for file in sorted((HOME / folder).rglob("*")):
            name = file.relative_to(HOME)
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
            "JupyterLab is not installed. Get it with this command, then try again:\n"
            + python_command("-m", "pip", "install", "jupyterlab")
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


def site(given: argparse.Namespace) -> int:
    from sheepwidgets.site.build import build
    from sheepwidgets.site.choice import Asked
    from sheepwidgets.site.errors import CannotBuild

    folder, asked = given.folder, Asked(given.teacher_copies, given.publish)
    try:
        report = build(folder, shipped_files(), given.notebooks, given.pyodide, asked)
    except CannotBuild as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"The site cannot be built: {error.filename or folder}: {error.strerror}.")
    print(
        *report.lines(),
        f"\nThe site is in {folder}, with {len(report.notebooks)} notebooks.",
        "Copy that folder to any web host. To try it here, run this command and open http://localhost:8000/",
        python_command("-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder)),
        sep="\n",
    )
    return 0


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 (Path.expanduser raises on "~nobody")


def _option(text: str) -> tuple[str, object]:
    name, equals, value = map(str.strip, text.partition("="))
    if not equals:
        raise argparse.ArgumentTypeError("write NAME=VALUE, as in rounds=5")
    try:
        return name, json.loads(value.lower())
    except ValueError:
        return name, value


def _ask_about_the_room(room: argparse.ArgumentParser) -> None:
    room.add_argument(
        "what", metavar="NOTEBOOK-OR-GAME", help="a notebook, a lesson's number, a game or a saved game"
    )
    room.add_argument("--name", help="such as 4B, so that each class has its own room")
    room.add_argument("--lang", choices=["en", "fr"])
    room.add_argument("--dice", help="for a lesson, such as 3d6")
    room.add_argument("--players", type=int, help="for a game, the seats at a table")
    room.add_argument("--seed", type=int, help="for a game")
    room.add_argument(
        "--option", metavar="NAME=VALUE", type=_option, action="append", default=[], help="a game's own"
    )
    for switch in "odds", "hints", "undo":
        room.add_argument(f"--no-{switch}", dest=switch, action="store_false", help="for a game")
    room.add_argument("--host", default="0.0.0.0", help="default: all of this computer's addresses")
    room.add_argument("--port", type=int, default=0, help="default: the one that this room had last time")
    room.add_argument("--address", metavar="URL", help="what pupils type, behind a proxy")


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows, a pipe cannot take every letter of a name
        sys.stdout.reconfigure(errors="backslashreplace")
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
        "--notebooks", metavar="FOLDER", type=_path, help="your own notebooks, and the files that they use"
    )
    builder.add_argument(
        "--teacher-copies", action="store_true", help="publish the teacher's copies too, with their answers"
    )
    builder.add_argument(
        "--publish",
        metavar="PATH",
        action="append",
        default=[],
        help="a file or folder in FOLDER to publish, though it would be left out; may be repeated",
    )
    builder.add_argument(
        "--pyodide", metavar="FILE", type=_path, help="a copy of Pyodide's npm archive, to use instead of npm"
    )
    host = commands.add_parser(
        "room",
        help="open a lesson or a game that pupils join from their phones",
        description="Prints the pupils' link and your own. The same command, in the same folder, opens the "
        "same room again.",
    )
    _ask_about_the_room(host)
    known, extra = parser.parse_known_args(arguments)
    if known.command == "room":
        from sheepwidgets.course.terminal import run_room

        if extra:
            host.error(f"unrecognized arguments: {' '.join(extra)}")
        return run_room(known)
    if known.command == "site":
        if extra:
            builder.error(f"unrecognized arguments: {' '.join(extra)}")
        if known.publish and not known.notebooks:
            builder.error("--publish names a file in your folder of notebooks: give --notebooks too")
        return site(known)
    if extra and not extra[0].startswith("-"):
        opener.error(f"to choose the folder, write --folder {extra[0]}")
    return lab(known.folder, extra)
