"""An experiment told in stages, as a tree whose branches are made only when someone looks at them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Protocol, runtime_checkable

from sheepwidgets.words import Text

Law = Mapping[Any, Fraction]
"""The chance of each value that can still occur."""


@dataclass(frozen=True)
class Branch:
    """`ways` of the `out_of` cases of its stage take it. A choice is 1 out of 1."""

    name: Text
    ways: int
    out_of: int
    law: Law
    grow: Callable[[], Stage] | None = None
    """Makes the next stage. None where the path ends."""
    is_best: bool = False
    place: int = 0
    """Where its first item stands in the bag, if the branches are shown in another order."""
    is_decimal: bool = False
    """Whether its chance was typed as a decimal, or worked out from such."""
    narrows: bool = False
    """Whether it is out of the very cases that took the branch before, as 25/305 is after 305/755."""

    @property
    def chance(self) -> Fraction:
        return Fraction(self.ways, self.out_of)

    @cached_property
    def then(self) -> Stage | None:
        return self.grow() if self.grow else None

    def forget(self) -> None:
        """Free the stages after it. They are made again if someone looks."""
        vars(self).pop("then", None)


@dataclass(frozen=True)
class Stage:
    name: Text
    branches: tuple[Branch, ...]
    is_choice: bool = False
    """Whether a player picks the branch, rather than chance."""


@runtime_checkable
class Staged(Protocol):
    """The `source` of a weighted experiment that was solved in stages. Its laws are those of the outcome."""

    def first_stage(self) -> Stage: ...

    def ending(self, outcome: Any) -> Text:
        """How the experiment comes to this outcome, in a few words."""

    def policy(self) -> Text:
        """A sentence that says how the choices are made."""


def mixed(parts: Iterable[tuple[int, Law]]) -> Law:
    """The law of a group of cases, from the number of cases and the law of each of its parts."""
    sums: defaultdict[Any, Fraction] = defaultdict(Fraction)
    whole = 0
    for ways, law in parts:
        whole += ways
        for value, chance in law.items():
            sums[value] += ways * chance
    return {value: part / whole for value, part in sums.items()}
