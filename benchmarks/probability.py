"""Exact totals beside icepool and dyce, counts in a large draw, and how soon a question is refused."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from statistics import median
from time import perf_counter
from typing import Any

import dyce
import icepool

import sheepwidgets as sw
from benchmarks.timing import Timing

_SIDES = range(5, 10)
_LEAD = 5
_TOO_LARGE = {
    "20d6 listed": lambda: sw.dice("20d6").map(sum),
    "7d6 listed twice": lambda: sw.dice("7d6").map(sum) + sw.dice("7d6").map(sum),
    "7d6 listed, plus 1000d6": lambda: sw.dice("7d6").map(sum) + sw.dice("1000d6").total,
    "30 of 68 listed": lambda: sw.draw(range(68), 30).map(sum),
    "3 of 60 listed twice": lambda: sw.draw(range(60), 3).map(sum) + sw.draw(range(60), 3).map(sum),
    "1000d1000": lambda: sw.dice("1000d1000").total,
    "total of 500 of 1000": lambda: sw.draw(range(1000), 500).total,
    "total of 1000 loaded dice": lambda: sw.die([0, 0, 1, 5], 1000).total,
    "product of three d500": lambda: sw.dice("d500").total * sw.dice("d500").total * sw.dice("d500").total,
    "ratio of three d250": lambda: sw.dice("d250").total / sw.dice("d250").total / sw.dice("d250").total,
}


@dataclass(frozen=True)
class Race(Timing):
    """Medians against medians, since the samples are of dice of different sizes."""

    @property
    def is_met(self) -> bool:
        return median(self.samples) <= self.target

    def __str__(self) -> str:
        ours = median(self.samples)
        return (
            f"{self.name}: median {ours:.3f} ms, {_LEAD * self.target / ours:.1f} times as fast as the "
            f"faster; target {_LEAD} times {'met' if self.is_met else 'MISSED'}"
        )


def _time(work: Callable[..., object], *arguments: object) -> float:
    start = perf_counter()
    work(*arguments)
    return 1000 * (perf_counter() - start)


def _ours(n: int, sides: int) -> dict[int, Fraction]:
    return sw.distribution(sw.dice(f"{n}d{sides}").total)


# Each builds a new die, which has no sums cached. They stop at counts, while ours go on to Fractions.
def _icepool(n: int, sides: int) -> icepool.Die:
    return n @ icepool.Die(range(1, sides + 1))


def _dyce(n: int, sides: int) -> "dyce.H[int]":
    return n @ dyce.H(sides)


def _race(n: int) -> Race:
    for rival in (_icepool, _dyce):
        assert _ours(n, 4) == {total: Fraction(ways, 4**n) for total, ways in rival(n, 4).items()}
    rounds = [[_time(work, n, sides) for work in (_ours, _icepool, _dyce)] for sides in _SIDES]
    ours, of_icepool, of_dyce = zip(*rounds, strict=True)
    name = f"Totals of {n} dice (icepool {median(of_icepool):.2f} ms, dyce {median(of_dyce):.2f} ms)"
    return Race(name, ours, target=min(median(of_icepool), median(of_dyce)) / _LEAD)


def _count_sheep() -> None:
    assert len(sw.distribution(sw.draw({"wolf": 4, "sheep": 40, "other": 24}, 30).count("sheep"))) == 29


def _refuse(question: Callable[[], Any]) -> None:
    try:
        sw.distribution(question())
    except ValueError as error:
        if "sw.Simulation" in str(error):
            return
        raise
    raise AssertionError("The question was answered, so it does not time a refusal.")


def measure() -> Iterator[Timing]:
    yield _race(20)
    yield _race(100)
    yield Timing("Counts in a draw of 30 from 68", [_time(_count_sheep) for _ in range(20)], target=5)
    for name, question in _TOO_LARGE.items():
        yield Timing(f"Refusal of {name}", [_time(_refuse, question) for _ in range(3)], target=1000)
