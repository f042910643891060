"""The column of an exercise. Every attempt is marked again, by the teacher's copy of the question."""

import json
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.column import (
    UNCHECKED,
    Glance,
    GridColumn,
    counted,
    gathered,
    in_order,
    sign,
    unchecked,
)
from sheepwidgets.gradebook.moves import move_in_words
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.own_numbers import NumericTask
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.exercise.task import (
    MISSES_TO_HINT,
    MOST_KEPT,
    Mark,
    Progress,
    Task,
    Work,
    progress_of,
    slip_label,
)
from sheepwidgets.questions.exercise.view import right_options
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.questions.typed import read_number
from sheepwidgets.scene import Child, el
from sheepwidgets.scene.markup import as_plain, marked_up
from sheepwidgets.words import Capital, Joined, Text, Voice
from sheepwidgets.work.record import Slot, Snapshot


@dataclass(frozen=True)
class GivenAnswer:
    """A whole attempt, or one box of a diagram."""

    typed: str
    mark: Mark
    box: Text | None = None


@dataclass(frozen=True)
class Marked:
    attempts: tuple[str, ...]
    """Up to the one that ended the exercise."""
    progress: Progress
    had_hint: bool
    draft: str | None = None
    """What was left in the box. It is marked like an attempt, but has used no try."""


class _Remembered(Task):
    """A class gives few different answers, and a move can be slow to judge."""

    def __init__(self, task: Task) -> None:
        self._mark = cache(task.mark)

    def mark(self, typed: str) -> Mark:
        return self._mark(typed)


class AnswerColumn(GridColumn[Marked]):
    def __init__(self, slot: Slot, screen: ExerciseScreen, lang: str) -> None:
        super().__init__(slot)
        self.task, self._marker = screen.task, _Remembered(screen.task)
        self._screen, self._voice = screen, Voice(lang)
        self._answers = cache(self._answers_in)

    def read(self, entry: Snapshot) -> Marked | None:
        if not isinstance(entry, KeptAnswers) or len(entry.attempts) > MOST_KEPT:
            raise Unfit
        if (entry.seed, entry.before) != (self._screen.posed.seed, self._screen.posed.events):
            raise Unfit
        attempts = self._screen.attempts_in(entry)
        boxes = {cell.name for cell in self.task.cells} if isinstance(self.task, DiagramTask) else None
        if boxes is not None and not all(_boxes_in(attempt) <= boxes for attempt in attempts):
            raise Unfit  # marking another diagram's boxes would make right work look wrong
        progress = progress_of(self._marker, Work(attempts))
        had_hint = entry.hints > 0 or (self._screen.hint is not None and progress.misses >= MISSES_TO_HINT)
        draft = None if progress.is_over else self._draft(entry.drafts.get("answer", {}))
        draft = None if draft == progress.typed else draft
        return Marked(attempts[: progress.used], progress, had_hint, draft) if attempts or draft else None

    def _draft(self, fields: Mapping[str, str]) -> str | None:
        if isinstance(self.task, DiagramTask):
            attempt = self.task.attempt_of(fields)
            return attempt if self.task.filled(attempt) else None
        typed = fields.get("typed", "")[: self.task.longest + 1]
        return typed if isinstance(self.task, NumericTask) and typed.strip() else None

    def has_draft(self, kept: Marked) -> bool:
        return kept.draft is not None

    def glance(self, kept: Marked) -> Glance:
        if not (kept.progress.is_solved or (kept.draft and self._marker.mark(kept.draft).correct)):
            return Glance("stuck")
        return Glance("late" if kept.progress.has_erred or kept.had_hint else "right")

    def _answers_in(self, attempt: str) -> list[GivenAnswer]:
        """Of a diagram: the boxes that are not right, or else the whole."""
        whole = GivenAnswer(attempt, self._marker.mark(attempt))
        if not isinstance(self.task, DiagramTask):
            return [whole]
        typed, marks = self.task.filled(attempt), self.task.marks(attempt)
        boxes = [
            GivenAnswer(typed[c.name], marks[c.name], c.label) for c in self.task.cells if c.name in marks
        ]
        return [box for box in boxes if not box.mark.correct] or [whole]

    def _given(self, kept: Marked) -> list[GivenAnswer]:
        attempts = [*kept.attempts, *filter(None, [kept.draft])]
        return [answer for attempt in attempts for answer in self._answers(attempt)]

    def slips(self, pupil: Pupil) -> list[str]:
        given = self._given(self.work[pupil]) if pupil in self.work else []
        return list(dict.fromkeys(answer.mark.slip for answer in given if answer.mark.slip))

    def commonest_miss(self, names: Names) -> tuple[Text, int] | None:
        """The wrong answer that most pupils gave, and how many did."""
        given = ((each, pupil) for pupil, kept in self.work.items() for each in self._given(kept))
        missed = gathered(
            (self._voice.say(self._written(each, names)), pupil)
            for each, pupil in given
            if _state(each.mark) == "stuck"
        )
        return next(((text, len(who)) for text, who in missed.items()), None)

    def _written(self, answer: GivenAnswer, names: Names | None) -> Text:
        task, typed = self.task, names.veiled(answer.typed) if names else answer.typed
        if answer.box is not None:
            return Joined([Capital(answer.box), "→", typed])
        if isinstance(task, DiagramTask):
            return WORDS("answer.diagram") if answer.mark.correct else answer.mark.reason
        if isinstance(task, MoveTask) and answer.mark.counts:
            return move_in_words(task.setup, task.way_of(answer.typed), task.seat)
        return as_plain(answer.typed) if isinstance(task, ChoiceTask) else typed

    def _line(self, answer: GivenAnswer, written: Text) -> Child:
        slip = answer.mark.slip
        remark = slip_label(slip) if slip else None if answer.mark.counts else WORDS("answer.sent_back")
        shown = marked_up(answer.typed) if isinstance(self.task, ChoiceTask) else written
        return [sign(_state(answer.mark)), " ", el("b", shown), " ", remark and el("span.remark", remark)]

    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        kept = self.work[pupil]
        attempts = [
            el("li", [el("p", self._line(a, self._written(a, names))) for a in self._answers(attempt)])
            for attempt in kept.attempts
        ]
        draft = self._answers(kept.draft) if kept.draft else []
        was_shown = kept.progress.is_over and not kept.progress.is_solved
        return [
            bool(attempts) and el("ol.attempts", attempts),
            bool(draft) and unchecked([el("p", self._line(a, self._written(a, names))) for a in draft]),
            kept.had_hint and el("p.remark", WORDS("answer.hint")),
            was_shown and el("p.remark", WORDS("answer.shown")),
        ]

    def of_class(self, names: Names) -> Child:
        spellings: dict[Hashable, dict[str, GivenAnswer]] = {}
        pairs = []
        for pupil, kept in in_order(self.work, names):
            for answer in self._given(kept):
                written = self._voice.say(self._written(answer, names))
                number = read_number(answer.typed)
                # 1/2 and 50% are one answer.
                same = (number.value if number else written, self._voice.say(answer.box or ""))
                key = (same, _state(answer.mark), answer.mark.slip)
                spellings.setdefault(key, {})[written] = answer
                pairs.append((key, pupil))
        rows = []
        for key, who in gathered(pairs).items():
            first, *others = spellings[key]
            shown = [first] if spellings[key][first].box else [first, *others[:3]]
            rows.append((self._line(spellings[key][first], Joined(shown, " = ")), who))
        return [
            counted(WORDS("answer.given"), rows, names),
            el("details", el("summary", WORDS("answer.key")), self.key()),
        ]

    def key(self) -> Child:
        task, solution = self.task, self._screen.solution
        answer = right_options(task) if isinstance(task, ChoiceTask) else task.key(self._voice)
        return el("div.working.stack.tight", el("p", answer), bool(solution) and el("p", marked_up(solution)))

    @property
    def worth(self) -> Fraction:
        return self._screen.marks or Fraction(1)

    def exported(self, pupil: Pupil) -> dict[str, Text]:
        kept, signs = self.work.get(pupil), {"right": "✓", "stuck": "✗", "unfit": "?"}
        attempts = [(each, "") for each in kept.attempts] if kept else []
        attempts += [(kept.draft, UNCHECKED)] if kept and kept.draft else []
        given = [
            Joined([self._written(answer, None), signs[_state(answer.mark)] + star])
            for attempt, star in attempts
            for answer in self._answers(attempt)
        ]
        return super().exported(pupil) | {
            "answers": Joined(given, " · "),
            "hint": int(kept.had_hint) if kept else "",
            "slips": Joined([slip_label(slip) for slip in self.slips(pupil)], " · "),
        }


def _boxes_in(attempt: str) -> set[str]:
    try:
        filled = json.loads(attempt)
    except (ValueError, RecursionError):
        raise Unfit from None
    return set(filled) if isinstance(filled, dict) else set()


def _state(mark: Mark) -> str:
    return "right" if mark.correct else "stuck" if mark.counts else "unfit"
