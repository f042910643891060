"""The table behind the widget."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from threading import RLock
from typing import Any

from sheepwidgets.core.bots import at_random
from sheepwidgets.core.events import Event
from sheepwidgets.core.history import Position
from sheepwidgets.core.luck import Luck, fresh_seed
from sheepwidgets.core.match import Match
from sheepwidgets.core.picture import picture
from sheepwidgets.core.turns import BotError
from sheepwidgets.scene import Art, Node, act_button, move_button
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.screen import Message, Reading, Reply, Screen
from sheepwidgets.table.autosave import Autosave
from sheepwidgets.table.files import opened_game, saved_game
from sheepwidgets.table.follower import Follower
from sheepwidgets.table.kept import KeptGame, KeptGames
from sheepwidgets.table.scene import table_scene
from sheepwidgets.table.settings import PACES, Allowed, Settings, choose
from sheepwidgets.table.sitting import WORDS, Sitting, last_decision
from sheepwidgets.table.why import explain
from sheepwidgets.words import Joined, Text, Voice

_SWITCHES = ("paused", "odds", "rule", "menu", "whole_log")
_STEPS_WHEN_SKIPPING = 12
_MOST_LISTED = 5


@dataclass
class FirstGame:
    """The game that a workbook keeps, whatever is played at the table after it."""

    match: Match
    start: Match
    """A copy of it as it was when the workbook took it."""
    began: Position
    """Where this pupil's moves begin. With no fixed seed, its deal may differ from that of `start`."""


class TableModel(Screen):
    def __init__(
        self,
        match: Match,
        reading: Reading,
        allowed: Allowed,
        autosave: Autosave | None = None,
        kept: KeptGames | None = None,
    ) -> None:
        super().__init__(reading)
        self.settings = Settings()
        self.allowed = allowed
        self.autosave = autosave
        self.listed: list[KeptGame] = []
        """The kept games in the menu."""
        self.is_used = False
        """Whether a person has decided anything here. Until then there is no game to keep."""
        self._kept = kept
        self._last = kept.last() if kept else None
        self._next: tuple[Match, KeptGame | None] | None = None
        """The game that is to replace this one, once the person confirms it."""
        self._trouble: Text | None = None
        self._is_playing = False
        self.doors: Mapping[str, Callable[[TableModel], Screen]] = {}
        """The guests that the table can open: "stepper", and once the game is over "review"."""
        self.decisions = 0
        """Counts people's decisions, so that undo and new game happen once however the bots move on."""
        self.first_game: FirstGame | None = None
        self._sit_down(match)

    def _sit_down(self, match: Match) -> None:
        self.sitting = Sitting(match, self._moved_from_python)
        self.notice = self.sitting.missing_bot()
        self._skipping = False
        self._broken_bot: int | None = None

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def lock(self) -> RLock:
        return self.match._lock

    @property
    def kept(self) -> KeptGames | None:
        """A workbook keeps its tables' games itself."""
        return None if self.first_game else self._kept

    @property
    def offer(self) -> KeptGame | None:
        """The unfinished game that was last played at a table like this one."""
        last = self._last if self.kept and not self.is_used else None
        return last if last and not last.match.is_over and last_decision(last.match) else None

    def go_on(self) -> bool:
        """Take up the last game, if it is unfinished. Says whether there was one."""
        last = self._last if self.kept and not self.is_used else None
        if last is None or last.match.is_over:
            return False
        self._change_match(last.match, last)
        return True

    def again(self) -> "TableModel":
        """A closed table's game at a new one."""
        table = TableModel(self.match, self.reading, self.allowed)
        table._kept, table.is_used = self._kept, self.is_used
        return table

    def close(self) -> None:
        super().close()
        self.sitting.leave()

    # What to show.

    def title(self) -> Text:
        return self.sitting.presenter.title()

    def voice(self) -> Voice:
        return self.match._setup.voice(self.reading.lang, self.reading.notation)

    def own_art(self) -> Art:
        return self.sitting.art(self.reading.lang)

    def scene(self) -> Node:
        return table_scene(self)

    def picture(self) -> str:
        with self.lock:
            odds = self.allowed.odds and self.settings.odds
            return picture(self.match._setup, self.sitting.shown, self.voice(), odds=odds)

    def stored_picture(self) -> str:
        """In a workbook, the moves are a pupil's work."""
        if self.first_game is None:
            return self.picture()
        start = self.first_game.start
        return picture(start._setup, start._position, self.voice(), odds=self.allowed.odds)

    def frame(self) -> dict[str, Any]:
        with self.lock:
            self._find_match()
            return super().frame()

    def _find_match(self) -> None:
        if self.sitting.find_match():
            self.revision += 1

    def pacing(self) -> dict[str, Any]:
        wait = None
        if self.sitting.can_advance and (self._skipping or not self.settings.paused):
            wait = 0 if self._skipping else round(1000 * self.sitting.pause() * PACES[self.settings.pace])
        return {"wait": wait, "holds": not self.sitting.playback.ahead}

    def notice_of(self, error: BaseException) -> Notice:
        if not isinstance(error, BotError):
            return super().notice_of(error)
        self._broken_bot = error.seat
        buttons = [
            act_button("dismiss", "", WORDS("notice.retry")),
            act_button("stand_in", "", WORDS("notice.stand_in")),
        ]
        return Notice("bot", error.reason, buttons=buttons)

    # From Python.

    def play(self, move: str | None, seat: int | None) -> None:
        with self.lock:
            changed, self.changed = self.changed, lambda: None
            worked, self.worked = self.worked, lambda: None
            self._is_playing = True
            try:
                self.sitting.play_with_bots(move, seat)
            finally:
                self.changed, self.worked, self._is_playing = changed, worked, False
                self._moved_from_python()

    def _moved_from_python(self) -> None:
        self.send_guest_away()
        self._decided()
        self._keep()
        self.worked()
        self.changed()

    def sit_at(self, match: Match) -> None:
        """Sit down afresh, with nothing left of what was looked at or asked for."""
        self.sitting.leave()
        self._decided()
        self._sit_down(match)
        self.settings.menu = self.settings.whole_log = False

    def _keep(self) -> None:
        """A trouble is told once, so that a folder that cannot be written does not spoil the game."""
        store = self.autosave or (self.kept if self.is_used else None)
        if store and not self._is_playing:
            trouble = store.write(self.match)
            if trouble and trouble != self._trouble:
                self.notice = Notice("error", trouble)
            self._trouble = trouble

    # From the page.

    def receive(self, message: object, data: bytes = b"") -> Reply:
        with self.lock:
            self._find_match()
            reply = super().receive(message, data)
            self._skipping = self._skipping and self.sitting.can_advance
            # Bots would make the same moves again, and on the site each write takes a tenth of a second.
            is_bots_step = isinstance(message, Mapping) and message.get("act") == "advance"
            if self.autosave or not (is_bots_step and self.sitting.can_advance):
                self._keep()
            return reply

    def act(self, message: Message) -> Reply | None:
        act, value = message.act, message.value
        in_position = {
            "move": self._move,
            "advance": self._advance,
            "hint": self._hint,
            "lift": self._lift,
            "stand_in": self._stand_in,
        }
        after_decision = {"undo": self._undo, "new": self._new, "leave_game": self._leave_game}
        if act in in_position:
            if message.is_fresh:
                in_position[act](value)
        elif act in after_decision:
            if value == str(self.decisions):
                after_decision[act]()
        elif act == "save":
            return saved_game(self.match)
        elif act == "open":
            self._ask(opened_game(value, message.data, self.match._setup), None, "open")
        elif act == "go_on":
            if kept := next(
                (each for each in [self.offer, *self.listed] if each and each.name == value), None
            ):
                self._ask(kept.match, kept, "open")
        elif act == "decline":
            self._last = None
        elif act == "why":
            sitting = self.sitting
            if self.allowed.odds and (chart := explain(sitting.shown, sitting.viewer, value, self.reading)):
                self.welcome(chart)
        elif act in self.open_doors():
            self.welcome(self.doors[act](self))
        elif not self._set(act, value):
            return super().act(message)
        return None

    def open_doors(self) -> list[str]:
        reviewable = self.sitting.shown.to_move is None and self.allowed.hints and self.allowed.odds
        return [door for door in self.doors if door != "review" or reviewable]

    def _set(self, name: str, value: str) -> bool:
        if name == "pace" and value in PACES:
            self.settings.pace = value
        elif name in _SWITCHES and value in ("on", "off"):
            setattr(self.settings, name, value == "on")
            if name == "menu" and value == "on" and self.kept:
                self.listed = list(islice(self.kept.others(), _MOST_LISTED))
        elif name == "cut_in" and value in ("", *map(str, self.sitting.people)):
            self.sitting.cut_in(int(value) if value else None)
            self.revision += 1
            self.notice = self.notice if self.is_halted else None
        elif name == "skip":
            self._skipping = True
        else:
            return choose(self.sitting.chosen, name, value)
        return True

    def _decided(self) -> None:
        self.revision += 1
        self.decisions += 1
        self._skipping = False
        self.notice = self._broken_bot = self._next = None

    def _move(self, move: str) -> None:
        self._decided()
        self.sitting.play(move)
        self.is_used = True

    def _advance(self, _: str) -> None:
        shown = self.sitting.shown
        try:
            for _step in range(_STEPS_WHEN_SKIPPING if self._skipping else 1):
                if self.sitting.can_advance and not self.is_halted:
                    self.sitting.advance()
        finally:
            # Bots that only decline to cut in must not make a person's move stale.
            if self.sitting.shown is not shown:
                self.revision += 1
                self.notice = None if self.notice and self.notice.kind == "hint" else self.notice

    def _lift(self, _: str) -> None:
        if self.sitting.curtain is not None:
            self.sitting.alone = self.sitting.curtain
            self.revision += 1

    def _hint(self, _: str) -> None:
        sight = self.sitting.sight(odds=False)
        if (
            self.allowed.hints
            and sight.moves
            and (hint := self.sitting.presenter.hint(sight.view, sight.moves))
        ):
            buttons = [move_button(hint.move, WORDS("notice.play_it"), look="tool")] if hint.move else []
            self.notice = Notice("hint", hint.reason, hint.move, buttons)

    def _stand_in(self, _: str) -> None:
        """Go on past a broken bot, with a random move in its place."""
        seat, position = self._broken_bot, self.match._position
        if seat is not None and self.is_halted:
            self._decided()
            move = at_random(None, position.moves(seat), Luck(self.match.seed, position.depth))
            self.sitting.happen(Event(seat, move))

    def _undo(self) -> None:
        if self.allowed.undo:
            self.sitting.undo()

    def _new(self) -> None:
        setup = replace(self.match._setup, seed=fresh_seed(), is_seed_given=False)
        self._ask(Match._at(setup), None, "new")

    def _ask(self, match: Match, kept: KeptGame | None, tool: str) -> None:
        """A game under way is left only once the person confirms it."""
        if self.match.is_over or self.sitting.last_decision() is None:
            return self._change_match(match, kept)
        self._next = match, kept
        fate = "saved" if self.autosave else "kept" if self.kept and not self._trouble else "lost"
        button = act_button("leave_game", self.decisions, WORDS(f"leave.{tool}_button"))
        self.notice = Notice(
            "new", Joined([WORDS(f"leave.{tool}"), WORDS(f"leave.{fate}")]), buttons=[button]
        )
        return None

    def _leave_game(self) -> None:
        if self._next:
            self._change_match(*self._next)

    def _change_match(self, match: Match, kept: KeptGame | None) -> None:
        put_aside = self.autosave and self.autosave.put_aside(self.match)
        if self.kept:
            if self.sitting.last_decision():
                self.kept.write(self.match)
            self.kept.begin(kept)
        callbacks = [callback for callback in self.match._callbacks if not isinstance(callback, Follower)]
        match._lock = self.lock
        self.sit_at(match)
        self.is_used, self.listed = True, []
        for callback in callbacks:
            match.on_change(callback)
        if put_aside:
            self.notice = self.notice or Notice("file", put_aside)
