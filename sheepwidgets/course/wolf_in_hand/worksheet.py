"""Each question has its own bag: what is left late in a game, with no more wolves than the game has."""

from random import Random

from sheepwidgets.course.plan import Plan, Variant
from sheepwidgets.course.wolf_in_hand.bags import Draws


def variants(plan: Plan, most_wolves: int) -> list[Variant]:
    def bag(luck: Random, draws: int) -> Draws:
        return Draws(plan, luck.randint(9, 25), luck.randint(2, most_wolves), draws)

    return [
        lambda luck: bag(luck, 2).ask_next("sheet_next"),
        lambda luck: bag(luck, 2).ask_tree("sheet_tree"),
        lambda luck: bag(luck, 2).ask_exactly("sheet_two", 2),
        lambda luck: bag(luck, 2).ask_some("sheet_some"),
        lambda luck: bag(luck, 2).ask_exactly("sheet_one", 1),
        lambda luck: bag(luck, 3).ask_some("sheet_longer"),
    ]
