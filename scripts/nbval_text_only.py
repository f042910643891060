"""A pytest plugin that makes nbval compare text only. An output's figures belong in its text/plain."""

import os
from functools import partial
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import Any

_NOT_COMPARED = ("image/svg+xml", "text/html", "application/vnd.jupyter.widget-view+json")


def pytest_collectstart(collector: Any) -> None:
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += _NOT_COMPARED


def pytest_configure(config: Any) -> None:
    """Two test processes that start kernels at once could pick the same free port, so use none."""
    if os.name == "posix":
        folder = TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        kernel: Any = import_module("nbval.kernel")
        kernel.KernelManager = partial(kernel.KernelManager, transport="ipc", ip=f"{folder.name}/kernel")
