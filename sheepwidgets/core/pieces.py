"""Piece files: the TOML that describes a deck, a tile set or a town."""

import re
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NoReturn

from sheepwidgets.core.errors import WORDS, BadFile, quoted
from sheepwidgets.core.files import as_path, read_text
from sheepwidgets.words import Joined, Text

MOST_BYTES = 500_000
_PASTED = re.compile(r"[\xa0\u202f]|^```\w*$", re.MULTILINE)
"""What copying from a web page brings along: no-break spaces, and the fences of a code block."""
MOST_DOTS = 16
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#.*""")
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MOST_DOTS + 1}}}")
"""As in a.b.c: tomllib's time and memory grow with the square of its length."""
_LINE_AND_COLUMN = re.compile(r"\(at line ([0-9]+), column ([0-9]+)\)$")
_GIVEN_TWICE = ("Cannot overwrite", "Cannot declare", "Cannot redefine", "Cannot mutate", "Duplicate")
TOP = WORDS("pieces.top")
"""The place of what stands under no heading."""


def within(*places: Text) -> Text:
    """A place inside another, as in "sheep s12, points"."""
    return Joined(places, ", ")


def _toml_mistake(said: str) -> Text:
    """tomllib explains itself in English only."""
    found = _LINE_AND_COLUMN.search(said)
    place = WORDS("pieces.at", line=found[1], column=found[2]) if found else WORDS("pieces.at_end")
    return WORDS("pieces.twice" if said.startswith(_GIVEN_TWICE) else "pieces.signs", place=place)


@dataclass(frozen=True)
class PieceFile:
    """A piece file's text, which a saved game carries, and checks that name the place of a mistake."""

    name: str
    text: str

    @classmethod
    @cache
    def built_in(cls, package: str, name: str) -> "PieceFile":
        return cls(name, (files(package) / name).read_text("utf-8"))

    @classmethod
    def read(cls, option: str, path: object, built_in: Sequence[str]) -> "PieceFile":
        source = as_path(path, f"The option {option}")
        try:
            return cls(source.name, read_text(source, MOST_BYTES))
        except BadFile as error:
            reason = WORDS("pieces.option", option=option, why=error.reason)
            sets = WORDS("pieces.built_in", sets=", ".join(map(repr, built_in)))
            raise BadFile(Joined([reason, sets]) if built_in else reason) from None

    def parse(self) -> dict[str, Any]:
        text = _PASTED.sub(" ", self.text)
        cause: Text = WORDS("pieces.deep")
        try:
            if not _DEEP_KEY.search(_STRING_OR_COMMENT.sub("x", text)):
                return tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            cause = _toml_mistake(str(error))
        except ValueError:
            cause = WORDS("pieces.digits")
        except RecursionError:
            pass
        raise BadFile(WORDS("pieces.not_toml", file=self.name, cause=cause))

    def refuse(self, place: Text, mistake: Text) -> NoReturn:
        raise BadFile(WORDS("pieces.mistake", file=self.name, place=place, mistake=mistake))

    def table(
        self, place: Text, value: object, needed: Collection[str], optional: Collection[str] = ()
    ) -> dict[str, Any]:
        """A table with all the needed keys, and no unknown one."""
        keys = ", ".join([*needed, *optional])
        if not isinstance(value, dict):
            self.refuse(place, WORDS("pieces.table", keys=keys, value=quoted(value)))
        for key in value:
            if key not in needed and key not in optional:
                self.refuse(place, WORDS("pieces.unknown", key=quoted(key), keys=keys))
        for key in needed:
            if key not in value:
                self.refuse(place, WORDS("pieces.missing", key=key))
        return value

    def items(self, place: Text, value: object, least: int, most: int) -> list[Any]:
        if not isinstance(value, list):
            self.refuse(place, WORDS("pieces.list", value=quoted(value)))
        if not least <= len(value) <= most:
            allowed = least if least == most else WORDS("option.range", least=least, most=most)
            self.refuse(place, WORDS("pieces.entries", allowed=allowed, n=len(value)))
        return value

    def number(self, place: Text, value: object, least: int, most: int) -> int:
        if type(value) is not int or not least <= value <= most:
            self.refuse(place, WORDS("pieces.number", least=str(least), most=str(most), value=quoted(value)))
        return value

    def choice(self, place: Text, value: object, choices: Collection[str]) -> str:
        if not isinstance(value, str) or value not in choices:
            self.refuse(
                place, WORDS("pieces.choice", choices=", ".join(map(repr, choices)), value=quoted(value))
            )
        return value
