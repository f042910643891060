"""Chance that plays itself. An outcome follows from the seed, its stream, and how often that was used."""

from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

from sheepwidgets.core.events import CHANCE, GameEvent, shared_event
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import draw

MOST_CHANCE_IN_A_ROW = 100_000
After: TypeAlias = Callable[[Position, GameEvent], Position]
"""One of a position's ways to make the next."""


class Dealer:
    """Rolls and deals along one line of play. After a jump to another, a match needs a new one."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._uses: dict[str, int] | None = None

    def play(self, position: Position, after: After) -> Position:
        """From a position where chance is to move, to the first where it is not."""
        game, seed, uses = position.game, self._seed, self._uses
        self._uses = None  # counted afresh, should anything below raise
        if uses is None:
            uses = dict(Counter(game.stream(p.state) for p in position.path()[:-1] if p.to_move == CHANCE))
        for _ in range(MOST_CHANCE_IN_A_ROW):
            stream = game.stream(position.state)
            used = uses.get(stream, 0)
            uses[stream] = used + 1
            outcome = draw(game.outcomes(position.state), f"{seed}|{used}|{stream}")
            position = after(position, shared_event(CHANCE, outcome))
            if position.to_move != CHANCE:
                self._uses = uses
                return position
        raise ValueError(
            f"{game.title} let chance move {MOST_CHANCE_IN_A_ROW:,} times in a row. Check to_move."
        )
