"""The odds of the next cards and of the van, as plain fractions, from a view alone."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb

from sheepwidgets.core.options import one_of
from sheepwidgets.games.dogs_life.breeds import BOXES, MOST_PAWS, REWARD_BOXES, Card
from sheepwidgets.games.dogs_life.moves import van_routes
from sheepwidgets.games.dogs_life.state import DIE, POUND_CARDS
from sheepwidgets.games.dogs_life.view import DogView, View

VALUES: dict[str, Sequence[str | int]] = {
    **dict.fromkeys(REWARD_BOXES, ("bone", "food", "nothing")),
    "fight": range(1, MOST_PAWS + 1),
    "catcher": ("escapes", "caught"),
    "pound": ("leaves", "stays"),
}


def read_box(card: Card, box: str) -> str | int:
    """What a box says, with every amount of food as "food"."""
    value: str | int = getattr(card, box)
    return value.split()[0] if isinstance(value, str) else value


def box_odds(dog: DogView, box: str) -> dict[str | int, Fraction]:
    """D3: the chance of each value that the box can have, on the dog's next card. Some may be 0."""
    one_of("box", box, *BOXES)
    counts = Counter(read_box(card, box) for card in _left(dog))
    return {value: Fraction(counts[value], len(dog.left)) for value in VALUES[box]}


def catch_chance(left: Sequence[Card]) -> float:
    """D21: for the bots, which need no fractions."""
    return sum(card.catcher == "caught" for card in left) / len(left)


def fight_odds(a: DogView, b: DogView, paws: int | None = None) -> tuple[Fraction, Fraction, Fraction]:
    """D15: the chances that `a` wins, ties and loses. Give `paws` once `a` has drawn."""
    ours = [card.fight for card in _left(a)] if paws is None else [paws]
    leads = [own - card.fight for own in ours for card in _left(b)]
    wins, ties, cases = sum(lead > 0 for lead in leads), leads.count(0), len(leads)
    return Fraction(wins, cases), Fraction(ties, cases), Fraction(cases - wins - ties, cases)


def pound_draws(dog: DogView) -> list[int]:
    """D22: how many more cards the dog may draw by the end of each turn on which it still has to."""
    return [cards - dog.pound_cards for cards in POUND_CARDS if cards > dog.pound_cards]


def pound_odds(dog: DogView) -> tuple[Fraction, ...]:
    """D22: the chance of being out by each of its next turns in the pound, one under way included.

    The last is always 1. For a free dog, they are the chances if it were impounded now.
    """
    left, pack = _left(dog), dog.breed.cards if dog.breed else ()
    out = []
    for draws in pound_draws(dog):
        before_shuffle = min(draws, len(left))
        out.append(1 - _all_stay(left, before_shuffle) * _all_stay(pack, draws - before_shuffle))
    return (*out, Fraction(1))


def van_faces(view: View) -> dict[str, list[int]]:
    """D20: the faces of the die that let the van stop on each square, from where it is."""
    faces: dict[str, list[int]] = {}
    for face in DIE:
        for stop in dict.fromkeys(van_routes(view.town, view.van, view.van_from, face).values()):
            faces.setdefault(stop, []).append(face)
    return faces


def van_reach(view: View) -> dict[str, Fraction]:
    """The chance that the next roll lets the van stop on each square; those out of reach are left out.

    While a roll is being steered, it is that roll: 1 for each square where it can stop.
    """
    if view.phase == "over":
        return {}
    if view.die:
        return {stop: Fraction(1) for stop, faces in van_faces(view).items() if view.die in faces}
    return {stop: Fraction(len(faces), len(DIE)) for stop, faces in van_faces(view).items()}


def _all_stay(cards: Sequence[Card], draws: int) -> Fraction:
    return Fraction(comb(sum(card.pound == "stays" for card in cards), draws), comb(len(cards), draws))


def _left(dog: DogView) -> tuple[Card, ...]:
    if not dog.left:
        raise ValueError("This dog has not been dealt yet, so it has no cards. Finish the set-up first.")
    return dog.left
