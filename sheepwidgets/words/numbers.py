"""How a probability or a mean is written. Rounding is done on the exact fraction, halves away from zero."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction
from functools import lru_cache

from sheepwidgets.words.voice import Voice


@dataclass(frozen=True)
class Probability:
    """Written in the reader's notation, unless it has its own. Nothing uncertain is written as 0 or 1."""

    value: Fraction
    notation: str | None = None
    why: str | None = None
    """The question that it answers. In a scene, it is then a button that opens the cases."""

    def say(self, voice: Voice) -> str:
        notation = self.notation or voice.notation
        return str(self.value) if notation == "fraction" else _rounded(self.value, notation, voice.lang)


@lru_cache(2048)
def _rounded(chance: Fraction, notation: str, lang: str) -> str:
    scale, places, unit = (1, 3, "") if notation == "decimal" else (100, 1, _PERCENT[lang])
    if chance in (0, 1):
        return f"{int(chance) * scale}{unit}"
    step = Fraction(1, 1000)
    if chance < step / 2:
        return f"<{decimal(step * scale, places, lang)}{unit}"
    if chance >= 1 - step / 2:
        return f">{decimal((1 - step) * scale, places, lang)}{unit}"
    while chance < Fraction(995, 100) * step and chance % step:  # keep two significant figures
        step, places = step / 10, places + 1
    return decimal(chance * scale, places, lang) + unit


@dataclass(frozen=True)
class Mean:
    """An exact number that is no probability: a fraction, or else a decimal."""

    value: Fraction
    notation: str | None = None
    places: int = 2
    why: str | None = None

    def say(self, voice: Voice) -> str:
        if (self.notation or voice.notation) == "fraction":
            return str(self.value).replace("-", "−")
        return decimal(self.value, self.places, voice.lang)


@dataclass(frozen=True)
class Precise:
    """A decimal with three significant figures or more, which the marking accepts. Only 1 is written as 1."""

    value: Fraction

    @property
    def is_exact(self) -> bool:
        return self.value == 0 or (
            abs(self.value) >= _TINY and (self.value * 10**self._places).denominator == 1
        )

    @property
    def _places(self) -> int:
        size, places = abs(self.value), 0
        while (size * 10**places).denominator != 1 and (
            not places or size * 10**places < 100 or 0 < 1 - size <= Fraction(1, 2 * 10**places)
        ):
            places += 1
        return places

    def say(self, voice: Voice) -> str:
        size = abs(self.value)
        if 0 < 1 - self.value < _TINY:
            return f"1 − {Precise(1 - self.value).say(voice)}"
        if 0 < size < _TINY:
            near = Context(3, ROUND_HALF_UP).divide(self.value.numerator, self.value.denominator)
            digits, _, power = f"{near:.2e}".partition("e")
            return f"{decimal(Fraction(digits), 2, voice.lang)}×10{power.translate(_RAISED)}"
        return decimal(self.value, self._places, voice.lang)


@dataclass(frozen=True)
class Whole:
    """A whole number in full, with its thousands set apart."""

    value: int

    def say(self, voice: Voice) -> str:
        return f"{self.value:,}".replace(",", "\N{NARROW NO-BREAK SPACE}" if voice.lang == "fr" else ",")


_TINY = Fraction(1, 10**7)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PERCENT = {"en": "%", "fr": "\N{NO-BREAK SPACE}%"}


def decimal(value: Fraction, places: int, lang: str) -> str:
    above, below = value.as_integer_ratio()
    rounded = (2 * abs(above) * 10**places + below) // (2 * below)
    whole, part = divmod(rounded, 10**places)
    sign = "−" if above < 0 and rounded else ""
    return f"{sign}{whole}{',' if lang == 'fr' else '.'}{part:0{places}}" if places else f"{sign}{whole}"


def signed(number: int) -> str:
    """+2, 0 or −2."""
    return f"{number:+}".replace("-", "−") if number else "0"
