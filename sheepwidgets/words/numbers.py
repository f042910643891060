"""How a probability or a mean is written. Rounding is done on the exact fraction, halves away from zero."""

from dataclasses import dataclass
from fractions import Fraction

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
        if notation == "fraction":
            return str(self.value)
        scale, places, unit = (1, 3, "") if notation == "decimal" else (100, 1, _PERCENT[voice.lang])
        if self.value in (0, 1):
            return f"{self.value * scale}{unit}"
        step = Fraction(1, 1000)
        if self.value < step / 2:
            return f"<{decimal(step * scale, places, voice.lang)}{unit}"
        if self.value >= 1 - step / 2:
            return f">{decimal((1 - step) * scale, places, voice.lang)}{unit}"
        return decimal(self.value * scale, places, voice.lang) + unit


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
class Whole:
    """A whole number in full, with its thousands set apart."""

    value: int

    def say(self, voice: Voice) -> str:
        return f"{self.value:,}".replace(",", "\N{NARROW NO-BREAK SPACE}" if voice.lang == "fr" else ",")


_PERCENT = {"en": "%", "fr": "\N{NO-BREAK SPACE}%"}


def decimal(value: Fraction, places: int, lang: str) -> str:
    rounded = int(abs(value) * 10**places + Fraction(1, 2))
    whole, part = divmod(rounded, 10**places)
    sign = "−" if value < 0 and rounded else ""
    return f"{sign}{whole}{',' if lang == 'fr' else '.'}{part:0{places}}" if places else f"{sign}{whole}"


def signed(number: int) -> str:
    """+2, 0 or −2."""
    return f"{number:+}".replace("-", "−") if number else "0"
