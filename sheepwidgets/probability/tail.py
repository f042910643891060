"""Values with no upper limit, such as a wait. Past some length they are one value, with an exact mean."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
Number = int | Fraction


class Rest:
    """The steps still to come, of which there is at least one. Its means are found only if needed."""

    def __init__(self, mean: Callable[[], Fraction], mean_square: Callable[[], Fraction]) -> None:
        self.mean, self.mean_square = cache(mean), cache(mean_square)


@dataclass(frozen=True)
class Beyond:
    """While counting: a known number, plus multiples of the rests of independent waits."""

    known: Number
    rests: frozenset[tuple[Rest, Number]]

    @classmethod
    def after(cls, steps: int, rest: Rest) -> Beyond:
        return cls(steps, frozenset({(rest, 1)}))

    @property
    def side(self) -> int:
        """1 if it has no upper limit, -1 if it has no lower one, and 0 if it has neither."""
        return all(times > 0 for _, times in self.rests) - all(times < 0 for _, times in self.rests)

    @property
    def nearest(self) -> Number:
        """Its value if every wait ends at once."""
        return self.known + sum(times for _, times in self.rests)

    def moment(self, power: int) -> Fraction:
        mean = Fraction(self.known + sum(times * rest.mean() for rest, times in self.rests))
        if power == 1:
            return mean
        return mean**2 + sum(times**2 * (rest.mean_square() - rest.mean() ** 2) for rest, times in self.rests)


class Tail(str):
    """In an answer: all the values past `last`, as one that reads "> 20". With `side` -1 it reads "< 20"."""

    __slots__ = ("last", "members", "side")
    last: Number
    side: int
    members: Mapping[Number | Beyond, int]

    def moment(self, power: int) -> Fraction:
        return mean_of(self.members, power)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)


class Longer(str):
    """The text "> 20" where a wait is compared with it. Every wait past `last` equals it."""

    __slots__ = ()

    @property
    def last(self) -> int:
        return int(self[2:])


def tail(last: Number, members: Mapping[Number | Beyond, int], side: int = 1) -> Tail:
    value = Tail(f"{'>' if side > 0 else '<'} {last}")
    value.last, value.members, value.side = last, members, side
    return value


def mean_of(counts: Mapping[Any, int], power: int, number: Callable[[Any], Any] = Fraction) -> Fraction:
    """The mean of the values, or of their squares."""
    terms = (
        ways * (value.moment(power) if isinstance(value, Tail | Beyond) else number(value) ** power)
        for value, ways in counts.items()
    )
    return Fraction(sum(terms), sum(counts.values()))


def gathering(counts: Mapping[Any, int]) -> dict[Any, Tail] | None:
    """The tail that each value belongs to, if it does. None if the values cannot be put in order."""
    tails: dict[Any, Tail] = {}
    endless = [value for value in counts if type(value) is Beyond]
    numbers = [value for value in counts if isinstance(value, Number)]
    for side in {value.side for value in endless}:
        edge = min(side * value.nearest for value in endless if value.side == side)
        members: list[Any] = [value for value in endless if value.side == side]
        members += [value for value in numbers if side * value >= edge]
        if not side or not tails.keys().isdisjoint(members):
            return None
        last = max((side * value for value in numbers if side * value < edge), default=edge - 1)
        tails |= dict.fromkeys(members, tail(side * last, {value: counts[value] for value in members}, side))
    return tails


def settles(value: Tail | Beyond, symbol: str, other: Any, *, on_left: bool = True) -> bool | None:
    """The result of a comparison, or None if it depends on how long the wait is."""
    if isinstance(value, Tail):
        if isinstance(other, str) and symbol in ("==", "!="):
            return (value == other) == (symbol == "==")
        side, nearest = value.side, value.side * min(value.side * _nearest(each) for each in value.members)
    else:
        side, nearest = value.side, value.nearest
    if symbol == "is_in":
        return _among(value, (other[0], other[-1]) if isinstance(other, range) else other)
    if symbol not in _MIRRORED or not side or not isinstance(other, Number):
        return None
    symbol = symbol if on_left == (side > 0) else _MIRRORED[symbol]
    if side * other < side * nearest or (other == nearest and symbol in ("<", ">=")):
        return symbol in (">", ">=", "!=")
    return None


def _nearest(value: Number | Beyond) -> Number:
    return value.nearest if isinstance(value, Beyond) else value


def _among(value: Tail | Beyond, values: Iterable[Any]) -> bool | None:
    answers = {settles(value, "==", other) for other in values}
    return True if True in answers else None if None in answers else False


def calculate(symbol: str, left: Any, right: Any) -> Number | Beyond | None:
    """Sums, and multiples by a known number. None for anything else."""
    if symbol == "negative":
        return _scaled(left, -1)
    if not isinstance(left, Number | Beyond) or not isinstance(right, Number | Beyond):
        return None
    if symbol in ("+", "-"):
        return _sum(left, _scaled(right, 1 if symbol == "+" else -1))
    if symbol == "*" and isinstance(left, Number):
        return _scaled(right, left)
    if symbol == "*" and isinstance(right, Number):
        return _scaled(left, right)
    if symbol == "/" and isinstance(right, Number) and right:
        return _scaled(left, 1 / Fraction(right))
    return None


def _scaled(value: Number | Beyond, by: Number) -> Number | Beyond:
    if not isinstance(value, Beyond):
        return value * by
    return Beyond(value.known * by, frozenset((rest, n * by) for rest, n in value.rests)) if by else 0


def _sum(*values: Number | Beyond) -> Number | Beyond:
    known: Number = 0
    rests: dict[Rest, Number] = {}
    for value in values:
        known += value.known if isinstance(value, Beyond) else value
        for rest, times in value.rests if isinstance(value, Beyond) else ():
            rests[rest] = rests.get(rest, 0) + times
    left = frozenset(pair for pair in rests.items() if pair[1])
    return Beyond(known, left) if left else known
