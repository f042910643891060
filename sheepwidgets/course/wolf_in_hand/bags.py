"""Draws from a bag of wolves and other tiles, and the questions that the lesson and its worksheet share."""

from math import perm

import sheepwidgets as sw
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.probability import Event
from sheepwidgets.words import Joined, Text


class Draws:
    def __init__(self, plan: Plan, size: int, wolves: int, draws: int, *, replace: bool = False) -> None:
        self.size, self.wolves, self.draws, self.replace = size, wolves, draws, replace
        self.wolf = plan.text("item.wolf")
        bag = {self.wolf: wolves, plan.text("item.other"): size - wolves}
        self.hand = sw.draw(bag, draws, replace=replace)
        self.count = self.hand.count(self.wolf).named(plan.text("name.count"))
        self._plan = plan

    def figures(self) -> dict[str, Text]:
        size, wolves, others, draws = self.size, self.wolves, self.size - self.wolves, self.draws
        gone = [0 if self.replace else before for before in range(draws)]
        pairs = size * (size - gone[1])
        cases, misses = (n**draws if self.replace else perm(n, draws) for n in (size, others))
        return {
            "size": size,
            "wolves": wolves,
            "others": others,
            "draws": draws,
            "size_left": size - gone[1],
            "wolves_left": wolves - gone[1],
            "others_left": others - gone[1],
            "pairs": pairs,
            "two_wolves": wolves * (wolves - gone[1]),
            "mixed": wolves * others,
            "one_wolf": 2 * wolves * others,
            "two_others": others * (others - gone[1]),
            "no_wolf_path": Joined([f"{others - n}/{size - n}" for n in gone], " × "),
            "cases": cases,
            "misses": misses,
            "hits": cases - misses,
            "p_hit": percent(sw.P(self.count >= 1)),
        }

    def some_wolf(self) -> Event:
        return (self.count >= 1).named(self._plan.text("name.some_wolf"))

    def ask_next(self, key: str) -> Ask:
        """One draw from what is left after a wolf, so that the key counts tiles, not pairs of tiles."""
        left = Draws(self._plan, self.size - 1, self.wolves - 1, 1)
        return Ask(key, left.hand[0] == self.wolf, figures=self.figures())

    def ask_tree(self, key: str) -> Ask:
        return Ask(key, self.hand, ask="tree", figures=self.figures())

    def ask_exactly(self, key: str, wolves: int) -> Ask:
        return Ask(key, self.count == wolves, figures=self.figures())

    def ask_some(self, key: str) -> Ask:
        return Ask(key, self.some_wolf(), figures=self.figures())
