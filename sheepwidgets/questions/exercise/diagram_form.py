"""A diagram as a form: the blank drawing, with an input laid over each of its boxes."""

from sheepwidgets.questions.exercise.diagram import LONGEST_IN_A_CELL, Blank, BoxPlace, DiagramTask, Drawing
from sheepwidgets.questions.exercise.task import WORDS, Mark
from sheepwidgets.questions.typed import AS_TYPED
from sheepwidgets.scene import Child, Node, el, figure
from sheepwidgets.words import Capital, Text, Voice

_SCALE = 1.5
SIGNS = {"right": "✓", "wrong": "✗", "again": "?", "shown": "!", "empty": ""}


def blank(task: DiagramTask, voice: Voice) -> Child:
    return [_guide(task), diagram_figure(task, task.drawing(voice))]


def diagram_form(task: DiagramTask, attempt: str, voice: Voice, *, is_over: bool) -> Node:
    drawing, typed, marks = task.drawing(voice), task.filled(attempt), task.marks(attempt)
    keys = "numeric" if task.takes_only_digits else None
    inputs = [
        _input(cell, drawing, typed.get(cell.name, ""), marks.get(cell.name), keys, is_over=is_over)
        for cell in task.cells
    ]
    sheet = el("div.sheet", diagram_figure(task, drawing), inputs, style=f"--across:{drawing.width:g}")
    check = not is_over and el("div.row", el("button.action", WORDS("check"), type="submit"))
    return el(
        "form.stack",
        _guide(task),
        el("div.wide", sheet),
        check,
        data_submit="answer",
        data_boxes=True,
        key="form",
    )


def reasons(task: DiagramTask, attempt: str) -> Child:
    """For the cells that were filled in and are not right."""
    typed, marks = task.filled(attempt), task.marks(attempt)
    lines = [
        el(
            "li",
            el("b", SIGNS[state_of(mark)], " ", WORDS("cell.typed", cell=cell.label, typed=typed[cell.name])),
            " ",
            mark.reason,
        )
        for cell in task.cells
        if (mark := marks.get(cell.name)) and not mark.correct
    ]
    return bool(lines) and el("ul.reasons", lines)


def _guide(task: DiagramTask) -> Node:
    return el("div.stack.tight", [el("p", line) for line in task.guide()])


def diagram_figure(task: DiagramTask, drawing: Drawing) -> Node:
    boxes = [
        el("rect", x=b.x - b.width / 2, y=b.y - b.height / 2, width=b.width, height=b.height, rx=5)
        for b in drawing.boxes.values()
    ]
    outlines = el("g.boxes", boxes, fill="none", stroke="#8d8d8d")
    name = WORDS(f"diagram.{task.kind}")
    return figure(drawing.width, drawing.height, drawing.lines, outlines, scale=_SCALE, aria_label=name)


def state_of(mark: Mark | None) -> str:
    return "empty" if mark is None else "right" if mark.correct else "wrong" if mark.counts else "again"


def _input(
    cell: Blank, drawing: Drawing, typed: str, mark: Mark | None, keys: str | None, *, is_over: bool
) -> Node:
    state = state_of(mark)
    value: Text = typed
    reason = mark.reason if mark else None
    if is_over and state != "right":
        state, value, reason = "shown", cell.written, WORDS("cell.shown")
    field = el(
        "input",
        name=cell.name,
        value=value,
        maxlength=LONGEST_IN_A_CELL,
        inputmode=keys,
        enterkeyhint="next",
        readonly=is_over,
        title=reason,
        aria_invalid=state in ("wrong", "again") and "true",
    ).set(**AS_TYPED)
    return el(
        "label.blank",
        el("span.unseen", Capital(cell.label)),
        field,
        el("span.sign", SIGNS[state], aria_hidden="true"),
        data_mark=state,
        style=_place(drawing.boxes[cell.name], drawing),
        key=cell.name,
    )


def _place(box: BoxPlace, drawing: Drawing) -> str:
    shares = {
        "left": (box.x - box.width / 2) / drawing.width,
        "top": (box.y - box.height / 2) / drawing.height,
        "width": box.width / drawing.width,
        "height": box.height / drawing.height,
    }
    return ";".join(f"{side}:{share:.2%}" for side, share in shares.items())
