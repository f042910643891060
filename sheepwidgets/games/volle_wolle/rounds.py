"""The course of a round: the offer, whose turn comes next, and the end (W5, W14, W15)."""

from sheepwidgets.core.tuples import without
from sheepwidgets.games.volle_wolle.cards import Card
from sheepwidgets.games.volle_wolle.state import NO_TURN, Options, State, Turn


def deal(state: State, card: Card) -> State:
    """W5: turn up one card more than there are players, or what is left of the pile."""
    offer, pile = (*state.offer, card), without(state.pile, card)
    complete = len(offer) > len(state.players) or not pile
    return state._replace(phase="bid" if complete else "deal", offer=offer, pile=pile)


def begin_turn(options: Options, state: State, seat: int) -> State:
    """W14: a player rolls, unless they are last and the last player takes the rest."""
    if options.last_player == "takes_rest" and seat == state.order[-1]:
        return state._replace(phase="take", turn=Turn(seat, to_take=len(state.offer), taking="rest"))
    return state._replace(phase="roll", turn=Turn(seat))


def end_turn(options: Options, state: State) -> State:
    """W14: the round ends when everyone has acted, or as soon as the offer is empty."""
    seat = state.turn.seat
    if state.offer and seat != state.order[-1]:
        return begin_turn(options, state, state.order[state.order.index(seat) + 1])
    return end_round(options, state)


def end_round(options: Options, state: State) -> State:
    """W14: what is left of the offer is discarded. W15: the game ends with the pile."""
    is_last = not state.pile or state.round == options.rounds
    return state._replace(
        phase="over" if is_last else "deal",
        round=state.round if is_last else state.round + 1,
        discards=state.discards + state.offer,
        offer=(),
        bids=(),
        order=(),
        turn=NO_TURN,
    )


def rounds_in_all(options: Options, state: State) -> int:
    """W15: how many rounds the game will have, unless W12 takes the bone from the pile."""
    size = len(state.players) + 1
    later_cards = len(state.pile) - (size - len(state.offer) if state.phase == "deal" else 0)
    rounds = state.round + (max(later_cards, 0) + size - 1) // size
    return min(rounds, options.rounds or rounds)
