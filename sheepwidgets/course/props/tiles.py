"""For lessons 4, 5 and 11: bags of the tiles of La Guerre des moutons, and their opening positions."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random

import sheepwidgets as sw
from sheepwidgets.course.positions import black_against_red, position
from sheepwidgets.games.wooly_bully.game import WoolyBully
from sheepwidgets.games.wooly_bully.tiles import FOREST, LETTERS, VILLAGE
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.probability.labels import LOOKS, Looks

_TILES = WoolyBully(2).tiles
_HAVING = {
    thing: {name for name, tile in _TILES.items() if edge in tile.a + tile.b}
    for thing, edge in {**LETTERS, "village": VILLAGE, "forest": FOREST}.items()
} | {kind: {name for name, tile in _TILES.items() if tile.kind == kind} for kind in ("wolf", "hunter")}


class Bag:
    """The tiles with these names, or else all 68. `tile` is one tile drawn from it.

    A tile has what is on either face: "village", "forest", "wolf", "hunter", or the colour of a sheep
    ("black", "blue", "red", "yellow"). Wolves and hunters stand in forest, so their tiles have forest too.
    """

    def __init__(self, names: Iterable[str] = _TILES) -> None:
        self.names = list(names)
        self.size = len(self.names)
        self.tile = self.draw(1)[0]

    def having(self, *things: str) -> list[str]:
        """The names of the tiles that have all these things."""
        return [name for name in self.names if all(name in _HAVING[thing] for thing in things)]

    def count(self, *things: str) -> int:
        return len(self.having(*things))

    def has(self, thing: str) -> Event:
        """That the tile drawn has it."""
        return self.tile.is_in(self.having(thing))

    def draw(self, tiles: int) -> Hand:
        """Without replacement. Charts show the tiles with the game's own pictures."""
        hand = sw.draw(self.names, tiles)
        LOOKS[hand] = _tile_looks()
        return hand


def late_bag(first: str, second: str, *, only_first: int, both: int, only_second: int, neither: int) -> Bag:
    """So many tiles in each region of the Venn diagram, or all that the game has there if that is fewer."""
    regions = zip(_regions(first, second), (only_first, both, only_second, neither), strict=True)
    return Bag(name for region, size in regions for name in region[:size])


def random_bag(luck: Random, first: str, second: str) -> Bag:
    """From 2 to 12 tiles in each region of the Venn diagram in which the game has any."""
    regions = filter(None, _regions(first, second))
    return Bag(name for each in regions for name in luck.sample(each, luck.randint(2, min(12, len(each)))))


def _regions(first: str, second: str) -> list[list[str]]:
    return [
        [name for name in _TILES if (name in _HAVING[first], name in _HAVING[second]) == region]
        for region in ((True, False), (True, True), (False, True), (False, False))
    ]


@cache
def _tile_looks() -> Callable[[], Looks | None]:
    next_tile = sw.Match("wooly-bully", chance="manual").odds()["next tile"]
    return LOOKS[next_tile.node.experiments[0]]


def field_to_close() -> Match:
    """Three of the pupil's tiles have village and black. Two of them fit the corner, and one closes it."""
    events = (
        "chance: colour 0 black",
        "chance: colour 1 red",
        *(f"chance: draw 0 {tile}" for tile in ("t32", "t5", "t15", "t42")),
        *(f"chance: draw 1 {tile}" for tile in ("t17", "t3", "t13", "t27")),
        "0: place t32b 1,0 r2",
        "chance: draw 0 t8",
        "1: place t17a 1,1 r2",
        "chance: draw 1 t39",
    )
    return position("wooly-bully", 2, events)


def hole_to_fill() -> Match:
    """A closed red field lies by a forest. One of the pupil's tiles fits a hole, which earns four draws."""
    turns = (
        ("t41b 0,1 r2", "t33"),
        ("t30b 1,0 r3", "t13"),
        ("t25a 0,2 r0", "t19"),
        ("t4b 2,0 r2", "t27"),
        ("t17a 1,2 r3", "t46"),
        ("t29a 2,1 r3", "t39"),
    )
    return black_against_red((("t41", "t25", "t17", "t9"), ("t30", "t4", "t29", "t3")), turns)


def rival_to_watch() -> Match:
    """The pupil is black. The rival has laid a red tile, a blue one, and a red one."""
    turns = (
        ("t15b 0,1 r2", "t33"),
        ("t13b 1,0 r3", "t19"),
        ("t1a 0,2 r0", "t21"),
        ("t16b 0,-1 r0", "t7"),
        ("t5a -1,1 r0", "t37"),
        ("t3a 2,0 r0", "t39"),
    )
    return black_against_red((("t15", "t1", "t5", "t9"), ("t13", "t16", "t3", "t11")), turns)
