"""Our widgets inside the boxes and tabs of ipywidgets."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from sheepwidgets.widgets.packages import is_usable

# A scene takes its size from the room that it is given, so a row would give it none.
_ROW = ".widget-box:not(.widget-vbox):has(.sheepwidgets)"
IN_ROWS = f"""
{_ROW} {{ flex-wrap: wrap; align-items: flex-start; gap: 8px }}
{_ROW} > :has(.sheepwidgets):not([style*="width"]) {{ flex: 1 1 320px; min-width: 0 }}
"""

_UNSEEN = ContextVar("unseen", default=False)


def is_unseen() -> bool:
    return _UNSEEN.get()


@contextmanager
def unseen() -> Iterator[None]:
    """Widgets made here serve only for their models: they draw nothing, and the page never hears of them.

    That holds for the boxes and sliders of ipywidgets too.
    """
    if is_usable("ipywidgets"):
        _let_widgets_stay_shut()
    token = _UNSEEN.set(True)
    try:
        yield
    finally:
        _UNSEEN.reset(token)


@cache
def _let_widgets_stay_shut() -> None:
    """ipywidgets has no switch for this: every widget opens a line to the page as it is made."""
    from ipywidgets import DOMWidget, Widget

    open_line = Widget.open

    def open_if_seen(widget: Widget) -> None:
        # Another package may make one helper for all its widgets as it is imported, as ipycanvas does.
        is_helper = not (isinstance(widget, DOMWidget) or type(widget).__module__.startswith("ipywidgets"))
        if is_helper or not is_unseen():
            open_line(widget)

    Widget.open = open_if_seen
