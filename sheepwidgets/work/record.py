"""What a pupil did, as plain values. None of it is a mark: whoever opens it marks it again."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace

from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.snapshot import KeptMoves, copy_of
from sheepwidgets.screens.tutorial.screen import TutorialScreen
from sheepwidgets.screens.tutorial.snapshot import KeptSteps

ADDED = "added-"
"""Begins the id of whatever `Workbook.add` took."""
SET_ASIDE = "~set-aside-"
"""In the key of an entry that no longer fits its question."""

Snapshot = KeptAnswers | KeptGuesses | KeptResults | KeptMoves | KeptSteps
KeptScreen = ExerciseScreen | PredictScreen | ClassDataScreen | TableScreen | TutorialScreen


@dataclass(frozen=True)
class AskedQuestion:
    """An added question as the pupil saw it, by which it is found again in a notebook that has changed."""

    id: str = ""
    """A digest of all that is asked. Two questions in the same words share it."""
    text: str = ""
    maths: str = ""
    """A digest of what is asked, less the words. Empty for a reason or a choice."""
    options: tuple[str, ...] = ()
    after: str = ""
    """The `maths`, or else the `id`, of the question before it."""
    is_replaced: bool = False
    """Whether its work has gone on under a newer key."""

    @property
    def kind(self) -> str:
        return self.id.rpartition("-")[0]


@dataclass(frozen=True)
class Cover:
    """Which workbook it is. Work belongs to it if `id` and `settings` are the same."""

    id: str
    title: str
    lang: str
    settings: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class PupilWork:
    cover: Cover
    token: str
    """Random, and new for each pupil. It tells two pupils of one name from one who handed in twice."""
    name: str = ""
    handed_in: str = ""
    """When, in ISO 8601 and UTC, or empty."""
    entries: Mapping[str, Snapshot] = field(default_factory=dict)
    questions: Mapping[str, AskedQuestion] = field(default_factory=dict)
    """Answered or not, under the same keys as the entries."""


@dataclass(frozen=True)
class Slot:
    """One place in a workbook where a pupil does something."""

    id: str
    label: str
    """A few characters, to head a column: "3", "Game"."""
    screen: KeptScreen
    asked: AskedQuestion | None = None
    """None for a part that was given its id."""

    def unused_copy(self) -> "Slot":
        """The same question on a screen that no page shows, and whose work nobody keeps."""
        if isinstance(table := self.screen, TableScreen):
            start = copy_of(table.kept_game().start)
            return replace(self, screen=TableScreen(start, copy(table.preferences), table.allowed))
        screen = self.screen.detached()
        screen.restore(None)
        return replace(self, screen=screen)
