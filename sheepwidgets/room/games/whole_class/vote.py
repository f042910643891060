"""The whole class holds one seat against bots, and votes on each of its moves."""

from asyncio import Future
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from itertools import pairwise, starmap
from typing import Any

from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import Change
from sheepwidgets.core.runs import checked_events, in_a_row, one_by_one
from sheepwidgets.present.presentation import Presentation
from sheepwidgets.present.sight import seen_event
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.games.table import HOST
from sheepwidgets.room.games.wanted import GameWanted
from sheepwidgets.room.games.whole_class.common import WORDS, class_table
from sheepwidgets.room.games.whole_class.poll import Poll
from sheepwidgets.room.games.whole_class.vote_screens import Ballot, TeachersVote, VoteScreen
from sheepwidgets.room.games.whole_class.weighing import Weighed, choice_at, weigh
from sheepwidgets.scene.messages import unknown
from sheepwidgets.scene.screen import Screen
from sheepwidgets.screens.table.sitting import Sitting
from sheepwidgets.words import Text, Voice

_FORCED_SECONDS = 1.2


class Vote:
    """All its screens show one position, which trails the match so that each roll is seen."""

    seat = 0

    def __init__(
        self, classroom: Classroom, wanted: GameWanted, kept: Mapping[str, Any], keep: Callable[[], None]
    ) -> None:
        self.classroom, self._keep = classroom, keep
        self._name, self._seats = kept["name"], kept["seats"]
        self.table = class_table(classroom, wanted, self._name, self._seats)
        if not self.table.is_begun:
            name = Voice(classroom.lang).say(WORDS("vote.class"))
            self.table.begin(["class", *[None] * (self._seats - 1)], {"class": name})
        self.live = self.table.live
        self.sitting = Sitting(self.live, [self.seat])
        self.presentation = Presentation(self.live.match.rules)
        self.poll: Poll | None = None
        self.weighed: list[Weighed] | None = None
        """None until the vote is closed and the odds are worked out."""
        self.fault: str | None = None
        """Why the game could not give its odds."""
        self.frames: dict[Hashable, dict[str, Any]] = {}
        """Phones that would show the same thing share one drawing."""
        self._names: dict[str, Text] = {}
        self._screens: dict[str | None, VoteScreen] = {}
        self._is_stepping = self._is_closed = False
        if kept.get("poll") and kept["poll"]["depth"] == self.shown.depth:
            self.poll = Poll(**kept["poll"])
            if self.shown.to_move != self.seat:
                self.live.hold_for(self.seat)
            if self.poll.is_closed:
                self._weigh(self.poll)
        self.live.subscribe(self._follow)
        self._go_on()

    def snapshot(self) -> dict[str, Any]:
        return {"name": self._name, "seats": self._seats, "poll": self.poll and asdict(self.poll)}

    # What there is to know.

    @property
    def shown(self) -> Position:
        return self.sitting.shown

    @property
    def is_forced(self) -> bool:
        return (
            self._is_to_choose and self.shown.to_move == self.seat and len(self.shown.moves(self.seat)) == 1
        )

    @property
    def may_cut_in(self) -> bool:
        now = self.live.match.position
        return isinstance(now.to_move, int) and now.to_move != self.seat and bool(now.moves(self.seat))

    @property
    def _is_to_choose(self) -> bool:
        is_ours = self.seat in (self.shown.to_move, self.live.asking)
        return is_ours and not self.sitting.ahead and not self.live.bots_may_act

    def is_awaited(self, pupil: str) -> bool:
        return bool(self.poll and not self.poll.is_closed and pupil not in self.poll.votes)

    def name_of(self, move: str) -> Text:
        if move not in self._names:
            self._names[move] = move
            with suppress(Exception):  # the count says what is wrong with the game's odds
                self._names[move] = choice_at(self.shown, self.seat, move).name
        return self._names[move]

    def blocks_for(self, viewer: str | None) -> Mapping[str, Screen]:
        if viewer not in self._screens:
            kind = TeachersVote if viewer == HOST else Ballot if viewer else VoteScreen
            self._screens[viewer] = kind(self, viewer)
        return {"vote": self._screens[viewer]}

    # What people do.

    def cast(self, pupil: str, move: str) -> None:
        if self.poll and not self.poll.is_closed:
            paces = [GameEvent(self.seat, what) for what in one_by_one(self.shown, self.seat, move)]
            if not all(starmap(self.presentation.presenter.told_as_one, pairwise(paces))):
                raise unknown()  # the odds of a later move could tell what an earlier one finds
            events = checked_events(self.shown, self.seat, move)
            before = dict(self.poll.votes)
            self.poll.votes[pupil] = in_a_row([event.what for event in events])
            try:
                self._keep()
            except Exception:
                self.poll.votes = before
                raise
            self.classroom.soon(self.follow_class)

    def close_poll(self) -> None:
        if self.poll and self.poll.votes and not self.poll.is_closed:
            self.poll.is_closed = True
            self._weigh(self.poll)
            self._redraw()
            self._keep()

    def reopen(self) -> None:
        if self.poll and self.poll.is_closed:
            self._set_poll(Poll(self.poll.depth, self.poll.votes))
            self._redraw()
            self._keep()

    def play(self, move: str) -> None:
        if self.poll and self.poll.is_closed and move in self.poll.leaders:
            self.live.submit(self.seat, move)

    def cut_in(self, *, is_on: bool) -> None:
        """Have the bots wait while the class votes on a move out of turn, or let them go on."""
        if self.may_cut_in:
            self.live.hold_for(self.seat if is_on else None)

    def remove(self, pupil: str) -> None:
        self._screens.pop(pupil, None)
        if self.poll and not self.poll.is_closed and self.poll.votes.pop(pupil, None):
            self._keep()

    def follow_class(self) -> None:
        for viewer in HOST, None:
            if viewer in self._screens:
                self._screens[viewer].changed()

    def close(self) -> None:
        self._is_closed = True
        self.live.unsubscribe(self._follow)
        self.table.close()

    def discard(self) -> None:
        self.close()
        self.table.discard()

    # Inside.

    def _follow(self, change: Change) -> None:
        was_up_to_date = not self.sitting.ahead
        self.sitting.follow()
        if was_up_to_date and self.sitting.ahead:
            self.sitting.step()
        self._go_on()

    def _step(self) -> None:
        self._is_stepping = False
        if not self._is_closed:
            if self.sitting.ahead:
                self.sitting.step()
            self._go_on()

    def _look_again(self) -> None:
        """Nobody is told when the bots decline to act out of turn."""
        if self._is_closed or self.shown.to_move != self.seat:
            return
        if self.live.bots_may_act:
            self.classroom.soon(self._look_again)
        else:
            self._go_on()

    def _go_on(self) -> None:
        """Show the next event in its time; once all are shown, open a vote if the class has a choice."""
        while self.sitting.ahead and not self._pause():
            self.sitting.step()
        if self.sitting.ahead and not self._is_stepping:
            self._is_stepping = True
            self.classroom.soon(self._step, self._pause())
        if self.live.bots_may_act:
            self.classroom.soon(self._look_again)
        is_voting = self._is_to_choose and not self.is_forced
        if self.poll and self.poll.depth != self.shown.depth:
            self._set_poll(None)
        if self.poll and self.shown.to_move != self.seat and not is_voting:  # it no longer cuts in
            self._set_poll(None)
            self._keep()
        if is_voting and self.poll is None:
            self._set_poll(Poll(self.shown.depth))
        self.classroom.changed()
        if self.is_forced:
            self.classroom.soon(partial(self._play_forced, self.shown), _FORCED_SECONDS)
        self._redraw()

    def _pause(self) -> float:
        event = seen_event(self.shown, None)
        return self.presentation.presenter.pause(event) if event else 0

    def _play_forced(self, position: Position) -> None:
        if not self._is_closed and self.shown is position and self.is_forced:
            self.live.submit(self.seat, position.moves(self.seat)[0])

    def _set_poll(self, poll: Poll | None) -> None:
        self.poll, self.weighed, self.fault, self._names = poll, None, None, {}

    def _weigh(self, poll: Poll) -> None:
        def show(done: "Future[list[Weighed]]") -> None:
            if self.poll is poll and not self._is_closed and not done.cancelled():
                error = done.exception()  # a game's own code may raise, and the class must still go on
                self.weighed = [] if error else done.result()
                self.fault = f"{type(error).__name__}: {error}"[:300] if error else None
                self._redraw()

        winner = poll.winner(self.live.match.seed)
        voted = [winner, *(move for move, _ in poll.tally.most_common() if move != winner)]
        self.classroom.aside(partial(weigh, self.shown, self.seat, voted), show)

    def _redraw(self) -> None:
        self.frames = {}
        for screen in list(self._screens.values()):
            screen.follow()
