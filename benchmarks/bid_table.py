"""The exact odds of every opening bid in Volle Wolle, with nothing cached."""

from collections.abc import Iterator

from benchmarks.timing import Timing, from_cold

_SETUP = """
import sheepwidgets as sw
from sheepwidgets.games.volle_wolle.odds import bid_table
view = sw.Match("volle-wolle", 2, seed=1).view(0)
"""


def measure() -> Iterator[Timing]:
    yield Timing("Bid table from cold", from_cold("assert len(bid_table(view)) >= 13", _SETUP), target=10)
