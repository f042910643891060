"""Loading grows linearly: an event of a long game may cost at most twice one of a short game."""

import gc
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

import sheepwidgets as sw
from benchmarks.timing import Timing


def long_game(events: int) -> sw.Match:
    """A Dog's Life between random players, who are slow to finish."""
    match, bot = (
        sw.Match("dogs-life", 4, seed=1, options={"rounds": 1000}),
        sw.bot("dogs-life", "random", seed=1),
    )
    while match.position.depth < events:
        seat = match.to_move
        assert isinstance(seat, int), "The game ended too soon."
        match.play(bot(match.view(seat), match.legal_moves()) or "end")
    return match


def _load_times(events: int) -> list[float]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        long_game(events).save(path)
        return [1000 * seconds for seconds in repeat(lambda: sw.load(path), gc.enable, number=1, repeat=7)]


def measure() -> Iterator[Timing]:
    short = median(_load_times(500))
    for events in 2000, 4000:
        name = f"Loading {events:,} events (500 take {short:.1f} ms)"
        # Medians on both sides: the slowest of a few runs is only the garbage collector.
        yield Timing(name, [median(_load_times(events))], target=round(2 * short * events / 500))
