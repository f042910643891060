"""What the diagrams to fill in share: cells, each with its answer, and the marking of them all."""

import json
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from sheepwidgets.scene import Child
from sheepwidgets.teaching.exercise.numbers import mark_number
from sheepwidgets.teaching.exercise.task import RIGHT, WORDS, WRONG, Mark, Task, sent_back
from sheepwidgets.teaching.typed import read_number
from sheepwidgets.words import Joined, Text, Voice

LONGEST_IN_A_CELL = 30


@dataclass(frozen=True)
class Cell:
    name: str
    label: Text
    kind: str
    """A "probability", a "count" of cases, or the "value" of a variable."""
    answer: Fraction
    written: Text
    """The answer as a pupil would write it."""
    advice: Text
    """For a wrong answer that fits no slip."""
    slips: Sequence[tuple[str, Fraction]] = ()

    def mark(self, typed: str) -> Mark:
        if len(typed) > LONGEST_IN_A_CELL:
            return sent_back(WORDS(f"form.{self.kind}"))
        slips = [(slip, value) for slip, value in self.slips if value != self.answer]
        mark = mark_number(self.kind, typed, self.answer, lambda: slips)
        is_whole = self.kind == "value" and self.answer.denominator == 1
        if is_whole and (read := read_number(typed)) and not read.is_percent:
            mark = RIGHT if read.value == self.answer else WRONG  # 12 × 12 is not 140, to any figures
        return replace(mark, reason=Joined([mark.reason, self.advice])) if mark is WRONG else mark


@dataclass(frozen=True)
class Box:
    """Where a cell is written, by its centre."""

    x: float
    y: float
    width: float
    height: float = 32


@dataclass(frozen=True)
class Drawing:
    """A blank diagram. It is made from no cell's answer."""

    width: float
    height: float
    lines: Child
    boxes: Mapping[str, Box]


class DiagramTask(Task):
    """One attempt is the whole diagram: a JSON object of the cells that were filled in."""

    longest = 10_000
    cells: Sequence[Cell]

    @abstractmethod
    def drawing(self, voice: Voice) -> Drawing: ...

    def guide(self) -> list[Text]:
        return [WORDS(f"guide.{self.kind}")]

    def hint(self) -> Text:
        return WORDS(f"hint.{self.kind}")

    def solution(self) -> Text:
        return WORDS("solution.diagram")

    def key(self, voice: Voice) -> str:
        cells = [WORDS("cell.step", stage=cell.label, name=cell.written) for cell in self.cells]
        return voice.say(Joined(cells, " · "))

    def attempt_of(self, fields: Mapping[str, str]) -> str:
        filled = {cell.name: fields.get(cell.name, "")[: LONGEST_IN_A_CELL + 1] for cell in self.cells}
        return json.dumps({name: text for name, text in filled.items() if text.strip()}, ensure_ascii=False)

    def filled(self, attempt: str) -> dict[str, str]:
        """What was typed, by cell. Any other text is an empty diagram."""
        try:
            fields = json.loads(attempt) if len(attempt) <= self.longest else None
        except (ValueError, RecursionError):
            return {}
        typed = {cell.name: fields.get(cell.name) for cell in self.cells} if isinstance(fields, dict) else {}
        return {name: text for name, text in typed.items() if isinstance(text, str) and text.strip()}

    def marks(self, attempt: str) -> dict[str, Mark]:
        """An empty cell has no mark."""
        filled = self.filled(attempt)
        return {cell.name: cell.mark(filled[cell.name]) for cell in self.cells if cell.name in filled}

    def mark(self, typed: str) -> Mark:
        marks = list(self.marks(typed).values())
        right = sum(mark.correct is True for mark in marks)
        if right == len(self.cells):
            return RIGHT
        score = WORDS("mark.cells", right=right, all=len(self.cells))
        misses = [mark for mark in marks if mark.counts and not mark.correct]
        if not misses:
            return sent_back(Joined([score, WORDS("mark.go_on")]))
        return Mark(False, score, next((mark.slip for mark in misses if mark.slip), None))


def width_of(text: str, size: float) -> float:
    """A guess for bold Arial."""
    return size * sum(0.3 if c in " \xa0.,:/iljft()" else 0.9 if c in "mwMW%…" else 0.6 for c in text)
