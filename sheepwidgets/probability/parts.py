"""Which items of a roll or a hand are looked at: a slice, the ranks of cards, the best three."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

Ask = Literal["total", "highest", "lowest", "count", "distinct", "pattern", "values"]


@dataclass(frozen=True)
class Part:
    """The items at `places`, or one `field` of each. With `ranks`, they are sorted, and those are kept."""

    places: range
    field: int | None = None
    ranks: range | None = None

    def __len__(self) -> int:
        return len(self.places if self.ranks is None else self.ranks)

    def sliced(self, cut: slice) -> Part:
        if self.ranks is None:
            return replace(self, places=self.places[cut])
        return replace(self, ranks=self.ranks[cut])

    def in_order(self) -> Part:
        ranks = range(len(self.places)) if self.ranks is None else self.ranks
        return replace(self, ranks=ranks if ranks.step > 0 else ranks[::-1])

    def resized(self, old: int, new: int) -> Part:
        """For a roll of another length. The whole stays the whole, and the best three the best three."""
        places = range(new) if len(self.places) == old else range(new)[_as_slice(self.places)]
        if self.ranks is None or len(self.ranks) == len(self.places):
            whole = self.ranks and range(len(places))[:: self.ranks.step]
            return Part(places, self.field, whole)
        is_top = len(self.places) - 1 in self.ranks and 0 not in self.ranks
        shift = len(places) - len(self.places) if is_top else 0
        kept = [rank + shift for rank in self.ranks if 0 <= rank + shift < len(places)]
        ranks = range(kept[0], kept[-1] + self.ranks.step, self.ranks.step) if kept else range(0)
        return Part(places, self.field, ranks)

    def value(self, item: Any) -> Any:
        return item if self.field is None else item[self.field]

    def of(self, outcome: Sequence[Any]) -> tuple[Any, ...]:
        values = [self.value(outcome[place]) for place in self.places]
        return tuple(values if self.ranks is None else map(sorted(values).__getitem__, self.ranks))


def _as_slice(places: range) -> slice:
    return slice(places.start, None if places.stop < 0 else places.stop, places.step)


def answer(ask: Ask, values: Sequence[Any], counted: frozenset[Any]) -> Any:
    """What each question means, for the values of one outcome."""
    match ask:
        case "total":
            return sum(values)
        case "highest":
            return max(values)
        case "lowest":
            return min(values)
        case "count":
            return sum(value in counted for value in values)
        case "distinct":
            return len(set(values))
        case "pattern":
            return tuple(sorted(Counter(values).values(), reverse=True))
        case "values":
            return tuple(values)
