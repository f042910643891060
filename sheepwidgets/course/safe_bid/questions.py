"""The kinds of question that the lesson and its worksheets share, each with the figures of its working."""

from fractions import Fraction
from typing import NamedTuple

import sheepwidgets as sw
from sheepwidgets.charts.amounts import worked
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.wool_positions import after_bid, rolled
from sheepwidgets.present.match import Match
from sheepwidgets.words import Listed, Text


class LastChoice(NamedTuple):
    """Two rolls have missed, and the d8 is set aside. One more die is kept, and the other is rolled."""

    bid: int
    d8: int
    d10: int
    d12: int

    @property
    def need_on_d10(self) -> int:
        return self.bid - self.d8 - self.d12

    @property
    def need_on_d12(self) -> int:
        return self.bid - self.d8 - self.d10

    @property
    def lead_of_d12(self) -> Fraction:
        """How much likelier the bid is if the d12 is rolled, rather than the d10."""
        return chance_of(self.need_on_d12, 12) - chance_of(self.need_on_d10, 10)

    def match(self) -> Match:
        first, second = rolled({8: self.d8, 10: 1, 12: 2}), rolled({10: self.d10, 12: self.d12})
        return after_bid(self.bid, [first, "0: keep d8", second])


def faces_from(need: int, sides: int) -> range:
    return range(need, sides + 1)


def chance_of(need: int, sides: int) -> Fraction:
    return Fraction(len(faces_from(need, sides)), sides)


def at_least(plan: Plan, key: str, sides: int, need: int) -> Ask:
    event = (sw.dice([sides])[0] >= need).named(plan.text("names.at_least", need=need))
    return Ask(key, event, figures=_counted(sides, need))


def win_or_lose(plan: Plan, key: str, sides: int, need: int) -> Ask:
    event = (sw.dice([sides])[0] >= need).named(plan.text("names.at_least", need=need))
    return Ask(key, event, ask="tree", figures=_counted(sides, need))


def missing_the_bid(plan: Plan, key: str, bid: int, kept: tuple[int, int], sides: int = 12) -> Ask:
    need = bid - sum(kept)
    missed = (sw.dice([sides])[0] < need).named(plan.text("names.missed"))
    figures = {"bid": bid, "first": kept[0], "second": kept[1], "kept": sum(kept), "sides": sides}
    return Ask(key, missed, figures={**figures, **_counted(sides, need)})


def next_card(plan: Plan, key: str, sheep: int, dogs: int) -> Ask:
    dog, cards = plan.text("names.dog"), sheep + dogs + 1
    pile = {plan.text("names.sheep"): sheep, dog: dogs, plan.text("names.bone"): 1}
    figures = {"sheep": sheep, "dogs": dogs, "cards": cards, "chance": worked(dogs, cards)}
    return Ask(key, (sw.draw(pile, 1)[0] == dog).named(dog), figures=figures)


def die_to_keep(key: str, choice: LastChoice) -> Ask:
    keep = 10 if choice.lead_of_d12 > 0 else 12
    figures: dict[str, Text] = {
        "bid": choice.bid,
        "aside": choice.d8,
        "small_face": choice.d10,
        "big_face": choice.d12,
        "small_need": choice.need_on_d10,
        "big_need": choice.need_on_d12,
        "small_chance": worked(len(faces_from(choice.need_on_d10, 10)), 10),
        "big_chance": worked(len(faces_from(choice.need_on_d12, 12)), 12),
        "keep": keep,
    }
    return Ask(key, choice.match(), best=f"keep d{keep}", figures=figures)


def _counted(sides: int, need: int) -> dict[str, Text]:
    faces = faces_from(need, sides)
    return {
        "sides": sides,
        "need": need,
        "faces": Listed(faces),
        "ways": len(faces),
        "misses": need - 1,
        "chance": worked(len(faces), sides),
        "miss_chance": worked(need - 1, sides),
    }
