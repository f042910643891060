"""What a review gives: plain records, and their totals."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from sheepwidgets.core.events import Mover


@dataclass(frozen=True)
class Record:
    """One event. `standing` and `jump` are in the review's unit; `luck`, `cost` and `error` in `unit`."""

    event: int
    """Its number, from 1."""
    who: Mover
    what: str
    kind: Literal["decision", "chance"]
    seat: int
    """Whom it most concerns."""
    standing: tuple[float, ...]
    """By seat, after the event, secrets included."""
    jump: float
    """The change in the standing of `seat`."""
    luck: float
    """The value of this outcome to `seat`, less the mean over the outcomes. 0 for a decision."""
    best: str | None
    """The best move found. None for chance, for an unjudged decision, and where waiting was best."""
    cost: float
    """How much worse the move was than `best`, on what the mover knew. 0 for chance."""
    error: float
    """A 95% half-width, or the margin of a rule of thumb."""
    exact: bool
    unit: str
    mistake: bool
    """Whether the cost is more than the error, even when both are rounded as the review writes them."""
    cards: Fraction | None = None
    """When `unit` is "cards": the luck or the cost, as a fraction."""


def places(unit: str) -> int:
    """The decimal places to which a review writes this unit."""
    return 1 if unit == "points" else 2


def stands_out(value: float, error: float, unit: str) -> bool:
    """Whether a luck or a cost is written as more than its error. 0.00 and 1.8 ± 1.8 are not."""
    size, margin = (int(abs(Fraction(n)) * 10 ** places(unit) + Fraction(1, 2)) for n in (value, error))
    return size > margin


@dataclass(frozen=True, repr=False)
class Reviewed:
    """Luck and skill in one match. The totals are by seat, in `unit`. Iterating gives the records."""

    unit: str
    start: tuple[float, ...]
    final: tuple[float, ...]
    records: list[Record]
    luck: tuple[float, ...]
    cost: tuple[float, ...]
    cost_error: tuple[float, ...]
    moments: list[Record]
    """The few that mattered most: the costliest mistakes, then the greatest luck."""
    cards_luck: tuple[Fraction, ...]
    """The exact part of `luck`, in expected cards."""
    cards_cost: tuple[Fraction, ...]
    card_worth: float
    """What an expected card counts for in the totals; 0 in a game that is not judged in cards."""

    def __iter__(self) -> Iterator[Record]:
        return iter(self.records)

    def __len__(self) -> int:
        return len(self.records)

    def __repr__(self) -> str:
        luck = ", ".join(f"{round(each, 2) + 0:+.2f}" for each in self.luck)
        cost = ", ".join(f"{each:.2f}" for each in self.cost)
        return f"<Review of {len(self)} events, in {self.unit}: luck {luck}; cost {cost}>"
