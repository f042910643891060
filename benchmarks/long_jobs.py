"""Two long jobs, beside the release in the same run: a whole game saved as a page, and a tournament."""

import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.release import RELEASE, ROOT, release

RUNS = 3
GAMES = 10
"""The first of a default tournament's 1,000."""

SIX_DOGS = """
match, steady = sw.Match("dogs-life", 6, seed=1), sw.bot("dogs-life")
while not match.is_over:
    match.play(steady(match.view(match.to_move), match.legal_moves()))
stepper = sw.Stepper(match)
"""
TWO_BOTS = """
bots = [sw.bot("wooly-bully"), sw.bot("wooly-bully")]
sw.tournament("wooly-bully", bots, games=1, seed=0)  # the imports, which 1,000 games pay for only once
"""


@dataclass(frozen=True)
class SpeedUp:
    name: str
    then: float
    now: float
    target: float

    @property
    def is_met(self) -> bool:
        return self.then >= self.target * self.now

    def __str__(self) -> str:
        return (
            f"{self.name}: {self.now:.2f} s, and {self.then:.2f} s at {RELEASE}, "
            f"so {self.then / self.now:.1f} times as fast; "
            f"target {self.target:g} {'met' if self.is_met else 'MISSED'}"
        )


def seconds(tree: Path, folder: str, setup: str, job: str) -> float:
    """Of processor time, in a new interpreter that takes the package from `tree`."""
    lines = [
        "import sheepwidgets as sw",
        "from time import process_time",
        setup,
        "start = process_time()",
        job,
    ]
    code = "\n".join([*lines, "print(process_time() - start)"])
    environment = {**os.environ, "PYTHONPATH": str(tree)}
    return float(subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=environment))


def measure() -> Iterator[SpeedUp]:
    jobs = [
        ("save_html of a six-dog game", SIX_DOGS, 'stepper.save_html("game.html")', 3),
        (
            f"{GAMES} games of a La Guerre des moutons tournament",
            TWO_BOTS,
            f'sw.tournament("wooly-bully", bots, games={GAMES})',
            4,
        ),
    ]
    with TemporaryDirectory() as folder, release() as old:
        for name, setup, job, target in jobs:
            # In turn, so that a busy moment slows both alike.
            runs = [[seconds(tree, folder, setup, job) for tree in (old, ROOT)] for _ in range(RUNS)]
            then, now = map(median, zip(*runs, strict=True))
            yield SpeedUp(name, then, now, target)
