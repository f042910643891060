"""Whose eyes a screen has. Every table, live or still, and every stepper asks here."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheepwidgets.core.history import Position

SPECTATOR, EVERYONE = "spectator", "everyone"


@dataclass(frozen=True)
class Eyes:
    seat: int | None = None
    """Whose view is drawn. None is a spectator."""
    confidant: int | None = None
    """That seat, if its person is alone at the screen. Only then is the past told as they saw it."""
    curtain: int | None = None
    """The person to whom the computer must be passed before the game goes on."""


def eyes_at_table(
    position: Position, seats: Sequence[int], alone: int | None = None, asking: int | None = None
) -> Eyes:
    """`seats` share the screen. One may be `alone` behind the curtain, or `asking` to act out of turn."""
    if len(seats) == 1:
        return Eyes(seats[0], seats[0])
    private = asking if asking in seats else position.game.private_to(position.state)
    curtain = private if private in seats and private != alone else None
    if alone is not None:
        return Eyes(alone, alone, curtain)
    mover = position.to_move
    return Eyes(
        mover if isinstance(mover, int) and mover in seats and private is None else None, None, curtain
    )


def is_guarded(now: Position, opener: int | None) -> bool:
    """Whether another move, or a line that was tried before, could give away what is hidden from a seat."""
    return now.to_move is not None and now.game.hides_from(now.state, opener)


def shows_nothing_new(before: Position, after: Position, seat: int) -> bool:
    """Whether the events between two positions are a seat's own, and uncover no secret."""
    game, events = before.game, [each.event for each in after.path()[before.depth + 1 :] if each.event]
    uncovers = after.to_move is None or any(game.may_uncover(event.what) for event in events)
    is_own = all(event.who == seat for event in events)
    return is_own and not (uncovers and game.hides_from(before.state, seat))


def on_offer(now: Position, opener: int | None) -> list[str]:
    """The eyes that a stepper may take: a seat's number as text, a spectator's, or everyone's."""
    if now.to_move is None:
        return [EVERYONE, *map(str, range(now.game.players)), SPECTATOR]
    return [SPECTATOR] if opener is None else [str(opener), SPECTATOR]


def viewer_at(position: Position, eyes: str) -> int | None:
    """To see everything, look through whoever is acting."""
    if eyes != EVERYONE:
        return None if eyes == SPECTATOR else int(eyes)
    private = position.game.private_to(position.state)
    mover = position.to_move if isinstance(position.to_move, int) else position.last_mover()
    return mover if private is None else private


def teller_of(position: Position, eyes: str) -> int | None:
    """Through whose eyes to tell the event that led to a position."""
    if eyes == EVERYONE and position.event and isinstance(position.event.who, int):
        return position.event.who
    return viewer_at(position.parent or position, eyes)
