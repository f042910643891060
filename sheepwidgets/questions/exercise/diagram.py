"""What the diagrams to fill in share: cells, each with its answer, and the marking of them all."""

import json
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from math import lcm

from sheepwidgets.questions.exercise.target import Target
from sheepwidgets.questions.exercise.task import RIGHT, WORDS, WRONG, Mark, Task, sent_back, slipped
from sheepwidgets.questions.typed import likeliest, meanings_of
from sheepwidgets.scene import Child
from sheepwidgets.words import Joined, Mean, Precise, Text, Voice

LONGEST_IN_A_CELL = 40
_MOST_REMEMBERED = 100


@dataclass(frozen=True)
class Blank:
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
    limits: tuple[Fraction, Fraction] | None = None
    """The least and the most that make sense."""

    def mark(self, typed: str, lang: str = "en", follows: Sequence[Fraction] = ()) -> Mark:
        """`follows` is what the pupil's other boxes lead to, if they are right but rounded."""
        if len(typed) > LONGEST_IN_A_CELL:
            return sent_back(WORDS(f"form.{self.kind}"))
        slips = [(slipped(slip), value) for slip, value in self.slips if value != self.answer]
        target = Target(self.kind, self.answer, lang, lambda: slips, lambda: follows, True, self.limits)
        mark = target.mark(typed)
        return (
            replace(mark, reason=Joined([mark.reason, self.advice])) if mark.reason == WRONG.reason else mark
        )


@dataclass(frozen=True)
class BoxPlace:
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
    boxes: Mapping[str, BoxPlace]


class DiagramTask(Task):
    """One attempt is the whole diagram: a JSON object of the cells that were filled in."""

    longest = 10_000
    cells: Sequence[Blank]
    takes_only_digits = False
    """Whether a phone's keypad is enough for every box."""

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

    @cached_property
    def marks(self) -> Callable[[str], dict[str, Mark]]:
        """An empty cell has no mark. Each attempt is marked once, as the screen asks again at each draft."""
        return lru_cache(_MOST_REMEMBERED)(lambda attempt: self.mark_boxes(self.filled(attempt)))

    def mark_boxes(self, filled: Mapping[str, str]) -> dict[str, Mark]:
        return {
            cell.name: cell.mark(filled[cell.name], self.lang) for cell in self.cells if cell.name in filled
        }

    def chances_in(
        self, names: Sequence[str], filled: Mapping[str, str], marks: Mapping[str, Mark]
    ) -> list[Fraction]:
        """As the pupil rounded them. None, unless all these boxes are right."""
        if not all(name in marks and marks[name].correct for name in names):
            return []
        meant = [likeliest(meanings_of(filled[name], self.lang), lambda p: p <= 1) for name in names]
        return [meanings[0].sides[-1].value for meanings in meant]

    def mark(self, typed: str) -> Mark:
        """Only a full diagram can use a try, so that it can be checked as it grows."""
        filled, marks = self.filled(typed), self.marks(typed)
        right = sum(mark.correct is True for mark in marks.values())
        if right == len(self.cells):
            return RIGHT
        misses = {name: mark for name, mark in marks.items() if mark.counts and not mark.correct}
        is_full = len(marks) == len(self.cells)
        score: Text = WORDS("mark.cells", right=right, all=len(self.cells))
        if not is_full:
            score = Joined([score, WORDS("mark.unfinished" if misses else "mark.go_on")])
        return Mark(
            False,
            score,
            next((mark.slip for mark in misses.values() if mark.slip), None),
            counts=is_full and bool(misses),
            faults=frozenset((name, "".join(filled[name].split())) for name in misses),
            is_worded=any(mark.is_worded for mark in misses.values()),
        )


def in_boxes(chances: Sequence[Fraction]) -> list[Text]:
    """Alike, so that they can be added: as short decimals, over one denominator, or else rounded."""
    whole = lcm(*(chance.denominator for chance in chances))
    if 10**5 % whole == 0 and whole % 5 == 0:
        return [*map(as_decimal, chances)]
    if whole < 10**4:
        return [f"{chance * whole}/{whole}" if 0 < chance < 1 else str(chance) for chance in chances]
    return [*map(Precise, chances)]


def as_decimal(chance: Fraction) -> Text:
    """In full if it has at most six places."""
    places = next((n for n in range(7) if 10**n % chance.denominator == 0), None)
    return Precise(chance) if places is None else Mean(chance, "decimal", places)


def width_of(text: str, size: float) -> float:
    """A guess for bold Arial."""
    return size * sum(0.3 if c in " \xa0.,:/iljft()" else 0.9 if c in "mwMW%…" else 0.6 for c in text)
