"""Who is being spoken to: their language, how they like chances written, and what the players are called."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeAlias

LANGUAGES = {"en": "English", "fr": "Français"}
NOTATIONS = ("fraction", "decimal", "percent")

_YOU = {"en": "you", "fr": "vous"}
_PLAYER = {"en": "Player", "fr": "Joueur"}
_CONJUNCTIONS = {"and": {"en": "and", "fr": "et"}, "or": {"en": "or", "fr": "ou"}}


class Sayable(Protocol):
    def say(self, voice: "Voice") -> str: ...


Text: TypeAlias = str | int | Sayable


def language(lang: object) -> str:
    """The code of a language that we speak, from "fr", "FR" or "fr-CA"."""
    code = lang.lower().replace("_", "-").partition("-")[0] if isinstance(lang, str) else None
    if code is None or code not in LANGUAGES:
        raise ValueError(f'There is no language {lang!r}. Use lang="en" or lang="fr".')
    return code


@dataclass(frozen=True)
class Voice:
    lang: str = "en"
    notation: str = "fraction"
    names: tuple[Text | None, ...] = ()
    you: int | None = None
    """The seat that is addressed as "you" rather than by a name."""

    def say(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        if isinstance(text, int):
            return str(text).replace("-", "−")
        return text.say(self)


@dataclass(frozen=True)
class Who:
    """The player in a seat."""

    seat: int

    def say(self, voice: Voice) -> str:
        if self.seat == voice.you:
            return _YOU[voice.lang]
        name = voice.names[self.seat] if self.seat < len(voice.names) else None
        return f"{_PLAYER[voice.lang]} {self.seat + 1}" if name is None else voice.say(name)


class Verbatim(str):
    """A user's own word, or a notation such as "d6". It gets no capital."""

    __slots__ = ()


@dataclass(frozen=True)
class Capital:
    """Text at the start of a sentence or a label. A player's name and `Verbatim` text stay as they are."""

    text: Text

    def say(self, voice: Voice) -> str:
        said, first = voice.say(self.text), self.text
        while opening := getattr(first, "opening", None):
            first = opening(voice)
        if isinstance(first, Verbatim) or (isinstance(first, Who) and first.seat != voice.you):
            return said
        return said[:1].upper() + said[1:]


@dataclass(frozen=True)
class Listed:
    """Items written as "a, b and c"."""

    items: Sequence[Text]
    conjunction: str = "and"

    def opening(self, voice: Voice) -> Text:
        return self.items[0] if self.items else ""

    def say(self, voice: Voice) -> str:
        said = [voice.say(item) for item in self.items]
        if len(said) < 2:
            return "".join(said)
        return f"{', '.join(said[:-1])} {_CONJUNCTIONS[self.conjunction][voice.lang]} {said[-1]}"


@dataclass(frozen=True)
class Joined:
    """Sentences or terms one after the other."""

    items: Sequence[Text]
    between: str = " "

    def opening(self, voice: Voice) -> Text:
        return self.items[0] if self.items else ""

    def say(self, voice: Voice) -> str:
        return self.between.join(voice.say(item) for item in self.items)


class Refusal(ValueError):
    """Bad input, with a reason that a widget can say in its own language."""

    def __init__(self, reason: Text) -> None:
        super().__init__(Voice().say(reason))
        self.reason = reason


def clipped(text: str, most: int = 40) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
