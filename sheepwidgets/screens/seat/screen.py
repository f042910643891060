"""The table on one person's own device, or on a spectator's. It can be sent any message by anyone."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any

from sheepwidgets.core.apart import GameApart, is_sealing
from sheepwidgets.core.errors import IllegalMove
from sheepwidgets.core.game import HIDDEN
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import Change
from sheepwidgets.present.match import Match
from sheepwidgets.present.presenter import Hint
from sheepwidgets.present.sight import Sight, sight_of
from sheepwidgets.scene import Node
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, Reply, unknown, when_fresh
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.screens.seat.aside import Aside, Worked, at_once
from sheepwidgets.screens.seat.pacing import GIVING_WAY, seconds_on
from sheepwidgets.screens.seat.replay import SeatReplay
from sheepwidgets.screens.seat.scene import WORDS, seat_scene
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import PACES, Allowed
from sheepwidgets.screens.why import explain
from sheepwidgets.words import Refusal, Voice

_LOOKING = {"look", "advance", "leave", "skip", "dismiss", "choose", "why", "stepper", "save"}
_SETTINGS = {"lang", "notation", "pace", "odds", "rule", "whole_log", "menu"}
_PLAYING = {"move", "hint", "undo", "agree", "moment"}
_MOST_EVENTS_BEHIND = 30


class SeatScreen(TableScreen):
    """`seat` is None for a spectator. Hints and the charts behind the odds are worked out `aside`."""

    live: GameApart[Match]

    def __init__(
        self,
        live: GameApart[Match],
        preferences: Preferences,
        allowed: Allowed,
        seat: int | None,
        *,
        aside: Aside = at_once,
    ) -> None:
        super().__init__(live.match, preferences, allowed, seats=[] if seat is None else [seat])
        self._aside, self._is_thinking = aside, False
        self._meanwhile: set[str] | None = None
        """While the seat gives way, the moves that it had out of turn. It may still make those."""
        self._choosing_since = 0
        """A move sent for any revision from this one on still counts, whatever the others have done."""

    @property
    def seat(self) -> int | None:
        """None too while a bot has the seat."""
        return next(iter(self.sitting.seats), None)

    @property
    def gives_way(self) -> bool:
        """Whether the turn has only just come, and the others may still cut in."""
        return self._meanwhile is not None and not self.sitting.ahead

    # Following the game.

    def _follow(self, change: Change) -> None:
        with self.changing():
            if change is Change.HELD:
                self.notice = self.notice if self.notice and self.notice.kind == "hint" else None
                return
            if change is Change.RESEATED and self.seat is None:
                self.close_guest()
            before, was_choosing = self.shown, not self.sitting.ahead and self._is_in_play()
            super()._follow(change)
            now, seat = self.match.position, self.seat
            if now is not before and not is_sealing(now):
                self.notice = None
            if change not in (Change.DECIDED, Change.BOT_MOVED, Change.RESEATED):
                self._meanwhile, self._choosing_since = None, self.revision
                return
            is_anothers, may_be_cut = now.last_mover() != seat, now.game.has_moves_out_of_turn
            cannot_wait = ((was_choosing and is_anothers) or may_be_cut) and self._moves_now()
            if cannot_wait or len(self.sitting.ahead) > _MOST_EVENTS_BEHIND:
                self.sitting.jump()
            if seat is None or now.to_move != seat:
                self._meanwhile = None
            elif may_be_cut and is_anothers and before.to_move != seat and len(self.setup.people) > 1:
                self._meanwhile = set(before.moves(seat))

    def _is_in_play(self) -> bool:
        shown, seat = self.shown, self.seat
        return seat is not None and bool(shown.game.sealed_moves(shown.state, seat) or shown.moves(seat))

    def _moves_now(self) -> list[str]:
        return [] if self.seat is None else list(self.live.moves(self.seat))

    def close_guest(self) -> None:
        had_guest = self.guest is not None
        super().close_guest()
        if had_guest:
            self._choosing_since = self.revision

    # What to show.

    def sight(self) -> Sight[Any]:
        shown, seat, is_behind = self.shown, self.seat, bool(self.sitting.ahead)
        moves = [move for move in self._moves_now() if self._meanwhile is None or move in self._meanwhile]
        sight = sight_of(
            shown,
            seat,
            bots=self.setup.bots,
            moves=() if is_behind else moves,
            odds=self.allowed.odds and self.settings.odds,
            chosen=self.chosen,
        )
        if is_behind or not is_sealing(shown):
            return sight
        sealed = {each: move if each == seat else HIDDEN for each, move in self.live.sealed.items()}
        mover = seat if sight.moves else next(iter(self.live.awaited), sight.to_move)
        return replace(sight, view=shown.game.with_sealed(sight.view, sealed), to_move=mover)

    def voice(self) -> Voice:
        return replace(super().voice(), you=self.seat)

    def scene(self) -> Node:
        return seat_scene(self)

    def pacing(self) -> dict[str, Any]:
        self._is_skipping = self._is_skipping and bool(self.sitting.ahead)
        if self.sitting.ahead:
            seconds = 0 if self._is_skipping else self._pause() * PACES[self.settings.pace]
        elif self.gives_way:
            seconds = GIVING_WAY
        elif self.live.is_held:
            seconds = ceil(self.live.moment_left)
        else:
            return {"wait": None, "holds": False}
        return {"wait": round(1000 * seconds), "holds": False}

    def _pause(self) -> float:
        return seconds_on(self.shown, self.presenter)

    def notice_of(self, error: BaseException) -> Notice:
        """The words of a fault in a game's own code could hold a secret."""
        if isinstance(error, Refusal):
            return super().notice_of(error)
        logging.getLogger("sheepwidgets").warning("A table met a fault", exc_info=error)
        return Notice("error", WORDS("fault"))

    # Messages.

    def receive(self, sent: Mapping[str, object], data: bytes = b"") -> Reply:
        act, revision = str(sent.get("act")), sent.get("revision")
        if act.startswith("draft"):
            return {}
        is_recent = isinstance(revision, int) and self._choosing_since <= revision <= self.revision
        if act in ("move", "hint") and is_recent and not self.guest:
            sent = {**sent, "revision": self.revision}
        return super().receive(sent)

    def act(self, message: Message) -> Reply | None:
        if message.act.partition(" ")[0] not in _LOOKING | _SETTINGS | _PLAYING:
            raise unknown()
        return super().act(message)

    def do_look(self, message: Message) -> None:
        """A phone that wakes is shown the game as it stands."""
        if self.sitting.ahead:
            self.sitting.jump()
            self.revision += 1

    @when_fresh
    def do_advance(self, message: Message) -> None:
        if self._is_skipping:
            self.do_look(message)
        elif self.sitting.ahead:
            self._show_next()
        elif self.gives_way:
            self._meanwhile = None
            self.revision += 1
        elif self.live.is_held:
            self.revision += 1  # so that the page waits again, if it came early
            self.live.end_moments()

    def do_skip(self, message: Message) -> None:
        self._is_skipping = bool(self.sitting.ahead)

    @when_fresh
    def do_move(self, message: Message) -> None:
        is_too_soon = self._meanwhile is not None and message.value not in self._meanwhile
        if self.seat is None or self.sitting.ahead or is_too_soon:
            raise IllegalMove(WORDS("wait"))
        self.live.submit(self.seat, message.value)
        self.revision += 1
        self.notice, self._choosing_since = None, self.revision

    def do_moment(self, message: Message) -> None:
        if self.seat is not None:
            self.live.ask_for_a_moment(self.seat) if message.is_on else self.live.end_moments(self.seat)

    def do_agree(self, message: Message) -> None:
        """Its action names the plea, so that a late answer is not taken for one to the next."""
        if self.seat is not None and message.about.value == self.plea_name:
            self.live.answer(self.seat, agrees=message.is_on)

    @property
    def plea_name(self) -> str | None:
        return f"{self.live.decisions} {self.live.plea.seat}" if self.live.plea else None

    @when_fresh
    def do_hint(self, message: Message) -> None:
        sight = self.sight()
        if self.allowed.hints and sight.moves and not self.gives_way:
            self._work_out(partial(self.presenter.hint, sight.view, sight.moves), self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        self.notice = self.hint_notice(hint)

    def do_why(self, message: Message) -> None:
        if self.allowed.odds and self.settings.odds:
            work = partial(_drawn_chart, self.shown, self.seat, message.value, self.preferences)
            self._work_out(work, self.show_guest)

    def _work_out(self, work: Callable[[], Any], show: Callable[[Any], object]) -> None:
        """One piece of work at a time, so that a phone cannot keep the room's workers to itself."""
        if self._is_thinking:
            return
        thinking = self.notice = Notice("hint", WORDS("thinking"))

        def finish(worked: Worked) -> None:
            with self.changing():
                self._is_thinking = False
                if self.notice is thinking and not self.guest:  # or else the game, or the person, moved on
                    self.notice = None
                    try:
                        if found := worked.result():
                            show(found)
                    except Exception as error:
                        self.notice = self.notice_of(error)

        self._is_thinking = True
        self._aside(work, finish)

    def do_stepper(self, message: Message) -> None:
        opener, looking = None if self.match.is_over else self.seat, replace(self.allowed, undo=False)
        replay = SeatReplay(self.match, self.preferences, looking, opener, seats=self.sitting.seats)
        replay.go(self.shown.depth)
        self.show_guest(replay)


def _drawn_chart(position: Position, seat: int | None, why: str, preferences: Preferences) -> Screen | None:
    """Its first frame is the slow one."""
    if chart := explain(position, seat, why, preferences):
        chart.frame()
    return chart
