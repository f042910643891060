"""Counts and exact numbers that stay readable, however long they are."""

from dataclasses import dataclass
from decimal import Context, Decimal
from fractions import Fraction

from sheepwidgets.words import Joined, Mean, Probability, Text, Voice, Whole

LONG = 10**12
_NEARLY_SURE = Fraction(9_999, 10_000)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@dataclass(frozen=True)
class FourFigures:
    """Four significant figures, with a power of ten where that is shorter."""

    value: Fraction

    def say(self, voice: Voice) -> str:
        near = Context(prec=4).divide(Decimal(self.value.numerator), Decimal(self.value.denominator))
        digits, _, power = f"{near:.3e}".partition("e")
        said = f"{near:f}" if -5 < int(power) < 4 else f"{digits}×10{raised(int(power))}"
        return said.replace("-", "−").replace(".", "," if voice.lang == "fr" else ".")


@dataclass(frozen=True)
class Count:
    """A number of cases: in full while it can be read, and then rounded."""

    value: int

    def say(self, voice: Voice) -> str:
        if self.value >= LONG:
            return "≈" + FourFigures(Fraction(self.value)).say(voice)
        return voice.say(Whole(self.value) if self.value > 9999 else self.value)


def raised(exponent: int) -> str:
    return str(exponent).translate(_RAISED)


def is_long(value: Fraction) -> bool:
    return max(abs(value.numerator), value.denominator) >= LONG


def chance(value: Fraction, notation: str) -> Text:
    """A probability in the reader's notation. A fraction too long to read is rounded, and says so."""
    if notation != "fraction" or not is_long(value):
        return Probability(value, notation)
    if value > _NEARLY_SURE:
        return Joined(["≈1\xa0−\xa0", FourFigures(1 - value)], "")
    return Joined(["≈", FourFigures(value)], "")


def brief_chance(value: Fraction, notation: str) -> Text:
    """For a narrow column, where there is no room to say how near to 1 it is."""
    if notation == "fraction" and is_long(value) and value > _NEARLY_SURE:
        return Joined([">", FourFigures(_NEARLY_SURE)], "")
    return chance(value, notation)


def rounded(share: Fraction | float) -> Text:
    return Probability(Fraction(share), "percent")


def equals(value: Fraction, notation: str) -> str:
    """The sign before a probability in this notation: "=", or "≈" where that rounds it."""
    return "=" if notation == "fraction" or 1000 % value.denominator == 0 else "≈"


def equal_to(value: Fraction, notation: str) -> list[Text]:
    """The end of an equation. A fraction too long to read brings its own sign."""
    written = chance(value, notation)
    return [written] if notation == "fraction" and is_long(value) else [equals(value, notation), written]


def amount(value: Fraction, notation: str) -> Text:
    """A mean or a variance in the reader's notation, rounded if it is too long to read."""
    too_long = is_long(value) if notation == "fraction" else abs(value) >= LONG
    return Joined(["≈", FourFigures(value)], "") if too_long else Mean(value, notation)


def over(ways: int, whole: int) -> Text:
    return Joined([Count(ways), Count(whole)], "/" if whole < LONG else " / ")


def worked(ways: int, whole: int) -> Text:
    """275/960 = 55/192 ≈ 28.6%, without the steps that add nothing."""
    value = Fraction(ways, whole)
    steps = [over(ways, whole)]
    if value.denominator != whole and not is_long(value):
        steps += ["=", Probability(value, "fraction")]
    if 0 < value < Fraction(1, 2000):
        steps += ["≈", FourFigures(value)]
    elif 0 < value < Fraction(1999, 2000):
        steps += [equals(value, "percent"), Probability(value, "percent")]
    return Joined(steps)
