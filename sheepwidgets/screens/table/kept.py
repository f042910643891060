"""The games that tables keep without being asked, so that a reload or a restart loses none."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from sheepwidgets.core import saving
from sheepwidgets.core.errors import BadFile, cause_of
from sheepwidgets.core.files import read_text, write_text
from sheepwidgets.core.live import LiveGame
from sheepwidgets.core.luck import digest
from sheepwidgets.present.match import Match
from sheepwidgets.screens.table.files import opened
from sheepwidgets.screens.table.sitting import WORDS
from sheepwidgets.words import Text

MOST_KEPT = 200
_MOST_LISTED = 5
_NAME = re.compile(r"(?P<begun>\d{19})-(?P<game>[0-9a-f]{12})-(?P<call>[0-9a-f]{12})\.json")


@dataclass(frozen=True)
class KeptGame:
    name: str
    match: Match

    @property
    def begun(self) -> datetime:
        return datetime.fromtimestamp(int(self.name[:10]))


class Keeping:
    """How a table keeps its game. This one keeps nothing."""

    fate = "lost"
    """What becomes of a game that is left, as a key of the catalogue."""
    is_wanted = False
    """Whether a person has done anything here. Until then there is no game to keep."""
    last: KeptGame | None = None
    """The game that was last played at a table like this one."""
    listed: Sequence[KeptGame] = ()

    @property
    def unfinished(self) -> KeptGame | None:
        return self.last if self.last and not self.is_wanted and not self.last.match.is_over else None

    @property
    def offer(self) -> KeptGame | None:
        last = self.unfinished
        return last if last and LiveGame.of(last.match).is_under_way else None

    def find(self, name: str) -> KeptGame | None:
        return next((each for each in [self.offer, *self.listed] if each and each.name == name), None)

    def list_others(self) -> None:
        """Fill `listed`, for the menu."""

    def keep(self, live: LiveGame[Match]) -> Text | None:
        """Returns what went wrong, the first time: a game must go on even if it cannot be kept."""
        return None

    def leave(self, live: LiveGame[Match], taken_up: KeptGame | None) -> Text | None:
        """The table is about to have another game. Returns what to say of this one."""
        return None


class KeptGames(Keeping):
    """Each game has a file of its own, whose name says when it was begun, and by which call of `sw.play`."""

    def __init__(self, folder: Path, asked: Match) -> None:
        self._folder, self._setup = folder.absolute() / "games", asked.setup
        self._game, self._call = digest(asked.game), digest(_call_for(asked))
        self._name: str | None = None
        self._text: str | None = None
        self._taken_up: str | None = None
        self._decisions: int | None = None
        self.fate = "kept"
        self.last = next(self._open([name for name in self._names() if name["call"] == self._call][:1]), None)

    def list_others(self) -> None:
        names = [name for name in self._names() if name["game"] == self._game and name[0] != self._name]
        self.listed = list(islice(self._open(names), _MOST_LISTED))

    def leave(self, live: LiveGame[Match], taken_up: KeptGame | None) -> None:
        """If the next game is a kept one, its old file gives way to the new."""
        self.is_wanted, self._decisions, self.listed = True, None, ()
        if live.is_under_way:
            self.keep(live)
        self._name, self._text, self._taken_up = None, None, taken_up.name if taken_up else None

    def keep(self, live: LiveGame[Match]) -> Text | None:
        # Bots would make the same moves again, and on the site each write takes a tenth of a second.
        if not self.is_wanted or (live.decisions == self._decisions and live.bots_may_act):
            return None
        self._decisions, was_kept, self.fate = live.decisions, self.fate == "kept", "lost"
        try:
            if (text := live.match.as_text()) != self._text:
                self._game = digest(live.match.game)
                self._write(text)
        except (BadFile, OSError) as error:
            why = (
                error.reason if isinstance(error, BadFile) else WORDS("kept.no_folder", cause=cause_of(error))
            )
            return WORDS("file.failed", error=why) if was_kept else None
        self.fate = "kept"
        return None

    def _write(self, text: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        name = self._name or f"{time.time_ns()}-{self._game}-{self._call}.json"
        write_text(self._folder / name, text)
        is_first, self._name, self._text = self._name is None, name, text
        if is_first:
            for old in filter(None, [self._taken_up, *(each[0] for each in self._names()[MOST_KEPT:])]):
                (self._folder / old).unlink(missing_ok=True)

    def _names(self) -> list[re.Match[str]]:
        with suppress(OSError):
            names = sorted(os.listdir(self._folder), reverse=True)  # noqa: PTH208
            return [found for name in names if (found := _NAME.fullmatch(name))]
        return []

    def _open(self, names: list[re.Match[str]]) -> Iterator[KeptGame]:
        """A file that no longer opens, as after a change to a custom game's rules, is left where it is."""
        for name in names:
            with suppress(BadFile):
                text = read_text(self._folder / name[0], saving.MOST_BYTES)
                yield KeptGame(name[0], opened(text, name[0], self._setup))


def _call_for(match: Match) -> object:
    """What is the same each time that a cell is run."""
    setup = match.setup
    options = {name: getattr(value, "text", str(value)) for name, value in setup.options.items()}
    seats = [(seat.name, seat.bot and getattr(seat.bot, "level", "custom")) for seat in setup.seats]
    moves = [str(event) for event in match.history if setup.manual or isinstance(event.who, int)]
    return match.game, sorted(options.items()), seats, setup.manual, setup.is_seed_given and setup.seed, moves
