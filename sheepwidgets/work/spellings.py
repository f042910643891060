"""Version 0.1.0 wrote NumPy's numbers, and floats such as 1 / 3, into a question's id as they were typed.

A question no longer remembers that, so each way in which it may have been typed is tried.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import islice, product
from math import inf, nextafter
from typing import Any

from sheepwidgets.probability.expression import show

_MOST_TRIED = 1000


@dataclass(frozen=True)
class Values:
    """Values that were typed together. `write` is given the way to spell one."""

    write: Callable[[Callable[[object], str]], object]

    def __repr__(self) -> str:
        return repr(self.write(show))


def spellings(part: object) -> list[Any]:
    if isinstance(part, Values):
        return list({repr(spelt): spelt for spelt in map(part.write, _WAYS)}.values())
    if isinstance(part, list):
        return [list(each) for each in islice(product(*map(spellings, part)), _MOST_TRIED)]
    return [part]


def _in_numpy(bits: int, value: object) -> str:
    kind = {int: f"int{bits}", float: f"float{bits}", str: "str_"}.get(type(value))
    return f"np.{kind}({value!r})" if kind else f"np.{value}_" if type(value) is bool else show(value)


def _as_float(towards: float | None, value: object) -> str:
    """The nearest float, or its neighbour, as 0.1 + 0.2 is for 3/10."""
    if not isinstance(value, Fraction) or abs(value) > 10**15:
        return show(value)
    is_dyadic = Fraction(near := float(value)) == value
    return show(Fraction(repr(near if towards is None or is_dyadic else nextafter(near, towards))))


_WAYS: list[Callable[[object], str]] = [
    show,
    *(partial(_in_numpy, n) for n in (64, 32)),
    *(partial(_as_float, to) for to in (None, inf, -inf)),
]
