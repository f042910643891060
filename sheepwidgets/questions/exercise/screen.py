"""An exercise's screen. It keeps the pupil's `Work`, and draws the rest from the marking of it."""

from copy import copy
from dataclasses import replace
from functools import cache, partial

from sheepwidgets.charts.grid.screen import GridScreen
from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.core.snapshot import Unfit, copy_drafts, drafts_to_keep
from sheepwidgets.present.sight import choose, sight_of
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.stages import Staged
from sheepwidgets.questions.exercise.cases import has_stages
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.diagram_form import blank, diagram_form, reasons
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.numbers import NumberTask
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
from sheepwidgets.questions.heading import number_before
from sheepwidgets.questions.typed import AS_TYPED
from sheepwidgets.scene import Art, Child, Node, act_button, el, icon
from sheepwidgets.scene.art import icons
from sheepwidgets.scene.fittings import header
from sheepwidgets.scene.messages import Message, unknown
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text, Voice
from sheepwidgets.words.refusals import WrongKind

_MOST_DRAWS_IN_A_TREE = 4


class ExerciseScreen(Screen):
    def __init__(self, preferences: Preferences, text: str, task: Task, hint: str | None = None) -> None:
        if not isinstance(text, str):
            raise WrongKind(WORDS("error.words_first"))
        if not isinstance(hint, str | None):
            raise WrongKind(WORDS("error.hint"))
        super().__init__(preferences)
        self.text, self.task, self.hint = text, task, hint or task.hint()
        self.id: str | None = None
        self.solution: str | None = None
        self.number = ""
        """The one that its workbook gives it."""
        self.work = Work()
        self.chosen: dict[str, str] = {}
        self._art = cache(partial(_art_for, task))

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
        return None if kept == KeptAnswers() else kept

    def restore(self, kept: object) -> None:
        if not isinstance(kept := kept or KeptAnswers(), KeptAnswers):
            raise Unfit
        self.work, self.chosen = Work(self.attempts_in(kept), kept.hints if self.hint else 0), {}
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
        return self.text

    def header(self, progress: Text | None, *tools: Child) -> Node:
        words = number_before(self.number, self.text) + self.text
        return header(words, progress, tools, has_back=self.is_guest)

    def own_art(self) -> Art:
        return self._art(self.preferences.lang)

    def voice(self) -> Voice:
        if isinstance(self.task, MoveTask):
            return self.task.setup.voice(self.preferences.lang, self.preferences.notation)
        return super().voice()

    def still_scene(self) -> Node:
        """A diagram is pictured blank, whatever the pupil has done."""
        if not isinstance(self.task, DiagramTask):
            return self.scene()
        return el("section", self.header(None), blank(self.task, self.voice()))

    def stored_picture(self) -> str:
        """The question as it was set."""
        with self.lock:
            untouched = copy(self)
            untouched.work, untouched.chosen, untouched.notice = Work(), {}, None
            return untouched.picture()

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
        said = el("div.stack", self._feedback(progress), role="status", key="said")
        if isinstance(task, MoveTask):
            look, body = "", [said, self._board(task, progress)]
        else:
            look, body = ".bench", [self._question(progress), said]
        state = "solved" if progress.is_solved else "shown" if progress.is_over else "open"
        return el(
            f"section.table.exercise{look}",
            header,
            self.notices(),
            body,
            aria_label=self.text,
            data_state=state,
        )

    def _question(self, progress: Progress) -> Node:
        task = self.task
        last = progress.typed
        if isinstance(task, DiagramTask):
            return diagram_form(task, last, self.voice(), is_over=progress.is_over)
        if isinstance(task, ChoiceTask):
            options = [
                act_button(
                    "pick", n, name, look="tool.big.option", key=n, aria_pressed=str(name == last).lower()
                )
                for n, name in enumerate(task.options)
            ]
            return el("div.row", options, role="group", aria_label=WORDS("yours"), data_group=True)
        if progress.is_over:
            return el("p.big", WORDS("typed", typed=last))
        if isinstance(task, NumberTask):
            field = el("input.big", name="typed", size=18, enterkeyhint="go").set(**AS_TYPED)
            guide, button = task.guide(), WORDS("check")
        else:
            field = el("textarea", name="typed", rows=3)
            guide, button = WORDS("guide.reason"), WORDS("keep")
        submit = el("button.action", button, type="submit")
        return el(
            "form.stack",
            el("p", guide),
            el(
                "div.row.live",
                field.set(value=last, maxlength=task.longest, aria_label=WORDS("yours")),
                submit,
            ),
            isinstance(task, ReasonTask) and bool(last) and el("p.panel.written", last),
            data_submit="answer",
            key="form",
        )

    def _board(self, task: MoveTask, progress: Progress) -> Node:
        shown = task.start
        if progress.is_over:
            shown = (task.way_of(progress.typed) if progress.is_solved else task.best[0])[-1]
        moves = () if progress.is_over else shown.moves(task.seat)
        sight = sight_of(shown, task.seat, bots=task.setup.bots, moves=moves, odds=False, chosen=self.chosen)
        prompt = not progress.is_over and el("p", task.presenter.prompt(sight))
        return el("div.stack", prompt, el("div.board", task.presenter.board(sight)), key="board")

    def _feedback(self, progress: Progress) -> Child:
        parts: list[Child] = []
        if mark := progress.last:
            is_miss = bool(mark.faults) or (mark.counts and not mark.correct)
            sign = "cross" if is_miss else "warning" if mark.correct is False else "check"
            # A new key for each attempt, so that the same words are announced again.
            look = "div.row.note.error" if is_miss else "div.row.note"
            parts.append(el(look, icon(f"icon-{sign}"), el("p", mark.reason), key=progress.used))
            if isinstance(self.task, DiagramTask):
                parts.append(reasons(self.task, progress.typed))
        if self._offers_hint(progress):
            parts.append(el("div.row.live", act_button("hint", "", icon("icon-hint"), WORDS("ask_hint"))))
        if self.work.hints and not progress.is_over:
            parts.append(el("div.row.note.hint", icon("icon-hint"), el("p", self.hint), key="hint"))
        if progress.is_over and not (progress.is_solved and isinstance(self.task, DiagramTask)):
            parts.append(el("div.working.stack.tight", [el("p", line) for line in self.task.working()]))
            if isinstance(self.task, NumberTask):
                cases = act_button("cases", "", WORDS("cases"), look="action", data_first=True)
                parts.append(el("div.row.live", cases))
        return parts


def _art_for(task: Task, lang: str) -> Art:
    style = Art.read(WORDS.package, "style.css")
    if isinstance(task, MoveTask):
        return task.presentation.art(lang) + style
    return icons() + style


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
