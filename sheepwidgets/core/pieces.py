"""Piece files: the TOML that describes a deck, a tile set or a town."""

import re
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, NoReturn

from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.core.files import as_path, read_text

MOST_BYTES = 500_000
_PASTED = re.compile(r"[\xa0\u202f]|^```\w*$", re.MULTILINE)
"""What copying from a web page brings along: no-break spaces, and the fences of a code block."""
MOST_DOTS = 16
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#.*""")
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MOST_DOTS + 1}}}")
"""As in a.b.c: tomllib's time and memory grow with the square of its length."""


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
            sets = f" The built-in sets are: {', '.join(map(repr, built_in))}." if built_in else ""
            raise BadFile(f"Option {option}: {error}{sets}") from None

    def parse(self) -> dict[str, Any]:
        text, cause = _PASTED.sub(" ", self.text), "it is nested too deeply"
        try:
            if not _DEEP_KEY.search(_STRING_OR_COMMENT.sub("x", text)):
                return tomllib.loads(text)
        except tomllib.TOMLDecodeError as error:
            cause = str(error)[:200]
        except ValueError:
            cause = "a number has thousands of digits"
        except RecursionError:
            pass
        raise BadFile(f"{self.name} is not valid TOML: {cause}. Compare it with the house file.")

    def refuse(self, place: str, mistake: str) -> NoReturn:
        raise BadFile(f"{self.name}, {place}: {mistake}.")

    def table(
        self, place: str, value: object, needed: Collection[str], optional: Collection[str] = ()
    ) -> dict[str, Any]:
        """A table with all the needed keys, and no unknown one."""
        keys = ", ".join([*needed, *optional])
        if not isinstance(value, dict):
            self.refuse(place, f"expected a table with {keys}, not {quoted(value)}")
        for key in value:
            if key not in needed and key not in optional:
                self.refuse(place, f"{quoted(key)} is not known here; the keys are {keys}")
        for key in needed:
            if key not in value:
                self.refuse(place, f"{key} is missing")
        return value

    def items(self, place: str, value: object, least: int, most: int) -> list[Any]:
        if not isinstance(value, list):
            self.refuse(place, f"expected a list in square brackets, not {quoted(value)}")
        if not least <= len(value) <= most:
            allowed = least if least == most else f"{least} to {most}"
            self.refuse(place, f"there must be {allowed} entries, not {len(value)}")
        return value

    def number(self, place: str, value: object, least: int, most: int) -> int:
        if type(value) is not int or not least <= value <= most:
            self.refuse(place, f"expected a whole number from {least} to {most}, not {quoted(value)}")
        return value

    def choice(self, place: str, value: object, choices: Collection[str]) -> str:
        if not isinstance(value, str) or value not in choices:
            self.refuse(place, f"expected one of {', '.join(map(repr, choices))}, not {quoted(value)}")
        return value
