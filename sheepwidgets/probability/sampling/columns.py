"""The values of many trials. Arrays say which value each trial took; the values themselves stay exact."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sheepwidgets.probability.expression import in_order
from sheepwidgets.probability.operations import number, operate
from sheepwidgets.probability.parts import Part
from sheepwidgets.probability.summaries import Summary

Codes = NDArray[Any]


@dataclass(frozen=True)
class CodedValues:
    """Trial `i` took `values[codes[i]]`. For a roll or a hand, `codes` has one row for each position."""

    values: Sequence[Any]
    codes: Codes


def pooled(values: Iterable[Any], picks: Codes | None = None) -> CodedValues:
    """Equal values get one code. Trial `i` took the value at `picks[i]`, or with no picks at `i`."""
    places: dict[Any, int] = {}
    codes = np.array([places.setdefault(value, len(places)) for value in values], np.intp)
    return CodedValues(list(places), codes if picks is None else codes[picks])


def apply(symbol: str, operands: Sequence[CodedValues]) -> CodedValues:
    """The exact operation is done once for each set of values that came up."""
    rows, picks = _different_rows(np.array([operand.codes for operand in operands]))
    columns = [operand.values for operand in operands]
    taken = ([values[code] for values, code in zip(columns, row, strict=True)] for row in rows)
    return pooled((operate(symbol, values) for values in taken), picks)


def read(summary: Summary, drawn: CodedValues) -> CodedValues:
    """What a summary says of each roll or hand."""
    if summary.kind == "position":
        return CodedValues(drawn.values, drawn.codes[summary.index])
    if summary.part is not None:
        drawn = _select(summary.part, drawn)
    items, codes = drawn.values, drawn.codes
    match ask := summary.kind if summary.part is None else summary.ask:
        case "outcome" | "values":
            rows, picks = _different_rows(codes)
            return CodedValues([tuple([items[code] for code in row]) for row in rows], picks)
        case "count":
            counted = np.array([item in summary.items for item in items], np.bool_)
            return CodedValues(range(len(codes) + 1), counted[codes].sum(axis=0))
        case "distinct":
            return CodedValues(range(len(codes) + 1), _set_starts(codes).sum(axis=0))
        case "pattern":
            rows, picks = _different_rows(_set_sizes(codes))
            return CodedValues([tuple(filter(None, row)) for row in rows], picks)
    numbers = [number(item) for item in items]
    fits = all(isinstance(item, int) and abs(item) < 2**40 for item in numbers)
    table = np.array(numbers, np.int64 if fits else object)[codes]
    found = getattr(table, {"total": "sum", "highest": "max", "lowest": "min"}[ask])(axis=0)
    if not fits:
        return pooled(found.tolist())
    different, picks = _different(found)
    return CodedValues(different.tolist(), picks)


def _select(part: Part, drawn: CodedValues) -> CodedValues:
    """The part's own values. Their codes are in the values' order, so sorting the codes sorts them."""
    values = in_order(dict.fromkeys(map(part.value, drawn.values)))
    places = {value: place for place, value in enumerate(values)}
    codes = np.array([places[part.value(item)] for item in drawn.values], np.intp)[drawn.codes[part.places]]
    return CodedValues(values, codes if part.ranks is None else np.sort(codes, axis=0)[part.ranks])


def _set_starts(codes: Codes) -> Codes:
    """Where a new value begins, once each trial's values are sorted."""
    return np.diff(np.sort(codes, axis=0), axis=0, prepend=-1).astype(np.bool_)


def _set_sizes(codes: Codes) -> Codes:
    """The sizes of each trial's matching sets, largest first, and then zeros."""
    length, trials = codes.shape
    sets = (np.cumsum(_set_starts(codes), axis=0) - 1) * trials + np.arange(trials)
    sizes = np.bincount(sets.ravel(), minlength=length * trials).reshape(length, trials)
    return np.sort(sizes, axis=0)[::-1]


def _different_rows(codes: Codes) -> tuple[list[list[int]], Codes]:
    """The different lists of codes that the trials have, and the place of each trial's among them."""
    keys, span = np.zeros(codes.shape[1], np.int64), 1
    for row, most in zip(codes, codes.max(axis=1).tolist(), strict=True):
        if span * (most + 1) > 2**62:
            different, keys = _different(keys)
            span = len(different)
        keys, span = keys * (most + 1) + row, span * (most + 1)
    different, picks = _different(keys)
    examples = np.empty(len(different), np.intp)
    examples[picks] = np.arange(len(picks))
    return codes[:, examples].T.tolist(), picks


def _different(keys: Codes) -> tuple[Codes, Codes]:
    """The different keys, and the place of each key among them. Keys that lie close need no sort."""
    least = int(keys.min())
    if int(keys.max()) - least > 4 * len(keys):
        return np.unique(keys, return_inverse=True)
    shifted = keys - least
    seen = np.bincount(shifted) > 0
    return np.flatnonzero(seen) + least, (np.cumsum(seen) - 1)[shifted]
