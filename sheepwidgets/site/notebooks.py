"""The notebooks of a site, ours and a teacher's, made ready to be run from a link."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import decode
from sheepwidgets.site.archives import Files, to_json, version
from sheepwidgets.site.errors import CannotBuild

MOST_BYTES = 50_000_000
RECORD = ".sheepwidgets-site.json"
_KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_COMMON_WORDS = {
    "en": r"\b(the|and|of|is|you|your|with|what|to)\b",
    "fr": r"\b(le|la|les|des|du|et|est|une?|vous|votre|avec|que|pour)\b",
}
# On the site the cells have been run, and there is no menu in sight.
_HOW_TO_RUN = (
    (r"Click the code below and press \*\*Shift \+ Enter\*\*, then bid", "Bid"),
    (r"(?m)^\*.*\*\*Run ▸ Run All Cells\*\*.*\*$", ""),
    (r"(Run each cell with|Exécutez chaque cellule avec) \**(Shift|Maj) ?\+ ?(Enter|Entrée)\**\. ?", ""),
)


@dataclass(frozen=True)
class Notebook:
    path: str
    title: str
    lang: str
    version: str
    """Written in the notebook too, which tells a copy saved in a browser from the site's own."""
    content: bytes

    @property
    def folder(self) -> str:
        """Where its link leads."""
        return self.path.removesuffix(".ipynb")

    @property
    def link(self) -> str:
        return f"{quote(self.folder)}/"


def prepared(path: str, data: bytes, *, is_ours: bool) -> Notebook:
    """Without outputs: a stored picture looks like a widget but takes no click, and may show an answer."""
    cells = [_cell(cell, number, is_ours) for number, cell in enumerate(_cells(path, data))]
    cells = [cell for cell in cells if cell["source"].strip()]
    prose, code = (
        "\n".join(cell["source"] for cell in cells if cell["cell_type"] == kind)
        for kind in ("markdown", "code")
    )
    metadata = {"kernelspec": _KERNEL, "sheepwidgets_version": (edition := version(to_json(cells)))}
    content = to_json({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})
    return Notebook(path, _title(prose) or PurePosixPath(path).stem, _language(prose, code), edition, content)


def class_files(folder: Path, site: Path) -> Files:
    """A teacher's folder, less what is hidden: that is where pupils' work and old copies are kept."""
    if not folder.is_dir():
        raise CannotBuild(f"{folder} is not a folder. Give --notebooks the folder that holds your notebooks.")
    files = {}
    for file in _visible(folder, site):
        name = file.relative_to(folder).as_posix()
        if odd := re.search(r"[%#?:\\\x00-\x1f\ud800-\udfff]", name):
            raise CannotBuild(f"JupyterLite cannot open a file with {odd[0]!a} in its name. Rename {file}.")
        if file.stat().st_size > MOST_BYTES:
            raise CannotBuild(f"{file} is over {MOST_BYTES // 10**6} MB. Move it out of the folder.")
        files[f"class/{name}"] = _as_utf8(file)
    if not any(name.endswith(".ipynb") for name in files):
        raise CannotBuild(f"{folder} holds no notebook (.ipynb). Check the folder given to --notebooks.")
    return files


def _visible(folder: Path, site: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        inner = (Path(parent, name) for name in sorted(folders) if not name.startswith((".", "__pycache__")))
        folders[:] = [each.name for each in inner if each.resolve() != site and not (each / RECORD).exists()]
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _as_utf8(file: Path) -> bytes:
    """JupyterLite reads every text file as UTF-8, which would spoil the accents of a CSV from Excel."""
    data = file.read_bytes()
    if file.suffix.lower() not in (".csv", ".tsv", ".txt"):
        return data
    try:
        return decode(data, file.name, MOST_BYTES).encode()
    except BadFile:
        return data


def _cells(path: str, data: bytes) -> list[dict[str, Any]]:
    try:
        cells = json.loads(data)["cells"]
        if isinstance(cells, list) and all(c["cell_type"] in ("code", "markdown", "raw") for c in cells):
            return [cell | {"source": "".join(cell["source"])} for cell in cells]
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise CannotBuild(
        f"{path.removeprefix('class/')} is not a notebook that can be read. "
        "Open it in Jupyter and save it again, or move it out of the folder."
    )


def _cell(cell: dict[str, Any], number: int, is_ours: bool) -> dict[str, Any]:
    kind, source = cell["cell_type"], cell["source"]
    if is_ours:
        source = source.replace("../seeds/", "seeds/")  # our notebooks stand one folder higher here
        for words, instead in _HOW_TO_RUN if kind == "markdown" else ():
            source = re.sub(words, instead, source)
    ready = {"id": f"cell-{number}", "cell_type": kind, "metadata": {}, "source": source}
    if kind == "code":
        return ready | {"outputs": [], "execution_count": None}
    return ready | ({"attachments": cell["attachments"]} if cell.get("attachments") else {})


def _title(prose: str) -> str:
    heading = re.search(r"^#{1,6} +(.*\w.*)", re.sub(r"(?s)```.*?```", "", prose), re.MULTILINE)
    return re.sub(r"[*`]", "", heading[1]).strip() if heading else ""


def _language(prose: str, code: str) -> str:
    """That of the text, or else the one that the code asks for."""
    asked = re.findall(r"""lang *= *["'](\w+)""", code)
    return max(
        _COMMON_WORDS,
        key=lambda lang: (len(re.findall(_COMMON_WORDS[lang], prose.lower())), asked.count(lang)),
    )
