"""The value of a number or a calculation in plain signs, worked out exactly and within a bounded size."""

import re
from dataclasses import dataclass
from fractions import Fraction
from math import comb, factorial

_MOST_BITS, _MOST_FACTORS, _MOST_BRACKETS = 10_000, 1_000, 12
_DECIMAL = r"(?:\d+\.?\d*|\.\d+)"
_TOKEN = re.compile(rf"{_DECIMAL}(?:e[-+]?\d+)?|\S")
_ALONE = re.compile(
    rf"[-+]? ?(?P<digits>{_DECIMAL})(?P<goes_on>…)?"
    r"(?:(?:e| ?\* ?10 ?\^ ?\(?)(?P<power>[-+]?\d+)\)?)? ?(?P<percent>%)?"
)
_FRACTION = re.compile(r"(\d+) ?[/÷:] ?(\d+)")


class Unreadable(ValueError):
    """It is no arithmetic, or is too large to work out."""


@dataclass(frozen=True)
class Typed:
    value: Fraction
    step: Fraction | None = None
    """What its last digit is worth. None for a fraction or a calculation."""
    figures: range = range(0)
    """How many significant figures it may be meant to have: 2 for 0.050, and from 1 to 3 for 100."""
    is_percent: bool = False
    goes_on: bool = False
    """As 0.166… does."""
    has_decimals: bool = False
    """Whether it is worked out from decimals, which may have been rounded."""
    parts: tuple[int, int] | None = None
    """The two numbers of a fraction, as they were written."""

    @property
    def is_exact(self) -> bool:
        return self.step is None and not self.has_decimals


def worked_out(text: str) -> Typed:
    """`÷` divides as a school's sign does, `/` binds tighter, and `:` ("out of") comes last of all."""
    parser = _Parser(_TOKEN.findall(text.replace("…", "")))
    value = parser.share()
    if parser.tokens:
        raise Unreadable
    if alone := _ALONE.fullmatch(text):
        whole, _, part = alone["digits"].partition(".")
        step = Fraction(10) ** (int(alone["power"] or 0) - len(part) - 2 * bool(alone["percent"]))
        digits = (whole + part).lstrip("0")
        figures = range(len(digits if part else digits.rstrip("0")), len(digits) + 1)
        return Typed(value, step, figures, bool(alone["percent"]), bool(alone["goes_on"]))
    decimals = [found.replace(".", "") for found in re.findall(r"\d*\.\d+|\d+(?= ?%)", text)]
    fraction = _FRACTION.fullmatch(text)
    return Typed(
        value,
        is_percent=text.endswith("%"),
        has_decimals=any(len(digits.lstrip("0")) > 1 for digits in decimals),
        parts=(int(fraction[1]), int(fraction[2])) if fraction else None,
    )


class _Parser:
    """One method for each rank of operation, from the loosest to the tightest."""

    def __init__(self, tokens: list[str]) -> None:
        if tokens.count("(") > 4 * _MOST_BRACKETS or tokens.count("^") > 2 * _MOST_BRACKETS:
            raise Unreadable
        self.tokens, self._depth = tokens[::-1], 0

    def _takes(self, *signs: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in signs else None

    def share(self) -> Fraction:
        value = self._sum()
        return _divided(value, self._sum()) if self._takes(":") else value

    def _sum(self) -> Fraction:
        value = self._product()
        while sign := self._takes("+", "-"):
            value = _bounded(value + self._product() if sign == "+" else value - self._product())
        return value

    def _product(self) -> Fraction:
        value = self._fraction()
        while (sign := self._takes("*", "÷", "/")) or self.tokens[-1:] == ["("]:
            other = self._fraction()
            value = _divided(value, other) if sign in ("÷", "/") else _bounded(value * other)
        return value

    def _fraction(self) -> Fraction:
        value = self._power()
        while self._takes("/"):
            value = _divided(value, self._power())
        return value / 100 if self._takes("%") else value

    def _power(self) -> Fraction:
        sign = -1 if self._takes("-", "+") == "-" else 1
        value = self._count()
        return sign * (_raised(value, self._power()) if self._takes("^") else value)

    def _count(self) -> Fraction:
        value = self._number()
        if self._takes("!"):
            return _bounded(Fraction(factorial(_factors(value))))
        return Fraction(comb(_factors(value), _factors(self._number()))) if self._takes("c") else value

    def _number(self) -> Fraction:
        if self._takes("("):
            self._depth += 1
            if self._depth > _MOST_BRACKETS:
                raise Unreadable
            value = self.share()
            if not self._takes(")"):
                raise Unreadable
            self._depth -= 1
            return value
        digits, _, power = (self.tokens.pop() if self.tokens else "").partition("e")
        if not re.fullmatch(_DECIMAL, digits):
            raise Unreadable
        return Fraction(digits) * _raised(Fraction(10), Fraction(int(power or 0)))


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > _MOST_BITS:
        raise Unreadable
    return value


def _divided(over: Fraction, under: Fraction) -> Fraction:
    if not under:
        raise Unreadable
    return _bounded(over / under)


def _raised(base: Fraction, power: Fraction) -> Fraction:
    if power.denominator != 1 or _bits(base) * abs(power) > _MOST_BITS or (not base and power < 0):
        raise Unreadable
    return base**power.numerator


def _factors(value: Fraction) -> int:
    if value.denominator != 1 or not 0 <= value <= _MOST_FACTORS:
        raise Unreadable
    return value.numerator
