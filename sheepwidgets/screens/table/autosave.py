"""A file that follows a table's game. It never overwrites a different one."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from sheepwidgets.core import saving
from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import read_text, write_text
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import LiveGame
from sheepwidgets.present.match import Match
from sheepwidgets.screens.table.files import opened
from sheepwidgets.screens.table.kept import Keeping, KeptGame
from sheepwidgets.screens.table.sitting import WORDS
from sheepwidgets.words import Text

_SETTLED = ("game", "options", "pieces", "chance", "seed", "seats")


class Autosave(Keeping):
    fate = "saved"

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._known: str | None = None
        """What the file held when we last read or wrote it."""

    def resume(self, wanted: Callable[[int | None], Match]) -> Match:
        """The match to play. `wanted` gives the one asked for, using the saved seed if it has none."""
        self._known = self._read()
        match = wanted(None)
        if self._known is not None:
            saved = opened(self._known, self.path.name, match.setup)
            asked = wanted(saved.seed)
            if (differs := _difference(saved, asked)) is None:
                match = _further(saved, asked)
            elif self._began_with(wanted):
                match = saved
            else:
                raise BadFile(WORDS("file.different", name=self.path.name, part=WORDS(f"part.{differs}")))
        self._write(match.as_text())
        return match

    def _began_with(self, wanted: Callable[[int | None], Match]) -> bool:
        """Whether the game asked for was played here, until "New game" or "Open" put it aside."""
        for path in self._names("earlier-"):
            if not os.path.lexists(path):
                break
            with suppress(BadFile):
                earlier = opened(read_text(path, saving.MOST_BYTES), path.name, wanted(None).setup)
                if _difference(earlier, wanted(earlier.seed)) is None:
                    return True
        return False

    def keep(self, live: LiveGame[Match]) -> Text | None:
        try:
            text, said = live.match.as_text(), None
            if text != self._known and not self._is_ours():
                taken, self.path = self.path.name, self._free_name("")
                said = WORDS("file.changed", old=taken, name=self.path.name)
            if text != self._known:
                self._write(text)
        except BadFile as error:
            was_saved, self.fate = self.fate == "saved", "lost"
            return WORDS("file.failed", error=error.reason) if was_saved else None
        self.fate = "saved"
        return said

    def leave(self, live: LiveGame[Match], taken_up: KeptGame | None) -> Text | None:
        """The file is to hold the next game, so this one is copied."""
        if self.fate == "lost":
            return None
        path = self._free_name("earlier-")
        write_text(path, live.match.as_text())
        return WORDS("file.put_aside", name=path.name)

    def _read(self) -> str | None:
        return read_text(self.path, saving.MOST_BYTES) if os.path.lexists(self.path) else None

    def _is_ours(self) -> bool:
        try:
            return self._read() in (None, self._known)
        except BadFile:
            return False

    def _write(self, text: str) -> None:
        if text != self._known or not os.path.lexists(self.path):
            write_text(self.path, text)
        self._known = text

    def _names(self, word: str) -> Iterator[Path]:
        return (self.path.with_stem(f"{self.path.stem}-{word}{number}") for number in count(1 if word else 2))

    def _free_name(self, word: str) -> Path:
        return next(path for path in self._names(word) if not os.path.lexists(path))


def _difference(saved: Match, asked: Match) -> str | None:
    old, new = (json.loads(match.as_text()) for match in (saved, asked))
    shared = min(len(saved.history), len(asked.history))
    moves = "moves" if saved.history[:shared] != asked.history[:shared] else None
    return next((key for key in _SETTLED if old[key] != new[key]), moves)


def _further(saved: Match, asked: Match) -> Match:
    if len(asked.history) > len(saved.history) or saved.as_text() == asked.as_text():
        _graft(saved.position.path()[0], asked.position.path()[0])
        return asked
    return Match.at(asked.setup, saved.position)


def _graft(saved: Position, onto: Position) -> None:
    """Add the variations and comments of one tree to another."""
    pairs = [(saved, onto)]
    for old, new in pairs:  # grows as it goes
        new.comment = new.comment or old.comment
        pairs += [(child, new.after(child.event)) for child in old.children if child.event]
