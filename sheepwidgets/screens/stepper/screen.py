"""The stepper. It shares a match's history tree, and keeps its own place in it."""

from collections.abc import Sequence
from contextlib import closing
from copy import copy
from threading import RLock
from typing import Any

from sheepwidgets.core.events import CHANCE, GameEvent, Mover
from sheepwidgets.core.history import LONGEST_COMMENT, Position
from sheepwidgets.core.live import Change, LiveGame
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.eyes import EVERYONE, SPECTATOR, is_guarded, on_offer, teller_of, viewer_at
from sheepwidgets.present.match import Match
from sheepwidgets.present.sight import SeenEvent, Sight, seen_event, sight_of
from sheepwidgets.scene import Art, Child, Node
from sheepwidgets.scene.messages import Message, Reply, download, when_fresh
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.screens.game import GameScreen
from sheepwidgets.screens.stepper.cursor import UNITS, Cursor
from sheepwidgets.screens.stepper.offline import web_page
from sheepwidgets.screens.stepper.scene import WORDS, stepper_scene
from sheepwidgets.screens.stepper.variations import against_bots, tried
from sheepwidgets.screens.table.files import saved_game
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.words import Joined, Refusal


class StepperScreen(GameScreen):
    """`opener` is the seat whose secrets it may show while the game is on. `seats` are those of its table."""

    is_read_only = False

    def __init__(
        self,
        source: Match,
        preferences: Preferences,
        allowed: Allowed,
        opener: int | None,
        start: int = 0,
        stop: int | None = None,
        seats: Sequence[int] | None = None,
    ) -> None:
        super().__init__(preferences)
        self.source, self.allowed, self.opener, self._seats = source, allowed, opener, seats
        self.start, self.stop = start, stop
        self.present(source.position)
        self.cursor = Cursor(source.position, self.presenter, start, stop, self._secret_end)
        self.match = source.beside(self.shown)
        """A match that stands where the stepper does."""
        self.unit = UNITS[0]
        self.playing = self.choosing_chance = False
        self.odds = allowed.odds
        self._eyes = str(opener) if opener is not None else EVERYONE
        self.match.subscribe(self._match_moved)
        self._live = LiveGame.of(source)
        self._live.subscribe(self._follow)

    def close(self) -> None:
        super().close()
        self._live.unsubscribe(self._follow)

    @property
    def lock(self) -> RLock:
        return self.source.lock

    @property
    def setup(self) -> Setup:
        return self.source.setup

    @property
    def shown(self) -> Position:
        return self.cursor.here

    # Whose eyes, and what they may do.

    def eyes_on_offer(self) -> list[str]:
        return on_offer(self.source.position, self.opener)

    @property
    def eyes(self) -> str:
        return self._eyes if self._eyes in self.eyes_on_offer() else SPECTATOR

    @property
    def guards_secrets(self) -> bool:
        return is_guarded(self.source.position, self.opener)

    def _secret_end(self) -> Position | None:
        return self.source.position if self.guards_secrets else None

    @property
    def may_save(self) -> bool:
        return self._seats is None or self._live.may_save(self._seats)

    @property
    def may_vary(self) -> bool:
        """To try moves is to undo them, so a table without undo allows none until the end."""
        return self.source.is_over or (self.allowed.undo and not self.guards_secrets)

    @property
    def may_choose_chance(self) -> bool:
        if not self.may_vary or self.shown.to_move != CHANCE:
            return False
        event = GameEvent(CHANCE, next(iter(self.shown.outcomes())))
        return self.source.is_over or self.shown.game.seen(event, None) == event

    def mover(self) -> int | None:
        """The seat whose moves may be tried here."""
        here = self.shown
        if not self.may_vary or not isinstance(here.to_move, int):
            return None
        return here.to_move if here.game.private_to(here.state) is None else viewer_at(here, self.eyes)

    # What to show.

    def sight(self) -> Sight[Any]:
        here, mover = self.shown, self.mover()
        return sight_of(
            here,
            viewer_at(here, self.eyes),
            bots=self.setup.bots,
            moves=() if mover is None else here.moves(mover),
            outcomes=here.outcomes() if self.choosing_chance and self.may_choose_chance else {},
            odds=self.odds,
            chosen=self.chosen,
        )

    def told(self, position: Position) -> Joined:
        return Joined(self.presentation.log.alone(position, teller_of(position, self.eyes)))

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    def scene(self) -> Node:
        return stepper_scene(self)

    def aside(self) -> Child:
        """Room for what a review has to say."""
        return None

    def picture(self) -> str:
        return self.spectators_picture()

    def still(self, name: str) -> Drawn:
        here, cursor = self.shown, self.cursor
        told = [Line(text) for text in (here.parent and self.told(here), here.comment) if text]
        step = "+= 1" if cursor.index < cursor.last else "-= 1"
        go = Line(WORDS("still.go", n=cursor.index, last=cursor.last), f"{name}.position {step}; {name}")
        return self.presentation.picture(self.sight(), self.voice(), named=True), [*told, go]

    def web_page(self) -> str:
        """Drawn by a second stepper that no seat has opened, so a game in progress keeps its secrets."""
        with self.lock:
            onlooker = StepperScreen(self.source, self.preferences, self.allowed, None, 0, self.stop)
            with closing(onlooker):
                onlooker._eyes, onlooker.odds, onlooker.unit = self.eyes, self.odds, self.unit
                onlooker.cursor.first = self.cursor.first
                return web_page(onlooker)

    def pacing(self) -> dict[str, Any]:
        if not self.playing:
            return {"wait": None}
        return {"wait": self.pause_after(seen_event(self.shown, None) if self.unit == "event" else None)}

    def rehearsable(self) -> Sequence[str]:
        return "go", "step"

    def play_apart(self, message: Message) -> bool:
        self.cursor, self.match = copy(self.cursor), self.source.beside(self.shown)
        return super().play_apart(message)

    def pause_after(self, event: SeenEvent[Any] | None) -> int:
        """In milliseconds, after one event, or else after a turn or a round."""
        return round(1000 * (max(0.2, self.presenter.pause(event)) if event else 1.5))

    # Moving.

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
        self.match.stand_at(self.shown)

    def _match_moved(self) -> None:
        with self.changing():
            self._enter(self.match.position)

    def _follow(self, change: Change) -> None:
        if change is Change.REPLACED:  # the table goes on to another match, and the stepper stays with this
            self._live.unsubscribe(self._follow)
            self._live = LiveGame.of(self.source)
            return self._live.subscribe(self._follow)
        with self.changing():
            if self.guards_secrets:
                self.close_guest()
                self.cursor.leave_variations(self.source.position)
                self._arrive()
            self.catch_up()
        return None

    def catch_up(self) -> None:
        here = self.shown
        self.cursor.catch_up()
        if self.shown is not here:
            self._arrive()

    def close_guest(self) -> None:
        guest = self.guest
        super().close_guest()
        if isinstance(guest, TableScreen) and guest.match.rules is self.match.rules:
            self._enter(guest.match.position)

    def do_go(self, message: Message) -> None:
        self.playing = False
        self.go(message.number(0, 10**9))

    def do_step(self, message: Message) -> None:
        self.playing = False
        self._step(message.number(-1, 1))

    @when_fresh
    def do_advance(self, message: Message) -> None:
        self._step(int(self.playing))

    def _step(self, direction: int) -> None:
        if direction:
            self.cursor.step(self.unit, direction)
            self._arrive()

    def do_playing(self, message: Message) -> None:
        if message.is_on and self.cursor.index == self.cursor.last:
            self.go(0)
        self.playing = message.is_on and self.cursor.index < self.cursor.last

    # Variations and comments.

    @when_fresh
    def do_move(self, message: Message) -> None:
        self.try_move(message.value)

    def try_move(self, move: str) -> None:
        """A move that the line does not have becomes a variation."""
        mover: Mover | None = CHANCE if self.may_choose_chance else self.mover()
        if mover is None:
            raise Refusal(WORDS("refused.no_move"))
        position = tried(self.source, self.shown, mover, move)
        self.playing = False
        self._enter(position)

    @when_fresh
    def do_variation(self, message: Message) -> None:
        if self.guards_secrets:
            raise Refusal(WORDS("vary.secrets"))
        depth, child = (Message(message.act, part) for part in message.value.partition(" ")[::2])
        fork = self.cursor.line[depth.number(0, len(self.cursor.line) - 1)]
        self._enter(fork.children[child.number(0, len(fork.children) - 1)])

    @when_fresh
    def do_promote(self, message: Message) -> None:
        while self.may_vary and (fork := self.cursor.fork) and fork.parent and fork.event:
            fork.parent.main_after(fork.event)
        self._arrive()

    @when_fresh
    def do_delete(self, message: Message) -> None:
        if not self.guards_secrets and (fork := self.cursor.fork) and fork.parent:
            if fork in self.source.position.path():
                raise Refusal(WORDS("refused.own_line"))
            fork.parent.children.remove(fork)
            self._enter(fork.parent)

    @when_fresh
    def do_play_on(self, message: Message) -> None:
        """A table for the viewer against bots. What is played there stays in the tree."""
        here = self.shown
        if not self.may_vary or here.to_move is None:
            return
        person = (
            here.last_mover() if self.eyes == EVERYONE and self.cursor.fork else viewer_at(here, self.eyes)
        )
        if person is None and not self.source.is_over and (person := self.mover()) is None:
            raise Refusal(WORDS("refused.no_seat"))
        match = against_bots(self.source, here, person or 0, self.voice())
        self.playing = False
        self.show_guest(TableScreen(match, self.preferences, self.allowed))

    def do_comment(self, message: Message) -> None:
        """Its form names its step, as the stepper may have moved on."""
        text, line = message.fields().get("comment", ""), self.cursor.line
        if len(text) > LONGEST_COMMENT:
            raise Refusal(WORDS("refused.long_comment", n=LONGEST_COMMENT))
        line[message.about.number(0, len(line) - 1)].comment, self.playing = text.strip(), False

    def typed(self, form: Message) -> None:
        """A comment is kept as it is typed."""
        self.do_comment(form)

    # The tools.

    def do_unit(self, message: Message) -> None:
        self.unit = message.one_of(UNITS)

    def do_eyes(self, message: Message) -> None:
        self._eyes = message.one_of(self.eyes_on_offer())
        self.revision += 1

    def do_odds(self, message: Message) -> None:
        self.odds = message.is_on and self.allowed.odds

    def do_choosing_chance(self, message: Message) -> None:
        self.choosing_chance = message.is_on

    def do_save(self, message: Message) -> Reply | None:
        return saved_game(self.source) if self.may_save else None

    def do_svg(self, message: Message) -> Reply:
        return download(f"{self.source.game}-{self.cursor.index}.svg", self.picture())

    def do_html(self, message: Message) -> Reply:
        return download(f"{self.source.game}.html", self.web_page())
