"""Reading a lesson's questions, and the sheets that it deals."""

from random import Random

import pytest

from sheepwidgets.questions.exercise.marking import task_for

HOUSE = "d8 + d10 + d12"
SIDES = {HOUSE: (8, 10, 12), "3d6": (6, 6, 6), "2d6": (6, 6), "d11+d4+d6": (4, 6, 11), "2d4": (4, 4)}
each_set = pytest.mark.parametrize("dice", SIDES)


def asked(plan, key):
    return next(ask for ask in plan.questions.values() if ask.id == key)


def task(ask):
    return task_for(ask.question, ask.given, ask.ask, ask.best)


def answer(ask):
    return task(ask).answer


def right(ask):
    """The keys of a choice's right options."""
    return [key for key, is_right in ask.question.items() if is_right]


def sheet(plan, seed):
    luck = Random(seed)
    return [variant(luck) for variant in plan.variants]


def thirty_different_sheets(plan, parts=("text",)):
    """Fails if two read alike in these parts of their wording."""
    sheets = [sheet(plan, seed) for seed in range(30)]
    worded = {tuple(plan.wording(ask, part) for ask in asks for part in parts) for asks in sheets}
    assert len(worded) == 30
    return sheets
