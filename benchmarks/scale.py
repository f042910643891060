"""Refusals come within a second, and ten times the size costs at most twice ten times as much.

Times are processor times. A tile set and a town may not be ten times the house ones, so they grow from
a tenth of their limit to the limit.
"""

import gc
import tracemalloc
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import sheepwidgets as sw
from benchmarks import sizes
from benchmarks.endless import never_ending, never_refused
from benchmarks.loading import long_game
from benchmarks.refusals import TWO, past_each_limit
from benchmarks.timing import Timing
from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.core.saving import read_game

Job = Callable[[], object]


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    megabytes: float


@dataclass(frozen=True)
class Growth:
    name: str
    small: Cost
    large: Cost

    @property
    def is_met(self) -> bool:
        small, large = self.small, self.large
        return large.milliseconds < 20 * small.milliseconds and large.megabytes < 20 * small.megabytes

    def __str__(self) -> str:
        return (
            f"{self.name}: {self.small.milliseconds:.1f} to {self.large.milliseconds:.1f} ms, "
            f"peak {self.small.megabytes:.2f} to {self.large.megabytes:.2f} MB; "
            f"target 20 times {'met' if self.is_met else 'MISSED'}"
        )


def time_of(job: Job) -> float:
    gc.collect()
    start = process_time()
    job()
    return 1000 * (process_time() - start)


def cost_of(job: Job) -> Cost:
    milliseconds = min(time_of(job) for _ in range(3))
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return Cost(milliseconds, peak / 1e6)


def with_pieces(game: str, option: str, text: str) -> Job:
    copies = count()

    def read_play_and_draw() -> None:
        file = PieceFile("pieces.toml", f"{text}\n# {next(copies)}")  # the same text would come from a cache
        match, luck = sw.Match(game, seed=1, options={option: file}), Random(1)
        for _ in range(6):
            match.play(luck.choice(match.legal_moves()))
        sw.play(match).close()

    return read_play_and_draw


def with_tiles_laid(tiles: int) -> Job:
    match = sw.Match("wooly-bully", seed=1, options={"tiles": PieceFile("tiles.toml", sizes.tiles(tiles))})
    luck = Random(1)
    for _ in range(tiles // 2):
        match.play(luck.choice([move for move in match.legal_moves() if move.startswith("place")]))
    return lambda: sw.play(match).close()


def with_history(events: int, path: Path) -> dict[str, Job]:
    match = long_game(events)
    match.save(path)
    return {
        "load": partial(
            read_game, path.read_text("utf-8"), path.name
        ),  # sw.load's buffer would hide the peak
        "save": partial(match.save, path),
        "draw a table": lambda: sw.play(match).close(),
        "open a stepper": lambda: sw.Stepper(match).close(),
    }


def with_class(rolls: int) -> Job:
    text = sizes.class_file(30, rolls)
    return lambda: sw.ClassData(text, TWO.total).close()


def growths(folder: Path) -> Iterator[Growth]:
    pieces = {
        "Deck of 50 to 500 sheep": ("volle-wolle", "deck", sizes.deck(50), sizes.deck(500)),
        "Set of 20 to 200 tiles": ("wooly-bully", "tiles", sizes.tiles(20), sizes.tiles(200)),
        "Town of 64 to 676 squares": ("dogs-life", "town", sizes.town(8), sizes.town(26)),
    }
    for name, (game, option, *texts) in pieces.items():
        yield Growth(name, *(cost_of(with_pieces(game, option, text)) for text in texts))
    yield Growth(
        "Board of 10 to 100 tiles, draw", cost_of(with_tiles_laid(20)), cost_of(with_tiles_laid(200))
    )
    short, long = (with_history(events, folder / f"{events}.json") for events in (500, 5000))
    for job in short:
        yield Growth(f"History of 500 to 5,000 events, {job}", cost_of(short[job]), cost_of(long[job]))
    yield Growth("Class of 1,500 to 15,000 results", cost_of(with_class(50)), cost_of(with_class(500)))


def refuse(attempt: Job) -> None:
    try:
        attempt()
    except ValueError:
        return
    raise AssertionError("This is past a limit, and was not refused.")


def measure() -> Iterator[Timing | Growth]:
    with TemporaryDirectory() as folder:
        for name, attempt in (past_each_limit(Path(folder)) | never_ending()).items():
            yield Timing(f"Refusal, {name}", [time_of(partial(refuse, attempt))], target=1000)
        for name, job in never_refused().items():
            yield Timing(name, [time_of(job)], target=1000)
        yield from growths(Path(folder))
