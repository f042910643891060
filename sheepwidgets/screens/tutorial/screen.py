"""A tutorial: each step is a real position on the real table, with one thing said and one move asked for."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from sheepwidgets.core.errors import cause_of
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import Position
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.present.lessons import Step
from sheepwidgets.present.named_cells import named_picture
from sheepwidgets.present.sight import Sight, seen_event, sight_of
from sheepwidgets.scene import Art, Node
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, when_fresh
from sheepwidgets.scene.screen import Host, Preferences
from sheepwidgets.scene.still import Drawn, Line, literal
from sheepwidgets.screens.game import GameScreen
from sheepwidgets.screens.table.kept import Keeping, KeptGames
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.screens.table.still import offered
from sheepwidgets.screens.tutorial.scene import WORDS, tutorial_scene
from sheepwidgets.screens.tutorial.snapshot import KeptSteps
from sheepwidgets.screens.tutorial.staging import StagedStep, worded
from sheepwidgets.screens.tutorial.ticks import Ticks


class TutorialScreen(GameScreen):
    """`steps` come with their numbers, out `of` so many. Ticks and games are kept in `folder`."""

    def __init__(
        self,
        rules: type[AnyGame],
        steps: Sequence[tuple[int, Step]],
        of: int,
        preferences: Preferences,
        folder: Path | None,
    ) -> None:
        super().__init__(preferences)
        self.rules, self.of, self._folder = rules, of, folder
        self.numbers = [number for number, _ in steps]
        self.stages = [StagedStep(rules, step, number) for number, step in steps]
        self._ticks = Ticks(folder, rules.id, [step for _, step in steps])
        self.solved = set(self._ticks.kept)
        self.keeps_ticks = False
        """Not until a person does something: a program's moves earn none."""
        self._games: dict[int, TableScreen] = {}
        self._restored = KeptSteps()
        """It may have steps that this tutorial no longer has, and a game that is not yet taken up again."""
        self._open_next()
        self.subscribe(self._keep_ticks)

    @property
    def step_names(self) -> list[str]:
        return self._ticks.names

    def join(self, host: Host) -> None:
        """A workbook keeps each pupil's steps itself. Those beside the notebook may be anybody's."""
        super().join(host)
        if self._folder:
            self._folder, self._ticks = None, Ticks(None, self.rules.id, [each.step for each in self.stages])
            self.restore(None)

    def snapshot(self) -> KeptSteps | None:
        names, kept = self.step_names, self._restored
        done = {names[index] for index in self.solved} | (set(kept.steps) - set(names))
        for index, table in self._games.items():
            game = None if table.match.is_over else table.snapshot()
            kept = KeptSteps().with_game(names[index], game) if game else KeptSteps()
        kept = replace(kept, steps=tuple(sorted(done)))
        return None if kept == KeptSteps() else kept

    def restore(self, kept: object) -> None:
        if not isinstance(kept := kept or KeptSteps(), KeptSteps):
            raise Unfit
        self.solved, self._games, self._restored = self.solved_in(kept), {}, kept
        self._open_next()
        self.wipe()

    def solved_in(self, kept: KeptSteps) -> set[int]:
        return {index for index, name in enumerate(self.step_names) if name in kept.steps}

    def stored_picture(self) -> str:
        """In a workbook, the ticks are a pupil's work."""
        if not self.host:
            return self.picture()
        untouched = self.detached()
        untouched.restore(None)
        return untouched.picture()

    def _open_next(self) -> None:
        self._open(next((index for index in range(len(self.stages)) if index not in self.solved), 0))

    def _open(self, index: int) -> None:
        self.index, self.stage = index, self.stages[index]
        self.present(self.stage.start)
        self._shown = self.stage.start
        self.ahead: deque[Position] = deque()
        self.notice = None
        self.revision += 1

    def _keep_ticks(self) -> None:
        self.solved |= {index for index, table in self._games.items() if table.match.is_over}
        try:
            if self.keeps_ticks:
                self._ticks.keep(self.solved)
        except OSError as error:
            self.notice = Notice("file", WORDS("not_kept", cause=cause_of(error)))

    @property
    def setup(self) -> Setup:
        return self.stage.match.setup

    @property
    def shown(self) -> Position:
        return self._shown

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
        return sight_of(
            self.shown, step.seat, bots=self.setup.bots, moves=moves, odds=step.odds, chosen=self.chosen
        )

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    def scene(self) -> Node:
        return tutorial_scene(self)

    def still(self, name: str) -> Drawn:
        lines = []
        if self.is_asking:
            lines = [
                Line(WORDS("still.play"), f'{name}.play("…")'),
                Line(WORDS("still.show"), f"{name}.play()"),
            ]
            lines += offered(self.presenter, self.sight())
        elif (step := self.stage.step).move is None:
            given = {"options": step.options and dict(step.options), "lang": self.preferences.lang}
            settings = "".join(f", {key}={literal(value)}" for key, value in given.items() if value)
            call = f"table = sw.play({literal(self.rules.id)}, {self.stage.match.players}{settings})"
            lines.append(Line(WORDS("still.game"), f"{call}; table"))
        if not self.is_asking and self.index + 1 < len(self.stages):
            lines.append(Line(WORDS("still.next"), f"{name}.play()"))
        return named_picture(self), lines

    def pacing(self) -> dict[str, Any]:
        event = seen_event(self.shown, None)
        return {"wait": round(1000 * self.presenter.pause(event)) if self.ahead and event else None}

    def do_go(self, message: Message) -> None:
        self._open(message.number(0, len(self.stages) - 1))

    def do_restart(self, message: Message) -> None:
        self.solved, self._games, self.keeps_ticks = set(), {}, True
        self._restored = KeptSteps()
        self._open(0)

    @when_fresh
    def do_move(self, message: Message) -> None:
        self.keeps_ticks = True
        self.try_move(message.value)

    @when_fresh
    def do_show(self, message: Message) -> None:
        self.keeps_ticks = True
        self.try_move(None)

    @when_fresh
    def do_advance(self, message: Message) -> None:
        self._show(1)

    def do_skip(self, message: Message) -> None:
        self._show(len(self.ahead))

    @when_fresh
    def do_play(self, message: Message) -> None:
        """A game that was left is taken up again."""
        if self.stage.step.move is not None:
            return
        left = self._games.get(self.index)
        if left and not left.match.is_over:
            match, keeping = left.match, left.keeping
        else:
            match = self.stage.new_match(self.rules, "seeded")
            keeping = KeptGames(self._folder, match) if self._folder else Keeping()
        table = self._games[self.index] = TableScreen(match, self.preferences, Allowed(), keeping=keeping)
        table.go_on()
        if self.host:
            table.first_game = left.first_game if left and left.match is match else table.kept_game()
            if not left and self._restored.playing == self.step_names[self.index]:
                with suppress(Unfit):  # the step has changed, so its game starts again
                    table.restore(self._restored.game)
        self.keeps_ticks = True
        self.show_guest(table)

    def try_move(self, move: str | None) -> None:
        """None plays the move that is asked for."""
        if not self.is_asking:
            return
        self.revision += 1
        way = self.stage.way_of((self.stage.step.move or "") if move is None else move)
        if not self.stage.accepts(way):
            self.notice = Notice("error", worded(self.stage.step.wrong) or WORDS("wrong"))
            return
        self.notice = None
        self.solved.add(self.index)
        self.ahead.extend([*way, *self.stage.sequel(way[-1])])
        self._show(1)

    def _show(self, events: int) -> None:
        self.revision += 1
        for _ in range(min(events, len(self.ahead))):
            self._shown = self.ahead.popleft()
