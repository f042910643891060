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

    Args:
        say: What to tell the learner. Like `done`, `wrong` and `title`, it may be `{"en": …, "fr": …}`.
        events: What leads to the position, in the rule sheet's notation, chance included.
        move: The move asked for. Join a walk's paces with "; ". With none, the step is a game against bots.
        goal: To accept other moves too: a test of the learner's view just after their move.
        then: Events to play after the right move. Any that have become impossible are left out.
        done: What to say after that.
        wrong: What to say to a move that is legal but not the one asked for.
        title: The step's heading.
        seat: The learner's seat, from 0.
        players: The number of players.
        options: The game's own options.
        seed: For a game against bots. Without it, each learner gets their own.
        odds: Whether the odds are shown.
        rules: The ids of the rules that it teaches.

    Examples:
        >>> tutorial = sw.tutorial("pig", steps=[sw.Step("Roll.", move="roll", then=["chance: die 4"])])
    """

    say: Wording
    _: KW_ONLY
    events: Sequence[str] = ()
    move: str | None = None
    goal: Callable[[Any], object] | None = None
    then: Sequence[str] = ()
    done: Wording = ""
    wrong: Wording = ""
    title: Wording = ""
    seat: int = 0
    players: int = 2
    options: Mapping[str, object] | None = None
    seed: int | None = None
    odds: bool = False
    rules: Sequence[str] = ()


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
