"""The column of an exercise in which each pupil had their own numbers, or their own position."""

from collections.abc import Hashable

from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.answers import AnswerColumn
from sheepwidgets.gradebook.column import Glance, in_order
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.questions.exercise.posed import Posed
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.scene import Child, el
from sheepwidgets.scene.markup import as_plain, marked_up
from sheepwidgets.words import Text
from sheepwidgets.work.record import Slot


class OwnAnswerColumn(AnswerColumn):
    """It hands each pupil to a column of their own question."""

    def __init__(self, slot: Slot, screen: ExerciseScreen, lang: str) -> None:
        super().__init__(slot, screen.as_set(), lang)
        self._slot = slot
        self._columns: dict[Hashable, tuple[Posed, AnswerColumn]] = {}
        self._own: dict[Pupil, tuple[Posed, AnswerColumn]] = {}

    def forget(self, pupil: Pupil) -> None:
        super().forget(pupil)
        self._own.pop(pupil, None)
        for _, column in self._columns.values():
            column.forget(pupil)

    def commonest_miss(self, names: Names) -> tuple[Text, int] | None:
        return None  # each pupil had other numbers

    def take(self, pupil: Pupil) -> None:
        if (entry := pupil.record.entries.get(self.id)) is None:
            return
        try:
            posed, column = self._column_for(entry)
        except Unfit:
            self.unfit.add(pupil)
            return
        column.take(pupil)
        self.unfit |= column.unfit
        if pupil in column.work:
            self.work[pupil], self._own[pupil] = column.work[pupil], (posed, column)

    def _column_for(self, entry: object) -> tuple[Posed, AnswerColumn]:
        if not isinstance(entry, KeptAnswers):
            raise Unfit
        if (origin := (entry.seed, entry.before)) not in self._columns:
            posed = self._screen.source.as_kept(entry)
            column = AnswerColumn(self._slot, self._screen.as_set(posed), self._voice.lang)
            self._columns[origin] = posed, column
        return self._columns[origin]

    def cell(self, pupil: Pupil) -> Glance:
        return self._own[pupil][1].cell(pupil) if pupil in self._own else super().cell(pupil)

    def slips(self, pupil: Pupil) -> list[str]:
        return self._own[pupil][1].slips(pupil) if pupil in self._own else []

    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        column = self._own[pupil][1]
        return [
            column.of_pupil(pupil, names),
            el("details", el("summary", WORDS("answer.key")), column.key()),
        ]

    def of_class(self, names: Names) -> Child:
        cards = []
        for pupil, _ in in_order(self.work, names):
            text = self._own[pupil][0].text
            asked = text != self._screen.text and el("p", marked_up(text))
            cards.append(el("div.stack.tight", el("b", names.of(pupil)), asked, self.of_pupil(pupil, names)))
        return [el("p.remark", self._screen.source.note), el("div.cards", cards)]

    def exported(self, pupil: Pupil) -> dict[str, Text]:
        if pupil not in self._own:
            return super().exported(pupil) | {"asked": "", "key": ""}
        posed, column = self._own[pupil]
        return column.exported(pupil) | {"asked": as_plain(posed.text), "key": posed.task.key(self._voice)}
