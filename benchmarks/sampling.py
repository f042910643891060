"""A million trials of three dice, rolled, added up and counted."""

from collections.abc import Iterator
from timeit import repeat

import sheepwidgets as sw
from benchmarks.timing import Timing
from sheepwidgets.charts.simulation.trials import Trials


def measure() -> Iterator[Timing]:
    total = sw.dice("d8 + d10 + d12").total
    for question in total, total >= 20:
        trials = Trials(question, None, seed=None)
        seconds = repeat(lambda: trials.run(1_000_000), trials.reset, number=1, repeat=20)  # noqa: B023
        yield Timing(f"A million trials of three dice, {question!r}", [1000 * s for s in seconds], target=100)
