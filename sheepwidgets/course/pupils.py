"""What pupils get: the prose, and a call that shows each part. No cell of it holds an answer."""

import ast
import base64
import json
import zlib
from collections.abc import Iterable
from dataclasses import replace

from sheepwidgets.course.cells import MOST_BYTES, WORDS, Cell
from sheepwidgets.course.running import Ran, parse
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
        replace(cell, source=ast.unparse(_WithoutKey().visit(parse(cell.source))) + _ending(cell.source))
        for cell in cells
        if cell.kind == "code" and not cell.is_teachers
    ]


def _ending(source: str) -> str:
    return ";" if source.rstrip().endswith(";") else ""


class _WithoutKey(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        question = [*node.args[1:2], *(each.value for each in node.keywords if each.arg == "question")]
        is_reason = any(isinstance(each, ast.Constant) and each.value is None for each in question)
        dropped = {"add": "paper", "Exercise": "solution" if is_reason else ""}.get(name or "", "")
        node.keywords = [each for each in node.keywords if each.arg != dropped]
        return self.generic_visit(node)


def packed(cells: Iterable[Cell]) -> str:
    code = [[cell.id, cell.source] for cell in code_for_pupils(cells)]
    return base64.b64encode(zlib.compress(json.dumps(code).encode(), 9)).decode()


def unpacked(text: str) -> list[Cell]:
    try:
        code = json.loads(zlib.decompressobj().decompress(base64.b64decode(text), MOST_BYTES))
        return [Cell(str(name), "code", str(source)) for name, source in code]
    except (ValueError, TypeError, zlib.error):
        raise Refusal(WORDS("file.damaged")) from None
