"""A lesson's Markdown, less what is the teacher's and what speaks only of a notebook."""

import re
from base64 import b64encode
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from sheepwidgets.course.cells import is_for_teacher
from sheepwidgets.work.booklet.outline import NotShown

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_FOLD = re.compile(r"<details\b.*?</details>", re.DOTALL | re.IGNORECASE)
_OF_NOTEBOOKS = re.compile(
    r"^\*[^*\n]*\*\*[^*\n]*(?:Run All Cells|toutes les cellules)\*\*.*\*$"
    r"|^[^.\n]*\*\*(?:Hand in|Rendre[^*\n]*)\*\*[^.\n]*\.$",
    re.MULTILINE,
)
_PICTURE = re.compile(r"!\[([^\]\n]*)\]\((?!https?:|data:)([^)\s]+)[^)\n]*\)")
_KINDS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp"}
_LARGEST_PICTURE = 2_000_000


def for_pages(markdown: str, folder: Path | None) -> list[str | NotShown]:
    """A picture from the notebook's `folder` is written into the text, and any other file's is named."""
    if is_for_teacher(markdown):
        return []
    shown = _FOLD.sub(lambda fold: "" if is_for_teacher(fold[0]) else fold[0], markdown)
    shown = _OF_NOTEBOOKS.sub("", _COMMENT.sub("", shown))
    shown = _PICTURE.sub(lambda found: _with_picture(found, folder), shown)
    return [shown, *(NotShown(found[2]) for found in _PICTURE.finditer(shown))]


def _with_picture(found: re.Match[str], folder: Path | None) -> str:
    with suppress(OSError, ValueError, KeyError):
        if folder and (file := (folder / unquote(found[2])).resolve()).is_relative_to(folder.resolve()):
            kind = _KINDS[file.suffix.lower()]
            if file.is_file() and file.stat().st_size <= _LARGEST_PICTURE:
                return f"![{found[1]}](data:image/{kind};base64,{b64encode(file.read_bytes()).decode()})"
    return found[0]
