"""What a game supplies to be taught: the steps of its tutorial, and its player aid."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, TypeAlias

from sheepwidgets.scene import Node
from sheepwidgets.words import Catalogue, Text

Wording: TypeAlias = Text | Mapping[str, str]
"""One text, or one for each language: {"en": ..., "fr": ...}."""


@dataclass(frozen=True)
class Step:
    """One step of a tutorial: a position, one thing to say, and a move to ask for.

    `events` lead to the position, in the rule sheet's notation, chance included. `move` is the move asked
    for, which "Show me" plays; a walk is several moves joined by "; ". With no `move`, the step is a game
    against bots, set up by `players` and `options`.
    """

    say: Wording
    _: KW_ONLY
    events: Sequence[str] = ()
    move: str | None = None
    goal: Callable[[Any], object] | None = None
    """To accept other moves too: a test of the learner's view just after their move."""
    then: Sequence[str] = ()
    """Events to play after the right move, such as the roll that it leads to."""
    done: Wording = ""
    """What to say after that."""
    wrong: Wording = ""
    """What to say to a move that is legal but not the one asked for."""
    title: Wording = ""
    seat: int = 0
    players: int = 2
    options: Mapping[str, object] | None = None
    seed: int | None = None
    """For a game against bots. Without it, each learner gets their own."""
    odds: bool = False
    """Whether the odds are shown."""
    rules: Sequence[str] = ()
    """The ids of the rules that it teaches."""


@dataclass(frozen=True)
class Chapter:
    """Steps that belong together. A tutorial's notebook has the prose, then a widget with the steps."""

    title: Text
    prose: Text
    steps: Sequence[Step]


@dataclass(frozen=True)
class AidSection:
    """Part of a player aid: a heading over lines, each with a figure or None."""

    heading: Text
    lines: Sequence[tuple[Node | None, Text]]


def aid_section(words: Catalogue, name: str, /, **figures: Node | None) -> AidSection:
    """A line for each figure, worded under `aid.NAME` in a game's catalogue."""
    lines = [(figure, words(f"aid.{name}.{line}")) for line, figure in figures.items()]
    return AidSection(words(f"aid.{name}.heading"), lines)


@dataclass(frozen=True)
class Lessons:
    chapters: Sequence[Chapter]
    credit: Text
    """The designer, and the number of players."""
    aid: Sequence[AidSection]

    @property
    def steps(self) -> list[Step]:
        return [step for chapter in self.chapters for step in chapter.steps]
