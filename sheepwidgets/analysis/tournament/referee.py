"""The games of a tournament. Each follows from the seed and its number, so it can be played anywhere."""

import os
import re
import sysconfig
from collections import Counter
from dataclasses import replace
from pathlib import Path
from traceback import walk_tb
from typing import NamedTuple

from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.turns import BotError
from sheepwidgets.present.match import Match
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.analysis.tournament")
MOST_MOVES = 10_000
FAULTS_KEPT = 3
"""Of each entrant, and of the games that did not end."""

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_FOLDERS = (Path(__file__).parents[2], sysconfig.get_path("stdlib"), sysconfig.get_path("purelib"))
_LIBRARIES = ("<frozen", *(f"{folder}{os.sep}" for folder in _FOLDERS))


class Mishap(NamedTuple):
    """Why a game stopped early, in a form that can leave another process."""

    entrant: int | None
    reason: str
    place: tuple[str, int] | None
    """The file and the line number at which the bot raised."""
    moves: list[GameEvent]


class GameEnd(NamedTuple):
    winners: list[int]
    """Entrants, not seats."""
    mishap: Mishap | None = None


def seating(entry: Setup, number: int) -> list[int]:
    """The entrant in each seat. After a full rotation the order is shuffled, so neighbours change too."""
    players = len(entry.seats)
    rotation, turn = divmod(number, players)
    order = Luck("seating", entry.seed, rotation).shuffled(range(players))
    return order[turn:] + order[:turn]


def start_game(entry: Setup, number: int) -> Match:
    """`entry` is the tournament's own setup, whose seats are the entrants in the order given."""
    seats = tuple(entry.seats[entrant] for entrant in seating(entry, number))
    setup = replace(entry, seats=seats, seed=Luck("tournament", entry.seed, number).below(2**48))
    return Match.at(setup)


def play_games(entry: Setup, numbers: range, lang: str) -> list[GameEnd]:
    """Only the mishaps that may be reported keep their moves, of which there can be thousands."""
    games = []
    mishaps: Counter[int | None] = Counter()
    for number in numbers:
        games.append(_play_game(entry, number, lang))
        if mishap := games[-1].mishap:
            mishaps[mishap.entrant] += 1
            if mishaps[mishap.entrant] > FAULTS_KEPT:
                mishap.moves.clear()
    return games


def _play_game(entry: Setup, number: int, lang: str) -> GameEnd:
    match, entrants = start_game(entry, number), seating(entry, number)
    setup = match.setup
    moves: list[GameEvent] = []
    while not match.is_over:
        if len(moves) == MOST_MOVES:
            reason = setup.voice(lang).say(WORDS("endless", moves=MOST_MOVES))
            return GameEnd(entrants, Mishap(None, reason, None, moves))
        try:
            move = match.bot_move()
        except BotError as error:
            loser = entrants[error.seat]
            reason = _ADDRESS.sub("", setup.voice(lang).say(error.reason))
            others = [entrant for entrant in entrants if entrant != loser]
            return GameEnd(others, Mishap(loser, reason, _place_of(error.__cause__), moves))
        if move is None:
            raise ValueError(f"{setup.rules.title} gave seat {match.to_move} no move. Check legal_moves.")
        match.happen(*move)
        moves.append(move)
    return GameEnd([entrants[seat] for seat in match.winners()])


def _place_of(error: BaseException | None) -> tuple[str, int] | None:
    """The last line that ran of the user's own code, even if a library then raised."""
    frames = walk_tb(error.__traceback__) if error is not None else ()
    places = [(frame.f_code.co_filename, line) for frame, line in frames]
    return next((place for place in reversed(places) if not place[0].startswith(_LIBRARIES)), None)
