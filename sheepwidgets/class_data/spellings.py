"""The ways in which people write a result that is a word."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from sheepwidgets.class_data.cells import tidy
from sheepwidgets.class_data.headings import folded

_COIN = (("heads", "head", "h", "face", "faces", "f"), ("tails", "tail", "t", "pile", "piles", "p"))
_SUITS = (
    ("clubs", "trefle", "♣", "♧"),
    ("diamonds", "carreau", "carreaux", "♦", "♢"),
    ("hearts", "coeur", "♥", "♡"),
    ("spades", "pique", "♠", "♤"),
)
_TRUTHS = (("yes", "oui", "true", "vrai"), ("no", "non", "false", "faux"))


def key_of(text: str) -> str:
    """What is left of a word without its capitals, accents, hyphens and final stop."""
    plain = folded(text).replace("œ", "oe").replace("\ufe0f", "")
    return re.sub(r"(?<=[a-z])[-_](?=[a-z])", " ", plain).rstrip(".!") or plain


def _synonyms(keys: Iterable[str]) -> tuple[tuple[str, ...], ...]:
    """Letters alone prove nothing: P and F may be pass and fail."""
    found = set(keys)
    for family in _COIN, _SUITS, _TRUTHS:
        known = {word + end for words in family for word in words for end in ("", "s")}
        if found <= known and (any(len(key) > 1 for key in found) or found == {"h", "t"}):
            return family
    return ()


def other_spellings(values: Mapping[str, Any]) -> dict[str, Any]:
    """From each value's key: its plural or singular, its translations, and "up" for "point up"."""
    meant: dict[str, set[Any]] = {}
    family, starts = _synonyms(values), {key.partition(" ")[0] for key in values}
    for key, value in values.items():
        words = [key, *(word for same in family if {key, key.removesuffix("s")} & {*same} for word in same)]
        words += [key.partition(" ")[2]] if len(starts) == 1 < len(values) else []
        plurals = [word[:-1] if word[-1] == "s" else f"{word}s" for word in words if len(word) > 2]
        for word in [*words, *plurals]:
            if word and not word.isdigit():
                meant.setdefault(word, set()).add(value)
    return {word: each.pop() for word, each in meant.items() if len(each) == 1}


def first_spellings(words: Iterable[str]) -> dict[str, str]:
    """For each word, the first that was written of those that mean the same."""
    keys = {word: key_of(tidy(word)) for word in dict.fromkeys(words)}
    family = _synonyms(keys.values())
    same = {word + end: each[0] for each in family for word in each for end in ("", "s")}
    first: dict[str, str] = {}
    return {word: first.setdefault(same.get(key, key), word) for word, key in keys.items()}


def spelled_alike(groups: Mapping[str, list[Any]]) -> dict[str, list[Any]]:
    """Results that nobody listed. If any is a word, all are, and each is spelled in one way."""
    everything = [value for values in groups.values() for value in values]
    if not any(isinstance(value, str) for value in everything):
        return dict(groups)
    first = first_spellings(map(str, everything))
    return {name: [first[str(value)] for value in values] for name, values in groups.items()}
