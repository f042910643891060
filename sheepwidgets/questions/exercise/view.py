"""The parts of an exercise's screen."""

from typing import Protocol

from sheepwidgets.present.sight import sight_of
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.diagram_form import diagram_form, reasons
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.own_numbers import NumericTask
from sheepwidgets.questions.exercise.posed import Posed, WaitingTask
from sheepwidgets.questions.exercise.task import (
    WORDS,
    Progress,
    Task,
    Work,
)
from sheepwidgets.questions.exercise.worded import ChoiceTask, ReasonTask
from sheepwidgets.questions.typed import AS_TYPED
from sheepwidgets.scene import Child, Node, act_button, el, icon
from sheepwidgets.scene.markup import marked_up
from sheepwidgets.words import Text, Voice


class Shown(Protocol):
    """What these parts read of a screen."""

    posed: Posed
    work: Work
    chosen: dict[str, str]

    @property
    def task(self) -> Task: ...
    @property
    def hint(self) -> Text | None: ...
    def voice(self) -> Voice: ...


def question(screen: Shown, progress: Progress) -> Node:
    task = screen.task
    last = progress.typed
    if isinstance(task, WaitingTask):
        return el("p.note", task.why)
    if isinstance(task, DiagramTask):
        return diagram_form(task, last, screen.voice(), is_over=progress.is_over)
    if isinstance(task, ChoiceTask):
        options = [
            act_button(
                "pick",
                n,
                marked_up(name),
                look="tool.big.option",
                key=n,
                aria_pressed=str(name == last).lower(),
            )
            for n, name in enumerate(task.options)
        ]
        return el("div.row", options, role="group", aria_label=WORDS("yours"), data_group=True)
    if progress.is_over:
        return el("p.big", WORDS("typed", typed=last))
    if isinstance(task, NumericTask):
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


def move_board(screen: Shown, task: MoveTask, progress: Progress) -> Node:
    shown = task.start
    if progress.is_over:
        shown = (task.way_of(progress.typed) if progress.is_solved else task.best[0])[-1]
    moves = () if progress.is_over else shown.moves(task.seat)
    sight = sight_of(shown, task.seat, bots=task.setup.bots, moves=moves, odds=False, chosen=screen.chosen)
    prompt = not progress.is_over and el("p", task.presenter.prompt(sight))
    return el("div.stack", prompt, el("div.board", task.presenter.board(sight)), key="board")


def feedback(screen: Shown, progress: Progress, *, offers_hint: bool) -> Child:
    parts: list[Child] = []
    if mark := progress.last:
        is_miss = bool(mark.faults) or (mark.counts and not mark.correct)
        sign = "cross" if is_miss else "warning" if mark.correct is False else "check"
        # A new key for each attempt, so that the same words are announced again.
        look = "div.row.note.error" if is_miss else "div.row.note"
        parts.append(
            el(
                look,
                icon(f"icon-{sign}"),
                _words(mark.feedback or mark.reason, is_own=bool(mark.feedback)),
                key=progress.used,
            )
        )
        if isinstance(screen.task, DiagramTask):
            parts.append(reasons(screen.task, progress.typed))
    if offers_hint:
        parts.append(el("div.row.live", act_button("hint", "", icon("icon-hint"), WORDS("ask_hint"))))
    if screen.work.hints and not progress.is_over:
        parts.append(el("div.row.note.hint", icon("icon-hint"), hint_of(screen), key="hint"))
    if progress.is_over:
        parts.append(ending(screen, progress))
        if isinstance(screen.task, NumberTask):
            cases = act_button("cases", "", WORDS("cases"), look="action", data_first=True)
            parts.append(el("div.row.live", cases))
    return parts


def hint_of(screen: Shown) -> Node:
    return _words(screen.hint or "", is_own=bool(screen.posed.hint))


def ending(screen: Shown, progress: Progress) -> Child:
    """The teacher's solution takes the place of our working."""
    task, own = screen.task, screen.posed.solution
    lines = [line for line in [task.solution()] if line] if own else task.working()
    if progress.is_solved and isinstance(task, DiagramTask):
        lines = []
    shown = [el("p", line) for line in lines] + ([_words(own, is_own=True)] if own else [])
    if isinstance(task, ChoiceTask):
        shown[0] = el("p", right_options(task))
    return bool(shown) and el("div.working.stack.tight", shown)


def right_options(task: ChoiceTask) -> Child:
    options = [[bool(place) and " · ", marked_up(option)] for place, option in enumerate(task.right)]
    return [WORDS("solution.choice", n=len(task.right), right=""), options]


def _words(words: Text, *, is_own: bool) -> Node:
    return el("p", marked_up(words) if is_own and isinstance(words, str) else words)
