"""A lesson's notebook as cells, told apart by whom they are for."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import read_text
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.course")
MOST_BYTES = 50_000_000
_TEACHER = r"(?:teachers?|prof(?:esseure?)?s?|enseignante?s?)"
_TAG = re.compile(_TEACHER, re.IGNORECASE)
_MARKED = {
    "markdown": re.compile(
        rf"\s*<!--\s*{_TEACHER}\s*-->"
        rf"|(?:<[^>]*>|[\s#*_>])*(?:for the|pour le|pour la|pour l['’])\s*{_TEACHER}\b",
        re.IGNORECASE,
    ),
    "code": re.compile(
        rf"\s*#\s*(?:for the |pour le )?{_TEACHER}\W*$|[\s\S]*\.(?:key|worksheets|collect|save_for_pupils)\(",
        re.IGNORECASE | re.MULTILINE,
    ),
}
_OPENS_A_ROOM = re.compile(r"\bRoom\(")
_MAKES_THE_LESSON = re.compile(r"\b(?:Workbook|lesson)\(")


@dataclass(frozen=True)
class Cell:
    id: str
    kind: str
    """ "markdown" or "code"."""
    source: str
    is_teachers: bool = False


def is_for_teacher(markdown: str) -> bool:
    return bool(_MARKED["markdown"].match(markdown))


def read_cells(path: Path) -> list[Cell]:
    return cells_in(read_text(path, MOST_BYTES), path.name)


def cells_in(text: str, name: str) -> list[Cell]:
    """A picture that is pasted into a cell is written into its text, and so goes wherever that goes."""
    try:
        cells = []
        for number, cell in enumerate(json.loads(text)["cells"], 1):
            kind, source = cell["cell_type"], "".join(cell["source"])
            if kind not in (*_MARKED, "raw"):
                raise ValueError(kind)
            for picture, forms in cell.get("attachments", {}).items():
                for mime, data in forms.items():
                    source = source.replace(f"attachment:{picture}", f"data:{mime};base64,{''.join(data)}")
            is_tagged = any(_TAG.fullmatch(tag.strip()) for tag in cell.get("metadata", {}).get("tags", ()))
            is_teachers = is_tagged or kind not in _MARKED or bool(_MARKED[kind].match(source))
            if kind == "code" and not is_tagged and _MAKES_THE_LESSON.search(source) and ".add(" in source:
                is_teachers = False  # The whole lesson is in this cell.
            if kind == "code" and _OPENS_A_ROOM.search(source):
                is_teachers |= not (_MAKES_THE_LESSON.search(source) or ".add(" in source)
            cells.append(Cell(str(cell.get("id", f"cell-{number}")), kind, source, is_teachers))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadFile(WORDS("file.no_notebook", name=name)) from None
    return cells
