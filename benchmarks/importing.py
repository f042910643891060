"""`import sheepwidgets` in a new interpreter."""

from collections.abc import Iterator

from benchmarks.timing import Timing, from_cold


def measure() -> Iterator[Timing]:
    yield Timing("import sheepwidgets", from_cold("import sheepwidgets"), target=100)
