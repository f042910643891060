"""The numbers on a tree: as they were typed, exact wherever that is short, and marked where it is not."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from math import prod

from sheepwidgets.probability.stages import Branch
from sheepwidgets.words import Mean, Precise, Probability, Text, Voice, Whole

CROWD = 1000
"""Expected counts are out of so many."""
_MOST_PLACES = 6


def _in_full(value: Fraction) -> Text | None:
    """The exact decimal, if it is short."""
    places = next((n for n in range(_MOST_PLACES + 1) if 10**n % value.denominator == 0), None)
    return None if places is None else Mean(value, "decimal", places)


def _as_decimal(value: Fraction, voice: Voice) -> str:
    exact = _in_full(value)
    return voice.say(exact) if exact else f"≈ {voice.say(Precise(value))}"


def signed(number: str) -> str:
    """With "=" before it, unless it brings its own sign."""
    return number if number[0] in "≈<>" else f"= {number}"


@dataclass(frozen=True)
class Figure:
    """An exact number, rounded where its fraction would have more than `digits` digits below the bar."""

    value: Fraction
    is_chance: bool = True
    digits: int = 8
    is_decimal: bool = False

    def say(self, voice: Voice) -> str:
        if self.is_decimal and voice.notation != "percent":
            return _as_decimal(self.value, voice)
        kind = Probability if self.is_chance else Mean
        if voice.notation != "fraction" or self.value.denominator < 10**self.digits:
            return kind(self.value).say(voice)
        rounded = kind(self.value, "decimal").say(voice)
        return rounded if rounded[0] in "<>" else f"≈ {rounded}"


@dataclass(frozen=True)
class Equals:
    """The end of a sum, as in "= 55/192 ≈ 28.6%"."""

    value: Fraction
    is_chance: bool = True
    is_decimal: bool = False

    def say(self, voice: Voice) -> str:
        if self.is_decimal and _in_full(self.value):
            return signed(_as_decimal(self.value, voice))
        notation = "decimal" if voice.notation == "decimal" or not self.is_chance else "percent"
        rounded = (Probability if self.is_chance else Mean)(self.value, notation).say(voice)
        is_exact = (self.value * (1000 if self.is_chance else 100)).denominator == 1
        near = rounded if rounded[0] in "<>" else f"{'=' if is_exact else '≈'} {rounded}"
        if self.value.denominator >= 10**24:
            return near
        exact = f"= {Mean(self.value, 'fraction').say(voice)}"
        return exact if self.value.denominator == 1 else f"{exact} {near}"


@dataclass(frozen=True)
class Product:
    """One branch's chance, or a path's. It is not reduced, so that paths can be added at sight."""

    branches: Sequence[Branch]

    def say(self, voice: Voice) -> str:
        ways, out_of = prod(b.ways for b in self.branches), prod(b.out_of for b in self.branches)
        shared = prod(b.out_of for a, b in pairwise(self.branches) if b.narrows and a.ways == b.out_of)
        ways, out_of = ways // shared, out_of // shared
        chance = Fraction(ways, out_of)
        typed = [branch.is_decimal for branch in self.branches if branch.chance < 1]
        if any(typed) and (all(typed) or _in_full(chance)):
            return Figure(chance, is_decimal=True).say(voice)
        too_long = 10 ** (8 if len(self.branches) == 1 else 9)
        if voice.notation != "fraction" or out_of >= too_long or out_of == 1 or any(typed):
            return Figure(chance).say(voice)
        return f"{ways}/{out_of}"


@dataclass(frozen=True)
class Expected:
    """How many of the `CROWD` take a path, on average."""

    chance: Fraction

    def say(self, voice: Voice) -> str:
        count = self.chance * CROWD
        if count.denominator == 1:
            return voice.say(Whole(count.numerator))
        if 1000 % count.denominator == 0:
            return _as_decimal(count, voice)
        return f"≈ {voice.say(Mean(count, 'decimal', 1) if count >= 10 else Precise(count))}"
