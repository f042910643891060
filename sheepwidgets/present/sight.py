"""All that a drawing of the table may use: what one seat, or a spectator, can see of a position."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from sheepwidgets.core.events import GameEvent, Mover
from sheepwidgets.core.game import View
from sheepwidgets.core.history import Position
from sheepwidgets.scene.messages import Message


@dataclass(frozen=True)
class SeenEvent(Generic[View]):
    """One event as a seat saw it, with that seat's views on either side."""

    event: GameEvent
    before: View
    after: View


@dataclass(frozen=True)
class Sight(Generic[View]):
    view: View
    seat: int | None
    to_move: Mover | None
    depth: int
    """How many events have happened."""
    last: SeenEvent[View] | None
    scores: Sequence[int] | None
    """None while they could give a secret away."""
    winners: Sequence[int]
    bots: Collection[int] = ()
    moves: Sequence[str] = ()
    """The moves to offer on the screen now."""
    outcomes: Mapping[str, int] = field(default_factory=dict)
    """The outcomes to offer, when chance is entered by hand."""
    odds: bool = False
    """Whether chances may be shown."""
    chosen: Mapping[str, str] = field(default_factory=dict)
    """What the viewer has picked to look at, by the action `choose NAME`. A value may be any text."""


def seen_event(position: Position, seat: int | None) -> SeenEvent[Any] | None:
    if position.parent is None or position.event is None:
        return None
    game = position.game
    before, after = game.view(position.parent.state, seat), game.view(position.state, seat)
    return SeenEvent(game.seen(position.event, seat), before, after)


def sight_of(position: Position, seat: int | None, **offered: Any) -> Sight[Any]:
    game, state, over = position.game, position.state, position.to_move is None
    last = seen_event(position, seat)
    return Sight(
        view=last.after if last else game.view(state, seat),
        seat=seat,
        to_move=position.to_move,
        depth=position.depth,
        last=last,
        scores=game.scores(state) if over or not game.has_secrets else None,
        winners=game.winners(state) if over else (),
        **offered,
    )


def choose(chosen: dict[str, str], message: Message) -> None:
    """Note what the viewer picks to look at, by the action "choose NAME"."""
    if len(message.act + message.value) < 100 and len(chosen) < 100:
        chosen[message.about.value] = message.value
