"""What a review gives: plain records, and their totals."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass, fields
from fractions import Fraction
from typing import Any, Literal

from sheepwidgets.core.events import Mover
from sheepwidgets.probability.frames import pandas


@dataclass(frozen=True)
class Record:
    """One event of a review.

    Attributes:
        event: Its number, from 1.
        who: A seat, or "chance".
        what: The move or the outcome.
        kind: "decision" or "chance".
        seat: Whom it most concerns.
        standing: By seat, after the event, in the review's unit.
        jump: The change in the standing of `seat`. It need not equal the luck or the cost.
        luck: The value of this outcome to `seat`, less the mean over the outcomes. 0 for a decision.
        best: The best move found. None for chance, for an unjudged decision, and where waiting was best.
        cost: How much worse the move was than `best`, on what the mover knew. 0 for chance or a forced move.
        error: The ±: half of a 95% interval, or the margin of a rule of thumb.
        exact: Whether the figure is exact.
        unit: The unit of `luck`, `cost` and `error`.
        mistake: Whether `cost` exceeds `error`, both rounded to two decimals, or to one for points.
        cards: When `unit` is "cards": the luck or the cost, as a fraction.

    Examples:
        >>> sw.review(sw.Match("volle-wolle")).records[0].kind
        'chance'
    """

    event: int
    who: Mover
    what: str
    kind: Literal["decision", "chance"]
    seat: int
    standing: tuple[float, ...]
    jump: float
    luck: float
    best: str | None
    cost: float
    error: float
    exact: bool
    unit: str
    mistake: bool
    cards: Fraction | None = None


def places(unit: str) -> int:
    """The decimal places to which a review writes this unit."""
    return 1 if unit == "points" else 2


def stands_out(value: float, error: float, unit: str) -> bool:
    """Whether a luck or a cost is written as more than its error. 0.00 and 1.8 ± 1.8 are not."""
    size, margin = (int(abs(Fraction(n)) * 10 ** places(unit) + Fraction(1, 2)) for n in (value, error))
    return size > margin


@dataclass(frozen=True, repr=False)
class Reviewed:
    """Luck and skill in one match. Iterating it gives the records. Standings and totals are by seat.

    Attributes:
        unit: "points", "bones" or "win chance".
        start: The standing before the first event.
        final: The standing after the last.
        records: One for each event.
        luck: Total luck. It includes what another seat's roll did to this one.
        cost: The total cost of decisions.
        cost_error: How much of `cost` is in doubt: the sum of each decision's `error`, or its cost if less.
        moments: The costliest mistakes, then the greatest luck, which keeps two of the five places.
        cards_luck: In Volle Wolle, the exact part of `luck`, in expected cards.
        cards_cost: The same for `cost`.
        card_worth: The points that an expected card counts for; 0 in the other games.

    Examples:
        >>> mistakes = [record for record in sw.review(sw.Match("volle-wolle")) if record.mistake]
        >>> frame = sw.review(sw.Match("volle-wolle")).to_pandas()
    """

    unit: str
    start: tuple[float, ...]
    final: tuple[float, ...]
    records: list[Record]
    luck: tuple[float, ...]
    cost: tuple[float, ...]
    cost_error: tuple[float, ...]
    moments: list[Record]
    cards_luck: tuple[Fraction, ...]
    cards_cost: tuple[Fraction, ...]
    card_worth: float

    def to_pandas(self) -> Any:
        """A DataFrame of the records, by the number of each event."""
        columns = [each.name for each in fields(Record)]
        return pandas().DataFrame(list(map(astuple, self.records)), columns=columns).set_index("event")

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)

    def __len__(self) -> int:
        return len(self.records)

    def __repr__(self) -> str:
        luck = ", ".join(f"{round(each, 2) + 0:+.2f}" for each in self.luck)
        cost = ", ".join(f"{each:.2f}" for each in self.cost)
        return f"<Review of {len(self)} events, in {self.unit}: luck {luck}; cost {cost}>"
