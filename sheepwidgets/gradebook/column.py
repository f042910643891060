"""What every column of the grid has: it reads a pupil's entry against the teacher's own question."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.scene import Child, Node, el, grid, row
from sheepwidgets.words import Text
from sheepwidgets.work.record import Slot, Snapshot

SIGNS = {
    "right": "✓",
    "late": "(✓)",
    "stuck": "✗",
    "untried": "·",
    "reason": "✎",
    "guess": "≈",
    "move": "▸",
    "results": "▥",
    "steps": "⚑",
    "unfit": "?",
}
"""The states of a cell. Each has a sign, because colour alone fails on paper and for some eyes."""

UNCHECKED = "*"
"""After the sign of what was still in its box when the work was handed in."""

Read = TypeVar("Read")


@dataclass(frozen=True)
class Glance:
    state: str
    brief: Text | None = None
    """A guess, a move or a count, written after the sign."""


_UNFIT, _UNTRIED = Glance("unfit"), Glance("untried")


class GridColumn(ABC, Generic[Read]):
    def __init__(self, slot: Slot) -> None:
        screen = slot.screen.as_set() if isinstance(slot.screen, ExerciseScreen) else slot.screen
        self.id, self.label, self.text, self.screen = slot.id, slot.label, screen.title(), screen
        self.work: dict[Pupil, Read] = {}
        """Of those who tried."""
        self.unfit: set[Pupil] = set()
        self._cells: dict[Pupil, Glance] = {}

    def forget(self, pupil: Pupil) -> None:
        self.work.pop(pupil, None)
        self.unfit.discard(pupil)
        self._cells.pop(pupil, None)

    def take(self, pupil: Pupil) -> None:
        entry = pupil.record.entries.get(self.id)
        try:
            if entry is not None and (kept := self.read(entry)) is not None:
                self.work[pupil] = kept
        except Unfit:
            self.unfit.add(pupil)

    def cell(self, pupil: Pupil) -> Glance:
        if pupil not in self.work:
            return _UNFIT if pupil in self.unfit else _UNTRIED
        if pupil not in self._cells:
            self._cells[pupil] = self.glance(self.work[pupil])
        return self._cells[pupil]

    def is_unchecked(self, pupil: Pupil) -> bool:
        return pupil in self.work and self.has_draft(self.work[pupil])

    def has_draft(self, kept: Read) -> bool:
        return False

    @abstractmethod
    def read(self, entry: Snapshot) -> Read | None:
        """None if nothing was tried."""

    @abstractmethod
    def glance(self, kept: Read) -> Glance: ...

    @abstractmethod
    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        """All that one pupil did here."""

    @abstractmethod
    def of_class(self, names: Names) -> Child:
        """What the class did here, if anybody tried."""

    def exported(self, pupil: Pupil) -> dict[str, Text]:
        """A pupil's cells in a spreadsheet, by the key of each heading."""
        cell = self.cell(pupil)
        return {"result": WORDS(f"state.{cell.state}") if cell.brief is None else cell.brief}


def sign(state: str) -> Node:
    return el("span.chip", SIGNS[state], data_cell_state=state)


def unchecked(shown: Child) -> Node:
    return el("div.stack.tight.unchecked", el("p.remark", UNCHECKED, " ", WORDS("answer.unchecked")), shown)


def gathered(pairs: Iterable[tuple[Read, Pupil]]) -> dict[Read, list[Pupil]]:
    """Who gave each thing, the commonest first. A pupil counts once for each."""
    found: dict[Read, dict[Pupil, None]] = defaultdict(dict)
    for thing, pupil in pairs:
        found[thing][pupil] = None
    return {thing: list(found[thing]) for thing in sorted(found, key=lambda thing: -len(found[thing]))}


def counted(heading: Text, rows: Sequence[tuple[Child, list[Pupil]]], names: Names) -> Node:
    """A table of what was given, with a bar for how many gave it, and who they are."""
    lines = [
        row(
            what,
            el("span.count", el("b", len(who)), el("i", style=f"--share:{len(who) / len(names.pupils):.3f}")),
            el("td.who", names.all(who)),
        )
        for what, who in rows
    ]
    return el("div.counted", grid([heading, WORDS("page.how_many"), WORDS("page.who")], lines))


def in_order(work: Mapping[Pupil, Read], names: Names) -> list[tuple[Pupil, Read]]:
    """In the screen's order, since with hidden names the alphabetical one would give them away."""
    return [(pupil, work[pupil]) for pupil in names.pupils if pupil in work]
