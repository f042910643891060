"""What every kind of exercise has, and what a pupil's answers come to."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from sheepwidgets.probability import Experiment
from sheepwidgets.teaching.typed import LONGEST
from sheepwidgets.words import Catalogue, Text, Voice

WORDS = Catalogue("sheepwidgets.teaching.exercise")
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


RIGHT, WRONG = Mark(True, WORDS("mark.right")), Mark(False, WORDS("mark.wrong"))


def slipped(slip: str) -> Mark:
    return Mark(False, WORDS(f"slip.{slip}"), slip)


def sent_back(reason: Text) -> Mark:
    """For the way an answer is written, which says nothing of the pupil's thinking."""
    return Mark(False, reason, counts=False)


class Task(ABC):
    kind: str
    longest: ClassVar[int] = LONGEST
    experiments: Sequence[Experiment] = ()
    """The dice and bags that it is about, for a picture on paper."""

    @abstractmethod
    def mark(self, typed: str) -> Mark:
        """The same text always gets the same mark, and any text gets one."""

    def hint(self) -> Text | None:
        """It depends on the question's form, never on its answer."""
        return None

    def solution(self) -> Text | None:
        return None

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

    @property
    def is_solved(self) -> bool:
        return self.last is not None and self.last.correct is True

    @property
    def is_over(self) -> bool:
        return self.is_solved or self.misses >= MISSES_TO_ANSWER


def progress_of(task: Task, work: Work) -> Progress:
    """Whatever was typed after the answer was shown counts for nothing."""
    progress = Progress()
    for typed in work.attempts:
        mark = task.mark(typed)
        progress = Progress(mark, progress.misses + (mark.counts and not mark.correct))
        if progress.is_over:
            break
    return progress


def attempted(task: Task, work: Work, typed: str) -> Work:
    """The work after one more answer. The same answer twice running is a double click."""
    typed = typed[: task.longest + 1]  # enough to be still too long
    if not typed.strip() or work.attempts[-1:] == (typed,) or progress_of(task, work).is_over:
        return work
    kept = list(work.attempts)
    if len(kept) >= MOST_KEPT:
        kept.remove(next(each for each in kept if not task.mark(each).counts))
    work = replace(work, attempts=(*kept, typed))
    progress = progress_of(task, work)
    return replace(work, hints=1) if progress.misses >= MISSES_TO_HINT else work
