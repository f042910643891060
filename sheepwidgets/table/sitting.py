"""One match being played at one screen."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from typing import Any

from sheepwidgets.core.errors import IllegalMove
from sheepwidgets.core.events import CHANCE, Event, Mover
from sheepwidgets.core.history import Position
from sheepwidgets.core.log import Log
from sheepwidgets.core.match import Match
from sheepwidgets.core.presenter import art_of
from sheepwidgets.core.runs import checked_events
from sheepwidgets.core.sight import Sight, sight_of, step_to
from sheepwidgets.core.turns import bots_with_moves, next_bot_move
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.table.follower import Follower
from sheepwidgets.table.playback import Playback
from sheepwidgets.words import Catalogue, Who

WORDS = Catalogue("sheepwidgets.table")
MOST_BOT_MOVES = 10_000
_TIME_TO_CUT_IN = 2.0


class Sitting:
    """Knows whose eyes the screen shows, lets people and bots move, and keeps the screen in step."""

    def __init__(self, match: Match, changed: Callable[[], None]) -> None:
        self.match = match
        self.presenter = match._game.presenter()
        self.art = cache(partial(art_of, self.presenter))
        self.log = Log(self.presenter)
        self.playback = Playback(match._position)
        self.alone: int | None = None
        """The person who has lifted the curtain."""
        self.asking: int | None = None
        """The person who has asked to act out of turn. The game waits for them."""
        self.chosen: dict[str, str] = {}
        self._declined: Position | None = None
        self._midway: set[Position] = set()
        self._paced = False
        self._changed = changed
        match.on_change(Follower(self._follow))

    def leave(self) -> None:
        self.match.on_change(Follower(self._follow), remove=True)

    @property
    def shown(self) -> Position:
        return self.playback.shown

    @property
    def people(self) -> list[int]:
        return self.match._setup.people

    # Who is looking.

    @property
    def curtain(self) -> int | None:
        """The person to whom the computer must be passed before the game goes on."""
        if len(self.people) < 2 or self.playback.ahead:
            return None
        seat = self.match._game.private_to(self.shown.state) if self.asking is None else self.asking
        return seat if seat in self.people and seat != self.alone else None

    @property
    def viewer(self) -> int | None:
        if self.confidant is not None:
            return self.confidant
        if self.asking is not None:
            return None
        mover = self.shown.to_move
        in_the_open = self.match._game.private_to(self.shown.state) is None
        return mover if isinstance(mover, int) and mover in self.people and in_the_open else None

    @property
    def confidant(self) -> int | None:
        """The person who is alone at the screen. Only they may be told of the past as they saw it."""
        return self.people[0] if len(self.people) == 1 else self.alone

    def sight(self, *, odds: bool) -> Sight[Any]:
        viewer, waiting = self.viewer, not self.playback.ahead and self.curtain is None
        sight = sight_of(
            self.shown,
            viewer,
            bots=self.match._setup.bots,
            moves=self.shown.moves(viewer) if waiting and viewer is not None else (),
            outcomes=self.shown.outcomes() if waiting else {},
            odds=odds,
            chosen=self.chosen,
        )
        return sight if viewer == self.confidant else replace(sight, last=step_to(self.shown, None))

    @property
    def may_cut_in(self) -> bool:
        """Whether several people share the screen at a game with moves out of turn."""
        return len(self.people) > 1 and self.match._game.has_moves_out_of_turn

    def cut_in(self, seat: int | None) -> None:
        """Hold the game for a person who wants to act, or with None let it go on."""
        if seat is None or (self.may_cut_in and seat in self.people and self.shown.to_move is not None):
            self.asking, self.alone = seat, None

    # People's moves.

    def play(self, move: str) -> None:
        """A move by the person at the screen, or an outcome that they enter."""
        if self.playback.ahead or self.curtain is not None:
            raise IllegalMove(WORDS("notice.wait"))
        mover: Mover | None = CHANCE if self.shown.to_move == CHANCE else self.viewer
        if mover is None:
            raise IllegalMove(WORDS("notice.wait"))
        self.happen(*checked_events(self.shown, mover, move))

    def play_with_bots(self, move: str | None, seat: int | None) -> None:
        """From Python: a move or an outcome, if there is one, and the bots' replies at once."""
        match = self.match
        if move is None or (seat is None and match.to_move in match._setup.bots):
            self.let_bots_play()
        if move is not None:
            if match.to_move == CHANCE and isinstance(move, str):
                match.apply(f"chance: {move.removeprefix('chance:')}")
            else:
                match.play(move, seat)
            self.let_bots_play()

    def happen(self, *events: Event) -> None:
        """Play checked events as one decision."""
        with self._one_event_at_a_time():
            for number, event in enumerate(events):
                mark = self._midway.add if number else self._midway.discard
                mark(self.match._position)
                self.match.apply(event)

    def last_decision(self) -> Position | None:
        return last_decision(self.match, self._midway)

    def undo(self) -> None:
        if position := self.last_decision():
            self._declined = position
            self.match._go_to(position)

    # The steps that the page asks for.

    @property
    def can_advance(self) -> bool:
        if self.playback.ahead:
            return True
        if self.asking is not None:
            return False
        setup = self.match._setup
        asked = self._declined is self.shown and self.shown.to_move not in setup.bots
        return not asked and bool(bots_with_moves(setup, self.shown))

    def pause(self) -> float:
        """How many seconds the event on the screen deserves."""
        step = step_to(self.shown, None)
        pause = self.presenter.pause(step) if step else 0.5
        if (
            self.playback.ahead
            or self.shown.to_move in self.people
            or not self.match._game.has_moves_out_of_turn
        ):
            return pause
        # With others watching, the wait must not depend on anyone's hand.
        return max(
            pause, _TIME_TO_CUT_IN if self.may_cut_in else self.presenter.grace(self.sight(odds=False))
        )

    def advance(self) -> None:
        """Show the next event, which a bot may have to make first."""
        if self.playback.ahead:
            self._show_next()
        elif event := next_bot_move(self.match._setup, self.shown):
            self.happen(event)
        else:
            self._declined = self.shown

    def let_bots_play(self) -> None:
        """Go on, with no pause, until a person or manual chance is to move."""
        self._jump()
        for _ in range(MOST_BOT_MOVES):
            event = next_bot_move(self.match._setup, self.match._position) if self.can_advance else None
            if event is None:
                self._declined = self.shown
                return
            self.match.apply(event)
        raise ValueError(
            f"The bots made {MOST_BOT_MOVES:,} moves and the game has not ended. Limit its rounds."
        )

    def missing_bot(self) -> Notice | None:
        for number, seat in enumerate(self.match._setup.seats):
            if seat.awaits_bot:
                return Notice("error", WORDS("notice.missing_bot", who=Who(number)))
        return None

    # Keeping the screen in step with the match.

    def find_match(self) -> bool:
        """Jump to the match if an interrupt left the screen behind it, and say whether it did."""
        heading = self.playback.ahead[-1] if self.playback.ahead else self.shown
        if is_lost := not self._paced and heading is not self.match._position:
            self._jump()
        return is_lost

    @contextmanager
    def _one_event_at_a_time(self) -> Iterator[None]:
        self._paced = True
        try:
            yield
        finally:
            self._paced = False
            if self.match._position is not self.shown:
                self.asking = None
                self.playback.follow(self.match._position)
                self._show_next()

    def _show_next(self) -> None:
        self.playback.step()
        while self.playback.ahead and self.pause() == 0:
            self.playback.step()
        if self.alone not in (self.asking, self.match._game.private_to(self.match._position.state)):
            self.alone = None

    def _follow(self) -> None:
        if not self._paced:
            self._jump()
            self._changed()

    def _jump(self) -> None:
        self.playback.jump(self.match._position)
        self.alone = self.asking = None


def last_decision(match: Match, midway: Container[Position] = ()) -> Position | None:
    """Where a person last moved, or entered an outcome. No decision begins `midway` through a walk."""
    position, setup = match._position, match._setup
    deciders = {*setup.people, *([CHANCE] if setup.manual else [])}
    while position.parent and position.event:
        if position.event.who in deciders and position.parent not in midway:
            return position.parent
        position = position.parent
    return None
