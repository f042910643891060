"""What a cell shows, as the content of a lesson's pages."""

import sys
from base64 import b64encode
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from sheepwidgets.gradebook.screen import GradebookScreen
from sheepwidgets.scene import Node, el
from sheepwidgets.widgets.prose import Key
from sheepwidgets.widgets.traits import Observable, screen_of
from sheepwidgets.work.bar import WorkbookScreen
from sheepwidgets.work.booklet.outline import Content, NotShown
from sheepwidgets.worksheet.screen import WorksheetsScreen

_FORMS = {
    "text/markdown": "markdown",
    "text/latex": "latex",
    "image/svg+xml": "svg",
    "image/png": "png",
    "image/jpeg": "jpeg",
}


def content_of(shown: Any) -> Iterator[Content]:
    """The key, the worksheets, the grid and a room are the teacher's, and pages need no workbook's bar."""
    rooms = sys.modules.get("sheepwidgets.widgets.room")  # A browser's Python cannot import it.
    if isinstance(shown, Key) or (rooms and isinstance(shown, rooms.Room)):
        return
    if isinstance(shown, Observable):
        if not isinstance(screen := screen_of(shown), WorkbookScreen | GradebookScreen | WorksheetsScreen):
            yield screen
    elif not hasattr(type(shown), "model_id"):
        try:
            yield _still(shown)
        except Exception:  # a notebook too goes on past a thing that cannot draw itself
            yield NotShown(type(shown).__name__)
    elif hasattr(shown, "children"):
        for child in shown.children:
            yield from content_of(child)
    elif type(shown).__name__ == "Label":
        yield el("p", str(shown.value))
    else:
        yield NotShown(type(shown).__name__)


def printed(text: str) -> Node:
    return el("pre", text.rstrip(), tabindex=0)


def _still(shown: Any) -> Content:
    if isinstance(shown, type):
        return printed(repr(shown))
    if hasattr(shown, "savefig"):  # a figure of Matplotlib's
        shown.savefig(drawn := BytesIO(), format="png")
        return _picture("image/png", drawn.getvalue(), shown)
    bundle = _data(getattr(shown, "_repr_mimebundle_", dict)()) or {}
    for mime, form in _FORMS.items():
        if data := bundle.get(mime) or _data(getattr(shown, f"_repr_{form}_", str)()):
            return str(data) if mime.startswith("text") else _picture(mime, data, shown)
    is_only_html = hasattr(shown, "_repr_html_") and repr(shown).startswith("<")
    return NotShown(type(shown).__name__) if is_only_html else printed(repr(shown))


def _data(given: Any) -> Any:
    """It may come with its metadata."""
    return given[0] if isinstance(given, tuple) else given


def _picture(mime: str, data: str | bytes, shown: object) -> Node:
    data = data.encode() if isinstance(data, str) and mime == "image/svg+xml" else data
    encoded = data if isinstance(data, str) else b64encode(data).decode()
    return el("img", src=f"data:{mime};base64,{encoded}", alt=repr(shown)[:500])
