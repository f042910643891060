"""The table: a live game, as the people at one screen play it."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from threading import RLock
from typing import Any

from sheepwidgets.core.events import CHANCE
from sheepwidgets.core.history import Position
from sheepwidgets.core.live import Change, LiveGame
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.turns import BotError
from sheepwidgets.present.eyes import shows_nothing_new
from sheepwidgets.present.match import Match
from sheepwidgets.present.presenter import Hint
from sheepwidgets.present.sight import Sight, seen_event, sight_of
from sheepwidgets.scene import Node, act_button, move_button
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, Reply, when_fresh
from sheepwidgets.scene.screen import Host, Preferences, Screen
from sheepwidgets.scene.still import Drawn
from sheepwidgets.screens.game import GameScreen
from sheepwidgets.screens.table.files import opened_game, saved_game
from sheepwidgets.screens.table.kept import Keeping, KeptGame
from sheepwidgets.screens.table.scene import table_scene
from sheepwidgets.screens.table.settings import PACES, Allowed, Settings
from sheepwidgets.screens.table.sitting import WORDS, Sitting
from sheepwidgets.screens.table.snapshot import FirstGame, KeptMoves
from sheepwidgets.screens.table.still import table_still
from sheepwidgets.words import Joined, Who

_STEPS_WHEN_SKIPPING = 12
_TIME_TO_CUT_IN = 2.0


class TableScreen(GameScreen):
    """`seats` are the people who play here, by default all. `guests` makes the "stepper" and the "review"."""

    def __init__(
        self,
        match: Match,
        preferences: Preferences,
        allowed: Allowed,
        *,
        seats: Sequence[int] | None = None,
        keeping: Keeping | None = None,
        guests: "Mapping[str, Callable[[TableScreen], Screen]] | None" = None,
    ) -> None:
        super().__init__(preferences)
        self.live = LiveGame.of(match)
        self.sitting = Sitting(self.live, seats)
        self.settings, self.allowed, self.keeping = Settings(), allowed, keeping or Keeping()
        self.first_game: FirstGame | None = None
        self._guests = guests or {}
        self._sit_down()
        self.live.subscribe(self._follow)
        self.subscribe(partial(self.after_the_answer, self._keep))

    def _sit_down(self) -> None:
        self.present(self.match.position)
        self.settings.menu = self.settings.whole_log = False
        self._forget()
        if absent := [number for number, seat in enumerate(self.setup.seats) if seat.awaits_bot]:
            self.notice = Notice("error", WORDS("notice.missing_bot", who=Who(absent[0])))

    def _forget(self) -> None:
        """Whatever was asked or offered is out of date."""
        self.notice, self._is_skipping = None, False
        self._broken_bot: int | None = None
        self._leaving: Callable[[], None] | None = None

    def close(self) -> None:
        super().close()
        self.live.unsubscribe(self._follow)

    def join(self, host: Host) -> None:
        """A workbook keeps its tables' games itself. They are the teacher's, so no set-up stays open."""
        super().join(host)
        self.close_guest()
        self.match.lock, self.keeping = host.lock, Keeping()

    def kept_game(self) -> FirstGame:
        """The first call fixes its start."""
        self.first_game = self.first_game or FirstGame(self.match)
        return self.first_game

    def snapshot(self) -> KeptMoves | None:
        return self.kept_game().snapshot()

    def restore(self, kept: object) -> None:
        self.kept_game().restore(kept, self.live)
        self.wipe()

    @property
    def match(self) -> Match:
        return self.live.match

    @property
    def lock(self) -> RLock:
        return self.match.lock

    @property
    def setup(self) -> Setup:
        return self.match.setup

    @property
    def shown(self) -> Position:
        return self.sitting.shown

    # Following the game.

    def _follow(self, change: Change) -> None:
        with self.changing():
            self.revision += 1
            if change is Change.HELD:
                self.sitting.alone, self.notice = None, self.notice if self.is_halted else None
                return
            if change is not Change.BOT_MOVED:
                self._forget()
            if change in (Change.DECIDED, Change.BOT_MOVED, Change.RESEATED):
                was_up_to_date = not self.sitting.ahead
                self.sitting.follow()
                if was_up_to_date and self.sitting.ahead:
                    self._show_next()
                return
            self.close_guest()
            self.sitting.jump()
            if change is Change.REPLACED:
                self._sit_down()

    def _show_next(self) -> None:
        self.sitting.step()
        while self.sitting.ahead and self._pause() == 0:
            self.sitting.step()
        self.revision += 1
        self.notice = None if self.notice and self.notice.kind == "hint" else self.notice

    def catch_up(self) -> None:
        super().catch_up()
        if self.sitting.is_lost:
            self._follow(Change.JUMPED)

    def _keep(self) -> None:
        if trouble := self.keeping.keep(self.live):
            self.notice = Notice("error", trouble)
            self.changed()

    # What to show.

    def sight(self) -> Sight[Any]:
        shown, eyes, mover = self.shown, self.sitting.eyes, self.sitting.mover
        sight = sight_of(
            shown,
            eyes.seat,
            bots=self.setup.bots,
            moves=shown.moves(mover) if isinstance(mover, int) else (),
            outcomes=shown.outcomes() if mover == CHANCE else {},
            odds=self.allowed.odds and self.settings.odds,
            chosen=self.chosen,
        )
        return sight if eyes.seat == eyes.confidant else replace(sight, last=seen_event(shown, None))

    def scene(self) -> Node:
        return table_scene(self)

    def picture(self) -> str:
        return self.spectators_picture()

    def stored_picture(self) -> str:
        """In a workbook, the moves are a pupil's work."""
        if self.first_game is None:
            return self.picture()
        start = self.first_game.start
        return self.presentation.picture_at(start.setup, start.position, self.voice(), odds=self.allowed.odds)

    def still(self, name: str) -> Drawn:
        return table_still(self, name)

    def guests_on_offer(self) -> list[str]:
        reviewable = self.shown.to_move is None and self.allowed.hints and self.allowed.odds
        is_offered = {"review": reviewable, "set_up": self.host is None}  # a workbook's game is the teacher's
        return [guest for guest in self._guests if is_offered.get(guest, True)]

    def pacing(self) -> dict[str, Any]:
        wait = None
        self._is_skipping = self._is_skipping and self.sitting.can_advance
        if self.sitting.can_advance and (self._is_skipping or not self.settings.paused):
            wait = 0 if self._is_skipping else round(1000 * self._pause() * PACES[self.settings.pace])
        return {"wait": wait, "holds": not self.sitting.ahead}

    def rehearsable(self) -> Sequence[str]:
        return ("move",)

    def play_apart(self, message: Message) -> bool:
        """A move that is not yet made must show no luck, and uncover no secret."""
        before, seat = self.shown, self.sitting.mover
        if not isinstance(seat, int):
            return False
        self.live, self.keeping = self.live.double(), copy(self.keeping)
        self.sitting = self.sitting.beside(self.live)
        self.live.subscribe(self._follow)
        return super().play_apart(message) and shows_nothing_new(before, self.shown, seat)

    def _pause(self) -> float:
        """How many seconds the event on the screen deserves."""
        shown, people = self.shown, self.setup.people
        event = seen_event(shown, None)
        pause = self.presenter.pause(event) if event else 0.5
        if self.sitting.ahead or shown.to_move in people or not shown.game.has_moves_out_of_turn:
            return pause
        # With others watching, the wait must not depend on anyone's hand.
        return max(pause, _TIME_TO_CUT_IN if len(people) > 1 else self.presenter.grace(self.sight()))

    def notice_of(self, error: BaseException) -> Notice:
        if not isinstance(error, BotError):
            return super().notice_of(error)
        self._broken_bot = error.seat
        buttons = [
            act_button("dismiss", "", WORDS("notice.retry")),
            act_button("stand_in", "", WORDS("notice.stand_in")),
        ]
        return Notice("bot", error.reason, buttons=buttons)

    # Playing.

    @when_fresh
    def do_move(self, message: Message) -> None:
        self.keeping.is_wanted = True
        self.sitting.play(message.value)

    @when_fresh
    def do_advance(self, message: Message) -> None:
        for _ in range(_STEPS_WHEN_SKIPPING if self._is_skipping else 1):
            if not self.is_halted:
                self._show_next() if self.sitting.ahead else self.live.let_a_bot_act()

    def do_skip(self, message: Message) -> None:
        self._is_skipping = self.sitting.can_advance

    @when_fresh
    def do_lift(self, message: Message) -> None:
        if (seat := self.sitting.eyes.curtain) is not None:
            self.sitting.alone = seat
            self.revision += 1

    def do_cut_in(self, message: Message) -> None:
        seat = message.one_of(["", *map(str, self.sitting.seats)])
        if self.sitting.may_cut_in:
            self.live.hold_for(int(seat) if seat else None)

    @when_fresh
    def do_hint(self, message: Message) -> None:
        sight = self.sight()
        if self.allowed.hints and sight.moves and (hint := self.presenter.hint(sight.view, sight.moves)):
            self.notice = self.hint_notice(hint)

    def hint_notice(self, hint: Hint) -> Notice:
        buttons = [move_button(hint.move, WORDS("notice.play_it"), look="tool")] if hint.move else []
        return Notice("hint", hint.reason, hint.move, buttons)

    @when_fresh
    def do_stand_in(self, message: Message) -> None:
        if self._broken_bot is not None and self.is_halted:
            self.live.stand_in_for(self._broken_bot)

    def do_undo(self, message: Message) -> None:
        if self.allowed.undo and message.value == str(self.live.decisions):
            self.live.undo(self.sitting.seats)

    # The tools.

    def do_stepper(self, message: Message) -> None:
        if message.act in self.guests_on_offer():
            self.show_guest(self._guests[message.act](self))

    do_review = do_set_up = do_stepper

    def do_pace(self, message: Message) -> None:
        self.settings.pace = message.one_of(PACES)

    def do_paused(self, message: Message) -> None:
        self.settings.paused = message.is_on

    def do_odds(self, message: Message) -> None:
        self.settings.odds = message.is_on

    def do_rule(self, message: Message) -> None:
        self.settings.rule = message.is_on

    def do_whole_log(self, message: Message) -> None:
        self.settings.whole_log = message.is_on

    def do_menu(self, message: Message) -> None:
        self.settings.menu = message.is_on
        if message.is_on:
            self.keeping.list_others()

    def do_save(self, message: Message) -> Reply | None:
        return saved_game(self.match) if self.live.may_save(self.sitting.seats) else None

    def do_new(self, message: Message) -> None:
        if message.value == str(self.live.decisions):
            self._ask("new", None)

    def do_open(self, message: Message) -> None:
        self._ask("open", opened_game(message.value, message.data, self.setup))

    def do_go_on(self, message: Message) -> None:
        if kept := self.keeping.find(message.value):
            self._ask("open", kept.match, kept)

    def do_decline(self, message: Message) -> None:
        self.keeping.last = None

    def do_leave_game(self, message: Message) -> None:
        if self._leaving:
            self._leaving()

    def begin(self, match: Match) -> None:
        """Start a game that was set up."""
        self.close_guest()
        self._ask("new", match)

    def go_on(self) -> bool:
        """Take up the last game of a table like this one, if it is unfinished. Says whether there was one."""
        if last := self.keeping.unfinished:
            self._leave(last.match, last)
        return last is not None

    def _ask(self, tool: str, match: Match | None, kept: KeptGame | None = None) -> None:
        """A game under way is left only once the person confirms it."""
        if not self.live.is_under_way:
            return self._leave(match, kept)
        self._leaving = partial(self._leave, match, kept)
        question = Joined([WORDS(f"leave.{tool}"), WORDS(f"leave.{self.keeping.fate}")])
        self.notice = Notice(
            "new", question, buttons=[act_button("leave_game", "", WORDS(f"leave.{tool}_button"))]
        )
        return None

    def _leave(self, match: Match | None, kept: KeptGame | None) -> None:
        """With no match to go to, the game starts afresh."""
        with self.changing():
            said = self.keeping.leave(self.live, kept)
            self.live.restart() if match is None else self.live.open(match)
            self.notice = self.notice or (Notice("file", said) if said else None)
