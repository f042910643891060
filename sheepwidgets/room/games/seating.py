"""Who has each seat of a table in a room, and the file that keeps that with the game."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from sheepwidgets.core import saving
from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import read_json, write_text
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.match import Match
from sheepwidgets.room.games.wanted import WORDS
from sheepwidgets.words import Refusal

VERSION = 1


@dataclass
class Seating:
    sitters: list[str | None] = field(default_factory=list)
    """For each seat, a pupil's id, or None. A person's seat stays theirs while a bot stands in."""
    level: str | None = None
    """That of the bots who fill seats."""
    games: int = 0
    """How many have been begun."""
    may_return: list[int] = field(default_factory=list)
    """The seats that went to a bot while their people were away. They may take them back themselves."""
    replaced: dict[str, int] = field(default_factory=dict)
    """The people whose seats went to someone else in this game, and those seats."""


def write_table(path: Path, seating: Seating, match: Match | None, sealed: Mapping[int, str]) -> None:
    """`sealed` are the bids that people have made, and that the match has not yet taken in."""
    game = match and match.as_text()
    kept = {"version": VERSION, "seating": asdict(seating), "game": game, "sealed": sealed}
    write_text(path, json.dumps(kept))


def read_table(path: Path, asked: Setup) -> tuple[Seating, Match | None, dict[int, str]]:
    """A file names no code, so the rules and the host's own bots come from what was `asked` for."""
    try:
        kept = read_json(path, 2 * saving.MOST_BYTES)
        seating, game = Seating(**kept["seating"]), kept["game"]
        sealed = {int(seat): move for seat, move in dict(kept["sealed"]).items()}
        is_ours = kept["version"] == VERSION and len(seating.sitters) in asked.rules.player_counts
    except (ValueError, LookupError, TypeError):
        is_ours = False
    if not is_ours:
        raise BadFile(WORDS("file.damaged"))
    if game is None:
        return seating, None, {}
    setup, position = saving.read_game(game, path.name, asked.rules)
    if len(setup.seats) != len(seating.sitters):
        raise BadFile(WORDS("file.damaged"))
    given = dict(enumerate(asked.seats))
    seats = tuple(given.get(n, seat) if seat.awaits_bot else seat for n, seat in enumerate(setup.seats))
    setup = replace(setup, seats=seats, is_seed_given=asked.is_seed_given and seating.games == 1)
    return seating, Match.at(setup, position), sealed


def set_aside(path: Path, error: Refusal) -> Refusal:
    """Make way for a new file, and say where the old one went."""
    aside = free_name(path, "unreadable")
    path.replace(aside)
    return Refusal(WORDS("file.set_aside", why=error.reason, name=aside.name))


def free_name(path: Path, kind: str) -> Path:
    number = 1
    while (free := path.with_stem(f"{path.stem}-{kind}-{number}")).exists():
        number += 1
    return free
