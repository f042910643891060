"""A hidden cause and a clue to it: the questions that the lesson and its worksheet share."""

from fractions import Fraction
from random import Random
from typing import NamedTuple

import sheepwidgets as sw
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.probability import Event
from sheepwidgets.words import Probability, Text, Whole


class Clue(NamedTuple):
    """The chance of the cause, and of the clue with and without it."""

    before: Fraction
    if_so: Fraction
    if_not: Fraction

    @property
    def seen(self) -> Fraction:
        return self.before * self.if_so + (1 - self.before) * self.if_not

    def events(self, plan: Plan, story: str) -> tuple[Event, Event]:
        """Named by `<story>.cause` and `<story>.clue`."""
        cause = sw.chance(self.before, plan.text(f"{story}.cause"))
        clue = cause.then({True: sw.chance(self.if_so), False: sw.chance(self.if_not)})
        return cause, clue.named(plan.text(f"{story}.clue"))

    def figures(self, crowd: int = 1000) -> dict[str, Text]:
        """Each chance as a fraction, and as `<name>_count` out of the crowd. A `_rate` is out of 100."""
        before, if_so, if_not = self
        chances = {
            **self._asdict(),
            "not_before": 1 - before,
            "missed": 1 - if_so,
            "quiet": 1 - if_not,
            "true_alarm": before * if_so,
            "no_alarm": before * (1 - if_so),
            "false_alarm": (1 - before) * if_not,
            "all_quiet": (1 - before) * (1 - if_not),
            "seen": self.seen,
            "after": before * if_so / self.seen,
        }
        return {
            "crowd": Whole(crowd),
            **{name: Probability(chance, "fraction") for name, chance in chances.items()},
            "after_percent": percent(chances["after"]),
            **{f"{name}_rate": round(100 * chance) for name, chance in self._asdict().items()},
            **{f"{name}_count": Whole(round(crowd * chance)) for name, chance in chances.items()},
        }

    def ask_tree(self, plan: Plan, key: str, story: str) -> Ask:
        return Ask(key, self.events(plan, story), ask="tree", figures=self.figures())

    def ask_seen(self, plan: Plan, key: str, story: str) -> Ask:
        return Ask(key, self.events(plan, story)[1], figures=self.figures())

    def ask_cause(self, plan: Plan, key: str, story: str, crowd: int = 1000) -> Ask:
        cause, clue = self.events(plan, story)
        return Ask(key, cause, given=clue, figures=self.figures(crowd))


def variants(plan: Plan) -> list[Variant]:
    def rival(luck: Random) -> Clue:
        """A rival lays their own colour more often than one tile in four, and shares the rest equally."""
        other = Fraction(1, luck.randint(5, 20))
        return Clue(Fraction(1, luck.choice((2, 3))), 1 - 3 * other, other)

    def dog(luck: Random) -> Clue:
        return Clue(*(Fraction(luck.randint(*tenths), 10) for tenths in ((1, 3), (6, 9), (1, 4))))

    def illness(luck: Random) -> Clue:
        return Clue(*(Fraction(luck.randint(*percents), 100) for percents in ((1, 4), (88, 99), (5, 9))))

    return [
        lambda luck: dog(luck).ask_tree(plan, "sheet_tree", "dog"),
        lambda luck: rival(luck).ask_seen(plan, "sheet_tile", "rival"),
        lambda luck: rival(luck).ask_cause(plan, "sheet_colour", "rival"),
        lambda luck: dog(luck).ask_cause(plan, "barking", "dog"),
        lambda luck: illness(luck).ask_cause(plan, "screening", "patient", 10_000),
    ]
