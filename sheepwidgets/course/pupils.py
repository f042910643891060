"""What pupils get: the prose, and a call that shows each part. No cell of it holds an answer."""

import ast
import base64
import json
import tokenize
import zlib
from collections.abc import Iterable
from dataclasses import replace
from io import StringIO
from itertools import accumulate

from sheepwidgets.course.cells import MOST_BYTES, WORDS, Cell
from sheepwidgets.course.running import Ran, plain_python
from sheepwidgets.words import Refusal


def pupils_cells(run: Iterable[Ran], arguments: str, book: object) -> list[tuple[str, str]]:
    """The first code cell makes the lesson, from `arguments`."""
    cells = []
    is_made = False
    for ran in run:
        if ran.cell.kind != "code":
            cells.append(("markdown", ran.cell.source))
            continue
        if not is_made:
            cells.append(("code", f"import sheepwidgets as sw\n\nlesson = sw.lesson({arguments})"))
            is_made = True
        if len(ran.outputs) == 1 and ran.outputs[0] is book:
            cells.append(("code", "lesson"))
        elif ran.shows:
            cells.append(("code", f"lesson.show({json.dumps(ran.name, ensure_ascii=False)})"))
    return cells


def code_for_pupils(cells: Iterable[Cell]) -> list[Cell]:
    """The code, less its comments and whatever only the key and the worksheets need."""
    return [
        replace(cell, source=_without_key(cell.source))
        for cell in cells
        if cell.kind == "code" and not cell.is_teachers
    ]


def _without_key(source: str) -> str:
    """The text is cut where it stands: before Python 3.12, `ast.unparse` fails on some French f-strings."""
    source = plain_python(source)
    text = source.encode()
    starts = [0, *accumulate(map(len, text.splitlines(keepends=True)))]
    cuts = sorted(
        (
            starts[each.lineno - 1] + each.col_offset,
            starts[(each.end_lineno or 0) - 1] + (each.end_col_offset or 0),
        )
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call)
        for each in node.keywords
        if each.arg == _only_for_the_key(node)
    )
    kept, place = b"", 0
    for start, end in cuts:
        if start >= place:
            kept, place = kept + text[place:start] + b"**{}", end
    lines = StringIO((kept + text[place:]).decode()).readlines()
    for token in list(tokenize.generate_tokens(iter(lines).__next__)):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip() + "\n"
    return "".join(lines)


def _only_for_the_key(call: ast.Call) -> str:
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    question = [*call.args[1:2], *(each.value for each in call.keywords if each.arg == "question")]
    is_reason = any(isinstance(each, ast.Constant) and each.value is None for each in question)
    return {"add": "paper", "Exercise": "solution" if is_reason else ""}.get(name or "", "")


def packed(cells: Iterable[Cell]) -> str:
    code = [[cell.id, cell.source] for cell in code_for_pupils(cells)]
    return base64.b64encode(zlib.compress(json.dumps(code).encode(), 9)).decode()


def unpacked(text: str) -> list[Cell]:
    try:
        code = json.loads(zlib.decompressobj().decompress(base64.b64decode(text), MOST_BYTES))
        return [Cell(str(name), "code", str(source)) for name, source in code]
    except (ValueError, TypeError, zlib.error):
        raise Refusal(WORDS("file.damaged")) from None
