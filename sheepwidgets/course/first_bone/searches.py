"""Searches with the card shuffled back each time: the questions that the lesson and its worksheet share."""

from fractions import Fraction
from random import Random

import sheepwidgets as sw
from sheepwidgets.course.figures import figure, percent
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.probability import Event, Variable
from sheepwidgets.words import Joined, Probability, Text

MOST_CANS = 3


class Searches:
    def __init__(self, plan: Plan, cards: int, bones: int) -> None:
        self.cards, self.bones, self._plan = cards, bones, plan

    def bone(self) -> Event:
        """On a new search."""
        return sw.chance(Fraction(self.bones, self.cards), self._plan.text("state.bone"))

    def wait(self) -> Variable:
        return self.bone().wait().named(self._plan.text("name.wait"))

    def figures(self, searches: int = 2) -> dict[str, Text]:
        cards, bones = self.cards, self.bones
        hit, miss = f"{bones}/{cards}", f"{cards - bones}/{cards}"
        chance = Fraction(bones, cards)
        chances = {
            "exactly": (1 - chance) ** (searches - 1) * chance,
            "longer": (1 - chance) ** searches,
            "within": 1 - (1 - chance) ** searches,
        }
        return {
            "cards": cards,
            "bones": bones,
            "searches": searches,
            "hit": hit,
            "miss": miss,
            "path": Joined([*[miss] * (searches - 1), hit], " × "),
            "misses": Joined([miss] * searches, " × "),
            "mean": figure(1 / chance),
            **{name: Probability(value, "fraction") for name, value in chances.items()},
            **{f"{name}_percent": percent(value) for name, value in chances.items()},
        }

    def ask_exactly(self, key: str, searches: int) -> Ask:
        return Ask(key, self.wait() == searches, figures=self.figures(searches))

    def ask_longer(self, key: str, searches: int) -> Ask:
        return Ask(key, self.wait() > searches, figures=self.figures(searches))

    def ask_mean(self, key: str) -> Ask:
        return Ask(key, self.wait(), figures=self.figures())

    def ask_afresh(self, key: str, missed: int, searches: int) -> Ask:
        wait, figures = self.wait(), {**self.figures(searches), "missed": missed}
        return Ask(key, wait <= missed + searches, given=wait > missed, figures=figures)

    def ask_capped(self, key: str, ask: str) -> Ask:
        """The dog stops at a bone, or at the third can whatever it holds."""
        cans = self.bone().then({True: 1, False: self.bone().then({True: 2, False: MOST_CANS})})
        figures = {**self.figures(), "most": MOST_CANS}
        return Ask(key, cans.named(self._plan.text("name.wait")), ask=ask, figures=figures)

    def ask_race(self, key: str, meals: int) -> Ask:
        """The dog stops at a bone or at food."""
        searching, bone, food = (self._plan.text(f"state.{name}") for name in ("searching", "bone", "food"))
        empty = self.cards - self.bones - meals
        race = sw.chain(
            searching, {searching: sw.spinner({bone: self.bones, food: meals, searching: empty})}.get
        )
        figures = {**self.figures(), "meals": meals, "empty": empty, "stops": self.bones + meals}
        return Ask(key, race.end == bone, figures=figures)


def variants(plan: Plan) -> list[Variant]:
    def deck(luck: Random) -> Searches:
        return Searches(plan, luck.randint(11, 20), luck.randint(2, 5))

    return [
        lambda luck: deck(luck).ask_exactly("sheet_exactly", luck.randint(2, 3)),
        lambda luck: deck(luck).ask_longer("sheet_longer", luck.randint(2, 3)),
        lambda luck: deck(luck).ask_capped("sheet_table", "distribution"),
        lambda luck: deck(luck).ask_mean("sheet_mean"),
        lambda luck: deck(luck).ask_afresh("sheet_afresh", luck.randint(3, 8), 2),
        lambda luck: deck(luck).ask_race("sheet_race", luck.randint(2, 4)),
    ]
