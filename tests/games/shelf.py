"""Each built-in game, with the options to try and what a referee knows about its states."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.games.dogs_life import referee as dogs_life
from tests.games.volle_wolle import referee as volle_wolle
from tests.games.wooly_bully import referee as wooly_bully


@dataclass(frozen=True)
class Entry:
    options: list[dict]
    """The first makes a short game."""
    pieces: Callable | None = None
    disguise: Callable | None = None


SHELF = {
    "dogs-life": Entry([{"rounds": 3}, {"bones": 1, "rounds": 6}], dogs_life.pieces, dogs_life.disguise),
    "pig": Entry([{"goal": 15}, {}]),
    "volle-wolle": Entry(
        [{"rounds": 2}, {}, {"last_player": "takes_rest", "dice": [4, 6, 20], "rounds": 3}],
        volle_wolle.pieces,
        volle_wolle.disguise,
    ),
    "wooly-bully": Entry([{"tiles": "short"}, {}], wooly_bully.pieces, wooly_bully.disguise),
}
