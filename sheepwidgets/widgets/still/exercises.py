"""The still of an exercise. A diagram's boxes have numbers, by which they are answered."""

from sheepwidgets.present.named_cells import named_picture
from sheepwidgets.present.sight import sight_of
from sheepwidgets.questions.exercise.diagram import BoxPlace, DiagramTask, width_of
from sheepwidgets.questions.exercise.diagram_form import SIGNS, diagram_figure, state_of
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.posed import WaitingTask
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.task import MISSES_TO_ANSWER
from sheepwidgets.questions.exercise.task import WORDS as EXERCISE
from sheepwidgets.questions.exercise.view import ending, hint_of
from sheepwidgets.questions.exercise.worded import ChoiceTask, ReasonTask
from sheepwidgets.scene import Child, el, figure, icon, label
from sheepwidgets.scene.markup import as_plain
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.screens.table.still import offered
from sheepwidgets.widgets.still.output import WORDS

_COLOURS = {"right": "#1d6b35", "wrong": "#b3261e"}


def exercise_still(screen: ExerciseScreen, name: str) -> Drawn:
    """The marking is repeated as text, for whoever cannot see the picture."""
    task, progress = screen.task, screen.progress
    last = progress.typed
    lines = [Line(progress.last.reason)] if progress.last else []
    if isinstance(task, DiagramTask):
        picture = named_picture(screen, (el("section", _sheet(screen, task, last)), screen.still_width))
        marks = task.marks(last)
        lines += [
            Line(WORDS("exercise.box", n=number, reason=mark.reason))
            for number, cell in enumerate(task.cells, 1)
            if (mark := marks.get(cell.name)) and not mark.correct
        ]
        how = [
            Line(WORDS("exercise.boxes", n=len(task.cells)), f'{name}.answer(["…", "…"])'),
            Line(WORDS("exercise.one_box"), f'{name}.answer({{1: "…"}})'),
        ]
    else:
        picture, how = named_picture(screen), [Line(WORDS("exercise.answer"), f'{name}.answer("…")')]
        if last and not isinstance(task, ReasonTask):
            lines.insert(0, Line(EXERCISE("typed", typed=last)))
    if isinstance(task, WaitingTask):
        how = [Line(task.why)]
    elif isinstance(task, ChoiceTask):
        how.append(Line(WORDS("exercise.options"), choices=task.options))
    elif isinstance(task, MoveTask):
        how += offered(task.presenter, sight_of(task.start, task.seat, moves=task.start.moves(task.seat)))
    elif isinstance(task, ReasonTask) and screen.hint:  # no miss will ever bring it up
        lines.append(Line(as_plain(screen.posed.hint or "")))
    return picture, lines if progress.is_over else [*lines, *how]


def _sheet(screen: ExerciseScreen, task: DiagramTask, attempt: str) -> Child:
    progress, voice = screen.progress, screen.voice()
    drawing, typed, marks = task.drawing(voice), task.filled(attempt), task.marks(attempt)
    boxes = []
    for number, cell in enumerate(task.cells, 1):
        state, written = state_of(marks.get(cell.name)), typed.get(cell.name, "")
        if progress.is_over and state != "right":
            state, written = "shown", voice.say(cell.written)
        boxes.append(_box(drawing.boxes[cell.name], number, f"{written} {SIGNS[state]}".strip(), state))
    blank = diagram_figure(task, drawing)
    is_trying = progress.misses > 0 and not progress.is_over
    return [
        screen.header(EXERCISE("left", n=MISSES_TO_ANSWER - progress.misses) if is_trying else None),
        screen.board(),
        [el("p", line) for line in task.guide()],
        figure(drawing.width, drawing.height, blank.children, boxes, scale=1.5),
        bool(screen.work.hints) and is_trying and el("div.row", icon("icon-hint"), hint_of(screen)),
        progress.is_over and ending(screen, progress),
    ]


def _box(box: BoxPlace, number: int, text: str, state: str) -> Child:
    size = min(13, (box.width - 6) / width_of(text or " ", 1))
    left, top = box.x - box.width / 2, box.y - box.height / 2
    return [
        el("circle", cx=left + 2, cy=top + 2, r=7, fill="#33261d"),
        label(number, left + 2, top + 2, 9, "#fff"),
        label(text, box.x, box.y + 1, size, _COLOURS.get(state, "currentColor")),
    ]
