"""Exact arithmetic, comparison and logic on the values of variables."""

import math
import operator
from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any

from .limits import MAX_DIGITS, Budget
from .tail import Tail

# The result of dividing by zero, or of needing the length of a wait that is only known to be long.
# It is an error only if no condition rules its case out.
UNDEFINED = object()


def exact(value: Any) -> Any:
    """Read a float as the decimal that it prints as, so that 0.1 is one tenth. Leave the rest alone."""
    if isinstance(value, float) and math.isfinite(value):
        return int(value) if value.is_integer() else Fraction(repr(float(value)))
    if isinstance(value, Decimal) and value.is_finite():
        return Fraction(value)
    return value


def number(value: Any) -> int | Fraction:
    """The value as an exact number, for arithmetic."""
    if type(value) is int:
        return value
    value = exact(value)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Fraction):
        return value
    raise TypeError(f"{value!r} is not a finite number. Turn each value into a number with .map(...) first.")


def _power(base: int | Fraction, exponent: int | Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise ValueError(f"A power of {exponent} is not exact. Use a whole power, or .map(...).")
    digits = math.log10(max(abs(base.numerator), base.denominator))
    if digits and abs(int(exponent)) > MAX_DIGITS / digits:
        raise ValueError(f"This power has more than {MAX_DIGITS:,} digits. Use a smaller one.")
    return Fraction(base) ** int(exponent)


def _arithmetic(function: Callable[..., Any]) -> Callable[..., Any]:
    def calculate(*values: Any) -> Any:
        result = function(*map(number, values))
        return result.numerator if result.denominator == 1 else result

    return calculate


def _comparison(function: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    def compare(left: Any, right: Any) -> bool:
        if type(left) is not int or type(right) is not int:
            left, right = exact(left), exact(right)
        try:
            return bool(function(left, right))
        except TypeError:
            raise TypeError(
                f"{left!r} and {right!r} cannot be put in order. Compare numbers with numbers, or use ==."
            ) from None

    return compare


OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": _arithmetic(operator.add),
    "-": _arithmetic(operator.sub),
    "*": _arithmetic(operator.mul),
    "/": _arithmetic(Fraction),
    "//": _arithmetic(operator.floordiv),
    "%": _arithmetic(operator.mod),
    "**": _arithmetic(_power),
    "negative": _arithmetic(operator.neg),
    "abs": _arithmetic(abs),
    "==": _comparison(operator.eq),
    "!=": _comparison(operator.ne),
    "<": _comparison(operator.lt),
    "<=": _comparison(operator.le),
    ">": _comparison(operator.gt),
    ">=": _comparison(operator.ge),
    "&": operator.and_,
    "|": operator.or_,
    "~": operator.not_,
    "is_in": lambda value, values: exact(value) in values,
    "map": lambda value, function: _hashable(function(value)),
}
_UNCHECKED: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "&": operator.and_,
    "|": operator.or_,
    "~": operator.not_,
}
_ON_WHOLE_NUMBERS: dict[str, Callable[..., Any]] = {
    "//": operator.floordiv,
    "%": operator.mod,
    "negative": operator.neg,
    "abs": abs,
}


def _hashable(value: Any) -> Any:
    try:
        hash(value)
    except TypeError:
        raise TypeError(
            f"The function given to .map returned a {type(value).__name__} that cannot be counted. "
            "Return a number, a text, or a tuple or frozenset of them."
        ) from None
    return value


def operate(symbol: str, values: Sequence[Any]) -> Any:
    """Apply one operation to concrete values."""
    for value in values:
        if value is UNDEFINED:
            return _despite_undefined(symbol, values)
        if type(value) is Tail:
            on_left = value is values[0]
            settled = value.settles(symbol, exact(values[-1 if on_left else 0]), on_left=on_left)
            return UNDEFINED if settled is None else settled
    try:
        return OPERATIONS[symbol](*values)
    except ZeroDivisionError:
        return UNDEFINED


def operate_on_columns(symbol: str, columns: list[list[Any]], budget: Budget) -> list[Any]:
    """`operate` on every row. Whole numbers and truth values need none of its checks."""
    kinds = {kind for column in columns for kind in set(map(type, column))}
    if kinds <= {int, bool} and symbol in _UNCHECKED:
        return list(map(_UNCHECKED[symbol], *columns))
    if kinds == {int} and symbol in _ON_WHOLE_NUMBERS and (len(columns) == 1 or 0 not in columns[1]):
        return list(map(_ON_WHOLE_NUMBERS[symbol], *columns))
    if symbol in ("/", "**") or (kinds & {Fraction, float, Decimal} and symbol != "map"):
        budget.spend(3 * len(columns[0]))  # Fractions are slow to make and to hash.
    return [operate(symbol, values) for values in zip(*columns, strict=True)]


def _despite_undefined(symbol: str, values: Sequence[Any]) -> Any:
    """One side can settle an "and" or an "or", as in (x != 0) & (1 / x > 2)."""
    if symbol == "&" and False in values:
        return False
    if symbol == "|" and True in values:
        return True
    return UNDEFINED
