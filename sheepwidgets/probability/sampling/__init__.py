"""Many trials at once, on NumPy."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sheepwidgets.probability.experiments import Event, Question, Roll, Series
from sheepwidgets.probability.expression import Constant, Node, Operation, Reading, as_typed, experiments_of
from sheepwidgets.probability.limits import WORDS
from sheepwidgets.probability.operations import UNDEFINED
from sheepwidgets.probability.outcomes import Experiment, check_compatible
from sheepwidgets.probability.tail import Beyond, Number, Tail
from sheepwidgets.probability.walks import Walk
from sheepwidgets.words import Refusal

from .columns import CodedValues, Codes, apply, pooled, read
from .draws import Draws
from .paths import Arrows, Paths

Tally = tuple[Mapping[Any, int], bytes]
"""Of the trials that were kept: how many gave each value, and the place of each one's value, in order."""
Maps = defaultdict[Walk, dict[Any, Arrows]]

# Work is counted in dice: each of these takes about as long as rolling and adding so many.
_DRAW, _STEP, _VALUE, _NEW_STATE = 8, 30, 200, 6_000


@dataclass(frozen=True)
class Trial:
    outcomes: dict[Experiment, Any]
    """Of the experiments that were run: a branch that was not taken has none."""
    value: Any
    kept: bool
    """Whether it met the condition."""


@dataclass(frozen=True)
class Sample:
    answers: CodedValues
    kept: NDArray[np.bool_]
    """Whether each trial met the condition."""
    drawn: Mapping[Experiment, Draws | Paths]
    work: int
    """As long as it took, in dice. Unlike a time, it is the same on every machine."""
    first_time_work: int
    """More work that later trials may be spared: finding the arrows of a chain's new states."""
    most_calls: int
    """How often the busiest function given to `.map` was called."""

    def outcomes(self, trial: int) -> dict[Experiment, Any]:
        """What each experiment gave in one trial."""
        return {each: drawn.outcome(trial) for each, drawn in self.drawn.items() if drawn.has(trial)}

    def trial(self, number: int) -> Trial:
        value = self.answers.values[self.answers.codes[number]]
        return Trial(self.outcomes(number), value, bool(self.kept[number]))

    def tally(self, start: int, stop: int, place: Callable[[Any], int]) -> Tally:
        values, codes = self.answers.values, self.answers.codes[start:stop][self.kept[start:stop]]
        times = np.bincount(codes)
        seen, places = np.flatnonzero(times).tolist(), np.zeros(len(times), np.uint8)
        places[seen] = [place(values[code]) for code in seen]
        counts = dict(zip([values[code] for code in seen], times[seen].tolist(), strict=True))
        return counts, places.take(codes).tobytes()


def sampler(
    question: Question, seed: int | None, given: Event | None, tails: Sequence[Tail] = ()
) -> Callable[[int], Sample]:
    """Each call gives so many more trials."""
    rng, maps = np.random.default_rng(seed), Maps(dict)
    return lambda trials: sample(question, trials, rng, given, tails, maps)


def sample(
    question: Question,
    trials: int,
    rng: np.random.Generator,
    given: Event | None = None,
    tails: Sequence[Tail] = (),
    maps: Maps | None = None,
) -> Sample:
    """Answer the question for each trial. Answers that lie in one of the `tails` are given as that tail."""
    condition = Constant(True) if given is None else given.node
    block = _Block(
        experiments_of([question.node, condition]), trials, rng, Maps(dict) if maps is None else maps
    )
    everyone = np.arange(trials)
    met = block.settle(condition, everyone, ())
    kept = np.array([value is True for value in met.values])[met.codes]
    answers = block.settle(question.node, everyone[kept], tails)
    return Sample(answers, kept, block.drawn, block.work(), block.first_time_work(), block.most_calls)


class _Block:
    """Some trials, whose experiments are run as the nodes come to need them."""

    def __init__(
        self, experiments: Sequence[Experiment], trials: int, rng: np.random.Generator, maps: Maps
    ) -> None:
        check_compatible(experiments)
        self._everyone, self._work = np.arange(trials), 0
        self.most_calls = 0
        self.drawn: dict[Experiment, Draws | Paths] = {
            each: Paths(each, rng, maps[each]) if isinstance(each, Walk) else Draws(each, trials, rng)
            for each in experiments
        }
        self._chains = [each for each in self.drawn.values() if isinstance(each, Paths)]

    def work(self) -> int:
        return self._work + _STEP * sum(each.steps for each in self._chains)

    def first_time_work(self) -> int:
        return _NEW_STATE * sum(each.new_states for each in self._chains)

    def settle(self, node: Node, needed: Codes, tails: Sequence[Tail]) -> CodedValues:
        """The node in every trial, with chains followed until it is known in those that are `needed`."""
        trials, most = self._everyone, 1
        values: list[Any] = []
        codes = np.zeros(len(trials), np.intp)
        while True:
            found = self._values(node, trials, {})
            codes[trials] = found.codes + len(values)
            values += [_gathered(value, tails) for value in found.values] if tails else found.values
            is_open = np.array([value is UNDEFINED or type(value) is Beyond for value in values])
            trials = needed = needed[is_open[codes[needed]]]
            if not len(needed):
                return pooled(values, codes)
            went_on = [chain.go_on(needed, most) for chain in self._chains]
            if not any(went_on):
                raise Refusal(WORDS("question.by_zero", question=as_typed(node)))
            most += 1 + most // 4  # A few go ahead, so a chain that never stops is soon found out.

    def _values(self, node: Node, trials: Codes, known: dict[Node, CodedValues]) -> CodedValues:
        if node in known:
            return known[node]
        if isinstance(node, Constant):
            found = CodedValues([node.value], np.zeros(len(trials), np.intp))
        elif isinstance(node, Reading):
            found = self._read(node, trials)
        elif node.symbol == "then":
            found = self._staged(node, self._values(node.operands[0], trials, known), trials)
        else:
            operands = [self._values(operand, trials, known) for operand in node.operands]
            found = apply(node.symbol, operands)
            if node.symbol == "map":
                self.most_calls = max(self.most_calls, len(np.unique(operands[0].codes)))
            self._work += _VALUE * min(len(trials), prod(len(each.values) for each in operands))
        self._work += 3 * len(trials)
        known[node] = found
        return found

    def _read(self, node: Reading, trials: Codes) -> CodedValues:
        drawn, summary = self.drawn[node.experiment], node.summary
        if isinstance(drawn, Paths):
            return drawn.read(summary, trials)
        column = drawn.of(trials)
        if not isinstance(node.experiment, Series):
            self._work += _DRAW * len(trials)
            return column
        is_plain = isinstance(node.experiment, Roll) and summary.kind not in ("outcome", "part")
        self._work += column.codes.size * (1 if is_plain else _DRAW)
        return read(summary, column)

    def _staged(self, node: Operation, first: CodedValues, trials: Codes) -> CodedValues:
        _, places, *branches = node.operands
        assert isinstance(places, Constant)
        taken = np.array([places.value.get(value, -1) for value in first.values])[first.codes]
        values, codes = [UNDEFINED], np.zeros(len(trials), np.intp)
        for place in np.unique(taken[taken >= 0]).tolist():
            takers = np.flatnonzero(taken == place)
            found = self._values(branches[place], trials[takers], {})
            used, picks = np.unique(found.codes, return_inverse=True)
            codes[takers] = picks + len(values)
            values += [found.values[code] for code in used.tolist()]
        return pooled(values, codes)


def _gathered(value: Any, tails: Sequence[Tail]) -> Any:
    for tail in tails:
        nearest = value.nearest if type(value) is Beyond and value.side == tail.side else value
        if isinstance(nearest, Number) and tail.side * nearest > tail.side * tail.last:
            return tail
    return value
