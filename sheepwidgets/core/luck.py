"""Seeded chance that is the same on every machine, Python version and hash seed."""

import os
from bisect import bisect_right
from collections.abc import ItemsView, Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

_NEW_HASH = blake2b(digest_size=32)  # copying one is quicker than setting one up


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def number_below(limit: int, key: str) -> int:
    """A number that depends on the key alone. 256 bits make the bias of the remainder immaterial."""
    hashed = _NEW_HASH.copy()
    hashed.update(key.encode("utf-8", "replace"))
    return int.from_bytes(hashed.digest()) % limit


class Weights(Mapping[str, int]):
    """Outcomes made ready for drawing. A game can keep those that it offers often, such as a roll's."""

    __slots__ = ("_outcomes", "_running", "_weights")

    def __init__(self, weights: Mapping[str, int]) -> None:
        self._weights = weights
        self._outcomes = sorted(weights)
        self._running = list(accumulate(map(weights.__getitem__, self._outcomes)))

    def draw(self, key: str) -> str:
        return self._outcomes[bisect_right(self._running, number_below(self._running[-1], key))]

    def __getitem__(self, outcome: str) -> int:
        return self._weights[outcome]

    def __iter__(self) -> Iterator[str]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._outcomes)

    def items(self) -> ItemsView[str, int]:
        return self._weights.items()


def draw(weights: Mapping[str, int], key: str) -> str:
    """The outcomes share the numbers below their total weight, in alphabetical order."""
    if type(weights) is Weights:
        return weights.draw(key)
    if (total := sum(weights.values())) > 0:
        number = number_below(total, key)
        for outcome in sorted(weights):
            number -= weights[outcome]
            if number < 0:
                return outcome
    raise ValueError("Chance is to move, but has no outcome with a positive weight. Check outcomes.")


class Luck:
    """A run of choices that follow from a key. The key is written out only if a choice is made."""

    __slots__ = ("_key", "_parts", "_used")

    def __init__(self, *key: object) -> None:
        self._parts = key
        self._key = ""
        self._used = 0

    def _next_key(self) -> str:
        self._key = self._key or repr(self._parts)
        self._used += 1
        return f"{self._used}|{self._key}"

    def below(self, limit: int) -> int:
        if limit == 1:  # no choice, so no need to write out the key, which may be a whole view
            self._used += 1
            return 0
        return number_below(limit, self._next_key())

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def outcome(self, weights: Mapping[str, int]) -> str:
        return draw(weights, self._next_key())

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]


def digest(*parts: object) -> str:
    """The parts are texts, numbers and lists of them, which every Python writes alike."""
    return blake2b(ascii(parts).encode(), digest_size=6).hexdigest()
