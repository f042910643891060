"""Python's numbers as exact ones. A float stands for the number that was meant."""

import math
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

_TYPED_DIGITS = 12
"""A float that prints with no more digits than this is the decimal that it prints as."""
_ROUNDING = 1e-14
"""How far a few dozen operations on floats can stray, as a share of the result, or of 1 if that is more."""
_TOO_CLOSE = 1e-9
_LARGEST_DENOMINATOR, _DECIMAL_PLACES = 1_000_000, 9
"""A fraction is simple if it keeps within one of these."""


class Rounded(Fraction):
    """From a float that is no simple fraction, such as a square root: its last digits cannot be trusted."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"Fraction({self.numerator}, {self.denominator})"


def exact(value: Any) -> Any:
    """0.1 is one tenth, 1 / 3 a third and 1 - 0.7 three tenths. What is no number is left alone."""
    value = native(value)
    if isinstance(value, float) and math.isfinite(value):
        return int(value) if value.is_integer() else _meant(float(value))
    if isinstance(value, Decimal) and value.is_finite():
        return Fraction(value)
    return value


def native(value: Any) -> Any:
    """Python's own value for one of NumPy's, whose integers overflow and whose truth values are no bools."""
    if type(value).__module__ != "numpy" or getattr(value, "shape", None) != ():
        return value
    if value.dtype.kind == "f" and value.dtype.itemsize < 8 and math.isfinite(value):
        simple = float(Fraction(float(value)).limit_denominator(1000))
        return simple if value.dtype.type(simple) == value else float(str(value))
    return value.item()


@lru_cache(maxsize=4096)
def without_noise(value: float) -> float:
    """0.1 + 0.2 as 0.3, so that two ways to one number give one value."""
    return float(exact(value))


def is_too_close(left: Any, right: Any) -> bool:
    """Whether two exact values differ by no more than a float's rounding may have made them."""
    if Rounded not in (type(left), type(right)) or left == right:
        return False
    if not isinstance(left, int | Fraction) or not isinstance(right, int | Fraction):
        return False
    gap = abs(Fraction(left - right))
    return gap * round(1 / _TOO_CLOSE) <= abs(Fraction(left)) or (not (left and right) and gap <= _ROUNDING)


@lru_cache(maxsize=4096)
def _meant(value: float) -> int | Fraction:
    shortened = f"{value:.{_TYPED_DIGITS}g}"
    if float(shortened) == value:
        return Fraction(shortened)
    leeway = min(_ROUNDING * max(1, abs(value)), _TOO_CLOSE * min(1000, abs(value)))
    if simple := _simplest_near(value, leeway):
        return simple.numerator if simple.denominator == 1 else simple
    decimal = f"{value:.{_DECIMAL_PLACES}f}"
    return Fraction(decimal) if abs(float(decimal) - value) <= leeway else Rounded(repr(value))


def _simplest_near(value: float, leeway: float) -> Fraction | None:
    """The first convergent of the continued fraction that is near enough."""
    rest, divisor = value.as_integer_ratio()
    top, bottom, last_top, last_bottom = 1, 0, 0, 1
    while divisor:
        whole, rest, divisor = rest // divisor, divisor, rest % divisor
        top, bottom, last_top, last_bottom = whole * top + last_top, whole * bottom + last_bottom, top, bottom
        if bottom > _LARGEST_DENOMINATOR:
            break
        if abs(top / bottom - value) <= leeway:
            return Fraction(top, bottom)
    return None
