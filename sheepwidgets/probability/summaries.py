"""Count totals, extremes and classes of items without listing the cases.

A table maps a tuple of values, one for each summary, to its number of ordered, equally likely cases.
"""

import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from math import comb, perm, prod
from typing import Any, Literal, cast

from .limits import Budget
from .parts import Ask, Part, answer

Row = tuple[Any, ...]
Ways = Mapping[Row, int]

# None is the highest and the lowest of no items at all.
MERGE: dict[str, Callable[[Any, Any], Any]] = {
    "total": operator.add,
    "count": operator.add,
    "highest": lambda a, b: b if a is None or (b is not None and b > a) else a,
    "lowest": lambda a, b: b if a is None or (b is not None and b < a) else a,
}


@dataclass(frozen=True)
class Summary:
    """One thing to read from an outcome.

    `index` serves "position" and "after", and `items` serves a count. A "part" puts its `ask` to some of
    the items. The outcome of a chain is its path, from which "end", "steps" and "after" are read.
    """

    kind: Literal[
        "total", "highest", "lowest", "count", "position", "outcome", "part", "end", "steps", "after"
    ]
    index: int = 0
    items: frozenset[Any] = frozenset()
    part: Part | None = None
    ask: Ask = "values"

    def of(self, outcome: Any) -> Any:
        match self.kind:
            case "position":
                return outcome[self.index]
            case "outcome":
                return outcome
            case "part":
                assert self.part is not None
                return answer(self.ask, self.part.of(outcome), self.items)
            case "end":
                return outcome[-1]
            case "steps":
                return len(outcome) - 1
            case "after":
                return outcome[min(self.index, len(outcome) - 1)]
        return answer(self.kind, outcome, self.items)

    def as_part(self, length: int) -> tuple[Part, Ask, frozenset[Any]]:
        """A total, an extreme or a count is of the part that is the whole."""
        if self.part is not None:
            return self.part, self.ask, self.items
        return Part(range(length)), cast("Ask", self.kind), self.items


class Summaries:
    """Several summaries that are worked out together, an item at a time."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        self.summaries = summaries
        self.kinds = [summary.kind for summary in summaries]
        self.merges = [MERGE[kind] for kind in self.kinds]
        self.empty: Row = tuple(0 if merge is operator.add else None for merge in self.merges)

    def of_item(self, item: Any) -> Row:
        return tuple(summary.of((item,)) for summary in self.summaries)

    def merge(self, first: Row, second: Row) -> Row:
        return tuple(map(operator.call, self.merges, first, second))

    def repeat(self, row: Row, times: int) -> Row:
        if times == 0:
            return self.empty
        return tuple(v if zero is None else v * times for v, zero in zip(row, self.empty, strict=True))

    def classes(self, items: Iterable[tuple[Any, int]]) -> Ways:
        """Pool the items that these summaries cannot tell apart."""
        pooled: Counter[Row] = Counter()
        for item, copies in items:
            pooled[self.of_item(item)] += copies
        return pooled

    def combine(self, first: Ways, second: Ways, budget: Budget) -> Ways:
        """The summaries of two independent lots of items, put together."""
        budget.spend(len(first) * len(second) * (1 + len(self.kinds) // 4))
        table: defaultdict[Row, int] = defaultdict(int)
        for row, ways in first.items():
            for other, other_ways in second.items():
                table[self.merge(row, other)] += ways * other_ways
        return table


def of_dice(sides: Sequence[int], summaries: Summaries, budget: Budget) -> Ways:
    if not sides or not summaries.kinds:
        return {summaries.empty: prod(sides)}
    if summaries.kinds == ["total"]:
        return dict(zip(zip(count(len(sides))), _totals(sides, budget), strict=False))
    if summaries.kinds == ["highest"]:
        return _highest(Counter(sides), budget)
    if summaries.kinds == ["lowest"]:
        return _lowest(Counter(sides), budget)
    table: Ways = {summaries.empty: 1}
    for size, number in Counter(sides).items():
        budget.spend(size * len(summaries.kinds))
        faces = summaries.classes((face, 1) for face in range(1, size + 1))
        table = summaries.combine(table, of_draws(faces, number, summaries, budget, replace=True), budget)
    return table


def _totals(sides: Sequence[int], budget: Budget) -> list[int]:
    """Each new die sums a sliding window of the old counts: the difference of two running sums."""
    sides = sorted(sides)
    # An addition inside `accumulate` costs about a tenth of listing a case.
    budget.spend(sum(accumulate(size - 1 for size in sides)) // 10)
    commonest = max(set(sides), key=sides.count)
    ways = _totals_of_like_dice(sides.count(commonest), commonest)
    for size in (size for size in sides if size != commonest):
        running = list(accumulate(ways + [0] * (size - 1)))
        ways = running[:size] + list(map(operator.sub, running[size:], running))
    return ways


def _totals_of_like_dice(n: int, s: int) -> list[int]:
    """The coefficients of f = (1 + x + ... + x^(s-1))^n, each from three earlier ones.

    Compare the terms in x^k of (1 - x)(1 - x^s) f' = n (1 - s x^(s-1) + (s - 1) x^s) f.
    The counts are symmetric, so only the first half is worked out.
    """
    top = n * (s - 1)
    ways = [0] * s + [1]  # ways[s + k] is the coefficient of x^k.
    for k in range(top // 2):
        terms = (n + k) * ways[-1] + (k + 1 - s - n * s) * ways[k + 1] + (top + s - k) * ways[k]
        ways.append(terms // (k + 1))
    half = ways[s:]
    return half + half[: (top + 1) // 2][::-1]


def _highest(dice: Mapping[int, int], budget: Budget) -> Ways:
    """The highest die is at most k when every die is."""
    budget.spend(max(dice) * len(dice) * 2)
    at_most = [prod(min(k, size) ** n for size, n in dice.items()) for k in range(max(dice) + 1)]
    return {(k,): at_most[k] - at_most[k - 1] for k in range(1, max(dice) + 1)}


def _lowest(dice: Mapping[int, int], budget: Budget) -> Ways:
    """The lowest die is above k when every die is."""
    budget.spend(min(dice) * len(dice) * 2)
    above = [prod((size - k) ** n for size, n in dice.items()) for k in range(min(dice) + 1)]
    return {(k,): above[k - 1] - above[k] for k in range(1, min(dice) + 1)}


def of_draws(classes: Ways, draws: int, summaries: Summaries, budget: Budget, *, replace: bool) -> Ways:
    if replace and any(kind != "count" for kind in summaries.kinds):
        table: Ways = {summaries.empty: 1}
        for _ in range(draws):
            table = summaries.combine(table, classes, budget)
        return table
    return _class_by_class(classes, draws, summaries, budget, replace=replace)


def _class_by_class(
    classes: Ways, draws: int, summaries: Summaries, budget: Budget, *, replace: bool
) -> Ways:
    """The hypergeometric and multinomial laws: choose the places that a class fills, then fill them."""
    later = sum(classes.values())
    cost = 2 + draws * later.bit_length() // 400  # Long integers make a step slower.
    states: Mapping[tuple[int, Row], int] = {(draws, summaries.empty): 1}
    for row, size in classes.items():
        later -= size
        room_here, room_later = (draws, draws if later else 0) if replace else (size, later)
        options = {left: range(max(0, left - room_later), min(left, room_here) + 1) for left, _ in states}
        budget.spend(cost * sum(len(options[left]) for left, _ in states))
        fillings = {
            taken: (summaries.repeat(row, taken), size**taken if replace else perm(size, taken))
            for taken in set().union(*options.values())
        }
        following: defaultdict[tuple[int, Row], int] = defaultdict(int)
        for (left, so_far), ways in states.items():
            for taken in options[left]:
                added, orders = fillings[taken]
                following[left - taken, summaries.merge(so_far, added)] += ways * comb(left, taken) * orders
        states = following
    return {row: ways for (_, row), ways in states.items()}
