"""The dogs' real cards, as bags to draw from."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

import sheepwidgets as sw
from sheepwidgets.course.plan import Plan
from sheepwidgets.games.dogs_life.breeds import MOST_PAWS, Card
from sheepwidgets.games.dogs_life.game import DogsLife
from sheepwidgets.probability import Event, Variable
from sheepwidgets.probability.experiments import Hand
from sheepwidgets.words import Catalogue, Listed, Text

GAME_WORDS = Catalogue("sheepwidgets.games.dogs_life.table")
PAWS = range(1, MOST_PAWS + 1)
WANTED = {"trash": "bone", "delivery": "bone", "fight": MOST_PAWS, "catcher": "escapes", "pound": "leaves"}
"""What a dog hopes to read in each box."""


@dataclass(frozen=True)
class Deck:
    """The cards that a dog has not drawn yet."""

    breed: str
    cards: tuple[Card, ...]

    @property
    def name(self) -> Text:
        return GAME_WORDS(f"breed.{self.breed}")

    @property
    def size(self) -> int:
        return len(self.cards)

    def without(self, numbers: Collection[int]) -> "Deck":
        return Deck(self.breed, tuple(card for card in self.cards if card.number not in numbers))

    def good(self, *boxes: str) -> int:
        """How many cards have what the dog hopes for, in all these boxes."""
        return sum(all(getattr(card, box) == WANTED[box] for box in boxes) for card in self.cards)

    def with_paws(self, paws: int) -> int:
        return sum(card.fight == paws for card in self.cards)

    def paws(self) -> Variable:
        """On the next card."""
        return sw.draw(Counter(sorted(card.fight for card in self.cards)), 1)[0]

    def draw(self, plan: Plan, box: str, cards: int) -> Hand:
        good = self.good(box)
        return sw.draw({good_item(plan, box): good, plan.text(f"box.{box}.bad"): self.size - good}, cards)

    def good_cards(self, plan: Plan, box: str, cards: int) -> list[Event]:
        """For each of the next cards, that it is a good one."""
        return [card == good_item(plan, box) for card in self.draw(plan, box, cards)]


@cache
def full_decks() -> dict[str, Deck]:
    return {name: Deck(name, breed.cards) for name, breed in DogsLife(2).breeds.items()}


def good_item(plan: Plan, box: str) -> str:
    return plan.text(f"box.{box}.good")


def wins_by_paws(ours: Deck, theirs: Deck) -> tuple[str, int]:
    """The pairs of cards that win a fight, as a sum to read and as its value."""
    terms = [(ours.with_paws(paws), sum(map(theirs.with_paws, range(1, paws)))) for paws in PAWS[1:]]
    return " + ".join(f"{a} × {b}" for a, b in terms), sum(a * b for a, b in terms)


def paws_listed(plan: Plan, deck: Deck) -> Text:
    return Listed([plan.words("with_paws", n=deck.with_paws(paws), paws=paws) for paws in PAWS])
