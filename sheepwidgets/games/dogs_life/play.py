"""What the set-up (D2), each action (D6 to D18) and each card (D3, D4) do."""

from collections.abc import Sequence
from typing import Any

from sheepwidgets.games.dogs_life.breeds import CARDS, Box, Breed, Card
from sheepwidgets.games.dogs_life.moves import smells
from sheepwidgets.games.dogs_life.state import (
    BONE,
    CANS_TO_REFILL,
    FULL_HUNGER,
    MOUTH,
    Dog,
    Fight,
    Item,
    State,
    but,
    lying_on,
)
from sheepwidgets.games.dogs_life.town import Town
from sheepwidgets.games.dogs_life.turns import (
    begin_turn,
    changed,
    face_the_catcher,
    impound,
    next_turn,
    try_to_leave,
    with_pile,
)


def start(town: Town, players: int, bones: int, rounds: int | None) -> State:
    """D2: the van is on the pound's doorstep, and the newsstand has a newspaper for each address."""
    papers = sorted(building.number for building in town.buildings.values() if building.number)
    return State(town, players, bones, rounds, van=town.pound.doorsteps[0], papers=tuple(papers))


def deal_dog(state: State, breed: Breed) -> State:
    return but(state, dogs=(*state.dogs, Dog(breed)))


def deal_den(state: State, seat: int, den: str) -> State:
    state = but(state, dogs=changed(state, seat, den=den, square=den))
    return begin_turn(state, 0, 1) if seat == state.players - 1 else state


def spend(state: State, cost: int = 1, **changes: Any) -> State:
    """D6: an action is done. The van's die comes once the points are spent."""
    points = state.points - cost
    return but(state, points=points, phase="act" if points else "die", **changes)


def spend_and_draw(state: State, box: Box, **changes: Any) -> State:
    return but(state, points=state.points - 1, phase="card", box=box, drawers=(state.turn,), **changes)


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]


def go(state: State, squares: Sequence[str]) -> State:
    """D7, D8: a point for each square. A rival's piddle ends the turn, and the van does not move."""
    points, dogs = state.points - len(squares), [*state.dogs]
    dogs[state.turn] = but(dogs[state.turn], square=squares[-1])
    state = but(
        state, dogs=tuple(dogs), points=points, phase="act" if points else "die", events=state.events + 1
    )
    return next_turn(state) if state.piddles and smells(state, squares[-1]) else state


def search(state: State) -> State:
    """D9: the 15th can to be emptied fills the others, and washes every piddle away."""
    can = state.dogs[state.turn].square
    if len(state.empty_cans) + 1 == CANS_TO_REFILL:
        return spend_and_draw(state, "trash", empty_cans=(can,), piddles=())
    return spend_and_draw(state, "trash", empty_cans=(*state.empty_cans, can))


def beg(state: State) -> State:
    """D10."""
    return spend_and_draw(state, "restaurant", begged=(*state.begged, state.dogs[state.turn].square))


def fetch(state: State) -> State:
    """D11: chance picks the newspaper."""
    return but(state, phase="paper", points=state.points - 1)


def deal_paper(state: State, address: int) -> State:
    dogs = changed(state, state.turn, mouth=(*state.dogs[state.turn].mouth, Item("paper", address)))
    return spend(state, 0, dogs=dogs, papers=tuple([other for other in state.papers if other != address]))


def deliver(state: State) -> State:
    """D12: the newspaper goes back to the newsstand."""
    dog = state.dogs[state.turn]
    address = state.town.buildings[dog.square].number
    assert address is not None
    dogs = changed(state, state.turn, mouth=without(dog.mouth, Item("paper", address)))
    return spend_and_draw(state, "delivery", dogs=dogs, papers=tuple(sorted([*state.papers, address])))


def drink(state: State) -> State:
    """D13."""
    return spend(state, dogs=changed(state, state.turn, bladder=state.dogs[state.turn].bladder + 1))


def piddle(state: State) -> State:
    """D14: it replaces a rival's."""
    dog = state.dogs[state.turn]
    others = [marker for marker in state.piddles if marker[0] != dog.square]
    dogs = changed(state, state.turn, bladder=dog.bladder - 1)
    return spend(state, dogs=dogs, piddles=(*others, (dog.square, state.turn)))


def attack(state: State, defender: int) -> State:
    """D15: the attacker draws first."""
    return spend_and_draw(state, "fight", fight=Fight(state.turn, defender))


def pick(state: State, kind: str) -> State:
    """D16: of several, the one dropped last."""
    dog = state.dogs[state.turn]
    top_first = lying_on(state.ground, dog.square)[::-1]
    item = next(item for item in top_first if item.kind == kind)
    ground = with_pile(state.ground, dog.square, without(top_first, item)[::-1])
    return spend(state, dogs=changed(state, state.turn, mouth=(*dog.mouth, item)), ground=ground)


def drop(state: State, item: Item) -> State:
    """D17."""
    dog = state.dogs[state.turn]
    ground = with_pile(state.ground, dog.square, (*lying_on(state.ground, dog.square), item))
    return spend(state, dogs=changed(state, state.turn, mouth=without(dog.mouth, item)), ground=ground)


def bury(state: State) -> State:
    """D18: the last bone wins at once."""
    dog = state.dogs[state.turn]
    state = spend(
        state, dogs=changed(state, state.turn, mouth=without(dog.mouth, BONE), buried=dog.buried + 1)
    )
    return but(state, phase="over", points=0) if dog.buried + 1 == state.bones else state


def end(state: State) -> State:
    """D6: the points that are left are given up."""
    return but(state, points=0, phase="die", events=state.events + 1)


def roll(state: State, face: int) -> State:
    """D20: the van's die."""
    return but(state, phase="van", die=face, events=state.events + 1)


def draw_card(state: State, seat: int, number: int) -> State:
    """D3: the card lies face up, until all 13 are out and are shuffled back."""
    dog, box = state.dogs[seat], state.box
    card = dog.breed.cards[number - 1]
    drawn = (*dog.drawn, number) if len(dog.drawn) + 1 < CARDS else ()
    state = but(state, dogs=changed(state, seat, drawn=drawn), drawers=state.drawers[1:], box=None)
    if state.fight:
        return show_paws(state, state.fight, card)
    if box == "catcher":
        return face_the_catcher(state, seat, card)
    if box == "pound":
        return try_to_leave(state, card)
    assert box is not None
    return take_reward(state, getattr(card, box))


def take_reward(state: State, reward: str) -> State:
    """D4: food raises hunger to 4 at most, and a bone is forfeited if the mouth is full."""
    dog, dogs = state.dogs[state.turn], state.dogs
    if reward.startswith("food"):
        dogs = changed(state, state.turn, hunger=min(FULL_HUNGER, dog.hunger + int(reward[-1])))
    elif reward == "bone" and len(dog.mouth) < MOUTH:
        dogs = changed(state, state.turn, mouth=(*dog.mouth, BONE))
    return spend(state, 0, dogs=dogs)


def show_paws(state: State, fight: Fight, card: Card) -> State:
    """D15: more paws wins, and the loser is impounded. D19: that ends an attacker's turn."""
    if fight.paws is None:
        return but(state, fight=fight._replace(paws=card.fight), box="fight", drawers=(fight.defender,))
    state = spend(state, 0, fight=None)
    if fight.paws < card.fight:
        return next_turn(impound(state, fight.attacker))
    return impound(state, fight.defender) if fight.paws > card.fight else state
