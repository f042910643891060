"""Drawing makes many small objects and no cycles, so looking for garbage among them is time lost."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collecting_later() -> Iterator[None]:
    """A full collection of garbage takes tens of milliseconds, so none begins while scenes are drawn."""
    was_enabled = gc.isenabled()
    try:
        gc.disable()
        yield
    finally:
        if was_enabled:
            gc.enable()
