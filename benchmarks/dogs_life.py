"""Une vie de chien with six dogs: a steady player's whole turn, the van included."""

from collections import defaultdict
from collections.abc import Iterator
from time import perf_counter

import sheepwidgets as sw
from benchmarks.timing import Timing


def measure() -> Iterator[Timing]:
    steady = sw.bot("dogs-life", "steady")
    turns: dict[tuple[int, int, int], float] = defaultdict(float)
    for seed in range(5):
        match = sw.Match("dogs-life", 6, seed=seed)
        while isinstance(seat := match.to_move, int):
            start = perf_counter()
            view = match.view(seat)
            match.play(steady(view, match.legal_moves()) or "end")
            turns[seed, view.round, seat] += 1000 * (perf_counter() - start)
    yield Timing("Steady turn with six dogs", list(turns.values()), target=100)
