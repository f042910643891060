"""Which items of a roll or a hand are looked at: a slice, the ranks of cards, the best three."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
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

    def least_length(self, length: int) -> int:
        """The shortest roll that still has this part of a roll of `length`."""
        if len(self.places) < length:
            return max(self.places, default=-1) + 1
        if not self.ranks or len(self.ranks) == length:
            return 0
        return length - min(self.ranks) if self._is_top() else max(self.ranks) + 1

    def _is_top(self) -> bool:
        return self.ranks is not None and len(self.places) - 1 in self.ranks and 0 not in self.ranks

    def resized(self, old: int, new: int) -> Part:
        """For a new length, not below `least_length`. The whole stays whole, and the best three the best."""
        if len(self.places) < old:
            return self
        places, ranks = range(new)[:: 1 if self.places.step > 0 else -1], self.ranks
        if ranks is not None and len(ranks) == old:
            ranks = range(new)[:: 1 if ranks.step > 0 else -1]
        elif ranks is not None and self._is_top():
            ranks = range(ranks.start + new - old, ranks.stop + new - old, ranks.step)
        return Part(places, self.field, ranks)

    def value(self, item: Any) -> Any:
        return item if self.field is None else item[self.field]

    def values_among(self, items: Collection[Any]) -> Collection[Any]:
        """Those that these items can give, each once."""
        return items if self.field is None else dict.fromkeys(map(self.value, items))

    def of(self, outcome: Sequence[Any]) -> tuple[Any, ...]:
        values = [self.value(outcome[place]) for place in self.places]
        return tuple(values if self.ranks is None else map(sorted(values).__getitem__, self.ranks))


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
