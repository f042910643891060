"""How a screen hears of a match's changes."""

from collections.abc import Callable
from dataclasses import dataclass

from sheepwidgets.core.match import Match


@dataclass(frozen=True)
class Follower:
    """A screen's callback. It stays with its match, whereas a user's goes on to the table's next game."""

    follow: Callable[[], None]

    def __call__(self, match: Match) -> None:
        self.follow()
