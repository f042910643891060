"""Lesson 3's kinds of question. The lesson asks some with set numbers, and the worksheets draw their own."""

from collections.abc import Container, Sequence
from itertools import combinations
from random import Random

import sheepwidgets as sw
from sheepwidgets.course.dice import Dice, added, dice_with
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.probability import Variable
from sheepwidgets.words import Joined, Text

MOST_LISTED = 16
"""The cases that a sheet's question asks a pupil to list."""


class Questions:
    def __init__(self, plan: Plan, dice: Dice) -> None:
        self.plan, self.dice = plan, dice
        self.pair = dice_with(dice.sides[-2:])
        """The two largest dice, which make each layer of an outcome grid."""

    def total(self, dice: Dice) -> Variable:
        return sw.dice(dice.sides).total.named(self.plan.text("name.total"))

    def grid(self, bonus: int = 0) -> Ask:
        key, value = "grid", self.total(self.pair)
        if bonus:
            key, value = "bonus_grid", (value + bonus).named(self.plan.text("name.score"))
        ends = {"least": self.pair.lowest + bonus, "most": self.pair.highest + bonus}
        return Ask(key, value, ask="grid", figures={"bonus": bonus, **ends})

    def count_pair(self, total: int) -> Ask:
        figures = self._working(self.pair, total, [total])
        return Ask("count_pair", self.total(self.pair) == total, ask="count", figures=figures)

    def exactly(self, key: str, dice: Dice, total: int) -> Ask:
        return Ask(key, self.total(dice) == total, figures=self._working(dice, total, [total]))

    def at_least(self, total: int) -> Ask:
        figures = self._working(self.pair, total, range(total, self.pair.highest + 1))
        return Ask("at_least", self.total(self.pair) >= total, figures=figures)

    def at_most(self, total: int) -> Ask:
        figures = self._working(self.dice, total, range(total + 1))
        return Ask("at_most", self.total(self.dice) <= total, figures=figures)

    def less_than(self, total: int) -> Ask:
        figures = self._working(self.pair, total, range(total))
        return Ask("less_than", self.total(self.pair) < total, figures=figures)

    def either(self, key: str, dice: Dice, totals: Sequence[int], ask: str | None = None) -> Ask:
        first, second = totals
        figures = {**self._working(dice, first, totals), "other": second}
        return Ask(key, self.total(dice).is_in(totals), ask=ask, figures=figures)

    def from_to(self, low: int, high: int) -> Ask:
        total, figures = self.total(self.pair), self._working(self.pair, low, range(low, high + 1))
        return Ask("from_to", (total >= low) & (total <= high), figures={**figures, "other": high})

    def likeliest(self, totals: list[int]) -> Ask:
        named = dict(zip("abc", totals, strict=True))
        ways = {f"{name}_ways": self.dice.ways[total] for name, total in named.items()}
        options = {name: self.dice.ways[total] == max(ways.values()) for name, total in named.items()}
        return Ask("compare", {**options, "same": False}, figures={**named, **ways})

    def _working(self, dice: Dice, total: int, wanted: Container[int]) -> dict[str, Text]:
        cases = sorted((faces for faces in dice.rolls if sum(faces) in wanted), key=sum)
        return {
            "total": total,
            "list": Joined([added(faces) for faces in cases], self.plan.text("between")),
            "ways": len(cases),
        }

    def variants(self) -> list[Variant]:
        """One total has too few answers to go round a class, so most questions ask about several."""
        return [
            lambda luck: self.grid(bonus=luck.randint(2, 20)),
            self._count,
            self._run_of_totals,
            self._likeliest,
            self._one_or_two_totals,
        ]

    def _count(self, luck: Random) -> Ask:
        totals = _by_lot(self.pair, _ones_and_twos(self.pair), luck)
        if len(totals) == 1:
            return self.count_pair(*totals)
        return self.either("count_either", self.pair, totals, "count")

    def _run_of_totals(self, luck: Random) -> Ask:
        runs = [range(low, high + 1) for low, high in combinations(self.pair.totals[1:], 2)]
        if luck.random() < 1 / 3:  # as a bid is made
            runs = [run for run in runs if run[-1] == self.pair.highest]
        low, *_, high = _by_lot(self.pair, runs, luck)
        return self.at_least(low) if high == self.pair.highest else self.from_to(low, high)

    def _likeliest(self, luck: Random) -> Ask:
        ways = self.dice.ways
        listable = sorted({count for count in ways.values() if count <= MOST_LISTED})
        *smaller, most = listable[: luck.randint(3, len(listable))]
        counts = luck.sample([*luck.sample(smaller, 2), most], 3)
        return self.likeliest([luck.choice([t for t in self.dice.totals if ways[t] == n]) for n in counts])

    def _one_or_two_totals(self, luck: Random) -> Ask:
        totals = _by_lot(self.dice, _ones_and_twos(self.dice), luck)
        if len(totals) == 1:
            return self.exactly("exactly", self.dice, *totals)
        return self.either("either", self.dice, totals)


def _ones_and_twos(dice: Dice) -> list[Sequence[int]]:
    return [*combinations(dice.totals, 1), *combinations(dice.totals, 2)]


def _by_lot(dice: Dice, choices: Sequence[Sequence[int]], luck: Random) -> Sequence[int]:
    """Some totals. Each number of cases that can be listed by hand is as likely as any other."""
    by_ways: dict[int, list[Sequence[int]]] = {}
    for totals in choices:
        if 2 <= (ways := sum(dice.ways[total] for total in totals)) <= min(MOST_LISTED, dice.cases - 2):
            by_ways.setdefault(ways, []).append(totals)
    return luck.choice(by_ways[luck.choice(sorted(by_ways))])
