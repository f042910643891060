"""A progress bar under a notebook's cell. Anywhere else, nothing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from sheepwidgets.analysis.tournament.referee import WORDS
from sheepwidgets.words import Voice

SECONDS_BETWEEN_UPDATES = 0.25
_BLANK = {"text/plain": "", "text/html": ""}


@contextmanager
def progress_bar(games: int, voice: Voice, *, wanted: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of games played.

    The output starts and ends blank, so a stored notebook is the same however long the run took.
    """
    ipython = sys.modules.get("IPython")
    if not (wanted and ipython and hasattr(ipython.get_ipython(), "kernel")):
        yield lambda done: None
        return
    handle = ipython.display.display(_BLANK, raw=True, display_id=True)
    shown_at = monotonic()

    def show(done: int) -> None:
        nonlocal shown_at
        if monotonic() - shown_at >= SECONDS_BETWEEN_UPDATES:
            shown_at = monotonic()
            said = voice.say(WORDS("progress", done=done, games=games))
            style = "width:20em;max-width:60%;accent-color:#3a7549"
            bar = f'<label><progress value="{done}" max="{games}" style="{style}"></progress> {said}</label>'
            handle.update({"text/plain": said, "text/html": bar}, raw=True)

    try:
        yield show
    finally:
        handle.update(_BLANK, raw=True)
