"""The widget packages, or stand-ins where one is missing or too old. Widgets are then still pictures."""

import os
import re
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

import traitlets

OLDEST = {"anywidget": (0, 11), "ipycanvas": (0, 14, 1), "ipywidgets": (8, 1)}
SWITCH = "SHEEPWIDGETS_STATIC"


@cache
def is_usable(package: str) -> bool:
    try:
        version = import_module(package).__version__
    except Exception:  # a package that lacks its own dependencies may raise anything
        return False
    return tuple(map(int, re.findall(r"\d+", version)[:3])) >= OLDEST.get(package, ())


def lacking() -> str | None:
    """The first package that no widget can do without, if it is missing or too old."""
    return next((package for package in ("ipywidgets", "anywidget") if not is_usable(package)), None)


def wants_stills() -> bool:
    """The switch is read each time, so that it can be set in a notebook that is already running."""
    return os.environ.get(SWITCH, "").strip().lower() not in ("", "0", "false", "no") or bool(lacking())


if TYPE_CHECKING or not lacking():
    from anywidget import AnyWidget as AnyWidget
    from ipywidgets import VBox as VBox
else:

    class AnyWidget(traitlets.HasTraits):
        def close(self) -> None:
            """There is nothing to take off the page."""

    VBox = AnyWidget
