"""Each question has its own bag: what is left of the real tiles, late in a game."""

from collections.abc import Callable
from functools import partial
from random import Random

from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.course.tile_fits.bags import Bag, regions
from sheepwidgets.games.wooly_bully.tiles import LETTERS
from sheepwidgets.probability import Event
from sheepwidgets.questions.exercise.marking import Asked

_FEWEST, _MOST = 2, 12
"""Tiles in a region of the Venn diagram."""


def variants(plan: Plan) -> list[Variant]:
    def variant(
        key: str, question: Callable[[Event, Event], Asked], ask: str | None, luck: Random, *, apart: bool
    ) -> Ask:
        colour = luck.choice(list(LETTERS))
        a, b = luck.sample(["village", "forest"], 2)
        b = b if apart else colour
        tiles = [
            tile
            for region in regions(a, b)
            if region
            for tile in luck.sample(region, luck.randint(_FEWEST, min(_MOST, len(region))))
        ]
        bag = Bag(plan, tiles)
        return Ask(key, question(bag.has(a), bag.has(b)), ask=ask, figures=bag.figures(a, b))

    return [
        partial(variant, "sheet_not", lambda a, _: ~a, None, apart=False),
        partial(variant, "sheet_apart", lambda a, b: a | b, None, apart=True),
        partial(variant, "sheet_venn", lambda a, b: (a, b), "venn", apart=False),
        partial(variant, "sheet_or", lambda a, b: a | b, None, apart=False),
        partial(variant, "sheet_neither", lambda a, b: ~(a | b), None, apart=False),
        partial(variant, "sheet_both", lambda a, b: a & b, "count", apart=False),
    ]
