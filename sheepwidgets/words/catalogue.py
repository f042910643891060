"""Message catalogues: a folder's `en.toml` and `fr.toml`.

In a message, `{card}` stands for a value, and `{Card}` for the same with a capital. `{n|# card|# cards}`
takes the first form for a singular number, and `{who|Your|#’s}` for the player addressed as "you". `#` is the
value.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from sheepwidgets.words.voice import Capital, Text, Voice, Who

PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")
_FRENCH_SPACE = re.compile(r" (?=[:;!?%»])|(?<=«) ")


@dataclass(frozen=True)
class Catalogue:
    package: str

    def __call__(self, key: str, /, **values: Text) -> "Phrase":
        return Phrase(self, key, values)

    def messages(self, lang: str) -> Mapping[str, str]:
        return _read(self.package, lang)


@dataclass(frozen=True)
class Phrase:
    """A message with its values, not yet in any language."""

    catalogue: Catalogue
    key: str
    values: Mapping[str, Text]

    def opening(self, voice: Voice) -> Text:
        """Its first words, or the value that it begins with."""
        said, gaps = _parsed(self.catalogue.package, voice.lang, self.key)
        return self.values[gaps[0][0]] if not said and gaps and gaps[0][2] is None else said

    def say(self, voice: Voice) -> str:
        said, gaps = _parsed(self.catalogue.package, voice.lang, self.key)
        for name, is_capital, first, second, after in gaps:
            value = self.values[name]
            filling = voice.say(Capital(value) if is_capital else value)
            if first is not None:
                filling = (first if _takes_first_form(value, voice) else second).replace("#", filling)
            said += filling + after
        return said


@cache
def _parsed(package: str, lang: str, key: str) -> tuple[str, list[tuple[str, bool, str | None, str, str]]]:
    """A message's first words; then each placeholder's name, case and two forms, with the words after it."""
    start, *rest = PLACEHOLDER.split(_read(package, lang)[key])
    gaps = zip(rest[::4], rest[1::4], rest[2::4], rest[3::4], strict=True)
    return start, [(name.lower(), name[0].isupper(), one, other, after) for name, one, other, after in gaps]


def _takes_first_form(value: Text, voice: Voice) -> bool:
    if isinstance(value, Who):
        return value.seat == voice.you
    return value in ((-1, 0, 1) if voice.lang == "fr" else (-1, 1))


@cache
def _read(package: str, lang: str) -> dict[str, str]:
    messages = dict(_flatten(tomllib.loads((files(package) / f"{lang}.toml").read_text("utf-8"))))
    if lang == "fr":
        return {key: _FRENCH_SPACE.sub("\N{NO-BREAK SPACE}", text) for key, text in messages.items()}
    return messages


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
