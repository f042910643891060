"""`python -m benchmarks.cores`: what two processes gain. This is wall time, so the machine must be quiet."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from time import perf_counter

import sheepwidgets as sw

GAMES = 1000


@dataclass(frozen=True)
class Gain:
    name: str
    alone: float
    on_two: float
    is_met: bool
    """Whether the two results are equal."""

    def __str__(self) -> str:
        return (
            f"{self.name}: {self.alone:.1f} s alone, {self.on_two:.1f} s on two processes, their start "
            f"included; {self.alone / self.on_two:.2f} times as fast, "
            f"{'the same result' if self.is_met else 'ANOTHER RESULT'}"
        )


def gain(name: str, work: Callable[[Executor | None], object]) -> Gain:
    start = perf_counter()
    alone = work(None)
    middle = perf_counter()
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        on_two = work(pool)
    return Gain(name, middle - start, perf_counter() - middle, alone == on_two)


def tournament(executor: Executor | None) -> object:
    return sw.tournament("volle-wolle", [sw.bot("volle-wolle")] * 2, games=GAMES, executor=executor)


def review(match: sw.Match, executor: Executor | None) -> object:
    return sw.review(match, executor=executor)


def steady_game(game: str) -> sw.Match:
    match, steady = sw.Match(game, 4, seed=1), sw.bot(game, "steady")
    while isinstance(seat := match.to_move, int):
        match.play(steady(match.view(seat), match.legal_moves()) or "stop")
    return match


def measure() -> Iterator[Gain]:
    yield gain(f"{GAMES:,} steady games of Volle Wolle", tournament)
    yield gain("Review of La Guerre des moutons, four players", partial(review, steady_game("wooly-bully")))


if __name__ == "__main__":
    for figure in measure():
        print(figure, flush=True)
