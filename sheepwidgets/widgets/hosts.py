"""The hosts that need something of their own."""

import os
import sys


def in_marimo() -> bool:
    marimo = sys.modules.get("marimo")
    return bool(marimo and marimo.running_in_notebook())


def serves_visitors() -> bool:
    """Voilà and `marimo run` run one notebook, in one folder, for whoever opens the page."""
    is_app = in_marimo() and sys.modules["marimo"].app_meta().mode == "run"
    return is_app or "VOILA_KERNEL_ID" in os.environ


def in_colab() -> bool:
    """By the same sign as anywidget."""
    return "google.colab.output" in sys.modules


def shows_only_scenes() -> bool:
    """marimo has no front end for a box or a canvas. Colab's is known to lose what ipycanvas draws."""
    return in_marimo() or in_colab()
