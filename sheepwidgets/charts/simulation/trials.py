"""The record of a simulation. A seed gives the same trials, in whatever steps they are asked for."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from numbers import Integral
from typing import Any

import numpy as np

from sheepwidgets.charts.simulation.groups import groups_for
from sheepwidgets.probability import Event, Experiment, Question, count_cases
from sheepwidgets.probability.limits import TooLarge
from sheepwidgets.probability.measures import Cases
from sheepwidgets.probability.sampling import Sample, sample, trials_at_once

MOST_TRIALS = 2_000_000


@dataclass(frozen=True)
class Trial:
    outcomes: dict[Experiment, Any]
    value: Any
    kept: bool


def exact_cases(question: Question, given: Event | None) -> Cases | None:
    """None for a question that is too large to count."""
    try:
        return count_cases(question, given=given)
    except TooLarge:
        return None


def whole_number(value: object, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{what} must be a whole number, such as 1000, not {value!r:.40}.")
    if int(value) < 0:
        raise ValueError(f"{what} must be at least 0.")
    return int(value)


class Trials:
    def __init__(self, question: Question, given: Event | None, seed: int | None) -> None:
        self.question, self.given = question, given
        self._seed = None if seed is None else whole_number(seed, "The seed")
        self.exact = exact_cases(question, given)
        self.at_once = trials_at_once([each.node for each in (question, given) if each is not None])
        seen = self.exact.by_value if self.exact else self._first_look()
        self.groups = groups_for(question, seen, complete=self.exact is not None)
        ways = [0] * len(self.groups.names)
        for value, more in seen.items():
            ways[self.groups.place(value)] += more
        self.chances = [Fraction(each, self.exact.whole) for each in ways] if self.exact else None
        self.likeliest = 0 if isinstance(question, Event) else ways.index(max(ways))
        self.reset()

    def reset(self) -> None:
        self._rng = np.random.default_rng(self._seed)
        self._block: Sample | None = None
        self._used = 0
        self._bars = bytearray()
        self.done = 0
        """Trials run, with those that the condition set aside."""
        self.counts: Counter[Any] = Counter()
        self.heights = [0] * len(self.groups.names)
        self.last: Trial | None = None

    @property
    def kept(self) -> int:
        return len(self._bars)

    def bars(self, start: int = 0) -> np.ndarray[Any, np.dtype[np.uint8]]:
        """The bar of each kept trial, in order."""
        return np.frombuffer(self._bars[start:], np.uint8)

    def run(self, trials: int) -> None:
        left = whole_number(trials, "The number of trials")
        if self.done + left > MOST_TRIALS:
            raise ValueError(f"A simulation holds {MOST_TRIALS:,} trials. Run fewer, or reset it.")
        while left:
            if self._block is None or self._used == self.at_once:
                self._block, self._used = sample(self.question, self.at_once, self._rng, self.given), 0
            taken = min(left, self.at_once - self._used)
            self._record(self._block, self._used, self._used + taken)
            self._used += taken
            left -= taken

    def _record(self, block: Sample, start: int, stop: int) -> None:
        values, codes = block.answers.values, block.answers.codes
        kept = codes[start:stop][block.kept[start:stop]]
        times = np.bincount(kept)
        places = {code: self.groups.place(values[code]) for code in np.flatnonzero(times).tolist()}
        bars = np.zeros(len(times), np.uint8)
        for code, place in places.items():
            bars[code] = place
            self.counts[values[code]] += int(times[code])
            self.heights[place] += int(times[code])
        self._bars += bars[kept].tobytes()
        self.done += stop - start
        self.last = Trial(block.outcomes(stop - 1), values[codes[stop - 1]], bool(block.kept[stop - 1]))

    def _first_look(self) -> Counter[Any]:
        """Some values of the question, to choose its bars by. They are no part of the record."""
        rng = np.random.default_rng(0)
        blocks = [sample(self.question, self.at_once, rng, self.given) for _ in range(4)]
        return Counter(each.answers.values[code] for each in blocks for code in each.answers.codes[each.kept])
