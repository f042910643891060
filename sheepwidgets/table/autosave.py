"""A file that follows a match, so that a game survives a restart. It never overwrites a different game."""

import json
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from sheepwidgets.core import saving
from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import read_text, write_text
from sheepwidgets.core.history import Position
from sheepwidgets.core.match import Match
from sheepwidgets.table.sitting import WORDS
from sheepwidgets.words import Text

_PARTS = {"options": "options", "pieces": "pieces", "chance": "chance", "seed": "seed", "seats": "players"}


class Autosave:
    def __init__(self, path: Path, first: Path | None = None) -> None:
        self.path = path.absolute()
        self._first = first or self.path
        self._known: str | None = None
        """What the file held when we last read or wrote it."""

    def _read(self) -> str | None:
        return read_text(self.path, saving.MOST_BYTES) if _exists(self.path) else None

    def resume(self, wanted: Callable[[int | None], Match]) -> Match:
        """The match to play. `wanted` gives the one asked for, using the saved seed if it has none."""
        self._known = self._read()
        if self._known is None:
            match = wanted(None)
        else:
            setup, position = saving.read_game(self._known, self.path.name, at_hand=wanted(None)._setup.rules)
            match = self._further(Match._at(setup, position), wanted(setup.seed))
        self._write(match._as_text())
        return match

    def _further(self, saved: Match, asked: Match) -> Match:
        old, new = (json.loads(match._as_text()) for match in (saved, asked))
        differ = [name for key, name in {"game": "game", **_PARTS}.items() if old[key] != new[key]]
        shared = min(len(saved.history), len(asked.history))
        if not differ and saved.history[:shared] != asked.history[:shared]:
            differ = ["moves"]
        if differ:
            raise BadFile(
                f"{self.path.name} holds a different game (not the same {differ[0]}), and is left as it is. "
                "Choose another file name, or go on with it by sw.play(sw.load(path), file=path)."
            )
        if len(asked.history) > len(saved.history) or old == new:
            _graft(saved._position.path()[0], asked._position.path()[0])
            return asked
        return Match._at(asked._setup, saved._position)

    def write(self, match: Match) -> Text | None:
        """Returns what went wrong, if anything: a game must go on even if it cannot be saved."""
        try:
            text = match._as_text()
            if text == self._known:
                return None
            if self._is_ours():
                self._write(text)
                return None
            taken, fresh = self.path.name, self.under_a_new_name()
            self.path = fresh.path
            self._write(text)
            return WORDS("file.changed", old=taken, name=self.path.name)
        except BadFile as error:
            return WORDS("file.failed", error=str(error))

    def _is_ours(self) -> bool:
        try:
            return self._read() in (None, self._known)
        except BadFile:
            return False

    def _write(self, text: str) -> None:
        if text != self._known or not _exists(self.path):
            write_text(self.path, text)
        self._known = text

    def under_a_new_name(self) -> "Autosave":
        names = (self._first.with_stem(f"{self._first.stem}-{number}") for number in count(2))
        return Autosave(next(path for path in names if not _exists(path)), self._first)


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises on a closed folder or too long a name)


def _graft(saved: Position, onto: Position) -> None:
    """Add the variations and comments of one tree to another."""
    pairs = [(saved, onto)]
    for old, new in pairs:  # grows as it goes
        new.comment = new.comment or old.comment
        pairs += [(child, new.after(child.event)) for child in old.children if child.event]
