"""Lesson 2's kinds of question. The lesson asks some with set numbers, and the worksheets draw their own."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import sheepwidgets as sw
from sheepwidgets.course.class_rolls.game import RUN
from sheepwidgets.course.dice import Dice
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.course.wool_positions import DICE
from sheepwidgets.words import Listed, Probability, Text


class Questions:
    def __init__(self, plan: Plan, dice: Dice) -> None:
        self.plan, self.dice = plan, dice
        self.chance = Fraction(dice.ways_from(dice.high), dice.cases)
        self.sides = sorted({*dice.sides, *DICE})
        """For a sheet's questions on one die. A d6 alone would give three answers in all."""

    def frequency(self, hits: int, rolls: int) -> Ask:
        options = {"theory": False, "others": False, "share": True, "ratio": False}
        share = percent(Fraction(hits, rolls))
        return Ask(
            "frequency", options, figures={"hits": hits, "n": rolls, "misses": rolls - hits, "share": share}
        )

    def expected(self, sides: int, least: int, rolls: int) -> Ask:
        ways = sides - least + 1
        # Each face's even share of the rolls. Asked as a mean, it would open on far too many cases.
        even = sw.draw(dict.fromkeys(range(1, sides + 1), rolls // sides))
        hits = (even[0] >= least).named(self.plan.text("name.hits", least=least))
        figures = {"sides": sides, "least": least, "n": rolls, "ways": ways, "hits": rolls * ways // sides}
        return Ask("expected", hits, ask="count", figures=figures)

    def pooled(self, few_hits: int, few: int, many_hits: int, many: int) -> Ask:
        small, large = Fraction(few_hits, few), Fraction(many_hits, many)
        both = Fraction(few_hits + many_hits, few + many)
        shares = {"small": small, "both": both, "halfway": (small + large) / 2, "large": large}
        figures: dict[str, Text] = {
            "few_hits": few_hits,
            "few": few,
            "many_hits": many_hits,
            "many": many,
            "hits": few_hits + many_hits,
            "n": few + many,
            **{name: percent(share) for name, share in shares.items()},
        }
        return Ask("two_groups", {name: name == "both" for name in shares}, figures=figures)

    def two_rolls(self, sides: int, most: int) -> Ask:
        roll = sw.dice([sides, sides])
        first = (roll[0] <= most).named(self.plan.text("name.first", most=most))
        second = (roll[1] > most).named(self.plan.text("name.second", least=most + 1))
        above = sides - most
        figures: dict[str, Text] = {
            "sides": sides,
            "most": most,
            "least": most + 1,
            "above": above,
            "pairs": sides * sides,
            "both": most * above,
            "after_low": most * sides,
            "twice": above * above,
            "after_high": above * sides,
            "share": Probability(Fraction(above, sides)),
        }
        return Ask("two_rolls", (first, second), ask="table", figures=figures)

    def next_roll(self, sides: int, seen: list[int], least: int) -> Ask:
        roll = sw.dice([sides] * (RUN + 1))
        before = (roll[0] == seen[0]) & (roll[1] == seen[1]) & (roll[2] == seen[2])
        ways = sides - least + 1
        return Ask(
            "next_roll",
            (roll[RUN] >= least).named(self.plan.text("name.next", least=least)),
            given=before.named(self.plan.text("name.seen", seen=Listed(seen))),
            figures={"sides": sides, "seen": Listed(seen), "least": least, "ways": ways},
        )

    def variants(self) -> list[Variant]:
        return [self._frequency, self._expected, self._next_roll, self._two_rolls, self._pooled]

    def _frequency(self, luck: Random) -> Ask:
        rolls = luck.choice([25, 40, 50])
        near = round(rolls * self.chance)
        # No two options may be the same number.
        apart = [
            hits
            for hits in range(near - 5, near + 6)
            if len({self.chance, *(Fraction(n, rolls) for n in (hits, rolls - hits))}) == 3
            and Fraction(hits, rolls - hits) != self.chance
        ]
        return _shuffled(self.frequency(luck.choice(apart), rolls), luck)

    def _expected(self, luck: Random) -> Ask:
        sides = luck.choice(self.sides)
        return self.expected(sides, luck.randint(3, sides - 1), sides * luck.randint(4, 10))

    def _next_roll(self, luck: Random) -> Ask:
        sides = luck.choice(self.sides)
        seen = [luck.randint(1, 2) for _ in range(RUN)]
        return self.next_roll(sides, seen, luck.randint(3, sides - 1))

    def _two_rolls(self, luck: Random) -> Ask:
        sides = luck.choice(self.sides)
        return self.two_rolls(sides, luck.randint(2, sides - 2))

    def _pooled(self, luck: Random) -> Ask:
        few = luck.choice([10, 20])
        many = 100 - few
        few_hits, many_hits = few * luck.randint(7, 9) // 10, many * luck.randint(3, 6) // 10
        return _shuffled(self.pooled(few_hits, few, many_hits, many), luck)


def _shuffled(ask: Ask, luck: Random) -> Ask:
    assert isinstance(ask.question, dict)
    return replace(ask, question=dict(luck.sample(list(ask.question.items()), len(ask.question))))
