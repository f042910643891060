"""What is at a notebook's link: a page of its own, or else the way to JupyterLite."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path, PurePosixPath
from string import Template
from typing import Any
from urllib.parse import quote

from sheepwidgets.scene.markup import as_plain
from sheepwidgets.site.archives import Files, version
from sheepwidgets.site.notebooks import Notebook
from sheepwidgets.site.prose import NeedsJupyter, as_html
from sheepwidgets.site.rehearsal import Blocks, rehearsed
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.site")
STATIC = Path(__file__).with_name("static")
_HEADING = re.compile(r"\s*## +(.+)")
_FOR_A_PAGE = ("play/", "learn/", "lessons/", "lecons/")


def own_pages(notebooks: Sequence[Notebook], data: Files, reader: str) -> dict[str, tuple[str, bytes]]:
    """By the notebook's path, the version and the HTML of each that our page can show."""
    wanted = [
        each
        for each in notebooks
        if not each.is_private and (each.path.startswith(_FOR_A_PAGE) if each.is_ours else each.is_lesson)
    ]
    shown, pages = rehearsed(wanted, data), {}
    for each in wanted:
        if each.path in shown:
            with suppress(NeedsJupyter):
                html = _page(each, shown[each.path], reader).encode(errors="replace")
                pages[each.path] = (name := version(html)), html.replace(b"$version", name.encode(), 1)
        if each.path not in pages:
            print(f"{each.path} opens in JupyterLite, which is slower: our own page cannot show all of it.")
    return pages


def way_to_jupyter(notebook: Notebook) -> bytes:
    """A link holds only the notebook's name, so a printed QR code outlives any change behind it."""
    page = (STATIC / "link.html").read_text("utf-8")
    page = page.format(lang=notebook.lang, title=escape(notebook.title), target=_in_jupyter(notebook))
    return page.encode(errors="replace")


def with_checks(page: str, root: str) -> str:
    """With what a browser is told if it is too old, or runs no script."""
    return page.replace("<!-- checks -->", (STATIC / "checks.html").read_text("utf-8").replace("$root", root))


def _root(notebook: Notebook) -> str:
    return "../" * (notebook.folder.count("/") + 1)


def _in_jupyter(notebook: Notebook) -> str:
    return f"{_root(notebook)}lite/notebooks/?path={quote(notebook.path)}"


def _page(notebook: Notebook, blocks: Blocks, reader: str) -> str:
    words = dict(WORDS.messages(notebook.lang))
    live = {name: block for name, block in blocks.items() if not {"markdown", "html"} & set(block)}
    arts = {json.dumps(block["art"]): block["art"] for block in live.values() if block}
    plan = {
        "name": PurePosixPath(notebook.path).name,
        "path": notebook.path,
        "lang": notebook.lang,
        "cells": notebook.code,
        "words": words,
        "arts": list(arts.values()),
        "blocks": {
            name: block and block | {"art": list(arts).index(json.dumps(block["art"]))}
            for name, block in live.items()
        },
    }
    sections = _sections(notebook, blocks, escape(str(words["loading"])))
    page = with_checks((STATIC / "page.html").read_text("utf-8"), _root(notebook))
    return Template(page).safe_substitute(
        {name: escape(str(text)) for name, text in words.items()},
        lang=notebook.lang,
        title=escape(notebook.title),
        root=_root(notebook),
        reader=reader,
        kind="lesson" if notebook.is_lesson else "game",
        needs_python=json.dumps(bool(live)),
        code=f"{_in_jupyter(notebook)}&amp;code",
        style=(STATIC / "page.css").read_text("utf-8"),
        body="\n".join(
            f'<section data-title="{escape(title)}"{" hidden" * bool(number)}>\n{"".join(parts)}</section>'
            for number, (title, parts) in enumerate(sections)
        ),
        plan=json.dumps(plan, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _sections(notebook: Notebook, blocks: Blocks, waiting: str) -> list[tuple[str, list[str]]]:
    """Only a lesson has several. What comes before the first heading is on the first page."""
    sections: list[tuple[str, list[str]]] = [("", [])]
    for number, cell in enumerate(notebook.cells):
        is_prose = cell["cell_type"] == "markdown"
        if is_prose and notebook.is_lesson and (heading := _HEADING.match(cell["source"])):
            sections.append((as_plain(heading[1]), [] if sections[-1][0] else sections.pop()[1]))
        shown = {name: block for name, block in blocks.items() if name.startswith(f"{number}-")}
        sections[-1][1].extend(
            _html({"": {"markdown": cell["source"]}} if is_prose else shown, notebook, waiting)
        )
    return sections


def _html(blocks: Mapping[str, Mapping[str, Any]], notebook: Notebook, waiting: str) -> Iterator[str]:
    for name, block in blocks.items():
        if "markdown" in block:
            yield f'<div class="prose">{as_html(block["markdown"], notebook.path, _root(notebook))}</div>\n'
        elif "html" in block:
            yield f'<div class="still">{block["html"]}</div>\n'
        else:
            yield f'<div data-block="{name}" data-waiting="{waiting}"></div>\n'
