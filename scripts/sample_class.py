"""Made-up handed-in work, for a picture of the teacher's grid."""

import json
from fractions import Fraction
from functools import cache
from pathlib import Path
from random import Random

import sheepwidgets as sw
from sheepwidgets.gradebook.screen import GradebookScreen
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.exercise.task import Task
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.widgets.base import screen_of
from sheepwidgets.work.file import to_text
from sheepwidgets.work.record import PupilWork, Snapshot


def right_and_wrong(task: Task) -> tuple[str, str]:
    match task:
        case NumberTask():
            return str(task.answer), str(task.slips[0][1] if task.slips else 0)
        case ChoiceTask():
            right = task.options.index(task.right[0])
            return str(right), str((right + 1) % len(task.options))
        case DiagramTask():
            cells = {cell.name: str(cell.answer) for cell in task.cells}
            return json.dumps(cells), json.dumps({**cells, task.cells[0].name: "0"})
    return "They are shares of different groups.", "It is the same rolls."


@cache
def grid_of(number: int) -> GradebookScreen:
    grid = screen_of(sw.lesson(number).collect())
    assert isinstance(grid, GradebookScreen)
    return grid


def write_class(number: int, folder: Path, pupils: int) -> None:
    grid, luck = grid_of(number), Random(number)
    folder.mkdir()
    for pupil in range(1, pupils + 1):
        entries: dict[str, Snapshot] = {}
        for slot in grid.slots:
            if isinstance(slot.screen, PredictScreen):
                entries[slot.id] = KeptGuesses((Fraction(luck.randint(4, 17), 20),), is_revealed=True)
            elif isinstance(slot.screen, ExerciseScreen) and luck.random() < 0.95:
                right, wrong = right_and_wrong(slot.screen.task)
                entries[slot.id] = KeptAnswers(
                    luck.choices([(right,), (wrong, right), (wrong,)], [9, 3, 1])[0]
                )
        record = PupilWork(grid.cover, f"sample{pupil}", f"Pupil {pupil}", entries=entries)
        (folder / f"{pupil}.json").write_text(to_text(record), "utf-8")
