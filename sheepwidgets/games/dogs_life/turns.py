"""How a turn begins and ends: hunger (D5), the pound (D19, D22) and the van (D20, D21)."""

from collections.abc import Sequence

from sheepwidgets.core.tuples import replaced
from sheepwidgets.games.dogs_life.breeds import Card
from sheepwidgets.games.dogs_life.moves import within_reach
from sheepwidgets.games.dogs_life.state import FREED_HUNGER, POUND_CARDS, Dog, Item, State, lying_on, with_dog


def with_pile(state: State, square: str, items: tuple[Item, ...]) -> State:
    """These items, and no others, lie on the square."""
    piles = dict(state.ground) | {square: items}
    return state._replace(ground=tuple(sorted((where, pile) for where, pile in piles.items() if pile)))


def begin_turn(state: State) -> State:
    """D5: a dog whose hunger is already 0 is impounded; otherwise it drops by 1. In the pound, D22."""
    dog = state.dog
    if dog.impounded:
        return wait_in_the_pound(state)
    if dog.hunger == 0:
        return next_turn(impound(state, state.turn))
    return begin_actions(state, dog._replace(hunger=dog.hunger - 1))


def begin_actions(state: State, dog: Dog) -> State:
    """D6: the dog has all its action points."""
    dogs = replaced(state.dogs, state.turn, dog)
    return state._replace(phase="act", dogs=dogs, points=dog.breed.action_points)


def next_turn(state: State) -> State:
    """Turns go round in seat order, until the last of the `rounds` if there is one."""
    turn = (state.turn + 1) % state.players
    if turn == 0 and state.round == state.rounds:
        return state._replace(phase="over", points=0, begged=())
    return begin_turn(state._replace(turn=turn, round=state.round + (turn == 0), points=0, begged=()))


def impound(state: State, seat: int) -> State:
    """D19: the dog leaves what it carries on its square, and goes to the pound."""
    dog = state.dogs[seat]
    state = with_pile(state, dog.square, lying_on(state.ground, dog.square) + dog.mouth)
    return with_dog(state, seat, dog._replace(square=state.town.pound.square, mouth=(), impounded=True))


def wait_in_the_pound(state: State) -> State:
    """D22: the dog draws a card, until it has drawn all that it may."""
    if state.dog.pound_cards == POUND_CARDS[-1]:
        return set_free(state)
    return state._replace(phase="card", box="pound", drawers=(state.turn,))


def try_to_leave(state: State, card: Card) -> State:
    """D22: one card on the first turn, and up to two on the second."""
    if card.pound == "leaves":
        return set_free(state)
    cards = state.dog.pound_cards + 1
    state = with_dog(state, state.turn, state.dog._replace(pound_cards=cards))
    return next_turn(state) if cards in POUND_CARDS else wait_in_the_pound(state)


def set_free(state: State) -> State:
    """D22: a freed dog has hunger 2 and a bladder of 1. It acts at once, with D5 skipped."""
    dog = state.dog._replace(impounded=False, pound_cards=0, hunger=FREED_HUNGER, bladder=1)
    return begin_actions(state, dog)


def drive(state: State, route: Sequence[str]) -> State:
    """D20, D21: the van takes the dog on its square, and those beside it must draw."""
    *_, came_from, stop = state.van, *route
    caught, must_draw = within_reach(state.town, [dog.square for dog in state.dogs], state.turn, stop)
    state = state._replace(van=stop, van_from=came_from, die=None, drawers=must_draw)
    for seat in caught:
        state = impound(state, seat)
    return next_catch(state)


def face_the_catcher(state: State, seat: int, card: Card) -> State:
    """D21: a dog beside the van is impounded, unless its card says that it escapes."""
    return next_catch(state if card.catcher == "escapes" else impound(state, seat))


def next_catch(state: State) -> State:
    """D21: the turn ends once each dog beside the van has drawn."""
    return state._replace(phase="card", box="catcher") if state.drawers else next_turn(state)
