"""Arithmetic that is written and done at once, so a formula always has the value that it shows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb, factorial, perm, prod

from sheepwidgets.charts.amounts import LONG, Count, FourFigures, raised
from sheepwidgets.words import Catalogue, Joined, Mean, Text, Voice

WORDS = Catalogue("sheepwidgets.charts.working")
MOST_TERMS = 12
_SUM, _PRODUCT, _WHOLE = range(3)
_LONGEST_FRACTION = 10**9


@dataclass(frozen=True)
class Term:
    text: Text
    value: Fraction
    binding: int = _WHOLE
    is_exact: bool = True
    """False if a number in the text is rounded. The value never is."""

    def within(self, binding: int) -> Text:
        return self.text if self.binding >= binding else Joined(["(", self.text, ")"], "")


def _places(value: Fraction) -> int | None:
    """How many decimals write it exactly, if a few do."""
    return next((n for n in range(7) if 10**n % value.denominator == 0), None)


def numeral(value: Fraction | int, *, as_decimal: bool = False) -> Term:
    value = Fraction(value)
    sign = _SUM if value < 0 else _WHOLE
    if value.denominator >= _LONGEST_FRACTION or abs(value.numerator) >= LONG:
        has_power = "×" in FourFigures(value).say(Voice())
        return Term(FourFigures(value), value, min(sign, _PRODUCT) if has_power else sign, is_exact=False)
    if value.denominator == 1:
        return Term(Count(value.numerator), value, sign)
    if as_decimal and (places := _places(value)):
        return Term(Mean(value, "decimal", places), value, sign)
    return Term(Mean(value, "fraction"), value, min(sign, _PRODUCT))


def are_decimals(values: Iterable[Fraction]) -> bool:
    return all(_places(value) is not None for value in values)


def numerals(values: Sequence[Fraction], *, as_decimals: bool) -> list[Term]:
    """All as decimals, or none."""
    as_decimals = as_decimals and are_decimals(values)
    return [numeral(value, as_decimal=as_decimals) for value in values]


def ratio(ways: int, whole: int) -> Term:
    """Not reduced."""
    return Term(Joined([Count(ways), Count(whole)], "/"), Fraction(ways, whole), _PRODUCT)


def choose(n: int, k: int) -> Term:
    return Term(WORDS("sign.choose", n=n, k=k), Fraction(comb(n, k)))


def orders(n: int) -> Term:
    return Term(f"{n}!", Fraction(factorial(n)))


def falling(top: int, length: int) -> Term:
    """365 × 364 × … × 343."""
    if length <= 5:
        return times(*(numeral(top - n) for n in range(length)))
    return Term(Joined([top, top - 1, "…", top - length + 1], " × "), Fraction(perm(top, length)), _PRODUCT)


def power(base: Term, exponent: int) -> Term:
    if exponent == 1:
        return base
    return Term(
        Joined([base.within(_WHOLE), raised(exponent)], ""), base.value**exponent, _WHOLE, base.is_exact
    )


def _joined(terms: Sequence[Term], sign: str, value: Fraction | int, binding: int, inner: int) -> Term:
    if len(terms) < 2:
        return terms[0] if terms else numeral(value)
    texts = [terms[0].within(binding), *(term.within(inner) for term in terms[1:])]
    return Term(Joined(texts, f" {sign} "), Fraction(value), binding, all(term.is_exact for term in terms))


def times(*terms: Term) -> Term:
    return _joined(terms, "×", prod(term.value for term in terms), _PRODUCT, _PRODUCT)


def plus(*terms: Term) -> Term:
    return _joined(terms, "+", sum(term.value for term in terms), _SUM, _PRODUCT)


def minus(first: Term, second: Term) -> Term:
    return _joined([first, second], "−", first.value - second.value, _SUM, _PRODUCT)


def over(top: Term, bottom: Term) -> Term:
    top = replace(top, text=top.within(_WHOLE), binding=_WHOLE)
    return _joined([top, bottom], "/", top.value / bottom.value, _PRODUCT, _WHOLE)


def series(terms: Sequence[Term], most: int = 4) -> Term:
    """A sum whose terms follow a rule, so that the middle ones can be left out."""
    whole = plus(*terms)
    if len(terms) <= most:
        return whole
    first, second, last = (terms[n].within(_PRODUCT) for n in (0, 1, -1))
    return replace(whole, text=Joined([first, second, "…", last], " + "))


def results(value: Fraction, *, as_decimal: bool) -> list[Term]:
    """The end of an equation: the fraction if it can be read, and then the decimal."""
    exact = numeral(value, as_decimal=as_decimal)
    if _places(value) is not None:
        return [exact, numeral(value, as_decimal=True)]
    near = Term(FourFigures(value), value, is_exact=False)
    if 0 < 1 - value < Fraction(1, 10_000):
        near = replace(near, text=Joined([1, "−", FourFigures(1 - value)]))
    return [exact, near] if exact.is_exact else [near]
