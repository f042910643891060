"""The games that ship as notebooks, run from those notebooks."""

import json
from pathlib import Path

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def source(name, cell):
    cells = json.loads((NOTEBOOKS / f"{name}.ipynb").read_text("utf-8"))["cells"]
    return next("".join(each["source"]) for each in cells if each["id"] == cell)


def run(name, *cells):
    names = {"__name__": "notebook"}
    for cell in "game", *cells:
        exec(source(name, cell), names)
    return names
