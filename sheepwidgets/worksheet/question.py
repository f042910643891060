"""One question on paper. Nothing that is drawn here reads an answer."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import ceil
from string import ascii_lowercase

from sheepwidgets.charts.amounts import Count
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.moves import MoveTask
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.own_numbers import NumericTask
from sheepwidgets.questions.exercise.posed import Posed
from sheepwidgets.questions.exercise.task import WORDS as EXERCISE
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.questions.heading import worth
from sheepwidgets.scene import Child, Node, el
from sheepwidgets.scene.markup import as_plain, marked_up
from sheepwidgets.words import Catalogue, Joined, Text, Voice, Who
from sheepwidgets.worksheet.pictures import Picture, blank, board, material, position

WORDS = Catalogue("sheepwidgets.worksheet")
# For guessing heights. They follow style.css, in pixels.
_WIDTH, _LETTER, _LINE, _RULED, _AROUND, _TICK_BOX = 660, 6.7, 19, 30, 16, 62
_LINES_FOR_A_REASON, _LINES_FOR_A_MOVE = 3, 2


def to_copy(posed: Posed, voice: Voice) -> Hashable:
    """What a neighbour could copy. A choice has few answers, so there it is the question as a whole."""
    if isinstance(posed.task, NumericTask):
        return posed.task.answer
    if isinstance(posed.task, ChoiceTask):
        return posed.text, frozenset(posed.task.options)
    return posed.task.key(voice) or posed.text


@dataclass(frozen=True)
class PaperQuestion:
    posed: Posed
    guide: str
    picture: Picture | None
    aside: Picture | None
    """The dice or the bag."""
    options: Sequence[str]
    """In the order that they are printed."""

    def as_read(self) -> str:
        """What tells it from another question. The order of its options does not."""
        drawn = [picture.svg for picture in self.pictures]
        return repr((self.posed.text, self.posed.task.kind, self.guide, sorted(self.options), drawn))

    @property
    def pictures(self) -> list[Picture]:
        return [picture for picture in (self.picture, self.aside) if picture]

    @property
    def share_of_room(self) -> float:
        """A diagram or a reason is its own room to work."""
        return 1 if isinstance(self.posed.task, NumericTask) else 0.5 if self.options else 0

    def height(self, room: int) -> float:
        """A generous guess, in pixels, with that much room to work."""
        words = sum(_lines(text, _WIDTH) for text in (self.posed.text, self.guide)) * _LINE
        rows = 1 if self._fits_a_row() else sum(_lines(option, _WIDTH - _TICK_BOX) for option in self.options)
        ticks = rows * (_LINE + 6) if self.options else 0
        drawn = max([room * self.share_of_room, *(picture.height + 6 for picture in self.pictures)])
        return _AROUND + words + ticks + drawn + self._ruled() * _RULED

    def scene(self, number: int, room: int) -> Node:
        return el(
            "div.question",
            el(
                "div.asked", el("b.live", f"{number}."), el("span", marked_up(self.posed.text), self._worth())
            ),
            bool(self.guide) and el("p.guide", self.guide),
            self._ticks(),
            el(
                "div.room" if self.share_of_room else "div.drawn",
                el("div.pictures.row", [picture.scene() for picture in self.pictures]),
                self._answer_line(),
                style=f"min-height:{room * self.share_of_room:.0f}px",
            ),
            [el("div.ruled") for _ in range(self._ruled())],
        )

    def _worth(self) -> Child:
        marks = self.posed.marks
        return None if marks is None else [" ", el("i.worth", "(", worth(marks), ")")]

    def _ticks(self) -> Child:
        ticks = [
            el("p.option", el("span.box"), el("b", f"{letter})"), el("span", marked_up(option)))
            for letter, option in zip(ascii_lowercase, self.options, strict=False)
        ]
        return bool(ticks) and el("div.options.row" if self._fits_a_row() else "div.options", ticks)

    def _fits_a_row(self) -> bool:
        return sum(_TICK_BOX + len(as_plain(option)) * _LETTER for option in self.options) < _WIDTH

    def _answer_line(self) -> Child:
        task = self.posed.task
        if not isinstance(task, NumericTask):
            return None
        whole = (
            isinstance(task, NumberTask)
            and task.kind == "count"
            and el("span", WORDS("out_of", whole=Count(task.cases.whole)))
        )
        return el("p.answer", el("span", WORDS("answer")), el("span.gap"), whole)

    def _ruled(self) -> int:
        return {"reason": _LINES_FOR_A_REASON, "move": _LINES_FOR_A_MOVE}.get(self.posed.task.kind, 0)


def question_of(posed: Posed, voice: Voice) -> PaperQuestion:
    task = posed.task
    guide: Text = ""
    picture = None
    if isinstance(task, DiagramTask):
        lines = [line for line in task.guide() if line != EXERCISE("guide.probability")]
        guide, picture = Joined(lines, "\n"), blank(task, voice)
    elif isinstance(task, MoveTask):
        voice = task.setup.voice(voice.lang, voice.notation)
        seat = [] if voice.you == task.seat else [WORDS("guide.seat", who=Who(task.seat))]
        guide, picture = Joined([*seat, WORDS("guide.move")]), board(task, voice)
    elif (isinstance(task, NumberTask) and task.kind == "count" and task.orders > 1) or (
        isinstance(task, NumericTask) and task.digits is not None
    ):
        guide = task.guide()
    options = task.options if isinstance(task, ChoiceTask) else []
    if options:
        guide = WORDS("guide.choice")
    aside = material(task, posed.text, voice)
    if picture and aside and picture.width + aside.width > _WIDTH - 20:
        aside = None
    if posed.board:
        aside = position(posed.board, voice)
    return PaperQuestion(posed, voice.say(guide), picture, aside, options)


def _lines(text: str, width: float) -> int:
    return sum(max(1, ceil(len(line) * _LETTER / width)) for line in text.splitlines())
