"""A lesson's Markdown, less what is the teacher's and what speaks only of a notebook."""

import re

from sheepwidgets.course.cells import is_for_teacher

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_FOLD = re.compile(r"<details\b.*?</details>", re.DOTALL | re.IGNORECASE)
_OF_NOTEBOOKS = re.compile(
    r"^\*[^*\n]*\*\*[^*\n]*(?:Run All Cells|toutes les cellules)\*\*.*\*$"
    r"|^[^.\n]*\*\*(?:Hand in|Rendre[^*\n]*)\*\*[^.\n]*\.$",
    re.MULTILINE,
)


def for_pages(markdown: str) -> str:
    if is_for_teacher(markdown):
        return ""
    shown = _FOLD.sub(lambda fold: "" if is_for_teacher(fold[0]) else fold[0], markdown)
    return _OF_NOTEBOOKS.sub("", _COMMENT.sub("", shown))
