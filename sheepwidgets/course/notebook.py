"""Write a notebook that has not been run."""

import json
from collections.abc import Iterable

Cell = tuple[str, str]
"""Its kind, "markdown" or "code", and its source."""
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def as_notebook(cells: Iterable[Cell]) -> str:
    unrun: dict[str, dict[str, object]] = {"code": {"outputs": [], "execution_count": None}, "markdown": {}}
    written = [
        {"cell_type": kind, "id": f"cell-{place}", "metadata": {}, "source": text, **unrun[kind]}
        for place, (kind, text) in enumerate(cells)
    ]
    content = {"cells": written, "metadata": {"kernelspec": KERNEL}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(content, indent=1, ensure_ascii=False)
