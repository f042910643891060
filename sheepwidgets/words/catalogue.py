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

    def say(self, voice: Voice) -> str:
        message = self.catalogue.messages(voice.lang)[self.key]
        return PLACEHOLDER.sub(lambda found: self._fill(found, voice), message)

    def _fill(self, placeholder: re.Match[str], voice: Voice) -> str:
        name, first, second = placeholder.groups()
        value = self.values[name.lower()]
        said = voice.say(Capital(value) if name[0].isupper() else value)
        if first is None:
            return said
        form: str = first if _takes_first_form(value, voice) else second
        return form.replace("#", said)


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
