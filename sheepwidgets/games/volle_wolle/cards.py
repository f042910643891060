"""The pieces (W1, W2), and the deck file that describes them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import whole_number
from sheepwidgets.core.pieces import PieceFile

SHEEP_KINDS = ("white", "black", "3-7-0", "0-0-7")
FEWEST_SIDES, MOST_SIDES = 2, 30
MOST_SHEEP = 1000
MOST_DOGS = 200
MOST_CHIPS = 1000
MOST_LEVEL = 9999
MOST_POINTS = 99
MOST_BONUS = 99

Dice = tuple[int, ...]
"""The sides of each die, fewest first."""


class Card(NamedTuple):
    """W2: a sheep, a dog or the bone. All dogs are equal."""

    name: str
    """As in moves: "s12" for the sheep of level 12, "dog" or "bone"."""
    kind: str
    """One of "white", "black", "3-7-0", "0-0-7", "dog" and "bone"."""
    level: int = 0
    points: int = 0
    bonus: int = 0
    bone_mark: bool = False

    @property
    def is_black(self) -> bool:
        """W2: the black cards are the black sheep and the 0-0-7 sheep."""
        return self.kind in ("black", "0-0-7")

    def __repr__(self) -> str:
        return self.name


DOG = Card("dog", "dog")
BONE = Card("bone", "bone")


class Deck(NamedTuple):
    dice: Dice
    chips: int
    cards: tuple[Card, ...]
    """The sheep by level, then the dogs, then the bone."""


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The cards with one copy of `card` less, if there is one."""
    try:
        place = cards.index(card)
    except ValueError:
        return cards
    return cards[:place] + cards[place + 1 :]


def check_dice(dice: object) -> Dice:
    problem = f"dice must be three different numbers of sides, such as [8, 10, 12], not {quoted(dice)}."
    if isinstance(dice, str | bytes) or not isinstance(dice, Sequence):
        raise TypeError(problem)
    if len(dice) != 3:
        raise ValueError(problem)
    sides = {whole_number("The number of sides of a die", die, FEWEST_SIDES, MOST_SIDES) for die in dice}
    if len(sides) != 3:
        raise ValueError(problem)
    return tuple(sorted(sides))


@lru_cache(maxsize=16)
def read_deck(file: PieceFile) -> Deck:
    deck = file.table("top level", file.parse(), ("dice", "chips", "dogs", "bone", "sheep"))
    sides = file.items("dice", deck["dice"], 3, 3)
    dice = sorted({file.number("dice", die, FEWEST_SIDES, MOST_SIDES) for die in sides})
    if len(dice) != 3:
        file.refuse("dice", "the three dice must have different numbers of sides")
    sheep: dict[int, Card] = {}
    for number, line in enumerate(file.items("sheep", deck["sheep"], 0, MOST_SHEEP), 1):
        card = _read_sheep(file, number, line)
        if card.level in sheep:
            file.refuse(f"sheep {card.name}", f"two sheep have level {card.level} (W2); give each its own")
        sheep[card.level] = card
    cards = [sheep[level] for level in sorted(sheep)]
    cards += [DOG] * file.number("dogs", deck["dogs"], 0, MOST_DOGS)
    cards += [BONE] * file.number("bone", deck["bone"], 0, 1)
    if not cards:
        file.refuse("sheep", "the deck has no cards; add a sheep, a dog or the bone")
    return Deck(tuple(dice), file.number("chips", deck["chips"], 0, MOST_CHIPS), tuple(cards))


def _read_sheep(file: PieceFile, number: int, line: object) -> Card:
    level = line.get("level") if isinstance(line, dict) else None
    has_name = type(level) is int and 1 <= level <= MOST_LEVEL
    place = f"sheep s{level}" if has_name else f"entry {number} of sheep"
    sheep = file.table(place, line, ("level", "kind", "points", "bonus"), ("bone_mark",))
    level = file.number(f"{place}, level", level, 1, MOST_LEVEL)
    kind = file.choice(f"{place}, kind", sheep["kind"], SHEEP_KINDS)
    points = file.number(f"{place}, points", sheep["points"], -MOST_POINTS, MOST_POINTS)
    # The sign is free, so that white and black sheep can have their bonuses as points (W16).
    if kind not in ("white", "black") and points:
        file.refuse(f"{place}, points", f"{kind} sheep score in groups (W17, W18), so write points = 0")
    bonus = file.number(f"{place}, bonus", sheep["bonus"], -MOST_BONUS, MOST_BONUS)
    bone_mark = sheep.get("bone_mark", False)
    if not isinstance(bone_mark, bool):
        file.refuse(f"{place}, bone_mark", f"expected true or false, not {quoted(bone_mark)}")
    return Card(f"s{level}", kind, level, points, bonus, bone_mark)
