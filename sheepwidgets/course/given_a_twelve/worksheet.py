"""Lesson 6's worksheet: a table to fill in, and conditions both ways round."""

from functools import partial
from random import Random

from sheepwidgets.course.given_a_twelve import questions
from sheepwidgets.course.given_a_twelve.questions import Counts, one_of
from sheepwidgets.course.plan import Ask, Plan, Variant

PAIRS = ((6, 8), (6, 12), (8, 12), (10, 12))
"""With a d10 second, a condition turned round could give the right answer by luck."""


def variants(plan: Plan) -> list[Variant]:
    return [partial(each, plan) for each in (a_table, a_flock, die_known, total_known, a_test)]


def a_table(plan: Plan, luck: Random) -> Ask:
    counts = _flock(luck)
    return Ask("sheet_table", one_of(plan, "flock", counts), ask="table", figures=counts.figures())


def a_flock(plan: Plan, luck: Random) -> Ask:
    counts = _flock(luck)
    black, horned = one_of(plan, "flock", counts)
    return Ask("sheet_flock", horned, given=black, figures=counts.figures())


def die_known(plan: Plan, luck: Random) -> Ask:
    dice = luck.choice(PAIRS)
    face = luck.randint(2, dice[0])
    goal = face + luck.randint(3, dice[1] - 1)
    return questions.two_dice(plan, "sheet_die", dice, goal, face, knows_total=False)


def total_known(plan: Plan, luck: Random) -> Ask:
    """The total is near the top, so that its rolls can be listed by hand."""
    dice = luck.choice(PAIRS)
    steps = luck.randint(2, 5)
    goal, face = sum(dice) - steps, dice[0] - luck.randint(0, steps - 1)
    return questions.two_dice(plan, "sheet_total", dice, goal, face, knows_total=True)


def a_test(plan: Plan, luck: Random) -> Ask:
    ill = luck.randint(15, 30)
    found, false_alarms = ill - luck.randint(1, 3), luck.randint(35, 70)
    counts = Counts(whole=100 * luck.randint(6, 12), a=ill, b=found + false_alarms, both=found)
    return questions.vet_test(plan, "vet", counts)


def _flock(luck: Random) -> Counts:
    """Black sheep are always fewer than horned ones, so a condition turned round is always wrong."""
    return Counts(10 * luck.randint(9, 15), luck.randint(21, 32), luck.randint(35, 55), luck.randint(6, 18))
