"""The column of a written reason, which only the teacher can judge."""

from dataclasses import dataclass

from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.column import Glance, GridColumn, in_order, unchecked
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.exercise.worded import ReasonTask
from sheepwidgets.scene import Child, el
from sheepwidgets.words import Text
from sheepwidgets.work.record import Snapshot


@dataclass(frozen=True)
class WrittenReason:
    versions: list[str]
    """The last is the pupil's answer."""
    is_draft: bool


class ReasonColumn(GridColumn[WrittenReason]):
    def read(self, entry: Snapshot) -> WrittenReason | None:
        if not isinstance(entry, KeptAnswers):
            raise Unfit
        versions = [text[: ReasonTask.longest] for text in entry.attempts if text.strip()]
        draft = entry.drafts.get("answer", {}).get("typed", "")[: ReasonTask.longest]
        if draft.strip() and versions[-1:] != [draft]:
            return WrittenReason([*versions, draft], is_draft=True)
        return WrittenReason(versions, is_draft=False) if versions else None

    def has_draft(self, kept: WrittenReason) -> bool:
        return kept.is_draft

    def glance(self, kept: WrittenReason) -> Glance:
        return Glance("reason")

    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        kept = self.work[pupil]
        before = [el("p.written", names.veiled(text)) for text in kept.versions[:-1]]
        earlier = el("details", el("summary", WORDS("answer.drafts", n=len(before))), el("div.stack", before))
        return [_last(kept, names), bool(before) and earlier]

    def of_class(self, names: Names) -> Child:
        cards = [
            el("div.stack.tight", el("b", names.of(pupil)), _last(kept, names))
            for pupil, kept in in_order(self.work, names)
        ]
        return el("div.cards", cards)

    def exported(self, pupil: Pupil) -> dict[str, Text]:
        return {"result": self.work[pupil].versions[-1]} if pupil in self.work else super().exported(pupil)


def _last(reason: WrittenReason, names: Names) -> Child:
    written = el("p.written", names.veiled(reason.versions[-1]))
    return unchecked(written) if reason.is_draft else written
