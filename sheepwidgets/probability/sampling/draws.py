"""Random outcomes of dice, bags, weighted experiments and waits."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate, groupby
from typing import Any

import numpy as np

from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.limits import MAX_BAG
from sheepwidgets.probability.outcomes import Experiment, Wait, Weighted

from .columns import CodedValues, Codes, pooled


class Draws:
    """One experiment's outcomes in a block of trials. A trial gets its outcome when it first needs one."""

    def __init__(self, experiment: Experiment, trials: int, rng: np.random.Generator) -> None:
        self._experiment, self._rng = experiment, rng
        self._slots = np.full(trials, -1, np.int32)
        self._drawn: CodedValues | None = None

    def of(self, trials: Codes) -> CodedValues:
        """`trials` are in increasing order."""
        new, old = trials[self._slots[trials] < 0], self._drawn
        if old is None:
            self._slots[new] = np.arange(len(new))
            self._drawn = _run(self._experiment, len(new), self._rng)
            return self._drawn
        if len(new):
            more = _run(self._experiment, len(new), self._rng)
            if isinstance(self._experiment, Wait):  # All else has the same values each time.
                more = CodedValues([*old.values, *more.values], more.codes + len(old.values))
            self._slots[new] = old.codes.shape[-1] + np.arange(len(new))
            old = self._drawn = CodedValues(more.values, np.concatenate([old.codes, more.codes], axis=-1))
        return CodedValues(old.values, old.codes[..., self._slots[trials]])

    def has(self, trial: int) -> bool:
        return bool(self._slots[trial] >= 0)

    def outcome(self, trial: int) -> Any:
        drawn = self.of(np.array([trial]))
        items = tuple(drawn.values[code] for code in drawn.codes.ravel().tolist())
        return items if drawn.codes.ndim > 1 else items[0]


def _run(experiment: Experiment, trials: int, rng: np.random.Generator) -> CodedValues:
    if isinstance(experiment, Roll):
        faces = [
            rng.integers(sides, size=(len(list(alike)), trials), dtype=np.int16)
            for sides, alike in groupby(experiment.sides)
        ]
        return CodedValues(range(1, max(experiment.sides) + 1), np.concatenate(faces))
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
    if isinstance(experiment, Wait):
        return _waits(experiment.chance, trials, rng)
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


def _waits(chance: Fraction, trials: int, rng: np.random.Generator) -> CodedValues:
    if chance > 1e-15:
        lengths, picks = np.unique(rng.geometric(float(chance), trials), return_inverse=True)
        return CodedValues(lengths.tolist(), picks)
    # Such waits overflow NumPy's integers. An exponential time, rounded up, has the same law.
    return pooled(1 + Fraction(time) // chance for time in rng.exponential(size=trials).tolist())
