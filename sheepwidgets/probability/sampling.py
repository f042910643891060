"""Many trials at once, on NumPy. Arrays say which value each trial took; the values themselves stay exact."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .counting import require_defined
from .experiments import Event, Hand, Question, Roll, Series
from .expression import Constant, Node, Reading, experiments_of
from .limits import MAX_BAG
from .operations import UNDEFINED, number, operate
from .outcomes import Experiment, Weighted, check_compatible
from .summaries import Summary

Codes = NDArray[Any]
Tally = tuple[Mapping[Any, int], bytes]
"""Of the trials that were kept: how many gave each value, and the place of each one's value, in order."""


@dataclass(frozen=True)
class Trial:
    outcomes: dict[Experiment, Any]
    value: Any
    kept: bool
    """Whether it met the condition."""


@dataclass(frozen=True)
class CodedValues:
    """Trial `i` took `values[codes[i]]`. For a roll or a hand, `codes` has one row for each position."""

    values: Sequence[Any]
    codes: Codes


@dataclass(frozen=True)
class Sample:
    answers: CodedValues
    kept: NDArray[np.bool_]
    """Whether each trial met the condition."""
    drawn: dict[Experiment, CodedValues]

    def outcomes(self, trial: int) -> dict[Experiment, Any]:
        """What each experiment gave in one trial."""
        return {
            experiment: tuple(column.values[code] for code in column.codes[:, trial])
            if isinstance(experiment, Series)
            else column.values[column.codes[trial]]
            for experiment, column in self.drawn.items()
        }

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


def sampler(question: Question, trials: int, seed: int | None, given: Event | None) -> Callable[[], Sample]:
    """Each call gives the next `trials` trials."""
    rng = np.random.default_rng(seed)
    return lambda: sample(question, trials, rng, given)


def sample(question: Question, trials: int, rng: np.random.Generator, given: Event | None = None) -> Sample:
    """Run each experiment `trials` times, and answer the question for each trial."""
    nodes = [question.node] if given is None else [question.node, given.node]
    experiments = experiments_of(nodes)
    check_compatible(experiments)
    drawn = {experiment: _run(experiment, trials, rng) for experiment in experiments}
    known: dict[Node, CodedValues] = {}

    def work_out(node: Node) -> CodedValues:
        if node not in known:
            if isinstance(node, Constant):
                known[node] = CodedValues([node.value], np.zeros(trials, np.intp))
            elif isinstance(node, Reading):
                column = drawn[node.experiment]
                known[node] = _read(node.summary, column) if isinstance(node.experiment, Series) else column
            else:
                known[node] = _apply(node.symbol, [work_out(operand) for operand in node.operands])
        return known[node]

    kept = np.ones(trials, np.bool_)
    if given is not None:
        condition = work_out(given.node)
        _check_defined(given, condition, kept)
        kept = np.array([value is True for value in condition.values])[condition.codes]
    answers = work_out(question.node)
    _check_defined(question, answers, kept)
    return Sample(answers, kept, drawn)


def _check_defined(question: Question, column: CodedValues, kept: NDArray[np.bool_]) -> None:
    undefined = np.array([value is UNDEFINED for value in column.values])
    if undefined.any() and undefined[column.codes[kept]].any():
        require_defined(question.node, [UNDEFINED])


def _run(experiment: Experiment, trials: int, rng: np.random.Generator) -> CodedValues:
    if isinstance(experiment, Roll):
        faces = [rng.integers(sides, size=trials, dtype=np.int16) for sides in experiment.sides]
        return CodedValues(range(1, max(experiment.sides) + 1), np.array(faces))
    if isinstance(experiment, Hand):
        size, shape = sum(experiment.bag.values()), (trials, experiment.length)
        if experiment.replace and size > MAX_BAG:  # repeats of a question with very many cases
            return _by_weight(experiment.bag, (experiment.length, trials), rng)
        ends = np.cumsum(list(experiment.bag.values()), dtype=np.int64)
        if experiment.replace or experiment.length < 2:
            places = rng.integers(max(size, 1), size=shape)
        else:
            places = _different_places(size, shape, rng)
        return CodedValues(list(experiment.bag), np.searchsorted(ends, places.T, side="right"))
    if isinstance(experiment, Weighted):
        return _by_weight(experiment.weights, (trials,), rng)
    raise TypeError(f"{experiment!r} cannot be simulated. Use dice, draws or weighted outcomes.")


def _by_weight(weights: Mapping[Any, int], shape: tuple[int, ...], rng: np.random.Generator) -> CodedValues:
    whole = sum(weights.values())
    # Python divides integers of any size to the nearest float, where a sum of floats would overflow.
    shares = [so_far / whole for so_far in accumulate(weights.values())]
    return CodedValues(list(weights), np.searchsorted(shares, rng.random(shape), side="right"))


def _different_places(size: int, shape: tuple[int, int], rng: np.random.Generator) -> Codes:
    """For each trial, an ordered choice of different places in a bag."""
    trials, draws = shape
    if size <= 8 * draws:
        return rng.permuted(np.tile(np.arange(size), (trials, 1)), axis=1)[:, :draws]
    # A large bag is not shuffled: repeats are drawn again, which favours no place over another.
    places, unsure = rng.integers(size, size=shape), np.arange(trials)
    while len(unsure):
        order = np.argsort(places[unsure], axis=1, kind="stable")
        rows, ranks = np.nonzero(np.diff(np.take_along_axis(places[unsure], order, axis=1)) == 0)
        places[unsure[rows], order[rows, ranks + 1]] = rng.integers(size, size=len(rows))
        unsure = unsure[np.unique(rows)]
    return places


def _read(summary: Summary, drawn: CodedValues) -> CodedValues:
    items, codes = drawn.values, drawn.codes
    if summary.kind == "position":
        return CodedValues(items, codes[summary.index])
    if summary.kind == "outcome":
        return _pooled(tuple([items[code] for code in row]) for row in codes.T.tolist())
    if summary.kind == "count":
        counted = np.array([item in summary.items for item in items], np.bool_)
        return CodedValues(range(len(codes) + 1), counted[codes].sum(axis=0))
    numbers = [number(item) for item in items]
    fits = all(isinstance(item, int) and abs(item) < 2**40 for item in numbers)
    table = np.array(numbers, np.int64 if fits else object)[codes]
    read = getattr(table, {"total": "sum", "highest": "max", "lowest": "min"}[summary.kind])(axis=0)
    if not fits:
        return _pooled(read.tolist())
    distinct, places = _distinct(read)
    return CodedValues(distinct.tolist(), places)


def _apply(symbol: str, operands: list[CodedValues]) -> CodedValues:
    """The exact operation is done once for each pair of values that came up."""
    first, last = operands[0], operands[-1]
    if len(operands) == 1:
        distinct, places = _distinct(first.codes)
        rows = [[first.values[code]] for code in distinct.tolist()]
    else:
        width = len(last.values)
        distinct, places = _distinct(first.codes.astype(np.int64) * width + last.codes)
        rows = [[first.values[pair // width], last.values[pair % width]] for pair in distinct.tolist()]
    results = _pooled(operate(symbol, row) for row in rows)
    return CodedValues(results.values, results.codes[places])


def _distinct(keys: Codes) -> tuple[Codes, Codes]:
    """The different keys, and the place of each key among them. Keys that lie close need no sort."""
    least = int(keys.min())
    if int(keys.max()) - least > 4 * len(keys):
        return np.unique(keys, return_inverse=True)
    shifted = keys - least
    seen = np.bincount(shifted) > 0
    return np.flatnonzero(seen) + least, (np.cumsum(seen) - 1)[shifted]


def _pooled(values: Iterable[Any]) -> CodedValues:
    places: dict[Any, int] = {}
    codes = [places.setdefault(value, len(places)) for value in values]
    return CodedValues(list(places), np.array(codes, np.intp))
