"""Run notebooks and store them with their pictures and text, and nothing that varies between runs.

A saved widget view hides its picture: JupyterLab shows "model not found" without the widget's state, and an
export needs a CDN with it. So both go.
"""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from sheepwidgets.course.notebook import KERNEL
from sheepwidgets.words.progress import BLANK

NOTEBOOKS = Path(__file__).parents[1] / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
TRACES_OF_A_RUN = ("execution", "collapsed", "scrolled", "trusted")

_nbformat: Any = nbformat  # Its functions have no annotations.


def read(path: Path) -> Any:
    content = json.loads(path.read_bytes())
    content["nbformat_minor"] = max(5, content["nbformat_minor"])  # The first version with cell ids.
    for number, cell in enumerate(content["cells"]):
        cell.setdefault("id", f"cell-{number}")  # A lesson's cells are known by theirs.
    return _nbformat.reads(json.dumps(content), as_version=4)


def run(notebook: Any, folder: Path) -> None:
    """Run beside a copy of the folder's data, because a notebook may save files."""
    with TemporaryDirectory() as copy:
        here = Path(copy, "notebooks")
        shutil.copytree(folder, here, ignore=shutil.ignore_patterns(".*", "*.ipynb"))
        shutil.copytree(NOTEBOOKS.with_name("seeds"), Path(copy, "seeds"))
        NotebookClient(
            notebook,
            kernel_name="python3",
            timeout=300,
            coalesce_streams=True,
            store_widget_state=False,
            resources={"metadata": {"path": str(here)}},
        ).execute()


def strip(notebook: Any) -> None:
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(kernelspec=KERNEL, language_info={"name": "python"})
    for cell in notebook.cells:
        for key in TRACES_OF_A_RUN:
            cell.metadata.pop(key, None)
        if "outputs" in cell:  # A progress bar leaves a blank, but only on a machine that was slow enough.
            cell.outputs = [output for output in cell.outputs if output.get("data") != BLANK]
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
            output.get("metadata", {}).pop(WIDGET_VIEW, None)


def main(paths: list[Path]) -> None:
    for path in paths:
        if not path.is_file():
            raise SystemExit(f"There is no notebook at {path}.")
        notebook = read(path)
        try:
            run(notebook, path.parent)
        except CellExecutionError as error:
            raise SystemExit(f"{path} is unchanged, because a cell failed.\n{error}") from None
        strip(notebook)
        _nbformat.write(notebook, path)
        print(f"{path}: {path.stat().st_size / 1000:.0f} kB")


if __name__ == "__main__":
    shipped = [path for path in NOTEBOOKS.rglob("*.ipynb") if path.parent.name != ".ipynb_checkpoints"]
    main([Path(name) for name in sys.argv[1:]] or sorted(shipped))
