"""The hosts that need something of their own."""

import sys


def in_marimo() -> bool:
    marimo = sys.modules.get("marimo")
    return bool(marimo and marimo.running_in_notebook())


def in_colab() -> bool:
    """By the same sign as anywidget."""
    return "google.colab.output" in sys.modules


def shows_only_scenes() -> bool:
    """marimo has no front end for a box or a canvas. Colab's is known to lose what ipycanvas draws."""
    return in_marimo() or in_colab()
