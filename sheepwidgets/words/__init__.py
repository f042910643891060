"""English and French. Text is kept as data until a `Voice` says it, so nothing else needs a language."""

from sheepwidgets.words.catalogue import Catalogue, Phrase
from sheepwidgets.words.numbers import Mean, Precise, Probability, Whole, signed
from sheepwidgets.words.voice import (
    LANGUAGES,
    NOTATIONS,
    Capital,
    Joined,
    Listed,
    Refusal,
    Text,
    Voice,
    Who,
    clipped,
    language,
)

__all__ = [
    "LANGUAGES",
    "NOTATIONS",
    "Capital",
    "Catalogue",
    "Joined",
    "Listed",
    "Mean",
    "Phrase",
    "Precise",
    "Probability",
    "Refusal",
    "Text",
    "Voice",
    "Who",
    "Whole",
    "clipped",
    "language",
    "signed",
]
