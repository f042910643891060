"""The kinds of question that the lesson and its worksheets share, each with the figures of its working."""

from fractions import Fraction

import sheepwidgets as sw
from sheepwidgets.charts.amounts import worked
from sheepwidgets.course.die_to_keep.questions import SecondMiss
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.words import Listed, Text

FIRST_ROLL = 1, 2
"""What the d10 and the d12 showed beside the d8."""


def last_choice(bid: int, d8: int, d10: int, d12: int) -> SecondMiss:
    """Two rolls have missed, and the d8 is set aside. One more die is kept, and the other is rolled."""
    return SecondMiss(bid, 8, d8, {10: d10, 12: d12})


def faces_from(need: int, sides: int) -> range:
    return range(need, sides + 1)


def chance_of(need: int, sides: int) -> Fraction:
    return Fraction(len(faces_from(need, sides)), sides)


def at_least(plan: Plan, key: str, sides: int, need: int, ask: str | None = None) -> Ask:
    event = (sw.dice([sides])[0] >= need).named(plan.text("names.at_least", need=need))
    return Ask(key, event, ask=ask, figures=_counted(sides, need))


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


def die_to_keep(key: str, miss: SecondMiss) -> Ask:
    figures: dict[str, Text] = {"bid": miss.bid, "aside": miss.face, "keep": miss.best()}
    for name, keep in {"small": 12, "big": 10}.items():
        die, need = miss.last_roll(keep)
        chance = worked(len(faces_from(need, die)), die)
        figures |= {f"{name}_face": miss.faces[die], f"{name}_need": need, f"{name}_chance": chance}
    return Ask(key, miss.match(FIRST_ROLL), best=f"keep d{miss.best()}", figures=figures)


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
