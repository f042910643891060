"""What the benchmarks share. Times are in milliseconds."""

import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True)
class Timing:
    name: str
    samples: Sequence[float]
    target: float
    """What the 95th percentile must stay under."""

    def percentile(self, rank: int) -> float:
        return sorted(self.samples)[ceil(len(self.samples) * rank / 100) - 1]

    @property
    def is_met(self) -> bool:
        return self.percentile(95) < self.target

    def __str__(self) -> str:
        return (
            f"{self.name}: median {self.percentile(50):.1f} ms, p95 {self.percentile(95):.1f} ms "
            f"of {len(self.samples)}; target {self.target:g} ms {'met' if self.is_met else 'MISSED'}"
        )


def from_cold(statement: str, setup: str = "", runs: int = 20, clock: str = "perf_counter") -> list[float]:
    """Time a statement once in each of several new interpreters, so that no cache is warm."""
    lines = [f"from time import {clock} as now", setup, "start = now()", statement]
    code = "\n".join([*lines, "print(1000 * (now() - start))"])
    return [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(runs)]
