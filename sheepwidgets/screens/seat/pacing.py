"""How long a game waits. Only what a spectator sees counts, so that a wait tells nothing of any hand."""

from typing import Any

from sheepwidgets.core.apart import GameApart, is_sealing
from sheepwidgets.core.events import CHANCE
from sheepwidgets.core.history import Position
from sheepwidgets.present.presenter import Presenter, presenter_of
from sheepwidgets.present.sight import seen_event

GIVING_WAY = 2.0
"""The seconds for which a person whose turn has come leaves the others to act out of turn."""
_BOTS_GIVE_WAY = 3.0
"""Longer, as a person then takes time to choose."""


def seconds_on(position: Position, presenter: Presenter[Any]) -> float:
    """For the event that led to a position."""
    if is_sealing(position):
        return 0
    event = seen_event(position, None)
    return presenter.pause(event) if event else 0.5


def seconds_before_a_bot(live: GameApart[Any]) -> float:
    """Time for the screens to show the last move and what chance did next, and for people to cut in."""
    position: Position = live.match.position
    game, presenter = position.game, presenter_of(position.game)
    seconds = seconds_on(position, presenter)
    while position.parent and position.event and position.event.who == CHANCE:
        position = position.parent
        seconds += seconds_on(position, presenter)
    return max(seconds, _BOTS_GIVE_WAY if game.has_moves_out_of_turn and live.match.setup.people else 0)
