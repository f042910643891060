"""Adding to a match's history tree, without moving the match."""

from dataclasses import replace

from sheepwidgets.core.bots import bot
from sheepwidgets.core.events import Mover
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import number_below
from sheepwidgets.core.runs import checked_events
from sheepwidgets.core.seats import Seat
from sheepwidgets.present.match import Match
from sheepwidgets.words import Voice


def tried(source: Match, position: Position, mover: Mover, move: str) -> Position:
    """Where a move leads. If nothing follows it yet, chance plays on from there."""
    for event in checked_events(position, mover, move):
        position = position.after(event)
    if not position.children:
        _beside(source, position).go_to(position)
    return position


def against_bots(source: Match, position: Position, person: int, voice: Voice) -> Match:
    """A match from this position, with a bot in every seat but the person's. The seats keep their names."""
    setup = source.setup
    seats = [
        Seat(
            None if name is None else voice.say(name),
            None if number == person else seat.bot or bot(setup.rules),
        )
        for number, (seat, name) in enumerate(zip(setup.seats, voice.names, strict=True))
    ]
    match = _beside(source, position)
    match.setup = replace(match.setup, seats=tuple(seats))
    match.go_to(position)
    return match


def _beside(source: Match, position: Position) -> Match:
    """While the game is on, a variation has other luck, or it would show the rolls and cards to come."""
    match = source.beside(position)
    if not source.is_over:
        match.setup = replace(source.setup, seed=number_below(2**64, f"{source.seed}|what if"))
        match.stand_at(position)
    return match
