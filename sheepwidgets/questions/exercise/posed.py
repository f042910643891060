"""A question as one pupil meets it, and the ways in which it can differ from one pupil to the next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.questions.exercise.boards import Board, FollowedGame, Now
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.exercise.task import WORDS, Mark, Task, sent_back
from sheepwidgets.words import Refusal, Text, Voice

_DRAWS = 20


@dataclass(frozen=True)
class Posed:
    text: str
    task: Task
    solution: str = ""
    hint: str | None = None
    marks: Fraction | None = None
    board: Board | None = None
    seed: int | None = None
    """Of its numbers, if they were drawn."""
    events: tuple[str, ...] | None = None
    """Those that led to its position, if it follows a game."""


class WaitingTask(Task):
    """In place of a question that the game has not yet raised."""

    kind = "live"

    def __init__(self, why: Text | None = None) -> None:
        self.why = why or WORDS("live.waiting")

    def mark(self, typed: str) -> Mark:
        return sent_back(self.why)


class Source:
    """The same question for everybody."""

    note: Text | None = None
    """For a teacher: how it differs among pupils."""

    def __init__(self, sample: Posed) -> None:
        self.sample = sample
        """What stands for it in a key, in the grid's heading and in a stored picture."""

    def fresh(self, seed: int) -> Posed:
        """For a pupil who has not begun it."""
        return self.sample

    def as_kept(self, kept: KeptAnswers) -> Posed:
        """The one that this work answers, or `Unfit`."""
        if kept.seed is not None or kept.before is not None:
            raise Unfit
        return self.sample


class DrawnSource(Source):
    note = WORDS("own.drawn")

    def __init__(self, make: Callable[[Random], Posed]) -> None:
        self.make = make
        super().__init__(self._drawn(0))
        one, other = ((each.text, each.task.key(Voice())) for each in (self.sample, self._drawn(0)))
        if one != other:
            raise Refusal(WORDS("error.other_luck"))

    def _drawn(self, seed: int) -> Posed:
        return replace(self.make(Random(seed)), seed=seed)

    def fresh(self, seed: int) -> Posed:
        """A draw that makes no question, such as two options alike, must not stop a pupil."""
        for draw in range(_DRAWS):
            try:
                return self._drawn(seed + draw)
            except Exception:  # noqa: S112, RUF100
                continue
        return self.sample

    def as_kept(self, kept: KeptAnswers) -> Posed:
        if kept.seed is None:
            raise Unfit
        try:
            return self._drawn(kept.seed)
        except Exception:  # the teacher's function has changed
            raise Unfit from None


class LiveSource(Source):
    note = WORDS("own.live")

    def __init__(self, sample: Posed, game: FollowedGame, make: Callable[[Now], Posed | None] | None) -> None:
        """With no `make`, only the board follows the game."""
        super().__init__(sample)
        self.game, self._make = game, make

    def at(self, board: Board | None) -> Posed:
        if board is None:
            return replace(self.sample, task=WaitingTask(WORDS("live.other_game")))
        made = None
        if self._make and board.position.to_move is not None:
            made = self._make(board.now())
        return replace(made or self.sample, board=board, events=board.events)

    def fresh(self, seed: int) -> Posed:
        board = self.game.board()
        try:
            return self.at(board)
        except Exception as error:  # the teacher's function must not stop the pupil's game
            why = WORDS("live.failed", error=f"{type(error).__name__}: {error}"[:300])
            return replace(self.sample, task=WaitingTask(why), board=board)

    def as_kept(self, kept: KeptAnswers) -> Posed:
        if kept.before is None:
            raise Unfit
        board = self.game.board_after(kept.before)
        try:
            posed = self.at(board)
        except Exception:
            raise Unfit from None
        if isinstance(posed.task, WaitingTask):
            raise Unfit
        return posed
