"""A lesson as the cells of a notebook. Prose that depends on the dice is a cell's output."""

import json
from collections.abc import Iterable

from sheepwidgets.course import notes
from sheepwidgets.course.plan import Plan, Prose, Shown

Cell = tuple[str, str]
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def cells_of(number: int, plan: Plan, dice: str | None, *, for_teacher: bool) -> list[Cell]:
    arguments = [
        str(number),
        *([f'lang="{plan.lang}"'] if plan.lang != "en" else []),
        *([f"dice={json.dumps(dice)}"] if dice else []),
        *(["teacher=True"] if for_teacher else []),
    ]
    remark = f"  # {plan.stock('notebook.dice')}" if dice else ""
    start = ("code", f"import sheepwidgets as sw\n\nlesson = sw.lesson({', '.join(arguments)}){remark}")
    title = _cell(notes.opening(plan, number))
    run = ("markdown", plan.stock("notebook.run"))
    cells = [title, run, start] if title[0] == "markdown" else [run, start, title]
    if for_teacher:
        cells += [_cell(notes.notes(plan)), ("markdown", plan.stock("notebook.lesson"))]
    else:
        cells.append(("code", "lesson"))
    cells += [_cell(p) for p in plan.parts if for_teacher or not (isinstance(p, Prose) and p.for_teacher)]
    endings = {"worksheets": "lesson.worksheets(30)", "collect": "lesson.collect()", "clear": "lesson"}
    for name, code in (endings if for_teacher else {"hand_in": "lesson"}).items():
        cells += [("markdown", plan.stock(f"notebook.{name}")), ("code", code)]
    return _merged(cells)


def _cell(part: Prose | Shown) -> Cell:
    if isinstance(part, Prose) and part.is_fixed:
        return "markdown", part.markdown().strip()
    return "code", f'lesson.show("{part.id}")'


def _merged(cells: Iterable[Cell]) -> list[Cell]:
    """A heading starts a cell, so that its section can be folded."""
    merged: list[Cell] = []
    for kind, text in cells:
        if merged and kind == merged[-1][0] == "markdown" and not text.startswith("#"):
            merged[-1] = kind, f"{merged[-1][1]}\n\n{text}"
        else:
            merged.append((kind, text))
    return merged


def as_notebook(cells: Iterable[Cell]) -> str:
    unrun: dict[str, dict[str, object]] = {"code": {"outputs": [], "execution_count": None}, "markdown": {}}
    written = [
        {"cell_type": kind, "id": f"cell-{place}", "metadata": {}, "source": text, **unrun[kind]}
        for place, (kind, text) in enumerate(cells)
    ]
    content = {"cells": written, "metadata": {"kernelspec": KERNEL}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(content, indent=1, ensure_ascii=False)
