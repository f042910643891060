"""The cases of two questions, counted together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from sheepwidgets.charts.grid.cases import unread_ways
from sheepwidgets.charts.naming import WORDS as CHARTS
from sheepwidgets.charts.naming import name_of, value_name
from sheepwidgets.probability import Event, Question, count_cases
from sheepwidgets.probability.counting import joint
from sheepwidgets.probability.expression import experiments_of
from sheepwidgets.probability.limits import Budget
from sheepwidgets.probability.outcomes import check_compatible
from sheepwidgets.words import Catalogue, Joined, Refusal, Text

WORDS = Catalogue("sheepwidgets.charts.two_way")
MOST_VALUES = 13


@dataclass(frozen=True)
class Side:
    """The rows or the columns. An event has two: it happens, then it does not."""

    question: Question
    letter: str
    values: Sequence[Any]
    totals: Sequence[int]

    @property
    def is_event(self) -> bool:
        return isinstance(self.question, Event)

    def symbol(self, place: int, *, negated: bool = False) -> Text:
        if not self.is_event:
            return Joined([self.letter, "≠" if negated else "=", value_name(self.values[place])], "\xa0")
        return WORDS("not", event=self.letter) if bool(place) != negated else self.letter

    def legend(self) -> Text:
        return WORDS("legend", letter=self.letter, name=name_of(self.question))


@dataclass(frozen=True)
class Crossing:
    rows: Side
    columns: Side
    cells: Sequence[Sequence[int]]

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


def cross(a: Question, b: Question) -> Crossing:
    check_compatible(experiments_of([a.node, b.node]))
    across, down = _values(b), _values(a)
    table = joint(list(dict.fromkeys([a.node, b.node])), Budget())
    unread = unread_ways([a.node, b.node])
    pairs = {(row[0], row[-1]): ways // unread for row, ways in table.items()}
    cells = [[pairs.get((first, second), 0) for second in across] for first in down]
    rows = Side(a, "A" if isinstance(a, Event) else "X", down, [sum(row) for row in cells])
    totals = [sum(column) for column in zip(*cells, strict=True)]
    return Crossing(rows, Side(b, "B" if isinstance(b, Event) else "Y", across, totals), cells)


def _values(question: Question) -> list[Any]:
    values = list(count_cases(question).by_value)
    if len(values) > MOST_VALUES:
        raise Refusal(CHARTS("refused.many_values", question=repr(question), n=len(values), most=MOST_VALUES))
    return [True, False] if isinstance(question, Event) else values
