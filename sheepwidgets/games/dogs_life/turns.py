"""How a turn begins and ends: hunger (D5), the pound (D19, D22) and the van (D20, D21)."""

from collections.abc import Sequence
from typing import Any

from sheepwidgets.games.dogs_life.breeds import Card
from sheepwidgets.games.dogs_life.moves import within_reach
from sheepwidgets.games.dogs_life.state import (
    FREED_HUNGER,
    POUND_CARDS,
    Dog,
    Ground,
    Item,
    State,
    but,
    lying_on,
)


def changed(state: State, seat: int, **changes: Any) -> tuple[Dog, ...]:
    """The dogs, with one of them changed."""
    dogs = [*state.dogs]
    dogs[seat] = but(dogs[seat], **changes)
    return tuple(dogs)


def with_pile(ground: Ground, square: str, items: tuple[Item, ...]) -> Ground:
    others = [pile for pile in ground if pile[0] != square]
    return tuple(sorted([*others, (square, items)] if items else others))


def begin_turn(state: State, seat: int, in_round: int) -> State:
    """D5, or D22 for a dog in the pound."""
    dog = state.dogs[seat]
    if dog.hunger and not dog.impounded:
        dogs, points = changed(state, seat, hunger=dog.hunger - 1), dog.breed.action_points
        return but(state, turn=seat, round=in_round, begged=(), phase="act", dogs=dogs, points=points)
    state = but(state, turn=seat, round=in_round, begged=(), points=0)
    return wait_in_the_pound(state) if dog.impounded else next_turn(impound(state, seat))


def next_turn(state: State) -> State:
    turn = (state.turn + 1) % state.players
    if turn == 0 and state.round == state.rounds:
        return but(state, phase="over", points=0, begged=())
    return begin_turn(state, turn, state.round + (turn == 0))


def impound(state: State, seat: int) -> State:
    """D19: the dog leaves what it carries on its square."""
    dog = state.dogs[seat]
    return but(
        state,
        ground=with_pile(state.ground, dog.square, lying_on(state.ground, dog.square) + dog.mouth),
        dogs=changed(state, seat, square=state.town.pound.square, mouth=(), impounded=True),
    )


def wait_in_the_pound(state: State) -> State:
    """D22: the dog draws a card, until it has drawn all that it may."""
    if state.dogs[state.turn].pound_cards == POUND_CARDS[-1]:
        return set_free(state)
    return but(state, phase="card", box="pound", drawers=(state.turn,))


def try_to_leave(state: State, card: Card) -> State:
    """D22: one card on the first turn, and up to two on the second."""
    if card.pound == "leaves":
        return set_free(state)
    cards = state.dogs[state.turn].pound_cards + 1
    state = but(state, dogs=changed(state, state.turn, pound_cards=cards))
    return next_turn(state) if cards in POUND_CARDS else wait_in_the_pound(state)


def set_free(state: State) -> State:
    """D22: a freed dog acts at once, with D5 skipped."""
    dogs = changed(state, state.turn, impounded=False, pound_cards=0, hunger=FREED_HUNGER, bladder=1)
    return but(state, phase="act", dogs=dogs, points=dogs[state.turn].breed.action_points)


def drive(state: State, route: Sequence[str]) -> State:
    """D20, D21: the van takes the dog on its square, and those beside it must draw."""
    *_, came_from, stop = state.van, *route
    caught, must_draw = within_reach(state.town, [dog.square for dog in state.dogs], state.turn, stop)
    state = but(state, van=stop, van_from=came_from, die=None, drawers=must_draw)
    for seat in caught:
        state = impound(state, seat)
    return next_catch(state)


def face_the_catcher(state: State, seat: int, card: Card) -> State:
    """D21."""
    return next_catch(state if card.catcher == "escapes" else impound(state, seat))


def next_catch(state: State) -> State:
    return but(state, phase="card", box="catcher") if state.drawers else next_turn(state)
