"""Which cell of the notebook is running."""

import sys

from sheepwidgets.widgets.hosts import in_marimo
from sheepwidgets.work.page import CellRun


def running_cell() -> CellRun | None:
    """None where no cell is run twice, as in a script or in nbconvert."""
    if in_marimo() and (runtime := sys.modules.get("marimo._runtime.context")):  # it has no public name
        running = runtime.get_context().execution_context
        return CellRun(running.cell_id, (id(running), running)) if running else None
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
