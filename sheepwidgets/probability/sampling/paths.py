"""Random paths of a chain. Each is followed only as far as the question needs."""

from bisect import bisect
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import Any

import numpy as np

from sheepwidgets.probability.operations import UNDEFINED
from sheepwidgets.probability.summaries import Summary
from sheepwidgets.probability.tail import Beyond, Rest
from sheepwidgets.probability.walks import Moves, Walk
from sheepwidgets.words import Catalogue, Refusal, Whole

from .columns import CodedValues, Codes, pooled

WORDS = Catalogue("sheepwidgets.probability.sampling")
MOST_STEPS = 100_000
"""For one trial."""
MOST_NEW_STATES = 2_500
"""For one stretch of a path. Each stretch is as long as all those before it."""
_FIRST_REACH = 64

Arrows = tuple[list[Any], list[float]]
"""The states that can follow, and the chance of each with those before it."""


def _arrows(moves: Moves) -> Arrows:
    whole = sum(moves.values())
    return list(moves), [so_far / whole for so_far in accumulate(moves.values())]


class Paths:
    """One chain's paths in a block of trials. `known` keeps the arrows from one block to the next."""

    def __init__(self, walk: Walk, rng: np.random.Generator, known: dict[Any, Arrows]) -> None:
        self._walk, self._known = walk, known
        self._luck = Random(int(rng.integers(2**63)))
        self._paths: dict[int, list[Any]] = {}
        self._stopped: set[int] = set()
        self._rest = Rest(Fraction, Fraction)  # It stands for the steps to come, whose mean nothing asks for.
        self.steps = self.new_states = 0

    def read(self, summary: Summary, trials: Codes) -> CodedValues:
        """The end of a path that is still going is undefined, and its steps are only known to be more."""
        is_timed, numbers = summary.kind == "after", trials.tolist()
        for trial in numbers:
            self._follow(trial, summary.index if is_timed else _FIRST_REACH)
        return pooled(
            summary.of(self._paths[trial])
            if is_timed or trial in self._stopped
            else Beyond.after(len(self._paths[trial]) - 2, self._rest)
            if summary.kind == "steps"
            else UNDEFINED
            for trial in numbers
        )

    def go_on(self, trials: Codes, most: int) -> bool:
        """Follow the `most` first of these trials that are still going, and say whether there was one."""
        going = [trial for trial in trials.tolist() if trial in self._paths and trial not in self._stopped]
        for trial in going[:most]:
            steps = len(self._paths[trial]) - 1
            if steps >= MOST_STEPS:
                raise self._unfinished(trial)
            self._follow(trial, min(MOST_STEPS, 2 * steps + 1))
        return bool(going)

    def has(self, trial: int) -> bool:
        return trial in self._paths

    def outcome(self, trial: int) -> tuple[Any, ...]:
        return tuple(self._paths[trial])

    def _follow(self, trial: int, reach: int) -> None:
        if trial in self._stopped:
            return
        if (play := self._walk.play) is not None:
            self._paths[trial] = list(play(self._luck.getrandbits(62)))
            self._stopped.add(trial)
            return
        if (path := self._paths.get(trial)) is None:
            states, shares = self._starts
            path = self._paths[trial] = [states[bisect(shares, self._luck.random())]]
        before, most_new = len(path), self.new_states + MOST_NEW_STATES
        for _ in range(reach + 1 - before):
            if (state := self._following(path[-1])) is None:
                self._stopped.add(trial)
                break
            path.append(state)
            if self.new_states > most_new:
                raise self._unfinished(trial)
        self.steps += len(path) - before + 10

    @cached_property
    def _starts(self) -> Arrows:
        return _arrows(self._walk.starts)

    def _following(self, state: Any) -> Any:
        """The next state, or None where the chain stops."""
        if (arrows := self._known.get(state)) is None:
            if len(self._known) > MOST_STEPS:
                self._known.clear()
            arrows = self._known[state] = _arrows(self._walk.moves(state))
            self.new_states += 1
        states, shares = arrows
        return states[bisect(shares, self._luck.random())] if states else None

    def _unfinished(self, trial: int) -> Refusal:
        return Refusal(WORDS("chain.unfinished", steps=Whole(len(self._paths[trial]) - 1)))
