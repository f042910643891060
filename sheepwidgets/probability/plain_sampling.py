"""Trials one at a time, in plain Python. `sampler` takes NumPy's faster way wherever that is installed."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import Any, Protocol

from .experiments import Experiment, Hand, Roll, Series, Weighted
from .expression import Node, experiments_of, value_of
from .measures import _require_defined
from .positions import check_compatible
from .questions import Event, Question

Tally = tuple[Mapping[Any, int], bytes]
"""Of the trials that were kept: how many gave each value, and the place of each one's value, in order."""


@dataclass(frozen=True)
class Trial:
    outcomes: dict[Experiment, Any]
    value: Any
    kept: bool
    """Whether it met the condition."""


class Block(Protocol):
    """Some trials in a row."""

    def trial(self, number: int) -> Trial: ...

    def tally(self, start: int, stop: int, place: Callable[[Any], int]) -> Tally: ...


@dataclass(frozen=True)
class PlainBlock:
    trials: Sequence[Trial]

    def trial(self, number: int) -> Trial:
        return self.trials[number]

    def tally(self, start: int, stop: int, place: Callable[[Any], int]) -> Tally:
        values = [trial.value for trial in self.trials[start:stop] if trial.kept]
        return Counter(values), bytes(map(place, values))


def sampler(question: Question, trials: int, seed: int | None, given: Event | None) -> Callable[[], Block]:
    """Each call gives the next `trials` trials. NumPy is slow to load, so it is not loaded before this."""
    try:
        from numpy.random import default_rng
    except ImportError:
        luck = Random(seed)
        return lambda: plain_sample(question, trials, luck, given)
    from .sampling import sample

    rng = default_rng(seed)
    return lambda: sample(question, trials, rng, given)


def trials_at_once(nodes: Sequence[Node]) -> int:
    """How many trials of these nodes make a few milliseconds' work for NumPy."""
    items = sum(each.length if isinstance(each, Series) else 1 for each in experiments_of(nodes))
    return max(1, min(5_000, 600_000 // (10 * items + 30 * sum(node.terms for node in nodes))))


def plain_sample(question: Question, trials: int, luck: Random, given: Event | None = None) -> PlainBlock:
    experiments = experiments_of([each.node for each in (question, given) if each is not None])
    check_compatible(experiments)
    runs = {experiment: _runner(experiment, luck) for experiment in experiments}
    done = []
    for _ in range(trials):
        outcomes = {experiment: run() for experiment, run in runs.items()}
        kept = given is None or _answer(given, outcomes) is True
        done.append(Trial(outcomes, _answer(question, outcomes) if kept else None, kept))
    return PlainBlock(done)


def _answer(question: Question, outcomes: Mapping[Experiment, Any]) -> Any:
    value = value_of(question.node, outcomes)
    _require_defined(question, [value])
    return value


def shares_so_far(weights: Mapping[Any, int]) -> list[float]:
    """Python divides integers of any size to the nearest float, where a sum of floats would overflow."""
    whole = sum(weights.values())
    return [so_far / whole for so_far in accumulate(weights.values())]


def _runner(experiment: Experiment, luck: Random) -> Callable[[], Any]:
    if isinstance(experiment, Roll):
        return lambda: tuple([luck.randint(1, sides) for sides in experiment.sides])
    if isinstance(experiment, Hand):
        items, draws = list(experiment.bag), experiment.length
        if not draws:
            return tuple
        if not experiment.replace:
            copies = list(experiment.bag.values())
            return lambda: tuple(luck.sample(items, draws, counts=copies))
        shares = shares_so_far(experiment.bag)
        return lambda: tuple(luck.choices(items, cum_weights=shares, k=draws))
    if isinstance(experiment, Weighted):
        items, shares = list(experiment.weights), shares_so_far(experiment.weights)
        return lambda: luck.choices(items, cum_weights=shares)[0]
    raise TypeError(f"{experiment!r} cannot be simulated. Use dice, draws or weighted outcomes.")
