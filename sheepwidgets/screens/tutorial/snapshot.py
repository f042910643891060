"""What a workbook keeps of a tutorial."""

from dataclasses import dataclass, replace
from typing import Self

from sheepwidgets.screens.table.snapshot import KeptMoves


@dataclass(frozen=True)
class KeptSteps:
    steps: tuple[str, ...] = ()
    """The names of those that are done, as their ticks have them."""
    playing: str = ""
    """The name of a step whose game is unfinished. The fields below are that game's `KeptMoves`."""
    events: tuple[str, ...] = ()
    seed: int | None = None
    before: tuple[str, ...] | None = None
    undone: int = 0

    @property
    def game(self) -> KeptMoves:
        return KeptMoves(self.events, self.seed, self.before, self.undone)

    def with_game(self, step: str, game: KeptMoves) -> Self:
        return replace(self, playing=step, **vars(game))
