"""Answers that are plain Fractions and dicts to a program, and typeset fractions to a notebook."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from .expression import show
from .frames import labels, pandas

_MOST_ROWS = 60
_LONGEST = 10**80
# MathJax and LaTeX escape other characters in different ways, so a text that holds one is not typeset.
_PLAIN = set(" '(),.-+=<>!?:/")


class Exact(Fraction):
    """A Fraction that a notebook typesets."""

    __slots__ = ()

    def __repr__(self) -> str:
        return f"Fraction({self.numerator}, {self.denominator})"

    def _repr_latex_(self) -> str | None:
        latex = _latex(self)
        return latex and rf"$\displaystyle {latex}$"


class Distribution(dict[Any, Fraction]):
    """A dict of `{value: probability}`, in order where the values sort. A notebook typesets it as a table.

    Examples:
        >>> frame = sw.distribution(sw.dice("2d6").total).to_pandas()
    """

    def to_pandas(self) -> Any:
        """A DataFrame with a row for each value: its exact `probability`, and that as a `decimal`."""
        chances = list(self.values())
        columns = {"probability": chances, "decimal": list(map(float, chances))}
        return pandas().DataFrame(columns, labels(self, "value"))

    def _repr_latex_(self) -> str | None:
        if len(self) > _MOST_ROWS:
            return None
        rows = [(_latex(value), _latex(chance)) for value, chance in self.items()]
        if any(None in row for row in rows):
            return None
        body = r" \\[2ex] ".join(rf"{value} & \displaystyle {chance}" for value, chance in rows)
        return rf"$$\begin{{array}}{{c|c}} x & P(X = x) \\ \hline {body} \end{{array}}$$"


def _latex(value: Any) -> str | None:
    """None where plain text shows the value better."""
    if isinstance(value, int | Fraction) and not isinstance(value, bool):
        top, bottom = abs(value.numerator), value.denominator
        if max(top, bottom) >= _LONGEST:
            return None
        return ("-" if value < 0 else "") + (str(top) if bottom == 1 else rf"\frac{{{top}}}{{{bottom}}}")
    text = value if isinstance(value, str) else show(value)
    return rf"\text{{{text}}}" if all(sign.isalnum() or sign in _PLAIN for sign in text) else None
