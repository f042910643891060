"""Several moves written as one, such as the paces of a walk: "go l2; go k2"."""

from collections.abc import Sequence

from sheepwidgets.core.errors import WORDS, IllegalMove
from sheepwidgets.core.events import GameEvent, Mover
from sheepwidgets.core.history import Position

_THEN = "; "
LONGEST_RUN = 100


def in_a_row(moves: Sequence[str]) -> str:
    """Several moves for one button. The table plays them in turn, and undoes them together."""
    return _THEN.join(moves)


def one_by_one(position: Position, mover: Mover, move: str) -> list[str]:
    if not isinstance(mover, int) or move in position.moves(mover):
        return [move]
    if move.count(_THEN) >= LONGEST_RUN:
        raise IllegalMove(WORDS("refused.long_run", most=LONGEST_RUN))
    return move.split(_THEN)


def checked_events(position: Position, mover: Mover, move: str) -> list[GameEvent]:
    """A move's events, tried outside the tree so that a walk that is refused halfway leaves nothing."""
    events: list[GameEvent] = []
    for what in one_by_one(position, mover, move):
        if events:
            position = Position(position.game, position.game.apply(position.state, *events[-1]))
        events.append(position.check(mover, what))
    return events
