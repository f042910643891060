"""The open questions of a position, for `match.odds`. docs/dogs-life.md lists their ids."""

from functools import partial, reduce
from itertools import permutations
from operator import or_
from typing import Any

from sheepwidgets.games.dogs_life.breeds import CARDS, REWARD_BOXES, Card
from sheepwidgets.games.dogs_life.odds import VALUES, pound_draws, read_box, van_faces
from sheepwidgets.games.dogs_life.state import POUND_CARDS
from sheepwidgets.games.dogs_life.view import DogView, View
from sheepwidgets.probability import Question, dice, draw


def open_questions(view: View) -> dict[str, Question]:
    """Those about one dog share one draw of its cards, and those about the van share one die."""
    if view.phase in ("set-up", "over"):
        return {}
    questions: dict[str, Any] = {}
    for seat, dog in enumerate(view.dogs):
        questions |= {f"dog {seat} {name}": question for name, question in _about_cards(dog).items()}
    for one, other in permutations(range(len(view.dogs)), 2):
        paws = {seat: questions[f"dog {seat} fight"] for seat in (one, other)}
        if view.fight and view.fight.paws and {view.fight.attacker, view.fight.defender} == {one, other}:
            paws[view.fight.attacker] = view.fight.paws
        questions[f"fight {one} {other} win"] = paws[one] > paws[other]
        questions[f"fight {one} {other} tie"] = paws[one] == paws[other]
        questions[f"fight {one} {other} loss"] = paws[one] < paws[other]
    die = questions["die"] = draw([view.die], 1)[0] if view.die else dice("d6").total
    faces = van_faces(view)
    for square in view.town.streets:
        questions[f"van {square}"] = die.is_in(faces.get(square, []))
    return questions


def _about_cards(dog: DogView) -> dict[str, Question]:
    assert dog.breed
    pack, ahead = dog.breed.cards, POUND_CARDS[-1]
    cards = list(draw([card.number for card in dog.left], min(ahead, len(dog.left))))
    if len(cards) < ahead:  # D3: the rest come after the shuffle
        cards.extend(draw(list(range(1, CARDS + 1)), ahead - len(cards)))

    def numbers(box: str, value: str | int) -> list[int]:
        return [card.number for card in pack if read_box(card, box) == value]

    questions: dict[str, Question] = {f"card {place}": card for place, card in enumerate(cards, 1)}
    for box, values in VALUES.items():
        questions[box] = cards[0].map(partial(_box_of, pack, box))
        for value in values:
            questions[f"{box} {value}"] = cards[0].is_in(numbers(box, value))
    for box in REWARD_BOXES:
        questions[f"{box} bone on card 2"] = cards[1].is_in(numbers(box, "bone"))
    leaves = [card.is_in(numbers("pound", "leaves")) for card in cards]
    out = [reduce(or_, leaves[:draws]) for draws in pound_draws(dog)]
    questions["pound leaves"] = leaves[0]  # so that a tree calls its first branch by this short name
    out = [cards[0].is_in(numbers("pound", "leaves")) if event is leaves[0] else event for event in out]
    out += [cards[0] >= 1] * (len(POUND_CARDS) + 1 - len(out))  # D22: on its third turn, whatever the cards
    return questions | {f"out within {turns}": event for turns, event in enumerate(out, 1)}


def _box_of(pack: tuple[Card, ...], box: str, number: int) -> str | int:
    return read_box(pack[number - 1], box)
