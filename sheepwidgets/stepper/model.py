"""The stepper behind the widget. It shares the match's history tree, and keeps its own place in it."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from threading import RLock
from typing import Any

from sheepwidgets.core.events import CHANCE, Event, Mover
from sheepwidgets.core.history import LONGEST_COMMENT, Position
from sheepwidgets.core.log import Log
from sheepwidgets.core.match import Match
from sheepwidgets.core.picture import picture
from sheepwidgets.core.presenter import art_of
from sheepwidgets.core.sight import Sight, Step, sight_of, step_to
from sheepwidgets.scene import Art, Child, Node
from sheepwidgets.scene.screen import Message, Reading, Reply, Screen, download
from sheepwidgets.stepper.cursor import UNITS, Cursor, last_mover
from sheepwidgets.stepper.eyes import EVERYONE, SPECTATOR, on_offer, teller_of, viewer_at
from sheepwidgets.stepper.offline import web_page
from sheepwidgets.stepper.scene import WORDS, stepper_scene
from sheepwidgets.stepper.variations import against_bots, tried
from sheepwidgets.table.files import saved_game
from sheepwidgets.table.follower import Follower
from sheepwidgets.table.model import TableModel
from sheepwidgets.table.settings import Allowed, choose
from sheepwidgets.table.why import explain
from sheepwidgets.words import Refusal, Text, Voice


class StepperModel(Screen):
    def __init__(
        self,
        source: Match,
        reading: Reading,
        allowed: Allowed,
        opener: int | None,
        start: int = 0,
        stop: int | None = None,
    ) -> None:
        super().__init__(reading)
        self.source, self.allowed, self.opener = source, allowed, opener
        self.start, self.stop = start, stop
        self.presenter = source._game.presenter()
        self.log = Log(self.presenter)
        self.cursor = Cursor(source._position, self.presenter, start, stop, self._secret_end)
        self.match = source._beside(self.cursor.here)
        """A match that stands where the stepper does."""
        self.moved: Callable[[], None] = lambda: None
        self.unit = UNITS[0]
        self.playing = self.choosing_chance = False
        self.odds = allowed.odds
        self.chosen: dict[str, str] = {}
        self._eyes = str(opener) if opener is not None else EVERYONE
        self._art = cache(partial(art_of, self.presenter))
        self.match.on_change(Follower(self._match_moved))
        source.on_change(Follower(self._source_moved))

    def close(self) -> None:
        super().close()
        self.source.on_change(Follower(self._source_moved), remove=True)

    @property
    def lock(self) -> RLock:
        return self.source._lock

    # Whose eyes.

    def eyes_on_offer(self) -> list[str]:
        return on_offer(self.source, self.opener)

    @property
    def eyes(self) -> str:
        return self._eyes if self._eyes in self.eyes_on_offer() else SPECTATOR

    def viewer_at(self, position: Position) -> int | None:
        return viewer_at(position, self.eyes)

    def teller_of(self, position: Position) -> int | None:
        return teller_of(position, self.eyes)

    @property
    def guards_secrets(self) -> bool:
        """Another move, or a line that was tried before, could give away what is hidden from the opener."""
        now = self.source._position
        return now.to_move is not None and now.game.hides_from(now.state, self.opener)

    def _secret_end(self) -> Position | None:
        return self.source._position if self.guards_secrets else None

    @property
    def may_vary(self) -> bool:
        """To try moves is to undo them, so a table without undo allows none until the end."""
        return self.source.is_over or (self.allowed.undo and not self.guards_secrets)

    @property
    def may_choose_chance(self) -> bool:
        here = self.cursor.here
        if not self.may_vary or here.to_move != CHANCE:
            return False
        event = Event(CHANCE, next(iter(here.outcomes())))
        return self.source.is_over or here.game.seen(event, None) == event

    def mover(self) -> int | None:
        """The seat whose moves may be tried here."""
        here, viewer = self.cursor.here, self.viewer_at(self.cursor.here)
        if not self.may_vary or not isinstance(here.to_move, int):
            return None
        in_the_open = here.game.private_to(here.state) is None
        return here.to_move if in_the_open else viewer

    # What to show.

    def sight(self) -> Sight[Any]:
        here, mover = self.cursor.here, self.mover()
        return sight_of(
            here,
            self.viewer_at(here),
            bots=self.source._setup.bots,
            moves=() if mover is None else here.moves(mover),
            outcomes=here.outcomes() if self.choosing_chance and self.may_choose_chance else {},
            odds=self.odds,
            chosen=self.chosen,
        )

    def title(self) -> Text:
        return self.presenter.title()

    def voice(self) -> Voice:
        return self.source._setup.voice(self.reading.lang, self.reading.notation)

    def own_art(self) -> Art:
        return self._art(self.reading.lang)

    def scene(self) -> Node:
        return stepper_scene(self)

    def aside(self) -> Child:
        """Room for what a review has to say."""
        return None

    def picture(self) -> str:
        with self.lock:
            return picture(self.source._setup, self.cursor.here, self.voice(), odds=self.odds)

    def web_page(self) -> str:
        """Drawn by a second stepper that no seat has opened, so a game in progress keeps its secrets."""
        with self.lock:
            onlooker = StepperModel(self.source, self.reading, self.allowed, None, 0, self.stop)
            with closing(onlooker):
                onlooker._eyes, onlooker.odds, onlooker.unit = self.eyes, self.odds, self.unit
                onlooker.cursor.first = self.start
                return web_page(onlooker)

    def pacing(self) -> dict[str, Any]:
        if not self.playing:
            return {"wait": None}
        return {"wait": self.pause_after(step_to(self.cursor.here, None) if self.unit == "event" else None)}

    def pause_after(self, step: Step[Any] | None) -> int:
        """In milliseconds, after one event, or else after a turn or a round."""
        return round(1000 * (max(0.2, self.presenter.pause(step)) if step else 1.5))

    # What changes it.

    def go(self, index: int) -> None:
        self.cursor.go(index)
        self._arrive()

    def _enter(self, position: Position) -> None:
        self.cursor.enter(position)
        self._arrive()

    def _arrive(self) -> None:
        self.revision += 1
        self.notice, self.choosing_chance = None, False
        self.playing = self.playing and self.cursor.index < self.cursor.last
        self.match._stand_at(self.cursor.here)
        self.moved()

    def _match_moved(self) -> None:
        self._enter(self.match._position)
        self.changed()

    def _source_moved(self) -> None:
        if self.guards_secrets:
            self.send_guest_away()
            self.cursor.leave_variations(self.source._position)
            self._arrive()
        self._catch_up()
        self.changed()

    def _catch_up(self) -> bool:
        here = self.cursor.here
        self.cursor.catch_up()
        if moved := self.cursor.here is not here:
            self._arrive()
        return moved

    def send_guest_away(self) -> None:
        guest = self.guest
        super().send_guest_away()
        if isinstance(guest, TableModel) and guest.match._game is self.match._game:
            self._enter(guest.match._position)

    def act(self, message: Message) -> Reply | None:
        act, value = message.act, message.value
        in_position: dict[str, Callable[[], None]] = {
            "move": lambda: self.try_move(value),
            "advance": lambda: self._step(1 if self.playing else 0),
            "variation": lambda: self._enter_variation(message),
            "promote": self._promote,
            "delete": self._delete,
            "play_on": self._play_on,
        }
        displaced = self._catch_up()
        if act in in_position:
            if message.is_fresh and not displaced:
                in_position[act]()
        elif act.startswith("comment "):
            self.typed(act, message.fields())
        elif act == "go":
            self.playing = False
            self.go(message.number(0, 10**9))
        elif act == "step":
            self.playing = False
            self._step(message.number(-1, 1))
        elif act == "why":
            here = self.cursor.here
            if self.odds and (chart := explain(here, self.viewer_at(here), value, self.reading)):
                self.welcome(chart)
        elif act == "save":
            return saved_game(self.source)
        elif act == "svg":
            return download(f"{self.source.game}-{self.cursor.index}.svg", self.picture())
        elif act == "html":
            return download(f"{self.source.game}.html", self.web_page())
        elif not self._set(act, value):
            return super().act(message)
        return None

    def _set(self, name: str, value: str) -> bool:
        on = value == "on"
        if name == "unit" and value in UNITS:
            self.unit = value
        elif name == "eyes" and value in self.eyes_on_offer():
            self._eyes = value
            self.revision += 1
        elif name == "playing":
            if on and self.cursor.index == self.cursor.last:
                self.go(0)
            self.playing = on and self.cursor.index < self.cursor.last
        elif name == "odds":
            self.odds = on and self.allowed.odds
        elif name == "choosing_chance":
            self.choosing_chance = on
        else:
            return choose(self.chosen, name, value)
        return True

    def _step(self, direction: int) -> None:
        if direction:
            self.cursor.step(self.unit, direction)
            self._arrive()

    def try_move(self, move: str) -> None:
        """A move that the line does not have becomes a variation."""
        mover: Mover | None = CHANCE if self.may_choose_chance else self.mover()
        if mover is None:
            raise Refusal(WORDS("refused.no_move"))
        position = tried(self.source, self.cursor.here, mover, move)
        self.playing = False
        self._enter(position)

    def _enter_variation(self, message: Message) -> None:
        if self.guards_secrets:
            raise Refusal(WORDS("vary.secrets"))
        depth, _, child = message.value.partition(" ")
        fork = self.cursor.line[replace(message, value=depth).number(0, len(self.cursor.line) - 1)]
        self._enter(fork.children[replace(message, value=child).number(0, len(fork.children) - 1)])

    def _promote(self) -> None:
        while self.may_vary and (fork := self.cursor.fork) and fork.parent and fork.event:
            fork.parent.main_after(fork.event)
        self._arrive()

    def _delete(self) -> None:
        if not self.guards_secrets and (fork := self.cursor.fork) and fork.parent:
            if fork in self.source._position.path():
                raise Refusal(WORDS("refused.own_line"))
            fork.parent.children.remove(fork)
            self._enter(fork.parent)

    def typed(self, form: str, fields: dict[str, str]) -> None:
        """A comment is kept as it is typed. Its form names its step, as the stepper may have moved on."""
        text, line = fields.get("comment", ""), self.cursor.line
        if len(text) > LONGEST_COMMENT:
            raise Refusal(WORDS("refused.long_comment", n=LONGEST_COMMENT))
        step = Message(form, form.removeprefix("comment "), is_fresh=True, data=b"").number(0, len(line) - 1)
        line[step].comment, self.playing = text.strip(), False

    def _play_on(self) -> None:
        """A table for the viewer against bots. What is played there stays in the tree."""
        here = self.cursor.here
        if not self.may_vary or here.to_move is None:
            return
        person = last_mover(here) if self.eyes == EVERYONE and self.cursor.fork else self.viewer_at(here)
        if person is None and not self.source.is_over:
            person = self.mover()
        if person is None and not self.source.is_over:
            raise Refusal(WORDS("refused.no_seat"))
        match = against_bots(self.source, here, person or 0, self.voice())
        self.playing = False
        self.welcome(TableModel(match, self.reading, self.allowed))
