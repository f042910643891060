"""A tutorial: each step is a real position on the real table, with one thing said and one move asked for."""

from collections import deque
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from sheepwidgets.core.errors import cause_of
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import Position
from sheepwidgets.core.lessons import Step
from sheepwidgets.core.log import Log
from sheepwidgets.core.presenter import art_of
from sheepwidgets.core.sight import Sight, sight_of, step_to
from sheepwidgets.scene import Art, Node
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.screen import Message, Reading, Reply, Screen
from sheepwidgets.table.kept import KeptGames
from sheepwidgets.table.model import TableModel
from sheepwidgets.table.settings import Allowed, choose
from sheepwidgets.table.why import explain
from sheepwidgets.teaching.tutorial.scene import WORDS, tutorial_scene
from sheepwidgets.teaching.tutorial.staging import Stage, worded
from sheepwidgets.teaching.tutorial.ticks import Ticks
from sheepwidgets.words import Text, Voice


class TutorialModel(Screen):
    def __init__(
        self,
        rules: type[AnyGame],
        steps: Sequence[tuple[int, Step]],
        of: int,
        reading: Reading,
        folder: Path | None,
    ) -> None:
        super().__init__(reading)
        self.rules, self.of = rules, of
        self.numbers = [number for number, _ in steps]
        self.stages = [Stage(rules, step, number) for number, step in steps]
        self._folder = folder
        self._ticks = Ticks(folder, rules.id, [step for _, step in steps])
        self.solved = set(self._ticks.kept)
        self._game: TableModel | None = None
        self._game_step = 0
        self._open(next((index for index in range(len(steps)) if index not in self.solved), 0))

    def receive(self, message: object, data: bytes = b"") -> Reply:
        with self.lock:
            reply = super().receive(message, data)
            self.keep_ticks()
            return reply

    def keep_ticks(self) -> None:
        if self._game and self._game.match.is_over:
            self.solved.add(self._game_step)
        try:
            self._ticks.keep(self.solved)
        except OSError as error:
            self.notice = Notice("file", WORDS("not_kept", cause=cause_of(error)))

    def _open(self, index: int) -> None:
        self.index, self.stage = index, self.stages[index]
        self.presenter = self.stage.match._game.presenter()
        self.log = Log(self.presenter)
        self.shown = self.stage.start
        self.ahead: deque[Position] = deque()
        self.chosen: dict[str, str] = {}
        self.notice = None
        self.revision += 1
        self._art = cache(partial(art_of, self.presenter))

    @property
    def is_asking(self) -> bool:
        return self.shown is self.stage.start and self.stage.step.move is not None

    @property
    def is_done(self) -> bool:
        """Whether the present step has been played to its end."""
        if self.stage.step.move is None:
            return self.index in self.solved
        return not self.is_asking and not self.ahead

    def sight(self) -> Sight[Any]:
        step = self.stage.step
        moves = self.shown.moves(step.seat) if self.is_asking else ()
        bots = self.stage.match._setup.bots
        return sight_of(self.shown, step.seat, bots=bots, moves=moves, odds=step.odds, chosen=self.chosen)

    def title(self) -> Text:
        return self.presenter.title()

    def voice(self) -> Voice:
        return self.stage.match._setup.voice(self.reading.lang, self.reading.notation)

    def own_art(self) -> Art:
        return self._art(self.reading.lang)

    def scene(self) -> Node:
        return tutorial_scene(self)

    def pacing(self) -> dict[str, Any]:
        step = step_to(self.shown, None)
        return {"wait": round(1000 * self.presenter.pause(step)) if self.ahead and step else None}

    def act(self, message: Message) -> Reply | None:
        act, value = message.act, message.value
        if act == "go":
            self._open(message.number(0, len(self.stages) - 1))
        elif act == "restart":
            self.solved, self._game = set(), None
            self._open(0)
        elif act in ("move", "show", "advance", "skip", "play"):
            if message.is_fresh or act == "skip":
                self._play(act, value)
        elif act == "why":
            if self.stage.step.odds and (
                chart := explain(self.shown, self.stage.step.seat, value, self.reading)
            ):
                self.welcome(chart)
        elif not choose(self.chosen, act, value):
            return super().act(message)
        return None

    def _play(self, act: str, value: str) -> None:
        step = self.stage.step
        self.revision += 1
        if act == "play" and step.move is None:
            self._sit_down()
        elif act in ("move", "show") and self.is_asking:
            self._try(value if act == "move" else step.move or "")
        while self.ahead:
            self.shown = self.ahead.popleft()
            if act != "skip":
                break

    def _try(self, move: str) -> None:
        way = self.stage.way_of(move)
        if not self.stage.accepts(way):
            self.notice = Notice("error", worded(self.stage.step.wrong) or WORDS("wrong"))
            return
        self.notice = None
        self.solved.add(self.index)
        self.ahead.extend([*way, *self.stage.sequel(way[-1])])

    def _sit_down(self) -> None:
        """A game that was left is taken up again."""
        if self._game and self._game_step == self.index and not self._game.match.is_over:
            self._game = self._game.again()
        else:
            match = self.stage.new_match(self.rules, "seeded")
            kept = KeptGames(self._folder, match) if self._folder else None
            self._game = TableModel(match, self.reading, Allowed(), kept=kept)
            self._game.go_on()
        self._game_step = self.index
        self.welcome(self._game)
