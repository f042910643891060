"""A pytest plugin that makes nbval compare text only. An output's figures belong in its text/plain."""

from typing import Any

_NOT_COMPARED = ("image/svg+xml", "text/html", "application/vnd.jupyter.widget-view+json")


def pytest_collectstart(collector: Any) -> None:
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += _NOT_COMPARED
