"""Lesson 3's kinds of question. The lesson asks some with set numbers, and the worksheets draw their own."""

from collections.abc import Container
from random import Random

import sheepwidgets as sw
from sheepwidgets.course.dice import Dice, added, dice_with
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.probability import Variable
from sheepwidgets.words import Joined, Text

NEAR = range(4)
"""Steps in from the lowest or the highest total. With any dice, each has more cases than the last."""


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
        pair, dice = self.pair, self.dice
        reach = min(6, (pair.highest - pair.lowest) // 2)
        return [
            lambda luck: self.grid(bonus=luck.randint(2, 9)),
            lambda luck: self.count_pair(_from_an_end(pair, luck.randint(2, reach), luck)),
            lambda luck: self.at_least(pair.highest - luck.randint(1, 3)),
            lambda luck: self.likeliest([_from_an_end(dice, steps, luck) for steps in luck.sample(NEAR, 3)]),
            lambda luck: self.exactly("exactly", dice, _from_an_end(dice, luck.randint(2, 3), luck)),
        ]


def _from_an_end(dice: Dice, steps: int, luck: Random) -> int:
    return luck.choice([dice.lowest + steps, dice.highest - steps])
