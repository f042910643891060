"""The table behind the widget: it takes the page's messages, and says what the page should show."""

import logging
import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from threading import RLock
from typing import Any

from sheepwidgets.core import saving
from sheepwidgets.core.bots import at_random
from sheepwidgets.core.errors import BadFile, IllegalMove, quoted
from sheepwidgets.core.events import Event
from sheepwidgets.core.files import decode
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.match import Match
from sheepwidgets.core.picture import picture
from sheepwidgets.core.turns import BotError
from sheepwidgets.scene import Art, to_data
from sheepwidgets.table.scene import table_scene
from sheepwidgets.table.settings import PACES, Allowed, Settings
from sheepwidgets.table.sitting import WORDS, Notice, Sitting
from sheepwidgets.words import LANGUAGES, NOTATIONS, Voice

_CHOICES = {"lang": tuple(LANGUAGES), "notation": NOTATIONS, "pace": tuple(PACES)}
_SWITCHES = ("paused", "odds", "rule", "menu", "whole_log")
_STEPS_WHEN_SKIPPING = 12

Reply = dict[str, Any]


class TableModel:
    def __init__(self, match: Match, lang: str, allowed: Allowed) -> None:
        self.settings = Settings(lang=lang)
        self.allowed = allowed
        self.changed: Callable[[], None] = lambda: None
        """Called when the table changes other than by a message."""
        self.revision = 0
        """Counts changes of position. A move or a step sent for an earlier one is stale."""
        self.decisions = 0
        """Counts people's decisions, so that undo and new game happen once however the bots move on."""
        self._sit_down(match)

    def _sit_down(self, match: Match) -> None:
        self.sitting = Sitting(match, self._moved_from_python)
        self.notice = self.sitting.missing_bot()
        self._skipping = False
        self._broken_bot: int | None = None

    @property
    def _halted(self) -> bool:
        return self.notice is not None and self.notice.halts

    @property
    def match(self) -> Match:
        return self.sitting.match

    @property
    def lock(self) -> RLock:
        return self.match._lock

    def close(self) -> None:
        self.sitting.leave()

    # What to show.

    def voice(self) -> Voice:
        return self.match._setup.voice(self.settings.lang, self.settings.notation)

    def art(self) -> Art:
        return self.sitting.art(self.settings.lang)

    def frame(self) -> dict[str, Any]:
        """The scene, and how long the page should wait before it asks for the next step."""
        with self.lock:
            voice = self.voice()
            scene = table_scene(self.sitting, self.settings, self.allowed, self.notice, self.decisions)
            return {
                "scene": to_data(scene, voice),
                "revision": self.revision,
                "wait": self._wait(),
                "holds": not self.sitting.playback.ahead,
                "hinted": self.notice.move if self.notice else None,
                "lang": voice.lang,
                "silent": voice.say(WORDS("kernel.silent")),
                "gone": voice.say(WORDS("kernel.gone")),
            }

    def picture(self) -> str:
        with self.lock:
            odds = self.allowed.odds and self.settings.odds
            return picture(self.match._setup, self.sitting.shown, self.voice(), odds=odds)

    def _wait(self) -> int | None:
        if self._halted or not self.sitting.can_advance:
            return None
        if self._skipping:
            return 0
        if self.settings.paused:
            return None
        return round(1000 * self.sitting.pause() * PACES[self.settings.pace])

    # From Python.

    def play(self, move: str | None, seat: int | None) -> None:
        with self.lock:
            changed, self.changed = self.changed, lambda: None
            try:
                self._play_with_bots(move, seat)
            finally:
                self.changed = changed
                self._moved_from_python()

    def _play_with_bots(self, move: str | None, seat: int | None) -> None:
        match = self.match
        if move is None or (seat is None and match.to_move in match._setup.bots):
            self.sitting.let_bots_play()
        if move is not None:
            if match.to_move == "chance" and isinstance(move, str):
                match.apply(f"chance: {move.removeprefix('chance:')}")
            else:
                match.play(move, seat)
            self.sitting.let_bots_play()

    def _moved_from_python(self) -> None:
        self._decided()
        self.changed()

    # From the page.

    def receive(self, message: Mapping[str, Any], data: bytes = b"") -> Reply:
        """Act on a message. Whatever goes wrong is shown on the table, and the match is kept."""
        with self.lock:
            try:
                return self._act(message, data) or {}
            except (Exception, KeyboardInterrupt) as error:
                self.show_error(error)
                return {}
            finally:
                self._skipping = self._skipping and self.sitting.can_advance

    def show_error(self, error: BaseException) -> None:
        if isinstance(error, IllegalMove):
            self.notice = Notice("error", error.reason)
        elif isinstance(error, BadFile):
            self.notice = Notice("error", str(error))
        elif isinstance(error, BotError):
            self._broken_bot = error.seat
            self.notice = Notice("bot", error.reason)
        else:
            logging.getLogger("sheepwidgets").debug("Shown on a table", exc_info=error)
            self.notice = Notice(
                "halt", WORDS("notice.error", error=f"{type(error).__name__}: {error}"[:300])
            )

    def _act(self, message: Mapping[str, Any], data: bytes) -> Reply | None:
        act, value = (
            (message.get("act"), message.get("value")) if isinstance(message, Mapping) else ("", None)
        )
        if not isinstance(act, str) or not isinstance(value, str):
            raise IllegalMove(WORDS("notice.unknown"))
        in_position = {
            "move": self._move,
            "advance": self._advance,
            "hint": self._hint,
            "lift": self._lift,
            "stand_in": self._stand_in,
        }
        after_decision = {"undo": self._undo, "new": self._ask_new, "really_new": self._new}
        if act in in_position:
            if message.get("revision") == self.revision:
                in_position[act](value)
        elif act in after_decision:
            if value == str(self.decisions):
                after_decision[act]()
        elif act == "save":
            return self._save()
        elif act == "open":
            self._open(value, data)
        else:
            self._set(act, value)
        return None

    def _set(self, name: str, value: str) -> None:
        if value in _CHOICES.get(name, ()):
            setattr(self.settings, name, value)
        elif name in _SWITCHES and value in ("on", "off"):
            setattr(self.settings, name, value == "on")
        elif name.startswith("choose ") and len(name + value) < 100 and len(self.sitting.chosen) < 100:
            self.sitting.chosen[name.removeprefix("choose ")] = value
        elif name == "cut_in" and value in ("", *map(str, self.sitting.people)):
            self.sitting.cut_in(int(value) if value else None)
            self.revision += 1
            self.notice = self.notice if self._halted else None
        elif name == "skip":
            self._skipping = True
        elif name == "dismiss":
            self._clear_notice()
        else:
            raise IllegalMove(WORDS("notice.unknown"))

    def _clear_notice(self) -> None:
        self.notice = self._broken_bot = None

    def _decided(self) -> None:
        self.revision += 1
        self.decisions += 1
        self._skipping = False
        self._clear_notice()

    def _move(self, move: str) -> None:
        self._decided()
        self.sitting.play(move)

    def _advance(self, _: str) -> None:
        if self._halted or not self.sitting.can_advance:
            return
        shown = self.sitting.shown
        try:
            for _step in range(_STEPS_WHEN_SKIPPING if self._skipping else 1):
                if self.sitting.can_advance:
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
        if self.allowed.hints and sight.moves:
            hint = self.sitting.presenter.hint(sight.view, sight.moves)
            self.notice = Notice("hint", hint.reason, hint.move) if hint else None

    def _stand_in(self, _: str) -> None:
        """Go on past a broken bot, with a random move in its place."""
        seat, position = self._broken_bot, self.match._position
        if seat is not None:
            self._decided()
            move = at_random(None, position.moves(seat), Luck(self.match.seed, position.depth))
            self.sitting.happen(Event(seat, move))

    def _undo(self) -> None:
        if self.allowed.undo:
            self.sitting.undo()

    def _ask_new(self) -> None:
        if self.match.is_over or self.sitting.last_decision() is None:
            self._new()
        else:
            self.notice = Notice("new", WORDS("notice.new"))

    def _new(self) -> None:
        setup = replace(self.match._setup, seed=int.from_bytes(os.urandom(4)))
        self._change_match(Match._at(setup, setup.start()))

    def _save(self) -> Reply:
        name = "".join(c if c.isalnum() else "-" for c in self.match.game)
        text = self.match._as_text().encode(errors="backslashreplace").decode()
        return {"download": {"name": f"{name}-{date.today()}.json", "text": text}}

    def _open(self, name: str, data: bytes) -> None:
        name = quoted(name).strip("'")
        text = decode(data, name, saving.MOST_BYTES)
        self._change_match(Match._at(*saving.read_game(text, name, at_hand=self.match._setup.rules)))

    def _change_match(self, match: Match) -> None:
        callbacks = [callback for callback in self.match._callbacks if not _is_a_tables(callback)]
        self.sitting.leave()
        self._decided()
        self._sit_down(match)
        self.settings.menu = self.settings.whole_log = False
        for callback in callbacks:
            match.on_change(callback)


def _is_a_tables(callback: object) -> bool:
    return isinstance(getattr(callback, "__self__", None), Sitting)
