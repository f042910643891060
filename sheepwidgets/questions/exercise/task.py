"""What every kind of exercise has, and what a pupil's answers come to."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from sheepwidgets.probability import Experiment
from sheepwidgets.questions.typed import LONGEST
from sheepwidgets.scene.markup import as_plain
from sheepwidgets.words import Catalogue, Joined, Refusal, Text, Voice

WORDS = Catalogue("sheepwidgets.questions.exercise")
MISSES_TO_HINT, MISSES_TO_ANSWER = 2, 3
MOST_KEPT = 30


@dataclass(frozen=True)
class Mark:
    correct: bool | None
    """None for what only a teacher can judge."""
    reason: Text
    slip: str | None = None
    counts: bool = True
    """Whether it uses an attempt."""
    faults: frozenset[tuple[str, str]] = frozenset()
    """The wrong boxes of a diagram, with what is in each."""
    is_worded: bool = False
    """Whether it is more than a bare number, as words or working are."""
    feedback: str | None = None
    """The teacher's own words, in Markdown. `reason` has them as plain text."""


RIGHT, WRONG = Mark(True, WORDS("mark.right")), Mark(False, WORDS("mark.wrong"))


def slipped(slip: str) -> Mark:
    return Mark(False, WORDS(f"slip.{slip}"), slip)


def with_feedback(mark: Mark, words: str | None) -> Mark:
    return mark if words is None else replace(mark, reason=as_plain(words), feedback=words)


def slip_label(slip: str, n: int = 1) -> Text:
    """For a teacher: what `n` pupils did, as in "3 pupils …". It fits any question."""
    return WORDS(f"label.{slip}", n=n)


def sent_back(reason: Text) -> Mark:
    """For the way an answer is written, which says nothing of the pupil's thinking."""
    return Mark(False, reason, counts=False)


class Task(ABC):
    kind: str
    lang = "en"
    """It decides what "1,750" and "3:8" mean."""
    longest: ClassVar[int] = LONGEST
    experiments: Sequence[Experiment] = ()
    """The dice and bags that it is about, for a picture on paper."""

    @abstractmethod
    def mark(self, typed: str) -> Mark:
        """The same text always gets the same mark, and any text gets one."""

    def take_feedback(self, feedback: Mapping[object, str]) -> None:
        raise Refusal(WORDS("error.feedback_alone"))

    def hint(self) -> Text | None:
        """It depends on the question's form, never on its answer."""
        return None

    def solution(self) -> Text | None:
        return None

    def working(self) -> list[Text]:
        """The lines that are shown once it is over."""
        return [line for line in [self.solution()] if line]

    def key(self, voice: Voice) -> str:
        """The answer in a line, for a teacher."""
        return voice.say(self.solution() or "")


@dataclass(frozen=True)
class Work:
    """What a pupil did, with no mark in it, so that it can be kept and marked again."""

    attempts: tuple[str, ...] = ()
    hints: int = 0


@dataclass(frozen=True)
class Progress:
    last: Mark | None = None
    misses: int = 0
    typed: str = ""
    """The attempt that has the last mark."""
    used: int = 0
    """How many attempts it took to come this far."""
    has_erred: bool = False
    """Whether anything was marked wrong, even at no cost."""

    @property
    def is_solved(self) -> bool:
        return self.last is not None and self.last.correct is True

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.misses >= MISSES_TO_ANSWER


def progress_of(task: Task, work: Work) -> Progress:
    return [Progress(), *_progress(task, work.attempts)][-1]


def _progress(task: Task, attempts: Sequence[str]) -> Iterator[Progress]:
    """After each attempt. Whatever was typed after the answer was shown counts for nothing.

    Kept work may go on past a third miss if one was worded: the version that kept it sent those back.
    """
    misses, has_erred, was_sent_back = 0, False, False
    known: set[tuple[str, str]] = set()
    for used, typed in enumerate(attempts, 1):
        mark = task.mark(typed)
        if mark.counts and mark.faults and mark.faults <= known:
            mark = replace(mark, reason=Joined([mark.reason, WORDS("mark.same_boxes")]), counts=False)
        if mark.counts and not mark.correct:
            known |= mark.faults
            was_sent_back |= mark.is_worded
            misses = min(misses + 1, MISSES_TO_ANSWER - (was_sent_back and used < len(attempts)))
        has_erred |= bool(misses or mark.faults)
        progress = Progress(mark, misses, typed, used, has_erred)
        yield progress
        if progress.is_over:
            break


def attempted(task: Task, work: Work, typed: str) -> Work:
    """The work after one more answer. The same answer twice running is a double click."""
    typed = typed[: task.longest + 1]  # enough to be still too long
    if not typed.strip() or work.attempts[-1:] == (typed,) or progress_of(task, work).is_over:
        return work
    kept = list(work.attempts)
    if len(kept) >= MOST_KEPT:
        free = (each.used for each in _progress(task, kept) if each.last and not each.last.counts)
        del kept[next(free, 1) - 1]
    work = replace(work, attempts=(*kept, typed))
    progress = progress_of(task, work)
    return replace(work, hints=1) if progress.misses >= MISSES_TO_HINT else work
