"""`python -m benchmarks [TOPIC ...]` prints each figure, and fails if one misses its target."""

import sys
from importlib import import_module

TOPICS = (
    "importing",
    "probability",
    "textbook",
    "bid_table",
    "wooly_bully",
    "dogs_life",
    "playouts",
    "cores",
    "review",
    "loading",
    "scale",
    "long_jobs",
    "click_to_paint",
    "sampling",
    "site",
    "room",
    "size",
    "everything.running",
)


def main(topics: list[str]) -> int:
    if unknown := set(topics) - set(TOPICS):
        sys.exit(
            f"There is no benchmark called {', '.join(sorted(unknown))}. Choose from {', '.join(TOPICS)}."
        )
    missed = False
    for topic in topics or TOPICS:
        for timing in import_module(f"benchmarks.{topic}").measure():
            print(timing, flush=True)
            missed |= not timing.is_met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
