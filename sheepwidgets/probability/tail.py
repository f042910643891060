"""The endless tail of a waiting time, held as one value."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


class Tail(str):
    """Every wait longer than `last` trials. It reads "> 20", and answers what is true of all those waits."""

    __slots__ = ("chance", "last")
    last: int
    chance: Fraction

    @property
    def mean(self) -> Fraction:
        """Trials have no memory, so the wait starts afresh after the last failure."""
        return self.last + 1 / self.chance

    @property
    def variance(self) -> Fraction:
        return (1 - self.chance) / self.chance**2

    def settles(self, symbol: str, other: Any, *, on_left: bool) -> bool | None:
        """The result of a comparison, or None if it depends on how long the wait is."""
        if symbol == "is_in":
            return self._among(other)
        if symbol not in _MIRRORED:
            return None
        symbol = symbol if on_left else _MIRRORED[symbol]
        if type(other) is str and symbol in ("==", "!="):
            return (self == other) == (symbol == "==")
        if not isinstance(other, int | Fraction):
            return None
        shortest = self.last + 1
        if other < shortest or (other == shortest and symbol in ("<", ">=")):
            return symbol in (">", ">=", "!=")
        return None

    def _among(self, values: Iterable[Any]) -> bool | None:
        answers = {self.settles("==", value, on_left=True) for value in values}
        return True if True in answers else None if None in answers else False


def tail(last: int, chance: Fraction) -> Tail:
    value = Tail(f"> {last}")
    value.last, value.chance = last, chance
    return value
