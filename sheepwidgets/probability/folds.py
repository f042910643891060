"""Each question about a part of a hand, worked out a value at a time: so many sixes, then so many fives."""

import operator
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .parts import Ask, Part
from .summaries import MERGE, Row


@dataclass(frozen=True)
class Fold:
    empty: Any
    share: Callable[[Any, int], Any]
    """What one value adds when it comes so many times, which is at least once."""
    merge: Callable[[Any, Any], Any]
    finish: Callable[[Any], Any] = lambda state: state


def _largest_first(first: Row, second: Row) -> Row:
    return tuple(sorted(first + second, reverse=True))


def plain(ask: Ask, counted: frozenset[Any]) -> Fold:
    match ask:
        case "total":
            return Fold(0, operator.mul, operator.add)
        case "count":
            return Fold(0, lambda value, times: times if value in counted else 0, operator.add)
        case "highest" | "lowest":
            return Fold(None, lambda value, _: value, MERGE[ask])
        case "distinct":
            return Fold(0, lambda *_: 1, operator.add)
        case "pattern":
            return Fold((), lambda _, times: (times,), _largest_first)
        case "values":
            return Fold((), lambda value, times: (value,) * times, operator.add)


def ranked(ask: Ask, counted: frozenset[Any], part: Part, *, downwards: bool) -> Fold:
    """Keeps the values that land on the part's ranks. They must come in order, each of them once."""
    assert part.ranks is not None
    inner, last = plain(ask, counted), len(part.places) - 1
    kept = sorted(last - rank if downwards else rank for rank in part.ranks)
    is_reversed = ask == "values" and downwards == (part.ranks.step > 0)

    def merge(state: tuple[int, Any], share: tuple[Any, int]) -> tuple[int, Any]:
        (seen, so_far), (value, times) = state, share
        landed = bisect_left(kept, seen + times) - bisect_left(kept, seen)
        return seen + times, inner.merge(so_far, inner.share(value, landed)) if landed else so_far

    def finish(state: tuple[int, Any]) -> Any:
        return state[1][::-1] if is_reversed else state[1]

    return Fold((0, inner.empty), lambda value, times: (value, times), merge, finish)


def put_off(fold: Fold, values: Sequence[Any], *, are_alike: bool = False) -> Fold:
    """For suits, while cards come rank by rank: count each of the `values`, and fold them at the end.

    Where nothing tells the values apart, their counts are kept sorted, which makes far fewer states.
    """

    def merge(first: Row, second: Row) -> Row:
        counts = map(operator.add, first, second)
        return tuple(sorted(counts) if are_alike else counts)

    def finish(counts: Row) -> Any:
        state = fold.empty
        for value, times in zip(values, counts, strict=True):
            state = fold.merge(state, fold.share(value, times)) if times else state
        return fold.finish(state)

    return Fold((0,) * len(values), lambda value, n: tuple(n * (value == v) for v in values), merge, finish)


def probed(probe: Callable[[Any], Row]) -> Fold:
    """What is asked of the one item at some position."""
    return Fold(None, lambda item, _: probe(item), lambda first, second: first or second)
