"""D2, D3: the dogs and their cards, and how they are read from a piece file."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.pieces import TOP, PieceFile, within
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.dogs_life")

Box: TypeAlias = Literal["trash", "restaurant", "delivery", "fight", "catcher", "pound"]
BOXES: tuple[Box, ...] = get_args(Box)
REWARD_BOXES = BOXES[:3]
REWARDS = ("nothing", "food 1", "food 2", "food 3", "bone")
CARDS = 13
MOST_PAWS = 3
MOST_POINTS = 20
MOST_BREEDS = 50
_NAME = re.compile(r"[^\W_][\w-]{0,23}")


@dataclass(frozen=True)
class Card:
    number: int
    trash: str
    """Like the next two boxes: "nothing", "food 1", "food 2", "food 3" or "bone"."""
    restaurant: str
    delivery: str
    fight: int
    """1 to 3 paws."""
    catcher: str
    """Either "escapes" or "caught"."""
    pound: str
    """Either "leaves" or "stays"."""


@dataclass(frozen=True)
class Breed:
    name: str
    action_points: int
    cards: tuple[Card, ...] = field(hash=False, repr=False)
    """By number, from 1."""


def cards_left(breed: Breed, drawn: Collection[int]) -> tuple[Card, ...]:
    return tuple([card for card in breed.cards if card.number not in drawn])


@lru_cache(maxsize=16)
def read_breeds(file: PieceFile) -> Mapping[str, Breed]:
    dogs = file.table(TOP, file.parse(), ["dogs"], ["town"])["dogs"]
    if not isinstance(dogs, dict) or not 1 <= len(dogs) <= MOST_BREEDS:
        file.refuse("dogs", WORDS("file.dogs", most=MOST_BREEDS))
    return {name: _read_breed(file, name, value) for name, value in dogs.items()}


def _read_breed(file: PieceFile, name: str, value: object) -> Breed:
    if not _NAME.fullmatch(name) or name != name.lower():
        file.refuse(WORDS("file.dog", name=quoted(name)), WORDS("file.dog_name"))
    place = WORDS("file.dog", name=name)
    table = file.table(place, value, ["action_points", "cards"])
    points = file.number(within(place, "action_points"), table["action_points"], 1, MOST_POINTS)
    cards = enumerate(file.items(within(place, "cards"), table["cards"], CARDS, CARDS), 1)
    return Breed(name, points, tuple(_read_card(file, name, number, card) for number, card in cards))


def _read_card(file: PieceFile, name: str, number: int, value: object) -> Card:
    place = within(WORDS("file.dog", name=name), WORDS("file.card", n=number))
    boxes = file.table(place, value, BOXES)
    trash, restaurant, delivery = (
        file.choice(within(place, box), boxes[box], REWARDS) for box in REWARD_BOXES
    )
    paws = file.number(within(place, "fight"), boxes["fight"], 1, MOST_PAWS)
    catcher = file.choice(within(place, "catcher"), boxes["catcher"], ("escapes", "caught"))
    pound = file.choice(within(place, "pound"), boxes["pound"], ("leaves", "stays"))
    return Card(number, trash, restaurant, delivery, paws, catcher, pound)
