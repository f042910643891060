"""The class's work, marked: pupils, columns, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any

from sheepwidgets.class_data.cells import tidy
from sheepwidgets.class_data.export import as_csv
from sheepwidgets.class_data.problems import some
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.gradebook.answers import AnswerColumn
from sheepwidgets.gradebook.column import GridColumn, gathered
from sheepwidgets.gradebook.earlier import on_these_questions
from sheepwidgets.gradebook.guesses import GuessColumn
from sheepwidgets.gradebook.moves import MoveColumn
from sheepwidgets.gradebook.own_answers import OwnAnswerColumn
from sheepwidgets.gradebook.pile import Pile
from sheepwidgets.gradebook.problems import WORDS, problem
from sheepwidgets.gradebook.reasons import ReasonColumn
from sheepwidgets.gradebook.register import Pupil, register
from sheepwidgets.gradebook.steps import StepColumn
from sheepwidgets.gradebook.tallies import TallyColumn
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.worded import ReasonTask
from sheepwidgets.questions.heading import score
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.screens.tutorial.screen import TutorialScreen
from sheepwidgets.words import Joined, Text, Voice, clipped
from sheepwidgets.work.record import AskedQuestion, Cover, PupilWork, Slot


@dataclass(frozen=True)
class Slip:
    id: str
    pupils: list[Pupil]
    columns: list[AnswerColumn]


class MarkedClass:
    def __init__(self, cover: Cover, slots: Sequence[Slot], pile: Pile) -> None:
        self.lang = cover.lang
        pupils, doubts = register(cover, pile.records)
        self.pupils = on_these_questions(pupils, slots)
        self.problems = [*pile.problems, *doubts]
        self.columns = [_column(slot, cover.lang) for slot in slots]
        self.marked = [column for column in self.columns if isinstance(column, AnswerColumn)]
        for pupil, column in product(self.pupils, self.columns):
            column.take(pupil)
        self._note_what_does_not_fit()

    def _note_what_does_not_fit(self) -> None:
        """Once for all the files alike: a question that the teacher changed touches the whole class."""
        for column in self.columns:
            if files := [pupil.file for pupil in self.pupils if pupil in column.unfit]:
                self.problems.append(problem("partly", "unfit", files=some(files), label=column.label))
        extras = ((tuple(sorted(_words(p, key) for key in self.extras(p))), p) for p in self.pupils)
        for ids, pupils in gathered(each for each in extras if each[0]).items():
            named, whose = some([clipped(tidy(each)) for each in ids]), some([pupil.file for pupil in pupils])
            self.problems.append(problem("partly", "extra", files=whose, n=len(ids), ids=named))

    def extras(self, pupil: Pupil) -> list[str]:
        """The keys of work on questions that this workbook lacks."""
        ours = {column.id for column in self.columns}
        return [key for key in pupil.record.entries if key not in ours]

    def where(self, pupil: Pupil, *states: str) -> list[AnswerColumn]:
        return [column for column in self.marked if column.cell(pupil).state in states]

    @property
    def has_marks(self) -> bool:
        """If any question has, each of the others is worth one."""
        return any(isinstance(each.screen, ExerciseScreen) and each.screen.marks for each in self.columns)

    def marks(self, pupil: Pupil | None = None) -> Text:
        """A pupil's, or the most that there are. Written reasons are left to the teacher."""
        columns = self.marked if pupil is None else self.where(pupil, "right", "late")
        return score(sum((column.worth for column in columns), Fraction()))

    def slips(self, columns: Sequence[AnswerColumn]) -> list[Slip]:
        """The commonest first, by how many pupils made it."""
        made = [(slip, pupil, c) for c in columns for pupil in c.work for slip in c.slips(pupil)]
        who = gathered((slip, pupil) for slip, pupil, _ in sorted(made, key=lambda each: each[0]))
        return [
            Slip(slip, pupils, list(dict.fromkeys(c for each, _, c in made if each == slip)))
            for slip, pupils in who.items()
        ]

    def to_csv(self) -> str:
        return as_csv(self.rows(), self.lang)

    def rows(self) -> list[list[object]]:
        """The headings, then a row for each pupil."""
        nobody = Pupil("", "", PupilWork(Cover("", "", self.lang), ""))
        headings: list[Text] = [WORDS(f"export.{key}") for key in _ABOUT_A_PUPIL]
        headings += [
            WORDS(f"export.{key}", label=c.label) for c in self.columns for key in c.exported(nobody)
        ]
        headings.append(WORDS("export.unchecked"))
        headings[1:1] = [WORDS("export.marks", n=self.marks())] * self.has_marks
        rows, voice = [headings, *map(self._row, self.pupils)], Voice(self.lang)
        # On one line, so that no spreadsheet starts a row in the middle of a reason.
        return [[t if isinstance(t, int) else tidy(voice.say(t)) for t in row] for row in rows]

    def _row(self, pupil: Pupil) -> list[Text]:
        totals = [len(self.where(pupil, *states)) for states in (["right", "late"], ["right"], ["stuck"])]
        cells = [cell for column in self.columns for cell in column.exported(pupil).values()]
        unchecked = Joined([column.label for column in self.columns if column.is_unchecked(pupil)], " · ")
        marks = [self.marks(pupil)] * self.has_marks
        return [
            pupil.name,
            *marks,
            *totals,
            len(self.marked),
            pupil.file,
            pupil.record.handed_in,
            *cells,
            unchecked,
        ]


_ABOUT_A_PUPIL = ("name", "right", "first_time", "stuck", "out_of", "file", "handed_in")


def _words(pupil: Pupil, key: str) -> str:
    return pupil.record.questions.get(key, AskedQuestion()).text or key


def _column(slot: Slot, lang: str) -> GridColumn[Any]:
    screen = slot.screen
    if isinstance(screen, ExerciseScreen):
        if isinstance(screen.source.sample.task, ReasonTask):
            return ReasonColumn(slot)
        return (OwnAnswerColumn if screen.source.note else AnswerColumn)(slot, screen, lang)
    if isinstance(screen, PredictScreen):
        return GuessColumn(slot, screen)
    if isinstance(screen, ClassDataScreen):
        return TallyColumn(slot, screen)
    if isinstance(screen, TutorialScreen):
        return StepColumn(slot, screen)
    return MoveColumn(slot, screen.kept_game().start, lang)
