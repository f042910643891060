"""A lesson's notebook is the teacher's. A site gets the pupils' share of it."""

import json
import re
import sys
from collections.abc import Collection, Sequence
from pathlib import Path

from sheepwidgets.course.cells import Cell, cells_in, read_cells
from sheepwidgets.course.contents import HOME, NUMBERS, source_of
from sheepwidgets.course.lesson import cells_for_pupils, lesson
from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.course.pupils import code_for_pupils
from sheepwidgets.site.archives import Files, to_json
from sheepwidgets.site.errors import CannotBuild
from sheepwidgets.site.private import by_source
from sheepwidgets.site.reading import Source, cells_of
from sheepwidgets.words import LANGUAGES, Refusal

_SOLUTION = re.compile(r"\bExercise\([\s\S]*,\s*solution\s*=")
_TEACHERS_WORKBOOK = re.compile(r"\bWorkbook\((?:.|\n[ \t])*\bteacher\s*=\s*True")
_TEACHERS_TOOL = re.compile(r"\.(?=(key|worksheets|collect|save_for_pupils)\()")


def has_teachers_share(data: bytes, name: str) -> bool:
    """Whether its author has set apart what is the teacher's.

    `collect()` alone does not show that. It is also in a second copy, whose prose may hold answers anywhere.
    """
    cells = cells_of(data, name)
    code = Source.of(cells).statements
    plain = [
        cell | {"source": _TEACHERS_TOOL.sub("", cell["source"])}
        for cell in cells
        if cell["cell_type"] != "raw"
    ]
    is_marked = any(cell.is_teachers for cell in cells_in(json.dumps({"cells": plain}), name))
    return is_marked or bool(_SOLUTION.search(code) or _TEACHERS_WORKBOOK.search(code))


def pupils_copy(file: Path) -> bytes | None:
    """None if something of the teacher's would be left in it."""
    cells = [cell for cell in read_cells(file) if not cell.is_teachers]
    left = Source.of([{"cell_type": cell.kind, "source": cell.source} for cell in cells])
    if by_source(Source(re.sub(r"\bteacher\s*=\s*True", "", left.code), left.prose)):
        return None
    if left.is_lesson:
        return as_notebook(_run_for_pupils(file)).encode()
    if _SOLUTION.search(left.statements) or by_source(Source.of(cells_of(file.read_bytes(), file.name))):
        return None
    return as_notebook((cell.kind, cell.source) for cell in cells).encode()


def _run_for_pupils(file: Path) -> list[tuple[str, str]]:
    known = set(sys.modules)
    try:
        return cells_for_pupils(lesson(file))
    except Refusal as error:
        raise CannotBuild(
            f"{error}\nThe site was not built. Mend {file}, or move it out of the folder."
        ) from error
    finally:  # The next lesson may have a module of the same name beside it.
        for name in set(sys.modules) - known:
            if Path(getattr(sys.modules[name], "__file__", None) or "").is_relative_to(file.parent):
                del sys.modules[name]


def our_lessons(whole: Collection[int]) -> Files:
    """What `sw.lesson(3)` reads in the browser. Only those numbered in `whole` keep the teacher's share."""
    files = {}
    for number in NUMBERS:
        for lang in LANGUAGES:
            cells = read_cells(file := source_of(number, lang))
            if number not in whole:
                code = iter(code_for_pupils(cells))
                cells = [
                    next(code) if each.kind == "code" else each for each in cells if not each.is_teachers
                ]
            files[f"sheepwidgets/shipped/{file.relative_to(HOME).as_posix()}"] = _written(cells)
    return files


def _written(cells: Sequence[Cell]) -> bytes:
    written = [
        {"id": cell.id, "cell_type": cell.kind, "source": cell.source}
        | ({"metadata": {"tags": ["teacher"]}} if cell.is_teachers else {})
        for cell in cells
    ]
    return to_json({"cells": written})
