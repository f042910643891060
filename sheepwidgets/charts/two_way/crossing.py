"""The cases of two questions, counted together."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from sheepwidgets.charts.two_way.sides import WORDS, Side, headings
from sheepwidgets.charts.units import Unit, unit_of
from sheepwidgets.probability import Event, Question, count_cases
from sheepwidgets.probability.counting import joint, require_defined
from sheepwidgets.probability.expression import experiments_of
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.outcomes import check_compatible
from sheepwidgets.words import Text


@dataclass(frozen=True)
class Crossing:
    rows: Side
    columns: Side
    cells: Sequence[Sequence[int]]
    unit: Unit = "cases"
    """Weights are no counts: only their shares of the whole mean anything."""
    given: Event | None = None

    @property
    def whole(self) -> int:
        return sum(self.rows.totals)

    def join(self, word: str, a: Text, b: Text) -> Text:
        """French has signs for the "and" and "or" of events, and words between the values of variables."""
        kind = "events" if self.rows.is_event and self.columns.is_event else "variables"
        return WORDS(f"{kind}.{word}", a=a, b=b)

    def multiplies(self, row: int, column: int) -> bool:
        """Whether this cell's probability is the product of its row's and its column's."""
        return self.cells[row][column] * self.whole == self.rows.totals[row] * self.columns.totals[column]

    def exception(self) -> tuple[int, int] | None:
        """A cell that shows the two to be dependent, if there is one."""
        places = product(range(len(self.rows.values)), range(len(self.columns.values)))
        return next((place for place in places if not self.multiplies(*place)), None)


def count_together(
    questions: Sequence[Question], given: Event | None, *, unordered: bool
) -> tuple[Counter[tuple[Any, ...]], Unit]:
    """The count of each combination of values that meets the condition, and what it is a count of."""
    if given is not None:
        count_cases(questions[0], given=given)  # It refuses a condition that is no event, or impossible.
    asked = [question.node for question in questions]
    nodes = list(dict.fromkeys(asked if given is None else [*asked, given.node]))
    check_compatible(experiments_of(nodes))
    unit, each = unit_of(nodes, unordered=unordered)
    counts: Counter[tuple[Any, ...]] = Counter()
    for row, ways in joint(nodes, Budget()).items():
        values = dict(zip(nodes, row, strict=True))
        if given is None or values[given.node]:
            counts[tuple(values[node] for node in asked)] += ways // each
    for place, node in enumerate(asked):
        require_defined(node, [row[place] for row in counts])
    return counts, unit


def cross(a: Question, b: Question, given: Event | None = None, *, unordered: bool = False) -> Crossing:
    """With `unordered`, a hand is counted once, not in every order, unless a question looks at the order."""
    counts, unit = count_together([a, b], given, unordered=unordered)
    margins: tuple[Counter[Any], Counter[Any]] = Counter(), Counter()
    for pair, ways in counts.items():
        for margin, value in zip(margins, pair, strict=True):
            margin[value] += ways
    row_of, column_of = headings(a, margins[0]), headings(b, margins[1])
    pairs: Counter[tuple[Any, Any]] = Counter()
    for (first, second), ways in counts.items():
        pairs[row_of[first], column_of[second]] += ways
    down, across = (list(dict.fromkeys(heading.values())) for heading in (row_of, column_of))
    cells = [[pairs[first, second] for second in across] for first in down]
    rows = Side(a, "A" if isinstance(a, Event) else "X", down, [sum(row) for row in cells])
    totals = [sum(column) for column in zip(*cells, strict=True)]
    return Crossing(rows, Side(b, "B" if isinstance(b, Event) else "Y", across, totals), cells, unit, given)
