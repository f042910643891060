"""Which cell of the notebook is running."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from sheepwidgets.widgets.hosts import in_marimo
from sheepwidgets.work.cell_run import CellRun


@dataclass(frozen=True)
class Setting:
    """What `sw.lesson` tells the workbook of a notebook that it runs, and what it hears back."""

    dice: str | None
    is_teachers: bool
    is_dry: bool = False
    """Whether the questions are only read, and no work is kept."""
    inside: tuple[str, ...] = ()
    """The notebooks that are being run, one from another."""
    books: list[object] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)


_RUNNING = ContextVar[tuple[Setting, CellRun] | None]("running", default=None)


@contextmanager
def running_lesson(setting: Setting, cell: str) -> Iterator[None]:
    token = _RUNNING.set((setting, CellRun(cell, object())))
    try:
        yield
    finally:
        _RUNNING.reset(token)


def lesson_being_run() -> Setting | None:
    running = _RUNNING.get()
    return running[0] if running else None


def running_cell() -> CellRun | None:
    """None where no cell is run twice, as in a script or in nbconvert."""
    if running := _RUNNING.get():
        return running[1]
    if in_marimo() and (runtime := sys.modules.get("marimo._runtime.context")):  # it has no public name
        context = runtime.get_context().execution_context
        return CellRun(context.cell_id, (id(context), context)) if context else None
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None:
        return None
    request = shell.kernel.get_parent() if hasattr(shell, "kernel") else {}
    about = request.get("metadata") or {}
    cell = about.get("cellId") or about.get("colab", {}).get("cell_id")
    if not cell and request.get("content", {}).get("allow_stdin") is False:
        return None
    # A host that names no cell leaves us its code to go by.
    return CellRun(cell or shell.history_manager.input_hist_raw[-1], shell.execution_count)
