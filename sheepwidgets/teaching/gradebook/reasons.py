"""The column of a written reason, which only the teacher can judge."""

from sheepwidgets.scene import Child, el
from sheepwidgets.teaching.exercise.worded import ReasonTask
from sheepwidgets.teaching.gradebook.column import Cell, Column, Unfit, in_order
from sheepwidgets.teaching.gradebook.names import Names
from sheepwidgets.teaching.gradebook.problems import WORDS
from sheepwidgets.teaching.gradebook.register import Pupil
from sheepwidgets.teaching.work.record import Answered, Entry
from sheepwidgets.words import Text


class ReasonColumn(Column[list[str]]):
    """It keeps each draft. The last is the pupil's answer."""

    def read(self, entry: Entry) -> list[str] | None:
        if not isinstance(entry, Answered):
            raise Unfit
        return [text[: ReasonTask.longest] for text in entry.attempts if text.strip()] or None

    def glance(self, kept: list[str]) -> Cell:
        return Cell("reason")

    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        *drafts, last = (el("p.written", names.veiled(text)) for text in self.work[pupil])
        earlier = el("details", el("summary", WORDS("answer.drafts", n=len(drafts))), el("div.stack", drafts))
        return [last, bool(drafts) and earlier]

    def of_class(self, names: Names) -> Child:
        cards = [
            el("div.stack.tight", el("b", names.of(pupil)), el("p.written", names.veiled(drafts[-1])))
            for pupil, drafts in in_order(self.work, names)
        ]
        return el("div.cards", cards)

    def exported(self, pupil: Pupil) -> dict[str, Text]:
        return {"result": self.work[pupil][-1]} if pupil in self.work else super().exported(pupil)
