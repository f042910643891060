"""The small and the large input of every row: what a first lesson uses, and what a keen class might."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import sheepwidgets as sw
from benchmarks import sizes
from sheepwidgets.core.events import Mover

GAMES = {"wool": ("volle-wolle", 6), "tiles": ("wooly-bully", 4), "dogs": ("dogs-life", 6)}


class Race(sw.Game[tuple[int, ...], tuple[int, ...]]):
    """A teacher's own game. A state is the seat to move, whether it is rolling, and each seat's square."""

    def __init__(self, players: int, *, length: int = 12) -> None:
        super().__init__(players)
        self.length = length

    def start(self) -> tuple[int, ...]:
        return (0,) * (2 + self.players)

    def to_move(self, state: tuple[int, ...]) -> Mover | None:
        return None if max(state[2:]) >= self.length else "chance" if state[1] else state[0]

    def legal_moves(self, state: tuple[int, ...]) -> list[str]:
        return ["roll"]

    def outcomes(self, state: tuple[int, ...]) -> dict[str, int]:
        return dict.fromkeys("123456", 1)

    def apply(self, state: tuple[int, ...], who: Mover, what: str) -> tuple[int, ...]:
        turn, _, *squares = state
        if who != "chance":
            return (turn, 1, *squares)
        squares[turn] += int(what)
        return ((turn + 1) % self.players, 0, *squares)

    def scores(self, state: tuple[int, ...]) -> tuple[int, ...]:
        return state[2:]


def slow(roll: Sequence[int]) -> int:
    """A pupil's function that takes 2 ms."""
    until = time.perf_counter() + 0.002
    while time.perf_counter() < until:
        pass
    return max(roll) - min(roll)


def ruin(goal: int) -> Callable[[int], Any]:
    return lambda coins: None if coins in (0, goal) else sw.spinner({coins + 1: 18, coins - 1: 19})


def played(game: str, players: int, decisions: int, rounds: int = 20) -> sw.Match:
    """At random. Dogs that play so would never finish, so their game has a number of rounds."""
    options = {"rounds": rounds} if game == "dogs-life" else None
    match, luck = sw.Match(game, players, seed=21, options=options), Random(21)
    for _ in range(decisions):
        if not match.is_over:
            match.play(luck.choice(match.legal_moves()))
    return match


def inputs(*, is_large: bool) -> dict[str, Any]:
    """The names that rows use. `size(a, b)` is a for the small input, and b for the large."""

    def size(small: Any, large: Any) -> Any:
        return large if is_large else small

    for name, (game, most) in GAMES.items():
        played(game, size(2, most), 10_000, size(2, 20)).save(f"{name}.json")
    Path("class.csv").write_text(sizes.class_file(size(4, 35), size(10, 200)), "utf-8")
    names = {"sw": sw, "size": size, "Race": Race, "slow": slow, "ruin": ruin, "played": played}
    return names | {"DICE": size("2d6", "14d12"), "PUPILS": size(3, 35), "LESSON": size(1, 9)}
