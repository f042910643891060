"""What the set-up (D2), each action (D6 to D18) and each card (D3, D4) do."""

from collections.abc import Sequence

from sheepwidgets.core.tuples import replaced, without
from sheepwidgets.games.dogs_life.breeds import CARDS, Box, Breed, Card
from sheepwidgets.games.dogs_life.moves import has_rival_piddle
from sheepwidgets.games.dogs_life.state import (
    BONE,
    CANS_TO_REFILL,
    MOUTH,
    Dog,
    Fight,
    Item,
    State,
    hunger_after,
    lying_on,
    with_dog,
)
from sheepwidgets.games.dogs_life.town import Town
from sheepwidgets.games.dogs_life.turns import (
    begin_turn,
    face_the_catcher,
    impound,
    next_turn,
    try_to_leave,
    with_pile,
)


def start(town: Town, players: int, bones: int, rounds: int | None) -> State:
    """D2: the van is on the pound's doorstep, and the newsstand has a newspaper for each address."""
    van = town.pound.doorsteps[0]
    papers = tuple(sorted(building.number for building in town.buildings.values() if building.number))
    return State(town=town, players=players, bones=bones, rounds=rounds, van=van, papers=papers)


def deal_dog(state: State, breed: Breed) -> State:
    """D2: each player gets a dog."""
    return state._replace(dogs=(*state.dogs, Dog(breed)))


def deal_den(state: State, seat: int, den: str) -> State:
    """D2: each dog starts in its den, and seat 0 has the first turn."""
    state = with_dog(state, seat, state.dogs[seat]._replace(den=den, square=den))
    return begin_turn(state) if seat == state.players - 1 else state


def spend(state: State, dog: Dog, cost: int = 1) -> State:
    """D6: an action costs a point, and leaves the dog changed. The van's die comes once all are spent."""
    points = state.points - cost
    dogs = replaced(state.dogs, state.turn, dog)
    return state._replace(dogs=dogs, points=points, phase="act" if points else "die")


def spend_and_draw(state: State, box: Box) -> State:
    """D3, D6: an action that a box of the dog's next card resolves."""
    return state._replace(points=state.points - 1, phase="card", box=box, drawers=(state.turn,))


def go(state: State, squares: Sequence[str]) -> State:
    """D7, D8: a point for each square. A rival's piddle ends the turn, and the van does not move."""
    state = spend(state, state.dog._replace(square=squares[-1]), cost=len(squares))
    return next_turn(state) if has_rival_piddle(state, squares[-1]) else state


def search(state: State) -> State:
    """D9: the can is then empty. The 15th to be emptied fills the others, and washes every piddle away."""
    if len(state.empty_cans) + 1 == CANS_TO_REFILL:
        state = state._replace(empty_cans=(), piddles=())
    return spend_and_draw(state._replace(empty_cans=(*state.empty_cans, state.dog.square)), "trash")


def beg(state: State) -> State:
    """D10: once a turn for each restaurant."""
    return spend_and_draw(state._replace(begged=(*state.begged, state.dog.square)), "restaurant")


def fetch(state: State) -> State:
    """D11: chance picks the newspaper."""
    return state._replace(phase="paper", points=state.points - 1)


def deal_paper(state: State, address: int) -> State:
    """D11: it goes from the newsstand to the dog's mouth. The fetch has been paid for."""
    dog = state.dog._replace(mouth=(*state.dog.mouth, Item("paper", address)))
    return spend(state._replace(papers=without(state.papers, address)), dog, cost=0)


def deliver(state: State) -> State:
    """D12: the newspaper goes back to the newsstand."""
    dog = state.dog
    address = state.town.buildings[dog.square].number
    assert address is not None
    state = with_dog(state, state.turn, dog._replace(mouth=without(dog.mouth, Item("paper", address))))
    return spend_and_draw(state._replace(papers=tuple(sorted([*state.papers, address]))), "delivery")


def drink(state: State) -> State:
    """D13: the bladder rises by 1."""
    return spend(state, state.dog._replace(bladder=state.dog.bladder + 1))


def piddle(state: State) -> State:
    """D14: the bladder drops by 1, and the piddle replaces a rival's."""
    dog = state.dog
    others = [(square, seat) for square, seat in state.piddles if square != dog.square]
    state = state._replace(piddles=(*others, (dog.square, state.turn)))
    return spend(state, dog._replace(bladder=dog.bladder - 1))


def attack(state: State, defender: int) -> State:
    """D15: the attacker draws first."""
    return spend_and_draw(state._replace(fight=Fight(attacker=state.turn, defender=defender)), "fight")


def pick(state: State, kind: str) -> State:
    """D16: of several, the one dropped last is picked up."""
    dog = state.dog
    top_first = lying_on(state.ground, dog.square)[::-1]
    item = next(item for item in top_first if item.kind == kind)
    state = with_pile(state, dog.square, without(top_first, item)[::-1])
    return spend(state, dog._replace(mouth=(*dog.mouth, item)))


def drop(state: State, item: Item) -> State:
    """D17: the item lies on top of any others."""
    dog = state.dog
    state = with_pile(state, dog.square, (*lying_on(state.ground, dog.square), item))
    return spend(state, dog._replace(mouth=without(dog.mouth, item)))


def bury(state: State) -> State:
    """D18: the last bone wins at once."""
    dog = state.dog
    state = spend(state, dog._replace(mouth=without(dog.mouth, BONE), buried=dog.buried + 1))
    return state._replace(phase="over", points=0) if state.dog.buried == state.bones else state


def end(state: State) -> State:
    """D6: the points that are left are given up."""
    return state._replace(points=0, phase="die")


def roll(state: State, face: int) -> State:
    """D20: the van's die."""
    return state._replace(phase="van", die=face)


def draw_card(state: State, seat: int, number: int) -> State:
    """D3: the card lies face up, until all 13 are out and are shuffled back."""
    dog, box = state.dogs[seat], state.box
    card = dog.breed.cards[number - 1]
    drawn = (*dog.drawn, number) if len(dog.drawn) + 1 < CARDS else ()
    dogs = replaced(state.dogs, seat, dog._replace(drawn=drawn))
    state = state._replace(dogs=dogs, drawers=state.drawers[1:], box=None)
    if state.fight:
        return show_paws(state, state.fight, card)
    if box == "catcher":
        return face_the_catcher(state, seat, card)
    if box == "pound":
        return try_to_leave(state, card)
    assert box is not None
    return take_reward(state, getattr(card, box))


def take_reward(state: State, reward: str) -> State:
    """D4: food raises hunger. A bone goes in the mouth, and is forfeited if the mouth is full."""
    dog = state.dog._replace(hunger=hunger_after(state.dog.hunger, reward))
    if reward == "bone" and len(dog.mouth) < MOUTH:
        dog = dog._replace(mouth=(*dog.mouth, BONE))
    return spend(state, dog, cost=0)


def show_paws(state: State, fight: Fight, card: Card) -> State:
    """D15: more paws wins, and the loser is impounded. D19: that ends an attacker's turn."""
    if fight.paws is None:
        return state._replace(fight=fight._replace(paws=card.fight), box="fight", drawers=(fight.defender,))
    state = state._replace(fight=None, phase="act" if state.points else "die")
    if fight.paws < card.fight:
        return next_turn(impound(state, fight.attacker))
    return impound(state, fight.defender) if fight.paws > card.fight else state
