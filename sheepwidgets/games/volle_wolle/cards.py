"""The pieces (W1, W2), and the deck file that describes them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import whole_number
from sheepwidgets.core.pieces import TOP, PieceFile, within
from sheepwidgets.words import Catalogue, Refusal
from sheepwidgets.words.refusals import WrongKind

WORDS = Catalogue("sheepwidgets.games.volle_wolle")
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


def check_dice(dice: object) -> Dice:
    problem = WORDS("file.dice_option", value=quoted(dice))
    if isinstance(dice, str | bytes) or not isinstance(dice, Sequence):
        raise WrongKind(problem)
    if len(dice) != 3:
        raise Refusal(problem)
    sides = {whole_number(WORDS("file.sides"), die, FEWEST_SIDES, MOST_SIDES) for die in dice}
    if len(sides) != 3:
        raise Refusal(problem)
    return tuple(sorted(sides))


@lru_cache(maxsize=16)
def read_deck(file: PieceFile) -> Deck:
    deck = file.table(TOP, file.parse(), ("dice", "chips", "dogs", "bone", "sheep"))
    sides = file.items("dice", deck["dice"], 3, 3)
    dice = sorted({file.number("dice", die, FEWEST_SIDES, MOST_SIDES) for die in sides})
    if len(dice) != 3:
        file.refuse("dice", WORDS("file.like_dice"))
    sheep: dict[int, Card] = {}
    for number, line in enumerate(file.items("sheep", deck["sheep"], 0, MOST_SHEEP), 1):
        card = _read_sheep(file, number, line)
        if card.level in sheep:
            file.refuse(WORDS("file.sheep", name=card.name), WORDS("file.like_levels", level=card.level))
        sheep[card.level] = card
    cards = [sheep[level] for level in sorted(sheep)]
    cards += [DOG] * file.number("dogs", deck["dogs"], 0, MOST_DOGS)
    cards += [BONE] * file.number("bone", deck["bone"], 0, 1)
    if not cards:
        file.refuse("sheep", WORDS("file.empty"))
    return Deck(tuple(dice), file.number("chips", deck["chips"], 0, MOST_CHIPS), tuple(cards))


def _read_sheep(file: PieceFile, number: int, line: object) -> Card:
    level = line.get("level") if isinstance(line, dict) else None
    has_name = type(level) is int and 1 <= level <= MOST_LEVEL
    place = WORDS("file.sheep", name=f"s{level}") if has_name else WORDS("file.entry", n=number)
    sheep = file.table(place, line, ("level", "kind", "points", "bonus"), ("bone_mark",))
    level = file.number(within(place, "level"), level, 1, MOST_LEVEL)
    kind = file.choice(within(place, "kind"), sheep["kind"], SHEEP_KINDS)
    points = file.number(within(place, "points"), sheep["points"], -MOST_POINTS, MOST_POINTS)
    # The sign is free, so that white and black sheep can have their bonuses as points (W16).
    if kind not in ("white", "black") and points:
        file.refuse(within(place, "points"), WORDS("file.points", kind=kind))
    bonus = file.number(within(place, "bonus"), sheep["bonus"], -MOST_BONUS, MOST_BONUS)
    bone_mark = sheep.get("bone_mark", False)
    if not isinstance(bone_mark, bool):
        file.refuse(within(place, "bone_mark"), WORDS("file.true_or_false", value=quoted(bone_mark)))
    return Card(f"s{level}", kind, level, points, bonus, bone_mark)
