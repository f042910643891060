"""What a room is to do."""

from collections.abc import Callable
from dataclasses import dataclass

from sheepwidgets.room.classroom import Activity, Classroom


@dataclass(frozen=True)
class Plan:
    make: Callable[[Classroom], Activity]
    lang: str
    set_up: str = ""
    """Names a folder inside the room's, so that work on other dice or another set-up is kept apart."""
