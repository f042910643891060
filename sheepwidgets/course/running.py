"""Run a lesson's cells, in order and no further than they are needed."""

import ast
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, chdir, contextmanager, redirect_stdout
from dataclasses import dataclass, field, replace
from io import StringIO
from pathlib import Path
from types import ModuleType

from sheepwidgets.course.cells import WORDS, Cell
from sheepwidgets.widgets.base import unseen
from sheepwidgets.widgets.cells import Setting, running_lesson
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import reason_of

_MAGIC = re.compile(r"^[ \t]*[%!].*$", re.MULTILINE)
_DRAWS = re.compile(r"\bdisplay\(|\.show\(")


@dataclass(eq=False)
class Ran:
    """What one cell gave."""

    number: int
    cell: Cell
    outputs: list[object] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)
    """The ids that it gave to what it added to the workbook."""
    printed: str = ""

    @property
    def name(self) -> str:
        return self.parts[0] if self.parts else self.cell.id

    @property
    def shows(self) -> bool:
        return bool(self.outputs or self.printed or _DRAWS.search(self.cell.source))


class Several:
    """All that one cell shows."""

    def __init__(self, ran: Ran) -> None:
        self.ran = ran

    def _ipython_display_(self) -> None:
        from IPython.display import display

        print(self.ran.printed, end="")
        display(*self.ran.outputs)  # type: ignore[no-untyped-call]


class Run:
    """The teacher's cells are never run. In a dry run no widget reaches the page, and no work is kept."""

    def __init__(self, name: str, cells: Sequence[Cell], setting: Setting, folder: Path | None) -> None:
        self.setting, self._name, self._folder = replace(setting, books=[], ids=[]), name, folder
        self._waiting = [(number, cell) for number, cell in enumerate(cells, 1) if not cell.is_teachers]
        self._module = ModuleType(f"sheepwidgets_lesson_{re.sub(r'[^A-Za-z0-9]', '_', name)}")
        self._done: list[Ran] = []

    def __iter__(self) -> Iterator[Ran]:
        place = 0
        while place < len(self._done) or self._waiting:
            if place == len(self._done):
                self._done.append(self._run(*self._waiting[0]))
                del self._waiting[0]
            yield self._done[place]
            place += 1

    def again(self, ran: Ran) -> Ran:
        """For a cell whose widgets were closed."""
        self._done[self._done.index(ran)] = fresh = self._run(ran.number, ran.cell)
        return fresh

    def _run(self, number: int, cell: Cell) -> Ran:
        ran, names = Ran(number, cell), vars(self._module)
        if cell.kind != "code":
            return ran
        names["display"] = lambda *shown, **_: ran.outputs.extend(shown)
        try:
            with self._surroundings(ran):
                body, last = _parsed(cell.source)
                where = f"<{self._name}, cell {number}>"
                exec(compile(body, where, "exec"), names)
                value = None if last is None else eval(compile(last, where, "eval"), names)
        except Exception as error:
            start = next((line.strip()[:60] for line in cell.source.splitlines() if line.strip()), "")
            cause = (
                reason_of(error) if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"[:300]
            )
            raise Refusal(
                WORDS("file.failed", name=self._name, n=number, start=start, cause=cause)
            ) from error
        if value is not None and not cell.source.rstrip().endswith(";"):
            ran.outputs.append(value)
        return ran

    @contextmanager
    def _surroundings(self, ran: Ran) -> Iterator[None]:
        known, printed = len(self.setting.ids), StringIO()
        sys.modules[self._module.__name__] = self._module  # A dataclass looks for its module there.
        with ExitStack() as stack:
            stack.enter_context(running_lesson(self.setting, ran.cell.id))
            stack.enter_context(redirect_stdout(printed))
            if self.setting.is_dry:
                stack.enter_context(unseen())
            if self._folder:
                stack.enter_context(chdir(self._folder))
                sys.path.insert(0, str(self._folder))
                stack.callback(sys.path.remove, str(self._folder))
            yield
        ran.parts, ran.printed = self.setting.ids[known:], printed.getvalue()


def plain_python(source: str) -> str:
    """Lines for IPython, such as %pip, are left out."""
    try:
        ast.parse(source)
    except SyntaxError:
        return _MAGIC.sub("", source)
    return source


def _parsed(source: str) -> tuple[ast.Module, ast.Expression | None]:
    body = ast.parse(plain_python(source))
    if body.body and isinstance(last := body.body[-1], ast.Expr):
        del body.body[-1]
        return body, ast.Expression(last.value)
    return body, None
