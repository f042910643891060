"""The board beside a question. It holds what one seat can see, and never the odds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sheepwidgets.core.history import Position
from sheepwidgets.core.live import LiveGame
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.match import Match
from sheepwidgets.present.presentation import Presentation
from sheepwidgets.present.questions import questions_at
from sheepwidgets.present.sight import sight_of
from sheepwidgets.probability import Question
from sheepwidgets.scene import Node
from sheepwidgets.screens.table.snapshot import events_to, position_after


@dataclass(frozen=True)
class Now:
    """All that a question which follows a game is told."""

    view: Any
    odds: Mapping[str, Question]
    seat: int | None
    to_move: object


@dataclass(frozen=True)
class Board:
    setup: Setup
    position: Position
    seat: int | None
    presentation: Presentation = field(compare=False)

    @property
    def events(self) -> tuple[str, ...]:
        return events_to(self.position)

    def now(self) -> Now:
        position = self.position
        view = position.game.view(position.state, self.seat)
        return Now(view, dict(questions_at(position, self.seat)), self.seat, position.to_move)

    def scene(self, chosen: Mapping[str, str] | None = None) -> Node:
        sight = sight_of(self.position, self.seat, bots=self.setup.bots, odds=False, chosen=chosen or {})
        return self.presentation.presenter.board(sight)


def board_of(match: Match, seat: int | None) -> Board:
    """By default as the only person sees it, or else whoever is to move."""
    people, mover = match.setup.people, match.to_move
    usual = people[0] if len(people) == 1 else mover if isinstance(mover, int) and mover in people else None
    seat = usual if seat is None else match.check_seat(seat)
    return Board(match.setup, match.position, seat, Presentation(match.rules))


class FollowedGame:
    """Where several people share a game with secrets, any of them may be looking, so a spectator's view."""

    def __init__(self, match: Match, seat: int | None) -> None:
        self.live: LiveGame[Match] = LiveGame.of(match)
        self._start = board_of(match, seat)
        is_shared = seat is None and len(match.setup.people) != 1 and match.rules.has_secrets
        self._seat = None if is_shared else self._start.seat
        self.presentation = self._start.presentation

    def board(self) -> Board | None:
        """None once the table has gone on to a game that the teacher could not play again."""
        match, ours = self.live.match, self._start.setup
        theirs = match.setup
        is_same = (theirs.rules, theirs.options, len(theirs.seats)) == (
            ours.rules,
            ours.options,
            len(ours.seats),
        )
        may_look = not match.rules.has_secrets or self._seat is None or self._seat in theirs.people
        return Board(theirs, match.position, self._seat, self.presentation) if is_same and may_look else None

    def board_after(self, events: tuple[str, ...]) -> Board:
        """Every event is checked by the rules."""
        setup = self._start.setup
        return Board(setup, position_after(setup.start(), events), self._seat, self.presentation)
