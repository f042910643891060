"""What the paths of a tree decide: a question's value, and whether a condition holds."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from sheepwidgets.probability.expression import Node
from sheepwidgets.probability.stages import Law
from sheepwidgets.probability.summaries import Row
from sheepwidgets.probability.tail import Tail


@dataclass(frozen=True)
class Goal:
    node: Node
    given: Node | None = None

    @property
    def nodes(self) -> list[Node]:
        return [self.node] if self.given is None else [self.node, self.given]

    def law(self, rows: Iterable[tuple[Row, int]]) -> Law:
        """From the weights of the values of `nodes`. A condition makes pairs: (value, True) or RULED_OUT."""
        weights: Counter[Any] = Counter()
        for (found, *holds), ways in rows:
            value = Onwards(found) if isinstance(found, Tail) else found
            weights[(value, True) if holds == [True] else RULED_OUT if holds else value] += ways
        whole = weights.total()
        return {value: Fraction(ways, whole) for value, ways in weights.items()}

    def is_settled(self, law: Law) -> bool:
        first = next(iter(law))
        return len(law) == 1 and not isinstance(first if self.given is None else first[0], Onwards)


@dataclass(frozen=True, eq=False)
class Onwards:
    """The longest runs of a wait or a chain. Those of two branches can read alike, and differ in mean."""

    tail: Tail


RULED_OUT = (None, False)
