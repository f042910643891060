"""The problems that a teacher sets, and four large ones beside icepool. Each run is in a new interpreter."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from benchmarks.timing import Timing, from_cold
from tests.probability.textbook import ANSWERS

_from_cold = partial(from_cold, runs=5, clock="process_time")
_BOARD = """
JUMPS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
JUMPS |= {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
def move(square, face):
    return square if square + face > 100 else JUMPS.get(square + face, square + face)
def turn(square):
    return None if square == 100 else sw.dice("d6").total.map(lambda face: move(square, face))
"""
_LOADED = "import sheepwidgets as sw, sheepwidgets.probability, icepool" + _BOARD
_RACES = {
    "The best 3 of 20d10": (
        "sw.distribution(sw.dice('20d10').sorted[-3:].total)",
        "icepool.d10.pool(20).highest(3).sum()",
    ),
    "The pattern of five cards": (
        "sw.distribution(sw.cards(5).ranks.pattern)",
        "icepool.Deck(range(13), times=4).deal(5).all_counts()",
    ),
    "The distinct values of 23d365": (
        "sw.distribution(sw.dice('23d365').distinct)",
        "icepool.d(365).pool(23).unique().size()",
    ),
    "The mean length of snakes and ladders": (
        "sw.E(sw.chain(0, turn).steps)",
        "icepool.Die([0]).mean_time_to_absorb(move, icepool.d6)",
    ),
}


def measure() -> Iterator[Timing]:
    for problem in ANSWERS:
        name = problem.__name__
        setup = f"import sheepwidgets.probability\nfrom tests.probability.textbook import {name}"
        yield Timing(name.replace("_", " ").capitalize(), _from_cold(f"{name}()", setup), target=100)
    for name, (ours, theirs) in _RACES.items():
        rival = median(_from_cold(theirs, _LOADED))
        yield Timing(f"{name} (icepool {rival:.1f} ms)", _from_cold(ours, _LOADED), target=rival / 2)
