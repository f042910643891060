"""What a notebook shows, found by running it as its page will: in an empty folder, with no widget package.

It is run twice. What differs between the runs is luck, and is left for the pupil's own Python to draw.
"""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import chdir, suppress
from html import escape
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from sheepwidgets.site.archives import Files, from_folder, to_json, version
from sheepwidgets.site.downloads import cache_folder
from sheepwidgets.site.notebooks import Notebook

Blocks = dict[str, dict[str, Any]]
"""By name. Each has "markdown", "html", a "frame" with its "art" and "look", or nothing."""

_PACKAGE = Path(__file__).parents[1]
_NOT_ON_THE_PAGE = ("IPython", "ipywidgets", "anywidget", "ipycanvas", "pandas", "matplotlib", "PIL")
_SECONDS_FOR_EACH = 120


def rehearsed(notebooks: Sequence[Notebook], data: Files) -> dict[str, Blocks]:
    """By path. A notebook is missing if it fails, or shows what only a notebook can."""
    ours = {each.path: each.code for each in notebooks if each.is_ours}
    name = version(to_json(ours), *from_folder(_PACKAGE).values())
    kept = cache_folder() / f"pages-{name}.json"
    try:
        shown: dict[str, Blocks] = json.loads(kept.read_bytes())
    except (OSError, ValueError):
        print("Drawing the pages.", flush=True)
        shown = _apart(ours, {})
        with suppress(OSError):
            for old in cache_folder().glob("pages-*.json"):
                old.unlink()
            kept.write_bytes(to_json(shown))
    for each in notebooks:
        if not each.is_ours:
            with suppress(subprocess.SubprocessError):
                shown |= _apart({each.path: each.code}, data)
    return shown


def _apart(notebooks: Mapping[str, Sequence[str]], data: Files) -> dict[str, Blocks]:
    """In a process of their own, among copies of the published files."""
    if not notebooks:
        return {}
    with TemporaryDirectory() as scratch:
        for run in "first", "second":
            for path, content in (data | dict.fromkeys(notebooks, b"")).items():
                (file := Path(scratch, run, path)).parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content)
        (file := Path(scratch, "notebooks.json")).write_bytes(to_json(notebooks))
        start = f"import sys; sys.path.insert(0, sys.argv[1]); from {__name__} import main; main()"
        subprocess.run(
            [sys.executable, "-c", start, _PACKAGE.parent],
            cwd=scratch,
            stdin=subprocess.DEVNULL,
            timeout=_SECONDS_FOR_EACH * len(notebooks),
            check=True,
        )
        return dict(json.loads(file.with_name("shown.json").read_bytes()))


def main() -> None:
    sys.modules.update(dict.fromkeys(_NOT_ON_THE_PAGE))  # type: ignore[arg-type]
    shown = {}
    for path, cells in json.loads(Path("notebooks.json").read_bytes()).items():
        with suppress(Exception):  # JupyterLite will show the pupil what went wrong, if anything does there
            first, second = (_run(Path(run), PurePosixPath(path), cells) for run in ("first", "second"))
            if list(first) == list(second):
                shown[path] = {name: block if block == second[name] else {} for name, block in first.items()}
    Path("shown.json").write_bytes(to_json(shown))


def _run(folder: Path, path: PurePosixPath, cells: Sequence[str]) -> Blocks:
    from sheepwidgets.course.reading import outputs

    with chdir(folder / path.parent):
        shown = {name: output for cell in outputs(path.name, cells) for name, output in cell.items()}
        return {name: _block(output) for name, output in shown.items()}


def _block(output: object) -> dict[str, Any]:
    from sheepwidgets.course.reading import look_of
    from sheepwidgets.scene import Node
    from sheepwidgets.scene.screen import Screen
    from sheepwidgets.screens.table.screen import TableScreen
    from sheepwidgets.screens.tutorial.aid import PlayerAid
    from sheepwidgets.widgets.outputs import content_of
    from sheepwidgets.work.bar import WorkbookScreen

    if isinstance(output, Screen):
        art, is_bar = output.art(), isinstance(output, WorkbookScreen)
        return {
            "frame": output.frame() | {"rehearses": []},  # there is no Python yet to ask
            "art": {"symbols": list(art.symbols), "css": art.css},
            "look": "" if is_bar else look_of(output),  # a name may be typed whatever else a bar offers
            "isBar": is_bar,
            "mayGoOn": isinstance(output, TableScreen) and not output.host,
        }
    if isinstance(output, PlayerAid):
        return {"html": output._repr_html_()}
    match list(content_of(output)):
        case [str(markdown)]:
            return {"markdown": markdown}
        case [Node(tag="img", attributes={"src": str(source), "alt": str(alt)})]:
            return {"html": f'<img src="{escape(source)}" alt="{escape(alt)}">'}
        case [Node(tag="pre") as text]:
            return {"markdown": f"~~~~~~\n{text.children[0]}\n~~~~~~"}
    raise TypeError("Only a notebook can show it.")
