"""The hosts that need something of their own."""

import os
import sys
from pathlib import Path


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


def is_site() -> bool:
    """On the site a reload starts Python afresh, and nobody has chosen to run the cell again."""
    return sys.platform == "emscripten"


def kept_folder() -> Path | None:
    """Where games and ticks are kept. Visitors of a served page would all share it, so they have none."""
    return None if serves_visitors() else Path(".sheepwidgets")
