"""The sample space of two dice or draws, with a variable's values to be filled in."""

from fractions import Fraction
from math import gcd

from sheepwidgets.charts.grid.cases import list_cases
from sheepwidgets.charts.grid.working import place_name
from sheepwidgets.charts.naming import item_look, name_of, value_name
from sheepwidgets.probability import Variable
from sheepwidgets.questions.exercise.diagram import Blank, BoxPlace, DiagramTask, Drawing, width_of
from sheepwidgets.questions.exercise.task import WORDS
from sheepwidgets.scene import Child, el, label
from sheepwidgets.words import Joined, Refusal, Text, Voice

MOST_FACES, MOST_ALL_BLANK, BLANKS_IF_LARGE = 12, 36, 18
_WIDTH, _HEIGHT, _SIZE = 46, 38, 14


class GridTask(DiagramTask):
    kind = "grid"

    def __init__(self, variable: Variable) -> None:
        listing = list_cases(variable.node, None)
        if not listing or len(listing.axes) != 2 or any(len(a.faces) > MOST_FACES for a in listing.axes):
            raise Refusal(WORDS("error.grid_size", most=MOST_FACES))
        self.values = {at: case.value for at, case in listing.cases.items()}
        if not all(isinstance(value, int | Fraction) for value in self.values.values()):
            raise Refusal(WORDS("error.grid_numbers", given=repr(variable)))
        self.name, self.experiments = name_of(variable), variable.node.experiments
        self.titles = [place_name(axis, listing.axes) for axis in listing.axes]
        self.heads = [[item_look(a.experiment, face.item).name for face in a.faces] for a in listing.axes]
        self.blanks = {at: f"cell-{at[0]}-{at[1]}" for at in _blanks(list(self.values))}
        self._limits = Fraction(min(self.values.values())), Fraction(max(self.values.values()))
        self.takes_only_digits = all(value >= 0 and value % 1 == 0 for value in self.values.values())
        self.cells = [self._cell(at, name) for at, name in self.blanks.items()]

    def _cell(self, at: tuple[int, ...], name: str) -> Blank:
        row, column = (WORDS("cell.step", stage=self.titles[n], name=self.heads[n][at[n]]) for n in (0, 1))
        value = Fraction(self.values[at])
        where = WORDS("cell.at", row=row, column=column)
        advice = WORDS("advice.value", name=self.name)
        return Blank(name, where, "value", value, value_name(value), advice, limits=self._limits)

    def guide(self) -> list[Text]:
        return [WORDS("guide.grid", name=self.name)]

    def key(self, voice: Voice) -> str:
        """Row by row, given boxes included, so that it can be read against the grid."""
        rows = []
        for row, head in enumerate(self.heads[0]):
            values = [self.values.get((row, column)) for column in range(len(self.heads[1]))]
            written = ["–" if value is None else value_name(Fraction(value)) for value in values]
            start = WORDS("cell.step", stage=self.titles[0], name=head)
            rows.append(Joined([start, "→", Joined(written, ", ")]))
        return voice.say(Joined(rows, " · "))

    def drawing(self, voice: Voice) -> Drawing:
        rows, columns = ([voice.say(head) for head in heads] for heads in self.heads)
        given = {
            at: voice.say(value_name(Fraction(value)))
            for at, value in self.values.items()
            if at not in self.blanks
        }
        step = round(max(_WIDTH, *(width_of(text, _SIZE) + 6 for text in [*columns, *given.values()])))
        left, top = round(28 + max(width_of(head, _SIZE) for head in rows)), 46
        width, height = step * len(columns), _HEIGHT * len(rows)
        xs = [left + step * (n + 0.5) for n in range(len(columns))]
        ys = [top + _HEIGHT * (n + 0.5) for n in range(len(rows))]
        turned = f"translate(9 {top + height / 2})rotate(-90)"
        lines: list[Child] = [
            label(self.titles[1], left + width / 2, 10, 13, "currentColor"),
            label(self.titles[0], 0, 0, 13, "currentColor", transform=turned),
            el("path", d=f"M{left} {top + height}V{top}h{width}", fill="none", stroke="currentColor"),
            [label(head, x, top - 12, _SIZE, "currentColor") for head, x in zip(columns, xs, strict=True)],
            [
                label(head, left - 6, y, _SIZE, "currentColor", text_anchor="end")
                for head, y in zip(rows, ys, strict=True)
            ],
            [
                label(text, xs[c], ys[r], _SIZE, "currentColor", font_weight=400)
                for (r, c), text in given.items()
            ],
        ]
        boxes = {name: BoxPlace(xs[c], ys[r], step - 6) for (r, c), name in self.blanks.items()}
        return Drawing(left + width + 6, top + height + 2, lines, boxes)


def _blanks(places: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """By place alone. A stride of about 0.618 of the whole scatters them over the rows and columns."""
    size = len(places)
    if size <= MOST_ALL_BLANK:
        return places
    stride = next(n for n in range(round(0.618 * size), size) if gcd(n, size) == 1)
    return sorted(places[n * stride % size] for n in range(1, BLANKS_IF_LARGE + 1))
