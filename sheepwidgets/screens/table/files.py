"""Games that the page downloads and uploads."""

from dataclasses import replace
from datetime import date

from sheepwidgets.core import saving
from sheepwidgets.core.bots import Bot
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import decode
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.match import Match
from sheepwidgets.scene.messages import Reply, download


def saved_game(match: Match) -> Reply:
    return download(f"{match.game}-{date.today()}.json", match.as_text())


def opened_game(name: str, data: bytes, at_hand: Setup) -> Match:
    name = quoted(name).strip("'")
    return opened(decode(data, name, saving.MOST_BYTES), name, at_hand)


def opened(text: str, name: str, at_hand: Setup) -> Match:
    """A saved game. A file cannot hold a custom game or bot, so those come from the table that opens it."""
    setup, position = saving.read_game(text, name, at_hand=at_hand.rules)
    if setup.rules is at_hand.rules and len(setup.seats) == len(at_hand.seats):
        seats = [
            replace(ours, name=theirs.name)
            if theirs.awaits_bot and ours.bot and not isinstance(ours.bot, Bot)
            else theirs
            for theirs, ours in zip(setup.seats, at_hand.seats, strict=True)
        ]
        setup = replace(setup, seats=tuple(seats))
    return Match.at(setup, position)
