"""Seeded chance that is the same on every machine, Python version and hash seed."""

import os
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(4))


def number_below(limit: int, key: str) -> int:
    """A number that depends on the key alone. 256 bits make the bias of the remainder immaterial."""
    return int.from_bytes(blake2b(key.encode(errors="replace"), digest_size=32).digest()) % limit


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


def draw(weights: Mapping[str, int], key: str) -> str:
    return (weights if type(weights) is Weights else Weights(weights)).draw(key)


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
        return number_below(limit, self._next_key())

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def outcome(self, weights: Mapping[str, int]) -> str:
        return draw(weights, self._next_key())

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
