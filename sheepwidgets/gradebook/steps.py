"""The column of a tutorial: which of its steps each pupil has done."""

from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.column import Glance, GridColumn, counted, in_order
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.scene import Child, el
from sheepwidgets.screens.tutorial.screen import TutorialScreen
from sheepwidgets.screens.tutorial.snapshot import KeptSteps
from sheepwidgets.screens.tutorial.staging import worded
from sheepwidgets.words import Text
from sheepwidgets.work.record import Slot, Snapshot


class StepColumn(GridColumn[set[int]]):
    def __init__(self, slot: Slot, tutorial: TutorialScreen) -> None:
        super().__init__(slot)
        self._tutorial = tutorial
        self._steps = [
            WORDS("steps.step", n=number, text=worded(stage.step.title or stage.step.say))
            for number, stage in zip(tutorial.numbers, tutorial.stages, strict=True)
        ]

    def read(self, entry: Snapshot) -> set[int] | None:
        if not isinstance(entry, KeptSteps):
            raise Unfit
        return self._tutorial.solved_in(entry) or None

    def glance(self, kept: set[int]) -> Glance:
        return Glance("steps", f"{len(kept)}/{len(self._steps)}")

    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        lines = [
            el("p", el("b", WORDS("steps.done" if index in self.work[pupil] else "steps.left")), " ", step)
            for index, step in enumerate(self._steps)
        ]
        return el("div.stack.tight", lines)

    def of_class(self, names: Names) -> Child:
        rows = [
            (el("span", step), [pupil for pupil, done in in_order(self.work, names) if index in done])
            for index, step in enumerate(self._steps)
        ]
        return counted(WORDS("state.steps"), rows, names)

    def exported(self, pupil: Pupil) -> dict[str, Text]:
        return {"steps": len(self.work.get(pupil, ()))}
