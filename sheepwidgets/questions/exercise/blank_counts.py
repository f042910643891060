"""Two events whose cases are to be counted, in a Venn diagram or a two-way table."""

from collections.abc import Sequence
from fractions import Fraction

from sheepwidgets.charts.amounts import Count
from sheepwidgets.charts.two_way.crossing import cross
from sheepwidgets.probability import Event
from sheepwidgets.probability.expression import experiments_of
from sheepwidgets.questions.exercise.diagram import Blank, BoxPlace, DiagramTask, Drawing
from sheepwidgets.questions.exercise.task import WORDS
from sheepwidgets.scene import Child, el, label
from sheepwidgets.words import Refusal, Text, Voice, Whole

MOST_CASES = 100_000
_BOX = 62


class _CountsTask(DiagramTask):
    """Row 0 is A and row 1 is not A; the columns are the same for B."""

    takes_only_digits = True

    def __init__(self, a: Event, b: Event) -> None:
        self.crossing = cross(a, b)
        self.experiments = experiments_of([a.node, b.node])
        if self.crossing.whole > MOST_CASES:
            raise Refusal(WORDS("error.many_cases", most=Whole(MOST_CASES)))

    def guide(self) -> list[Text]:
        rows, columns = self.crossing.rows, self.crossing.columns
        return [
            rows.legend(),
            columns.legend(),
            WORDS(f"guide.{self.kind}", whole=Count(self.crossing.whole)),
        ]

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
        limits = Fraction(0), Fraction(self.crossing.whole)
        return Blank(name, said, "count", Fraction(ways), str(ways), WORDS(f"advice.{advice}"), slips, limits)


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
        lines.append(label(Count(self.crossing.whole), xs[2], ys[2], 15, "currentColor"))
        boxes = {cell.name: BoxPlace(xs[n % 3], ys[n // 3], _BOX) for n, cell in enumerate(self.cells)}
        return Drawing(312, 176, lines, boxes)
