"""An exercise's screen. It keeps the pupil's `Work`, and draws the rest from the marking of it."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Self

from sheepwidgets.charts.grid.screen import GridScreen
from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.core.luck import fresh_seed
from sheepwidgets.core.snapshot import Unfit, copy_drafts, drafts_to_keep
from sheepwidgets.present.presentation import Presentation
from sheepwidgets.present.sight import choose
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.stages import Staged
from sheepwidgets.questions.exercise import view
from sheepwidgets.questions.exercise.cases import has_stages
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.diagram_form import blank
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.posed import DrawnSource, LiveSource, Posed, Source, WaitingTask
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.exercise.task import (
    MISSES_TO_ANSWER,
    WORDS,
    Progress,
    Task,
    Work,
    attempted,
    progress_of,
)
from sheepwidgets.questions.exercise.worded import ChoiceTask, ReasonTask
from sheepwidgets.questions.heading import heading, worth
from sheepwidgets.scene import Art, Child, Node, el
from sheepwidgets.scene.art import icons
from sheepwidgets.scene.fittings import header
from sheepwidgets.scene.markup import as_plain
from sheepwidgets.scene.messages import Message, Reply, unknown
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Joined, Refusal, Text, Voice

_MOST_DRAWS_IN_A_TREE = 4


class ExerciseScreen(Screen):
    def __init__(self, preferences: Preferences, source: Source) -> None:
        super().__init__(preferences)
        self.source, self._seed = source, fresh_seed() % 2**32
        self.posed = source.fresh(self._seed)
        self.id: str | None = None
        self.number = ""
        """The one that its workbook gives it."""
        self.work = Work()
        self.chosen: dict[str, str] = {}
        self._art = lru_cache(2)(art_for)
        if isinstance(source, LiveSource):
            source.game.live.subscribe(self._game_moved)

    @property
    def text(self) -> str:
        return self.posed.text

    @property
    def task(self) -> Task:
        return self.posed.task

    @property
    def solution(self) -> str:
        return self.posed.solution

    @property
    def hint(self) -> Text | None:
        return self.posed.hint or self.task.hint()

    @property
    def marks(self) -> Fraction | None:
        """The same for every pupil."""
        return self.source.sample.marks

    @property
    def earned(self) -> tuple[Fraction, Fraction]:
        """Its marks if it is solved, out of its marks. A reason is for the teacher to mark."""
        marks = Fraction(not isinstance(self.task, ReasonTask)) * (self.marks or 1)
        return marks * self.progress.is_solved, marks

    @property
    def is_begun(self) -> bool:
        """From then on, its numbers and its position hold still."""
        return self.work != Work() or bool(self.drafts)

    def deal(self, seed: int) -> None:
        """Give it a pupil's own numbers, unless they have begun on others."""
        if isinstance(self.source, DrawnSource) and seed != self._seed:
            self._seed = seed
            self._pose_afresh()

    def _game_moved(self, _change: object) -> None:
        with self.lock:
            self._pose_afresh()

    def _pose_afresh(self) -> None:
        if not self.is_begun:
            self.posed, self.notice = self.source.fresh(self._seed), None
            self.revision += 1
            self.changed()

    def close(self) -> None:
        if isinstance(self.source, LiveSource):
            self.source.game.live.unsubscribe(self._game_moved)
        super().close()

    def as_set(self, posed: Posed | None = None) -> Self:
        """An untouched copy, with nothing that is one pupil's, or else with `posed`."""
        screen = self.detached()
        screen.posed, screen.work, screen.chosen = posed or self.source.sample, Work(), {}
        return screen

    @property
    def progress(self) -> Progress:
        return progress_of(self.task, self.work)

    @property
    def is_done(self) -> bool:
        """Finished, rightly or not."""
        progress = self.progress
        return progress.is_over or (progress.last is not None and progress.last.correct is None)

    def snapshot(self) -> KeptAnswers | None:
        attempts = self.work.attempts
        if isinstance(self.task, ChoiceTask):
            options = self.task.options
            attempts = tuple(str(options.index(typed)) for typed in attempts if typed in options)
        kept = KeptAnswers(attempts, self.work.hints, drafts_to_keep(self.drafts))
        return (
            None if kept == KeptAnswers() else replace(kept, seed=self.posed.seed, before=self.posed.events)
        )

    def restore(self, kept: object) -> None:
        if not isinstance(kept := kept or KeptAnswers(), KeptAnswers):
            raise Unfit
        posed = self.source.fresh(self._seed) if kept == KeptAnswers() else self.source.as_kept(kept)
        attempts, self.posed = self.as_set(posed).attempts_in(kept), posed
        self.work, self.chosen = Work(attempts, kept.hints if self.hint else 0), {}
        self.wipe()
        self.drafts = copy_drafts(kept.drafts)

    def attempts_in(self, kept: KeptAnswers) -> tuple[str, ...]:
        """With each choice in its own words again."""
        if not isinstance(self.task, ChoiceTask):
            return kept.attempts
        options = {str(place): name for place, name in enumerate(self.task.options)}
        if not options.keys() >= set(kept.attempts):
            raise Unfit("option")
        return tuple(options[place] for place in kept.attempts)

    def title(self) -> Text:
        return as_plain(self.text)

    def header(self, progress: Text | None, *tools: Child) -> Node:
        said = [each for each in (self.marks and worth(self.marks), progress) if each]
        words = heading(self.number, self.text)
        return header(words, Joined(said, " · ") if said else None, tools, has_back=self.is_guest)

    def own_art(self) -> Art:
        game = self.task if isinstance(self.task, MoveTask) else self.posed.board
        shown = self.source.game if isinstance(self.source, LiveSource) else game
        return self._art(shown.presentation if shown else None, self.preferences.lang)

    def voice(self) -> Voice:
        if game := self.task if isinstance(self.task, MoveTask) else self.posed.board:
            return game.setup.voice(self.preferences.lang, self.preferences.notation)
        return super().voice()

    def still_scene(self) -> Node:
        """A diagram is pictured blank, whatever the pupil has done."""
        if not isinstance(self.task, DiagramTask):
            return self.scene()
        return el("section", self.header(None), self.board(), blank(self.task, self.voice()))

    def stored_picture(self) -> str:
        """The question as it was set."""
        with self.lock:
            return self.as_set().picture()

    def typed(self, form: Message) -> None:
        was_begun = self.is_begun
        if not isinstance(self.task, WaitingTask):
            super().typed(form)
        if was_begun and isinstance(self.source, LiveSource):
            self._pose_afresh()

    def act(self, message: Message) -> Reply | None:
        is_late = not (message.is_fresh or self.is_begun) and isinstance(self.source, LiveSource)
        if is_late and message.act in ("answer", "pick"):
            raise Refusal(WORDS("live.moved"))
        return super().act(message)

    def do_answer(self, message: Message) -> None:
        task, fields = self.task, message.fields()
        self.attempt(task.attempt_of(fields) if isinstance(task, DiagramTask) else fields.get("typed", ""))

    def do_pick(self, message: Message) -> None:
        options = self.task.options if isinstance(self.task, ChoiceTask) else []
        self.attempt(options[message.number(0, len(options) - 1)])

    def do_move(self, message: Message) -> None:
        if not isinstance(self.task, MoveTask):
            raise unknown()
        self.attempt(message.value)

    def do_hint(self, message: Message) -> None:
        if self._offers_hint(self.progress):
            self.work = replace(self.work, hints=1)

    def do_cases(self, message: Message) -> None:
        if isinstance(self.task, NumberTask) and self.progress.is_over:
            self.show_guest(_cases(self.task, self.preferences))

    def do_choose(self, message: Message) -> None:
        choose(self.chosen, message)

    def attempt(self, typed: str) -> None:
        if isinstance(self.task, WaitingTask):
            raise Refusal(self.task.why)
        self.notice, self.work = None, attempted(self.task, self.work, typed)
        if self.hint is None:
            self.work = replace(self.work, hints=0)

    def _offers_hint(self, progress: Progress) -> bool:
        has_tried = progress.has_erred or isinstance(self.task, ReasonTask)
        return self.hint is not None and has_tried and not self.work.hints and not progress.is_over

    def scene(self) -> Node:
        task, progress = self.task, self.progress
        left = MISSES_TO_ANSWER - progress.misses
        header = self.header(WORDS("left", n=left) if progress.misses and not progress.is_over else None)
        said = el(
            "div.stack",
            view.feedback(self, progress, offers_hint=self._offers_hint(progress)),
            role="status",
            key="said",
        )
        if isinstance(task, MoveTask):
            look, body = "", [said, view.move_board(self, task, progress)]
        else:
            look, body = ".bench", [view.question(self, progress), said]
            if board := self.board():
                look, body = ".beside", [el("div.sides", board, el("div.stack.asked", body), key="sides")]
        state = "solved" if progress.is_solved else "shown" if progress.is_over else "open"
        return el(
            f"section.table.exercise{look}",
            header,
            self.notices(),
            body,
            aria_label=self.title(),
            data_state=state,
        )

    def board(self) -> Child:
        if (board := self.posed.board) is None:
            return None
        note = self.posed.events is not None and WORDS("live.held" if self.is_begun else "live.follows")
        return el(
            "div.stack.tight.position",
            el("div.board", board.scene(self.chosen)),
            note and el("p.small", note),
        )


def art_for(game: Presentation | None, lang: str) -> Art:
    return (game.art(lang) if game else icons()) + Art.read(WORDS.package, "style.css")


def _cases(task: NumberTask, preferences: Preferences) -> Screen:
    """A tree for what happens in a few stages, and otherwise the grid, which counts."""
    if task.kind != "count" and has_stages(task.nodes):
        return TreeScreen(task.question, preferences, task.given)
    first, *others = task.question.node.experiments
    in_stages = isinstance(first.source, Staged) or (
        isinstance(first, Hand) and 1 < first.length <= _MOST_DRAWS_IN_A_TREE
    )
    if in_stages and not others and task.given is None and task.kind != "count":
        return TreeScreen(task.question, preferences)
    return GridScreen(task.question, preferences, task.given)
