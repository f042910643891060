"""Exact arithmetic, comparison and logic on the values of variables."""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from numbers import Integral, Rational
from typing import Any

from sheepwidgets.words import Refusal, Whole
from sheepwidgets.words.progress import still_working
from sheepwidgets.words.refusals import WrongKind

from .floats import Rounded, exact, is_too_close, native, without_noise
from .limits import MAX_DIGITS, WORDS, Budget
from .outcomes import Unread
from .tail import Beyond, Longer, Tail, calculate, settles

# The result of dividing by zero, or of needing the length of a wait that is only known to be long.
# It is an error only if no condition rules its case out.
UNDEFINED = object()
_PLAIN = frozenset({int, str, bool})


class Unsettled:
    """Base of events and variables: chance has yet to give them a value."""


def number(value: Any) -> int | Fraction:
    """The value as an exact number, for arithmetic."""
    if type(value) is int:
        return value
    value = exact(value)
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Fraction):
        return value
    raise WrongKind(WORDS("value.no_number", value=f"{value!r:.60}"))


def probability(value: object) -> Fraction:
    """A number from 0 to 1, as the user meant it."""
    meant = exact(value)
    if isinstance(meant, bool) or not isinstance(meant, Rational):
        raise WrongKind(WORDS("chance.no_number", value=f"{value!r:.60}"))
    chance = Fraction(int(meant.numerator), int(meant.denominator))
    if 1 < chance <= 100:
        raise Refusal(WORDS("chance.percent", value=str(native(value)), meant=f"{float(chance / 100):g}"))
    if not 0 <= chance <= 1:
        raise Refusal(WORDS("chance.outside", value=f"{native(value)!s:.60}"))
    if math.log10(chance.denominator) > MAX_DIGITS:
        raise Refusal(WORDS("limit.draws", digits=Whole(MAX_DIGITS)))
    return chance


def are_plain(values: Iterable[Any]) -> bool:
    """Whole numbers and texts have one spelling each, which saves looking at them one by one."""
    return _PLAIN.issuperset(map(type, values))


def fixed(value: Any) -> Any:
    """An item of a bag or a result of `.map`, in the one form that all its spellings share."""
    if type(value) in _PLAIN:
        return value
    if type(value) in (tuple, frozenset):
        return value if are_plain(value) else type(value)(map(fixed, value))
    value = native(value)
    if isinstance(value, float):
        if math.isnan(value):
            raise Refusal(WORDS("value.nan"))
        return without_noise(value)
    if isinstance(value, Unread | Unsettled):
        raise WrongKind(WORDS("value.unsettled", value=f"{value!r:.60}"))
    try:
        hash(value)
    except TypeError:
        pass
    else:
        if not isinstance(value, Iterator):  # No two generators are equal.
            return value
    raise WrongKind(WORDS("value.uncountable", kind=type(value).__name__))


def comparable(value: Any) -> Any:
    """The value with each of its numbers exact."""
    if type(value) in (tuple, frozenset):
        return value if are_plain(value) else type(value)(map(comparable, value))
    return value if type(value) in _PLAIN else exact(value)


def _power(base: int | Fraction, exponent: int | Fraction) -> Fraction:
    if exponent.denominator != 1:
        raise Refusal(WORDS("value.root", exponent=str(exponent)))
    digits = math.log10(max(abs(base.numerator), base.denominator))
    if digits and abs(int(exponent)) > MAX_DIGITS / digits:
        raise Refusal(WORDS("limit.power", most=Whole(MAX_DIGITS)))
    return Fraction(base) ** int(exponent)


def _arithmetic(function: Callable[..., Any]) -> Callable[..., Any]:
    def calculate(*values: Any) -> Any:
        numbers = list(map(number, values))
        result = function(*numbers)
        if result.denominator != 1 and Rounded in map(type, numbers):
            return Rounded(result)
        return result.numerator if result.denominator == 1 else result

    return calculate


def _comparison(function: Callable[[Any, Any], Any]) -> Callable[..., Any]:
    def compare(left: Any, right: Any) -> bool:
        if type(left) is not int or type(right) is not int:
            left, right = comparable(left), comparable(right)
            _check_apart(left, right)
        try:
            return bool(function(left, right))
        except TypeError:
            raise WrongKind(WORDS("value.no_order", a=f"{left!r:.60}", b=f"{right!r:.60}")) from None

    return compare


def _check_apart(left: Any, right: Any) -> None:
    if is_too_close(left, right):
        raise Refusal(WORDS("value.too_close", a=repr(float(left)), b=repr(float(right))))


def _is_in(value: Any, values: frozenset[Any] | range) -> bool:
    value = comparable(value)
    if isinstance(values, range):  # A range is searched from end to end for anything but an int.
        return isinstance(value, int | Fraction) and value.denominator == 1 and int(value) in values
    if value in values:
        return True
    for other in values if type(value) is Rounded else _rounded_among(values):
        _check_apart(value, other)
    return False


@lru_cache(maxsize=16)
def _rounded_among(values: frozenset[Any]) -> list[Rounded]:
    return [] if are_plain(values) else [value for value in values if type(value) is Rounded]


def _item(value: Any, place: int) -> Any:
    if not isinstance(value, tuple) or not -len(value) <= place < len(value):
        raise WrongKind(WORDS("value.no_place", value=f"{value!r:.60}", place=place))
    return value[place]


_Functions = dict[str, Callable[..., Any]]
_COMPARISONS: _Functions = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_LOGIC: _Functions = {"&": operator.and_, "|": operator.or_, "~": operator.not_}
_ALWAYS_DEFINED: _Functions = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_ON_WHOLE_NUMBERS: _Functions = {
    "//": operator.floordiv,
    "%": operator.mod,
    "negative": operator.neg,
    "abs": abs,
}
_ARITHMETIC: _Functions = {**_ALWAYS_DEFINED, **_ON_WHOLE_NUMBERS, "/": Fraction, "**": _power}


def _map(value: Any, function: Callable[[Any], Any]) -> Any:
    still_working()
    return fixed(function(value))


_UNCHECKED = _ALWAYS_DEFINED | _COMPARISONS | _LOGIC
OPERATIONS: _Functions = {
    **{symbol: _arithmetic(function) for symbol, function in _ARITHMETIC.items()},
    **{symbol: _comparison(function) for symbol, function in _COMPARISONS.items()},
    **_LOGIC,
    "is_in": _is_in,
    "map": _map,
    "joint": lambda *values: values,
    "[]": _item,
}


def operate(symbol: str, values: Sequence[Any]) -> Any:
    """Apply one operation to concrete values."""
    if symbol == "then":
        first, places, *branches = values
        return branches[places[first]] if first in places else UNDEFINED
    if type(values[-1]) is Longer and symbol in ("==", "!="):
        return operate(">" if symbol == "==" else "<=", [values[0], values[-1].last])
    for value in values:
        if value is UNDEFINED:
            return _despite_undefined(symbol, values)
        if type(value) in (Tail, Beyond):
            result = _with_endless(symbol, exact(values[0]), exact(values[-1]))
            return UNDEFINED if result is None else result
    try:
        return OPERATIONS[symbol](*values)
    except ZeroDivisionError:
        return UNDEFINED


def _with_endless(symbol: str, left: Any, right: Any) -> Any:
    if symbol in _ARITHMETIC:
        return None if Tail in (type(left), type(right)) else calculate(symbol, left, right)
    if type(left) is Beyond and type(right) is Beyond and symbol in _COMPARISONS:
        return operate(symbol, [calculate("-", left, right), 0])
    if type(left) in (Tail, Beyond):
        return settles(left, symbol, right)
    return settles(right, symbol, left, on_left=False) if type(right) in (Tail, Beyond) else None


def operate_on_columns(symbol: str, columns: list[list[Any]], budget: Budget) -> list[Any]:
    """`operate` on every row. Whole numbers and truth values need none of its checks."""
    kinds = {kind for column in columns for kind in set(map(type, column))}
    if kinds <= {int, bool} and symbol in _UNCHECKED:
        return list(map(_UNCHECKED[symbol], *columns))
    if kinds == {int} and symbol in _ON_WHOLE_NUMBERS and (len(columns) == 1 or 0 not in columns[1]):
        return list(map(_ON_WHOLE_NUMBERS[symbol], *columns))
    if symbol in ("/", "**") or (kinds & {Fraction, Rounded, float, Decimal} and symbol != "map"):
        budget.spend(3 * len(columns[0]))  # Fractions are slow to make and to hash.
    return [operate(symbol, values) for values in zip(*columns, strict=True)]


def _despite_undefined(symbol: str, values: Sequence[Any]) -> Any:
    """One side can settle an "and" or an "or", as in (x != 0) & (1 / x > 2)."""
    if symbol == "&" and False in values:
        return False
    if symbol == "|" and True in values:
        return True
    return UNDEFINED
