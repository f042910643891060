"""Reviews of whole games at the most players, on one core, and the slices that a widget waits for."""

from collections.abc import Iterator
from time import perf_counter

import sheepwidgets as sw
from benchmarks.timing import Timing
from sheepwidgets.analysis.review import Reviewer
from sheepwidgets.games.pig import Pig

GAMES = (("volle-wolle", 6, 2_000), ("wooly-bully", 4, 20_000), ("dogs-life", 6, 20_000), (Pig, 6, 20_000))


def measure() -> Iterator[Timing]:
    for game, players, target in GAMES:
        wholes, steps = [], []
        for seed in range(3):
            match, bot = sw.Match(game, players, seed=seed), sw.bot(game, seed=seed)
            while isinstance(seat := match.to_move, int):
                match.play(bot(match.view(seat), match.legal_moves()) or "")
            start = perf_counter()
            reviewer = Reviewer(match)
            while not reviewer.done:
                before = perf_counter()
                reviewer.step()
                steps.append(1000 * (perf_counter() - before))
            reviewer.result()
            wholes.append(1000 * (perf_counter() - start))
        yield Timing(f"Review of {match.game}", wholes, target)
        yield Timing(f"One slice of it (slowest {max(steps):.0f} ms)", steps, target=200)
