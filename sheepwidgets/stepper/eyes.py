"""Whose eyes a stepper looks through: a seat's number as text, a spectator's, or everyone's."""

from sheepwidgets.core.history import Position
from sheepwidgets.core.match import Match
from sheepwidgets.stepper.cursor import last_mover

SPECTATOR, EVERYONE = "spectator", "everyone"


def on_offer(match: Match, opener: int | None) -> list[str]:
    if match.is_over:
        return [EVERYONE, *map(str, range(match.players)), SPECTATOR]
    return [SPECTATOR] if opener is None else [str(opener), SPECTATOR]


def viewer_at(position: Position, eyes: str) -> int | None:
    """To see everything, look through whoever is acting."""
    if eyes != EVERYONE:
        return None if eyes == SPECTATOR else int(eyes)
    private = position.game.private_to(position.state)
    mover = position.to_move if isinstance(position.to_move, int) else last_mover(position)
    return mover if private is None else private


def teller_of(position: Position, eyes: str) -> int | None:
    """Through whose eyes to tell the event that led to a position."""
    if eyes == EVERYONE and position.event and isinstance(position.event.who, int):
        return position.event.who
    return viewer_at(position.parent or position, eyes)
