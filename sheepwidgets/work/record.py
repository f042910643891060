"""What a pupil did, as plain values. None of it is a mark: whoever opens it marks it again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from sheepwidgets.scene.screen import Screen

ADDED = "added-"
"""Begins the id of whatever `Workbook.add` took."""
SET_ASIDE = "~set-aside-"
"""In the key of an entry that no longer fits its question."""

Drafts = Mapping[str, Mapping[str, str]]
"""What is typed and not yet submitted, as `Screen.drafts` holds it."""


@dataclass(frozen=True)
class Answered:
    """In an exercise. A choice is the option's place, from "0", so that it reads alike in every language."""

    attempts: tuple[str, ...] = ()
    hints: int = 0
    drafts: Drafts = field(default_factory=dict)


@dataclass(frozen=True)
class Guessed:
    """In a prediction. For "likeliest", a guess is the value's place."""

    guesses: tuple[Fraction, ...] = ()
    """Each one that was committed. Only the first was made without seeing the answer."""
    hands: tuple[int, ...] = ()
    is_revealed: bool = False
    by_hands: bool = False
    """Whether it stands at the show of hands, and not at the last guess."""
    first_hands: tuple[int, ...] = ()
    """A show of hands that was committed before any guess, so that even the first guess saw the answer."""
    chosen: Fraction | None = None
    """Where the slider or the choice stands, if that is not committed."""
    drafts: Drafts = field(default_factory=dict)


@dataclass(frozen=True)
class Tallied:
    """In class data. A result is its value's place among those that can occur."""

    groups: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    unordered: tuple[str, ...] = ()
    drafts: Drafts = field(default_factory=dict)


@dataclass(frozen=True)
class Played:
    """At a table: every event, as "WHO: WHAT", since the position that the workbook set.

    With no fixed seed, each pupil's start has its own deal. `entries.match_of` replays the whole game.
    """

    events: tuple[str, ...] = ()
    seed: int | None = None
    """It decides the rolls to come. None for that of the slot's start."""
    before: tuple[str, ...] | None = None
    """The events that led to this pupil's start. None for those of the slot's start."""
    undone: int = 0
    """How many of those were taken back before `events`."""


Entry = Answered | Guessed | Tallied | Played


@dataclass(frozen=True)
class Asked:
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
class Record:
    cover: Cover
    token: str
    """Random, and new for each pupil. It tells two pupils of one name from one who handed in twice."""
    name: str = ""
    handed_in: str = ""
    """When, in ISO 8601 and UTC, or empty."""
    entries: Mapping[str, Entry] = field(default_factory=dict)
    questions: Mapping[str, Asked] = field(default_factory=dict)
    """Answered or not, under the same keys as the entries."""


@dataclass(frozen=True)
class Slot:
    """One place in a workbook where a pupil does something."""

    id: str
    label: str
    """A few characters, to head a column: "3", "Game"."""
    screen: Screen
    """An exercise, a prediction, class data or a table."""
    start: object = None
    """For a table: the match's setup and position when it was added, as a `Match` of its own."""
    asked: Asked | None = None
    """None for a part whose id is fixed, as a lesson's are."""
