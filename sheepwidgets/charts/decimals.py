"""Decimals that end soon enough to be written with all their digits."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from sheepwidgets.words import Voice


def is_short_decimal(value: Fraction) -> bool:
    return 10**6 % value.denominator == 0


@dataclass(frozen=True)
class InFull:
    """A decimal with all its digits, so that the cells of a table add up to its totals."""

    value: Fraction

    def say(self, voice: Voice) -> str:
        digits = f"{Decimal(self.value.numerator) / self.value.denominator:f}"
        return digits.replace(".", "," if voice.lang == "fr" else ".")
