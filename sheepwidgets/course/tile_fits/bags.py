"""Bags of the game's own tiles, and what a tile shows on one face or the other."""

from collections.abc import Callable, Sequence
from functools import cache

import sheepwidgets as sw
from sheepwidgets.course.figures import percent
from sheepwidgets.course.given_a_twelve.questions import Counts
from sheepwidgets.course.plan import Plan
from sheepwidgets.games.wooly_bully.game import WoolyBully
from sheepwidgets.games.wooly_bully.tiles import FOREST, LETTERS, VILLAGE, Tile
from sheepwidgets.probability import Event
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.labels import LOOKS, Looks
from sheepwidgets.words import Text

_EDGES = {**LETTERS, "village": VILLAGE, "forest": FOREST}
REGIONS = ((True, False), (True, True), (False, True), (False, False))
"""A only, both, B only, neither."""


@cache
def all_tiles() -> tuple[Tile, ...]:
    return tuple(WoolyBully(2).tiles.values())


def pictured(names: Sequence[str], draws: int) -> Hand:
    """A draw from just these tiles, which charts show with the game's own pictures."""
    hand = sw.draw(list(names), draws)
    LOOKS[hand] = _tile_looks()
    return hand


@cache
def _tile_looks() -> Callable[[], Looks | None]:
    next_tile = sw.Match("wooly-bully", chance="manual").odds()["next tile"]
    return LOOKS[next_tile.node.experiments[0]]


def shows(tile: Tile, thing: str) -> bool:
    """A wolf or a hunter stands in forest, so here that counts as forest: it is what a pupil sees."""
    return _EDGES[thing] in tile.a + tile.b if thing in _EDGES else tile.kind == thing


def regions(a: str, b: str, tiles: Sequence[Tile] | None = None) -> list[list[Tile]]:
    among = tiles or all_tiles()
    return [[tile for tile in among if (shows(tile, a), shows(tile, b)) == region] for region in REGIONS]


class Bag:
    """One tile drawn from these, or else from the full bag."""

    def __init__(self, plan: Plan, tiles: Sequence[Tile] | None = None) -> None:
        self.plan, self.tiles = plan, tiles or all_tiles()
        self.drawn = pictured([tile.name for tile in self.tiles], 1)[0]

    def has(self, thing: str) -> Event:
        names = [tile.name for tile in self.tiles if shows(tile, thing)]
        return self.drawn.is_in(names).named(self.plan.text(f"thing.{thing}"))

    def figures(self, a: str, b: str) -> dict[str, Text]:
        """All that can be said of two things: their names, the counts, and the chances."""
        only_a, both, only_b, _ = map(len, regions(a, b, self.tiles))
        first, second = self.has(a), self.has(b)
        return {
            "first": self.plan.text(f"thing.{a}"),
            "second": self.plan.text(f"thing.{b}"),
            "size": len(self.tiles),
            **Counts(len(self.tiles), only_a + both, only_b + both, both).figures(),
            "either": only_a + both + only_b,
            "added": only_a + only_b + 2 * both,
            "p_either": percent(sw.P(first | second)),
            "p_not_a": percent(sw.P(~first)),
        }
