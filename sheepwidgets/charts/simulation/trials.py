"""The record of a simulation. A seed gives the same trials, in whatever steps they are asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from copy import copy
from fractions import Fraction
from functools import cached_property
from importlib.util import find_spec
from numbers import Integral
from time import monotonic
from typing import TYPE_CHECKING, Any, Self

from sheepwidgets.charts.naming import is_game
from sheepwidgets.charts.simulation.groups import WORDS, groups_for, winners_of
from sheepwidgets.probability import Event, Question, count_cases
from sheepwidgets.probability.expression import Operation, parts_of
from sheepwidgets.probability.limits import TooLarge
from sheepwidgets.probability.measures import Cases
from sheepwidgets.probability.tail import Tail
from sheepwidgets.words import Refusal, Whole
from sheepwidgets.words.catalogue import Phrase

if TYPE_CHECKING:
    from sheepwidgets.probability.sampling import Sample, Trial

MOST_TRIALS = 2_000_000
MOST_WORK = 2_000_000_000
"""For one call of `run`, in dice or in what takes as long."""
_BLOCK_WORK, LARGEST_BLOCK, _FIRST_LOOK_WORK = 2_000_000, 5_000, 30_000_000
_MOST_GAMES, _MOST_SEEN_GAMES, _GAMES_LOOK = 10_000, 256, 0.2
"""For one call of `run`; and, with a time in seconds, for choosing the bars."""
_BRIEF_WORK, _FEW_CALLS = 200_000, 50
NO_NUMPY = WORDS("run.no_numpy")


def can_simulate() -> bool:
    return find_spec("numpy") is not None


def whole_number(value: object, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{what} must be a whole number, such as 1000, not {value!r:.40}.")
    if int(value) < 0:
        raise ValueError(f"{what} must be at least 0.")
    return int(value)


def _exact(question: Question, given: Event | None) -> Cases | None:
    """None where only trials can answer: a question is too large, or needs the length of every long wait."""
    try:
        return count_cases(question, given=given)
    except TooLarge:
        return None
    except Refusal as refusal:
        if isinstance(refusal.reason, Phrase) and refusal.reason.key == "question.long_wait":
            return None
        raise


class Trials:
    def __init__(self, question: Question, given: Event | None, seed: int | None) -> None:
        self.question, self.given = question, given
        self._seed = None if seed is None else whole_number(seed, "The seed")
        self.exact = _exact(question, given)
        self.has_games = any(
            is_game(e) for each in (question, given) if each is not None for e in each.node.experiments
        )
        listed = self.exact.by_value if self.exact else dict.fromkeys(winners_of(question), 1)
        seen = listed or self._first_look()
        self.groups = groups_for(question, seen, complete=bool(listed))
        ways = [0] * len(self.groups.names)
        for value, more in seen.items():
            ways[self.groups.place(value)] += more
        self.chances = [Fraction(each, self.exact.whole) for each in ways] if self.exact else None
        self.likeliest = 0 if isinstance(question, Event) else ways.index(max(ways))
        self.reset()

    def reset(self) -> None:
        self._next_block: Callable[[int], Sample] | None = None
        self._block: Sample | None = None
        self._used = 0
        self._bars = bytearray()
        self.done = 0
        """Trials run, with those that the condition set aside."""
        self.counts: Counter[Any] = Counter()
        self.heights = [0] * len(self.groups.names)
        self.last: Trial | None = None

    def afresh(self) -> Self:
        """An empty record of the same question, with luck of its own. Nothing is counted again."""
        trials = copy(self)
        trials._seed = None  # noqa: SLF001
        trials.reset()
        return trials

    def take_up(self, bars: bytes, done: int) -> None:
        """Go on from what `bars` and `done` gave. The values within each bar are not known."""
        self.reset()
        self._bars, self.done = bytearray(bars), done
        self.heights = [bars.count(place) for place in range(len(self.heights))]

    @cached_property
    def _calls_each_time(self) -> bool:
        """Whether nearly every trial needs its own call of a user's function, which can be of any cost."""
        asked = [each.node for each in (self.question, self.given) if each is not None]
        parts = (part for node in asked for part in parts_of(node))
        if self.has_games or not any(isinstance(p, Operation) and p.symbol == "map" for p in parts):
            return False
        return self._sampler(0)(_FEW_CALLS).most_calls >= _FEW_CALLS - 1

    @cached_property
    def _costs(self) -> tuple[int, int]:
        """The work of one of the first trials, and of one in a long run. Those tried are not recorded."""
        if self.has_games:  # A game can take a second, so none is played ahead.
            return _BLOCK_WORK, MOST_WORK // _MOST_GAMES
        more, trials = self._sampler(0), 1
        enough = _FEW_CALLS // 4 if self._calls_each_time else 1_000
        while (tried := more(trials)).work + tried.first_time_work < 2 * _BLOCK_WORK and trials < enough:
            trials *= 4
        first, later = (1 + (tried.work + tried.first_time_work // share) // trials for share in (1, 20))
        return first, later

    @property
    def at_once(self) -> int:
        """How many trials make a few hundredths of a second's work."""
        largest = _FEW_CALLS if self._calls_each_time else LARGEST_BLOCK
        return max(1, min(largest, _BLOCK_WORK // self._costs[0]))

    @property
    def kept(self) -> int:
        return len(self._bars)

    def bars(self, start: int = 0) -> bytearray:
        """The bar of each kept trial, in order."""
        return self._bars[start:]

    def hits(self, bar: int) -> bytes:
        """For each kept trial, 1 if it fell in this bar, and otherwise 0."""
        return bytes(self._bars.translate(bytes(place == bar for place in range(256))))

    def run(self, trials: int, show: Callable[[int], None] = lambda _: None) -> None:
        """`show` hears how many of them are done."""
        left = whole_number(trials, "The number of trials")
        if self.done + left > MOST_TRIALS:
            raise Refusal(WORDS("run.full", most=Whole(MOST_TRIALS)))
        if left > 1 and left * self._costs[1] > MOST_WORK:
            most = max(1, MOST_WORK // self._costs[1])
            most -= most % 10 ** max(0, len(str(most)) - 2)
            raise Refusal(WORDS("run.long", n=Whole(left), most=Whole(most)))
        while left:
            if self._block is None or self._used == self.at_once:
                self._block, self._used = self._new_block(), 0
            taken = min(left, self.at_once - self._used)
            self._record(self._block, self._used, self._used + taken)
            left -= taken
            show(trials - left)

    def run_briefly(self, most: int) -> None:
        """A few milliseconds' worth of trials, of which only the record stays in memory. No seed counts."""
        trials = min(most, max(1, _BRIEF_WORK // self._costs[0]), self.at_once)
        self._block = None
        self._record(self._sampler(None)(trials), 0, trials)

    def _new_block(self) -> Sample:
        """An interrupt leaves the luck half used, so a seed is then taken up again from its start."""
        next_block, self._next_block = self._next_block, None
        if next_block is None:
            next_block = self._sampler(self._seed)
            for _ in range(0 if self._seed is None else self.done // self.at_once):
                next_block(self.at_once)
        block, self._next_block = next_block(self.at_once), next_block
        return block

    def _sampler(self, seed: int | None) -> Callable[[int], Sample]:
        if not can_simulate():
            raise Refusal(NO_NUMPY)
        from sheepwidgets.probability.sampling import sampler  # NumPy is slow to load.

        tails = [value for value in self.exact.by_value if isinstance(value, Tail)] if self.exact else []
        return sampler(self.question, seed, self.given, tails)

    def _record(self, block: Sample, start: int, stop: int) -> None:
        counts, bars = block.tally(start, stop, self.groups.place)
        heights, last = list(self.heights), block.trial(stop - 1)
        for value, times in counts.items():
            heights[self.groups.place(value)] += times
        totals = {value: self.counts[value] + times for value, times in counts.items()}
        # From here on no Python function is called, so an interrupt cannot leave the record half written.
        self._bars += bars
        self.heights, self.last, self._used = heights, last, stop
        self.done += stop - start
        dict.update(self.counts, totals)

    def _first_look(self) -> Counter[Any]:
        """Some values of the question, to choose its bars by. They are no part of the record."""
        more, until = self._sampler(0), monotonic() + _GAMES_LOOK
        most = max(10, min(4 * LARGEST_BLOCK, _FIRST_LOOK_WORK // self._costs[0]))
        most = _MOST_SEEN_GAMES if self.has_games else min(most, 2_000) if self._calls_each_time else most
        step = self.at_once if self.has_games or self._calls_each_time else most
        seen = Counter[Any]()
        for _ in range(0, most, step):
            seen.update(more(step).tally(0, step, lambda _: 0)[0])
            if monotonic() >= until:
                break
        return seen
