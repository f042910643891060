"""Lesson 1's worksheet: one die or one card each time."""

from functools import cache, partial
from itertools import product
from random import Random

import sheepwidgets as sw
from sheepwidgets.charts.amounts import worked
from sheepwidgets.course.die_to_keep.questions import SecondMiss
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.course.safe_bid import questions
from sheepwidgets.course.safe_bid.questions import chance_of, faces_from, last_choice
from sheepwidgets.course.wool_positions import DICE
from sheepwidgets.words import Text


def variants(plan: Plan) -> list[Variant]:
    return [*(partial(each, plan) for each in (one_die, two_branches, a_card, a_miss)), safest, a_position]


def one_die(plan: Plan, luck: Random) -> Ask:
    sides = luck.choice((*DICE, 20))
    return questions.at_least(plan, "sheet_die", sides, luck.choice(_needs(sides)))


def two_branches(plan: Plan, luck: Random) -> Ask:
    sides = luck.choice(DICE)
    return questions.at_least(plan, "sheet_tree", sides, luck.choice(_needs(sides)), "tree")


def a_card(plan: Plan, luck: Random) -> Ask:
    return questions.next_card(plan, "next_card", sheep=luck.randint(16, 45), dogs=luck.randint(2, 7))


def a_miss(plan: Plan, luck: Random) -> Ask:
    kept, sides = (luck.randint(4, 7), luck.randint(7, 8)), luck.choice(DICE)
    return questions.missing_the_bid(plan, "miss", sum(kept) + luck.choice(_needs(sides)), kept, sides)


def safest(luck: Random) -> Ask:
    needs = dict(zip(DICE, luck.choice(_unequal_needs()), strict=True))
    figures: dict[str, Text] = {}
    for name, (sides, need) in zip(("first", "second", "third"), needs.items(), strict=True):
        figures |= {name: need, f"{name}_chance": worked(len(faces_from(need, sides)), sides)}
    options = {f"d{sides}": sw.dice([sides])[0] >= need for sides, need in needs.items()}
    return Ask("sheet_safest", options, figures=figures)


def a_position(luck: Random) -> Ask:
    """Each die is as often the one to keep, so that no rule of thumb will do."""
    return questions.die_to_keep("last_choice", luck.choice(_last_choices(keep=luck.choice((10, 12)))))


def _needs(sides: int) -> list[int]:
    """Never an even chance, which "it happens or it does not" would get right."""
    return [need for need in range(3, sides) if 2 * len(faces_from(need, sides)) != sides]


@cache
def _unequal_needs() -> list[tuple[int, ...]]:
    return [needs for needs in product(*map(_needs, DICE)) if len(set(map(chance_of, needs, DICE))) == 3]


@cache
def _last_choices(keep: int) -> list[SecondMiss]:
    """Either die could make the bid without its top face, and this one is the better to keep."""
    misses = (last_choice(*each) for each in product(range(17, 22), range(5, 9), range(3, 8), range(3, 8)))
    close = [m for m in misses if m.faces[10] < m.last_roll(12)[1] < 10 and m.last_roll(10)[1] < 12]
    return [miss for miss in close if miss.best() == keep and miss.chance(10) != miss.chance(12)]
