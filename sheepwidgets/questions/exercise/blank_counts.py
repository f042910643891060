"""Two events in a Venn diagram or a two-way table: their counts, or else their probabilities."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from sheepwidgets.charts.amounts import Count
from sheepwidgets.charts.two_way.crossing import cross
from sheepwidgets.probability import Event
from sheepwidgets.probability.classroom import Pick
from sheepwidgets.probability.expression import experiments_of, has_equal_cases
from sheepwidgets.questions.exercise.cases import can_be_counted, orders_ignored
from sheepwidgets.questions.exercise.diagram import Blank, BoxPlace, DiagramTask, Drawing, in_boxes
from sheepwidgets.questions.exercise.task import WORDS
from sheepwidgets.scene import Child, el, label
from sheepwidgets.words import Joined, Text, Voice

MOST_CASES = 100_000
_BOX = 62


class _CountsTask(DiagramTask):
    """Row 0 is A and row 1 is not A; the columns are the same for B."""

    def __init__(self, a: Event, b: Event) -> None:
        self.crossing, nodes = cross(a, b), [a.node, b.node]
        self.experiments = experiments_of(nodes)
        orders = orders_ignored(nodes)
        cases = prod(each.cases for each in self.experiments) // orders if orders > 1 else self.crossing.whole
        is_data = len(self.experiments) == 1 and isinstance(self.experiments[0], Pick)
        self.is_counted = can_be_counted(nodes) and (is_data or cases <= MOST_CASES)
        self.takes_only_digits = self.is_counted
        self.whole = cases if self.is_counted else 1
        real = "data" if is_data else "hands" if orders > 1 else "cases"
        self._holds = real if has_equal_cases(*nodes) else "trials"

    def guide(self) -> list[Text]:
        legends = [self.crossing.rows.legend(), self.crossing.columns.legend()]
        if not self.is_counted:
            return [*legends, WORDS(f"guide.{self.kind}_chances")]
        whole = WORDS(f"whole.{self._holds}", whole=Count(self.whole))
        return [*legends, Joined([whole, WORDS(f"guide.{self.kind}")])]

    def hint(self) -> Text:
        return super().hint() if self.is_counted else WORDS("hint.crossed_chances")

    def _meeting(self, row: int, column: int) -> Blank:
        crossing = self.crossing
        a, b = crossing.rows.symbol(row), crossing.columns.symbol(column)
        # "not A and B" could be read as "not (A and B)".
        name = crossing.join("and", b, a) if (row, column) == (1, 0) else crossing.join("and", a, b)
        circles = {(0, 1): crossing.rows.totals[0], (1, 0): crossing.columns.totals[0]}
        slips = []
        if (row, column) in circles:
            slips.append(("overlap_left_in", Fraction(circles[row, column])))
        if (row, column) == (1, 1):
            slips.append(("overlap_counted_twice", Fraction(crossing.whole - sum(circles.values()))))
        return self._count(f"cell-{row}-{column}", name, crossing.cells[row][column], "meeting", slips)

    def _count(
        self, name: str, said: Text, ways: int, advice: str, slips: Sequence[tuple[str, Fraction]] = ()
    ) -> Blank:
        scale = Fraction(self.whole, self.crossing.whole)
        answer, wrong = ways * scale, [(slip, value * scale) for slip, value in slips]
        if self.is_counted:
            limits = Fraction(0), Fraction(self.whole)
            return Blank(name, said, "count", answer, str(answer), WORDS(f"advice.{advice}"), wrong, limits)
        written = in_boxes([answer, *(n * scale for row in self.crossing.cells for n in row)])[0]
        apart = [(slip, value) for slip, value in wrong if abs(value - answer) > answer / 10]
        told = WORDS("advice.both" if advice == "meeting" else f"advice.{advice}")
        return Blank(name, said, "probability", answer, written, told, apart)


class VennTask(_CountsTask):
    kind = "venn"

    def __init__(self, a: Event, b: Event) -> None:
        super().__init__(a, b)
        self.cells = [self._meeting(*at) for at in ((0, 1), (0, 0), (1, 0), (1, 1))]

    def drawing(self, voice: Voice) -> Drawing:
        outlines = [
            el("rect", x=1, y=1, width=318, height=228),
            el("circle", cx=116, cy=104, r=86),
            el("circle", cx=204, cy=104, r=86),
        ]
        lines = [
            el("g", outlines, fill="none", stroke="currentColor", stroke_width=1.5),
            label(self.crossing.rows.letter, 42, 32, 18, "currentColor"),
            label(self.crossing.columns.letter, 278, 32, 18, "currentColor"),
            label("Ω", 18, 210, 16, "currentColor"),
        ]
        centres = ((75, 104), (160, 104), (245, 104), (278, 205))
        boxes = {cell.name: BoxPlace(x, y, _BOX) for cell, (x, y) in zip(self.cells, centres, strict=True)}
        return Drawing(320, 230, lines, boxes)


class TableTask(_CountsTask):
    kind = "table"

    def __init__(self, a: Event, b: Event) -> None:
        super().__init__(a, b)
        rows, columns = self.crossing.rows, self.crossing.columns
        cells = []
        for row in (0, 1):
            total = WORDS("cell.total_of", event=rows.symbol(row))
            cells += [self._meeting(row, 0), self._meeting(row, 1)]
            cells.append(self._count(f"cell-{row}-2", total, rows.totals[row], "total"))
        for column in (0, 1):
            total = WORDS("cell.total_of", event=columns.symbol(column))
            cells.append(self._count(f"cell-2-{column}", total, columns.totals[column], "total"))
        self.cells = cells

    def drawing(self, voice: Voice) -> Drawing:
        xs, ys = (105, 187, 269), (54, 102, 150)
        rules = "M64 0V174M146 0V174M228 0V174M310 0V174M0 30H310M0 78H310M0 126H310M0 174H310"
        lines: list[Child] = [el("path", d=rules, stroke="currentColor")]
        for n in range(3):
            down, across = (
                side.symbol(n) if n < 2 else WORDS("cell.total")
                for side in (self.crossing.rows, self.crossing.columns)
            )
            lines += [
                label(down, 30, ys[n], 15, "currentColor"),
                label(across, xs[n], 15, 15, "currentColor"),
            ]
        lines.append(label(Count(self.whole), xs[2], ys[2], 15, "currentColor"))
        boxes = {cell.name: BoxPlace(xs[n % 3], ys[n // 3], _BOX) for n, cell in enumerate(self.cells)}
        return Drawing(312, 176, lines, boxes)
