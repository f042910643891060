"""The notebooks of a site, ours and a teacher's, made ready to be run from a link."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from sheepwidgets.course.contents import NUMBERS, title_and_idea
from sheepwidgets.site.archives import to_json
from sheepwidgets.site.reading import Cells, Source, cells_of
from sheepwidgets.words import language

_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_COMMON_WORDS = {
    "en": r"\b(the|and|of|is|you|your|with|what|to)\b",
    "fr": r"\b(le|la|les|des|du|et|est|une?|vous|votre|avec|que|pour)\b",
}
_RUN_ALL = r"(?m)^\*.*\*\*Run ▸ Run All Cells\*\*.*\*$"
_NOT_FOR_THE_SITE = (
    # The cells have been run, and there is no menu in sight.
    (r"Click the code below and press \*\*Shift \+ Enter\*\*, then bid", "Bid"),
    (r"Choose \*\*Run ▸ Run All Cells\*\*, and play", "Play"),
    (r"(Run each cell with|Exécutez chaque cellule avec) \**(Shift|Maj) ?\+ ?(Enter|Entrée)\**\. ?", ""),
    # Nothing leads to the teacher's copies: the lessons' contents lose their last column.
    (r"(?m)(?<=\|) (For the teacher|Pour le professeur|\[\w+\]\((teacher|professeur)/.*\)) \|$", ""),
    (r"(?m)^(\|--:\|:--\|:--\|):--\|$", r"\1"),
    (r", each with teacher’s notes, answers and worksheets", ""),
)


@dataclass(frozen=True)
class Notebook:
    path: str
    title: str
    lang: str
    cells: Cells
    is_ours: bool
    is_private: bool
    """Published only because it was asked for. Nothing links to it."""
    is_lesson: bool
    """Its page shows it a section at a time."""

    @property
    def content(self) -> bytes:
        return to_json(
            {"cells": self.cells, "metadata": {"kernelspec": _KERNEL}, "nbformat": 4, "nbformat_minor": 5}
        )

    @property
    def code(self) -> list[str]:
        """Of each cell. It is empty for prose."""
        return [cell["source"] if cell["cell_type"] == "code" else "" for cell in self.cells]

    @property
    def folder(self) -> str:
        """Where its link leads."""
        return self.path.removesuffix(".ipynb")

    @property
    def link(self) -> str:
        return f"{quote(self.folder)}/"


def prepared(path: str, data: bytes, *, is_ours: bool, is_private: bool = False) -> Notebook:
    """Without outputs: a stored picture looks like a widget but takes no click, and may show an answer."""
    cells = [_cell(cell, number, is_ours) for number, cell in enumerate(cells_of(data, path))]
    cells = [cell for cell in cells if cell["source"].strip()]
    title = _title(cells) or PurePosixPath(path).stem
    source = Source.of(cells)
    return Notebook(path, title, _language(source), cells, is_ours, is_private, source.is_lesson)


def _cell(cell: dict[str, Any], number: int, is_ours: bool) -> dict[str, Any]:
    kind, source = cell["cell_type"], cell["source"]
    if is_ours:
        source = source.replace("../seeds/", "seeds/")  # our notebooks stand one folder higher here
        for words, instead in _NOT_FOR_THE_SITE if kind == "markdown" else ():
            source = re.sub(words, instead, source)
    if kind == "markdown":  # in a teacher's copy of one of ours too
        source = re.sub(_RUN_ALL, "", source)
    ready = {"id": f"cell-{number}", "cell_type": kind, "metadata": {}, "source": source}
    if kind == "code":
        return ready | {"outputs": [], "execution_count": None}
    return ready | ({"attachments": cell["attachments"]} if cell.get("attachments") else {})


def _title(cells: Cells) -> str:
    """A lesser heading further down names a section, and is no title."""
    source = Source.of(cells).opened
    code, first = source.statements, next(iter(source.headings), "")
    if re.search(r"""\.show\(["']title["']\)""", code) and (title := _lesson_title(code)):
        return title
    if first.startswith("# "):
        return first.lstrip("# ")
    if book := re.search(r"""\bWorkbook\(\s*(?:title\s*=\s*)?(["'])(.+?)\1""", code):
        return book[2]
    opening = re.match(r"\s*(?:#+ +(.+)|\*\*(.+?)\.?\*\*)", source.prose)
    return _lesson_title(code) or (re.sub("[*`]", "", opening[1] or opening[2]).strip() if opening else "")


def _lesson_title(code: str) -> str:
    call = re.search(r"\blesson\(\s*(?:number\s*=\s*)?(\d\d?)\b([^)]*)", code)
    if call and int(call[1]) in NUMBERS:
        given = dict(re.findall(r"""(\w+)\s*=\s*["']([^"']*)""", call[2]))
        with suppress(ValueError, OSError):  # the page will show what is wrong with the call
            return title_and_idea(int(call[1]), language(given.get("lang", "en")))[0]
    return ""


def _language(source: Source) -> str:
    """That of the text, or else the one that the code asks for."""
    asked = re.findall(r"""lang *= *["'](\w+)""", source.code)
    return max(
        _COMMON_WORDS,
        key=lambda lang: (len(re.findall(_COMMON_WORDS[lang], source.prose.lower())), asked.count(lang)),
    )
