"""A board's text, in one language or in both."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from sheepwidgets.core.errors import quoted
from sheepwidgets.words import LANGUAGES, Catalogue, Text, Voice
from sheepwidgets.words.refusals import WrongKind

WORDS = Catalogue("sheepwidgets.core.board")
Wording: TypeAlias = str | int | Mapping[str, str]


@dataclass(frozen=True)
class _Translated:
    versions: tuple[tuple[str, str], ...]

    def say(self, voice: Voice) -> str:
        return dict(self.versions).get(voice.lang, self.versions[0][1])


def text_of(wording: Wording) -> Text:
    """A language that is left out gets the other's words."""
    if isinstance(wording, str | int):
        return wording
    if (
        isinstance(wording, Mapping)
        and wording
        and all(lang in LANGUAGES and isinstance(said, str) for lang, said in wording.items())
    ):
        return _Translated(tuple(wording.items()))
    raise WrongKind(WORDS("text", value=quoted(wording), example='{"en": "Roll", "fr": "Lancer"}'))
