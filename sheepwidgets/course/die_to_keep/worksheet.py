"""The worksheet's questions, from easy to hard."""

from functools import cache
from itertools import product
from random import Random

from sheepwidgets.course.die_to_keep import questions
from sheepwidgets.course.die_to_keep.questions import FirstKeep, SecondMiss
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.course.wool_positions import DICE
from sheepwidgets.games.volle_wolle.rolling import loose_dice


def variants(plan: Plan) -> list[Variant]:
    def last_roll(luck: Random) -> Ask:
        miss = _second_miss(luck)
        return questions.last_roll(plan, "last_roll", miss, luck.choice(sorted(miss.faces)))

    return [
        last_roll,
        lambda luck: questions.last_choice(plan, "board_choice", _second_miss(luck)),
        lambda luck: questions.best_chance(plan, "best_chance", _second_miss(luck)),
        lambda luck: questions.two_rolls(plan, "two_rolls", _first_keep(luck)),
        lambda luck: questions.mean_cards(plan, "mean_cards", _first_keep(luck)),
        lambda luck: questions.first_choice(plan, "first_choice", *_first_miss(luck)),
    ]


def _first_keep(luck: Random) -> FirstKeep:
    return FirstKeep(luck.randint(18, 21), luck.choice(DICE), luck.randint(6, 8))


def _first_miss(luck: Random) -> tuple[int, dict[int, int]]:
    """Three faces that miss, and whose best keep stands clear of the rounding."""
    while True:
        bid = luck.randint(19, 21)
        faces = dict(zip(DICE, luck.sample(range(4, 9), len(DICE)), strict=True))
        *_, second, best = sorted(FirstKeep(bid, die, face).chance() for die, face in faces.items())
        if sum(faces.values()) < bid and 100 * (best - second) >= 2:
            return bid, faces


def _second_miss(luck: Random) -> SecondMiss:
    """The higher face is the one to keep on about half of the sheets, so that no rule of thumb will do."""
    keep = _first_keep(luck)
    wants_higher = luck.choice([True, False])
    rolls = _rolls(keep.die, keep.bid - keep.face, wants_higher)
    return SecondMiss(keep.bid, keep.die, keep.face, luck.choice(rolls)) if rolls else _second_miss(luck)


@cache
def _rolls(die: int, need: int, wants_higher: bool) -> list[dict[int, int]]:
    """The misses after which either keep can succeed, and one is better."""
    loose, found = loose_dice(DICE, (die,)), []
    for roll in product(*(range(1, sides + 1) for sides in loose)):
        faces = dict(zip(loose, roll, strict=True))
        miss = SecondMiss(need, die, 0, faces)
        chances = {miss.chance(keep) for keep in loose}
        is_a_choice = sum(roll) < need and len(chances) == len(set(roll)) == 2 and all(chances)
        if is_a_choice and (faces[miss.best()] == max(roll)) == wants_higher:
            found.append(faces)
    return found
