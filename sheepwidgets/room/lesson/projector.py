"""The teacher's section, for the class to see. No question here can be answered, so none gives its key."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sheepwidgets.core.luck import fresh_seed
from sheepwidgets.questions.exercise.boards import Board
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.questions.heading import heading
from sheepwidgets.room.lesson.files import WORDS
from sheepwidgets.room.lesson.pupil import may_do
from sheepwidgets.room.lesson.tables import ThinkingTable
from sheepwidgets.room.lesson.teacher import Taught
from sheepwidgets.scene import Art, Child, Node, el
from sheepwidgets.scene.markup import marked_up
from sheepwidgets.scene.page import Page
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text, Voice
from sheepwidgets.work.booklet.outline import Part, Prose
from sheepwidgets.work.booklet.page import OwnScreens
from sheepwidgets.work.booklet.prose import ProseScreen


class ProjectorsPage(Page):
    """`answered` tells how many pupils have answered a question."""

    def __init__(self, lesson: Taught, answered: Callable[[str], int]) -> None:
        super().__init__()
        self._lesson, self._answered = lesson, answered
        self.screens = OwnScreens(
            lesson.outline, str(fresh_seed()), table=partial(ThinkingTable, lesson.classroom)
        )
        self._made: dict[str, Screen] = {}

    def blocks(self) -> Mapping[str, Screen]:
        blocks = self._lesson.outline.sections[self._lesson.pace.section].blocks
        self._made |= {name: self._screen(block) for name, block in blocks.items() if name not in self._made}
        return {name: self._made[name] for name in blocks}

    def _screen(self, block: Part | list[Prose]) -> Screen:
        lesson = self._lesson
        if isinstance(block, list):
            return ProseScreen(Preferences(lesson.outline.cover.lang), block, lambda _: False)
        if isinstance(block.model, ExerciseScreen):
            return _Question(block.model.as_set(), partial(self._count, block))
        return lesson.together.projectors(block.name) or self.screens.of(block)

    def _count(self, part: Part) -> tuple[int, int]:
        return (self._answered(part.name), len(self._lesson.classroom.pupils)) if part.slot else (0, 0)

    def about(self) -> dict[str, Any]:
        return {"place": str(self._lesson.pace.section)}

    def allows(self, block: str, act: object) -> bool:
        """The teacher may work the charts, and play the game, in front of the class."""
        screen = self.blocks().get(block)
        return screen is not None and may_do(self._lesson.together, screen, act)

    def count_again(self) -> None:
        for screen in self._made.values():
            if isinstance(screen, _Question):
                screen.changed()


class _Question(Screen):
    def __init__(self, model: ExerciseScreen, count: Callable[[], tuple[int, int]]) -> None:
        super().__init__(model.preferences)
        self._model, self._count = model, count
        self._art = model.own_art() + Art.read(WORDS.package, "style.css")
        self._board = self._draw_board()

    def title(self) -> Text:
        return self._model.title()

    def own_art(self) -> Art:
        return self._art

    def voice(self) -> Voice:
        return self._model.voice()

    def _draw_board(self) -> Child:
        board, task = self._model.posed.board, self._model.task
        if isinstance(task, MoveTask):
            board = Board(task.setup, task.start, task.seat, task.presentation)
        return el("div.board", board.scene()) if board else None

    def scene(self) -> Node:
        model, (answered, pupils) = self._model, self._count()
        options = model.task.options if isinstance(model.task, ChoiceTask) else []
        bar = el("i", style=f"--share:{100 * answered // (pupils or 1)}%")
        return el(
            "section.table.bench.projected",
            el("h2", heading(model.number, model.text)),
            self._board,
            bool(options) and el("ul", [el("li", marked_up(option)) for option in options]),
            model.source.note and el("p.progress", WORDS("projector.example")),
            bool(pupils) and el("p.answered", WORDS("projector.answered", n=answered, of=pupils), bar),
            aria_label=self.title(),
        )
