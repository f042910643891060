"""The table of a variable's distribution, with its probabilities to be filled in."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate
from typing import Any

from sheepwidgets.charts.naming import name_of, value_look
from sheepwidgets.probability import Event, Variable, distribution
from sheepwidgets.probability.expression import Constant, experiments_of, operation
from sheepwidgets.probability.tail import Tail, tail
from sheepwidgets.questions.exercise.diagram import (
    Blank,
    BoxPlace,
    DiagramTask,
    Drawing,
    in_boxes,
    width_of,
)
from sheepwidgets.questions.exercise.methods import without_arrangements
from sheepwidgets.questions.exercise.task import WORDS, Mark
from sheepwidgets.scene import Child, el, label
from sheepwidgets.words import Joined, Refusal, Text, Voice

MOST_VALUES, FIRST_OF_ENDLESS = 21, 5
_TOP, _ROW, _BOX, _SIZE = 30, 40, 104, 15


class DistributionTask(DiagramTask):
    kind = "distribution"

    def __init__(self, variable: Variable, given: Event | None) -> None:
        self.variable, self.given = variable, given
        self.nodes = [variable.node] if given is None else [variable.node, given.node]
        self.experiments = experiments_of(self.nodes)
        law = _shortened(distribution(variable, given=given))
        if len(law) > MOST_VALUES:
            raise Refusal(WORDS("error.many_values", n=len(law), most=MOST_VALUES))
        self.heads = [value_look(variable.node, value).name for value in law]
        written, so_far = in_boxes(list(law.values())), list(accumulate(law.values()))
        advice = WORDS("advice.distribution")
        self.cells = []
        for place, (value, chance) in enumerate(law.items()):
            slips = [("values_alike", Fraction(1, len(law)))]
            if given is None:
                slips += without_arrangements(operation("==", variable.node, Constant(value)), chance)
            if isinstance(value, int | Fraction):
                slips.append(("cumulated", so_far[place]))
            apart = [(slip, wrong) for slip, wrong in slips if abs(wrong - chance) > chance / 20]
            name = WORDS("cell.step", stage=name_of(variable), name=self.heads[place])
            self.cells.append(
                Blank(f"value-{place}", name, "probability", chance, written[place], advice, apart)
            )

    def mark_boxes(self, filled: Mapping[str, str]) -> dict[str, Mark]:
        """One box may be what the others, right but rounded, leave of 1."""
        marks = super().mark_boxes(filled)
        for cell in self.cells:
            if cell.name in marks and not marks[cell.name].correct:
                others = self.chances_in([c.name for c in self.cells if c is not cell], filled, marks)
                follows = [1 - sum(others, Fraction())] * bool(others)
                marks[cell.name] = cell.mark(filled[cell.name], self.lang, follows)
        return marks

    def key(self, voice: Voice) -> str:
        values = zip(self.heads, self.cells, strict=True)
        rows = [Joined([head, "→", cell.written]) for head, cell in values]
        return voice.say(WORDS("cell.step", stage=name_of(self.variable), name=Joined(rows, " · ")))

    def guide(self) -> list[Text]:
        name = name_of(self.variable)
        if self.given is None:
            return [WORDS("guide.distribution", name=name), WORDS("guide.probability")]
        asked = WORDS("guide.distribution_given", name=name, given=name_of(self.given))
        return [asked, WORDS("guide.probability")]

    def drawing(self, voice: Voice) -> Drawing:
        """A row for each value, so that it fits a phone. A long table goes on in a second pair of columns."""
        heads = [WORDS("cell.value"), *self.heads]
        left = round(max(width_of(voice.say(head), _SIZE) for head in heads)) + 16
        width = left + _BOX + 12
        rows = len(self.cells) if len(self.cells) <= 7 or width > 185 else -(-len(self.cells) // 2)
        lines: list[Child] = []
        boxes = {}
        for place, cell in enumerate(self.cells):
            column, row = divmod(place, rows)
            x, y = 1 + column * (width + 8), _TOP + _ROW * row
            middle = x + left + 6 + _BOX / 2
            rules = f"M{x} {y}v{_ROW}h{width}v-{_ROW}M{x + left} {y}v{_ROW}"
            if not row:
                rules += f"M{x} 1h{width}V{y}H{x}zM{x + left} 1V{y}"
                lines.append(label(heads[0], x + left / 2, 16, 14, "currentColor"))
                lines.append(label(WORDS("cell.probability"), middle, 16, 14, "currentColor"))
            lines.append(el("path", d=rules, fill="none", stroke="currentColor"))
            lines.append(label(self.heads[place], x + left / 2, y + _ROW / 2, _SIZE, "currentColor"))
            boxes[cell.name] = BoxPlace(middle, y + _ROW / 2, _BOX)
        return Drawing(x + width + 3, _TOP + _ROW * rows + 2, lines, boxes)


def _shortened(law: Mapping[Any, Fraction]) -> Mapping[Any, Fraction]:
    """Of values that go on for ever, the first few and then all the others as one."""
    *values, last = law
    if not isinstance(last, Tail) or last.side < 0 or len(values) <= FIRST_OF_ENDLESS:
        return law
    first = {value: law[value] for value in values[:FIRST_OF_ENDLESS]}
    return first | {tail(values[FIRST_OF_ENDLESS - 1], {}): 1 - sum(first.values(), Fraction())}
