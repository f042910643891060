"""The game that the host asked for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from sheepwidgets.core.events import CHANCE
from sheepwidgets.present.match import Match
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.room.games")


@dataclass(frozen=True)
class GameWanted:
    new_match: Callable[[], Match]
    allowed: Allowed

    @cached_property
    def is_under_way(self) -> bool:
        """Whether the host gave a match to go on with."""
        return any(event.who != CHANCE for event in self.new_match().history)
