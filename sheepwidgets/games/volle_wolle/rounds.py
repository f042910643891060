"""The course of a round: the offer, whose turn comes next, and the end (W5, W14, W15)."""

from sheepwidgets.games.volle_wolle.cards import Card, without
from sheepwidgets.games.volle_wolle.state import Options, State, Turn, with_turn


def deal(state: State, card: Card) -> State:
    """W5: turn up one card more than there are players, or what is left of the pile."""
    _, number, players, reserve, pile, discards, offer, _, _, _ = state
    offer, pile = (*offer, card), without(pile, card)
    complete = len(offer) > len(players) or not pile
    return State("bid" if complete else "deal", number, players, reserve, pile, discards, offer)


def begin_turn(options: Options, state: State, seat: int) -> State:
    """W14: a player rolls, unless they are last and the last player takes the rest."""
    if options.last_player == "takes_rest" and seat == state.order[-1]:
        return with_turn(state, "take", Turn(seat, to_take=len(state.offer), taking="rest"))
    return with_turn(state, "roll", Turn(seat))


def end_turn(options: Options, state: State) -> State:
    """W14: the round ends when everyone has acted, or as soon as the offer is empty."""
    seat = state.turn.seat
    if state.offer and seat != state.order[-1]:
        return begin_turn(options, state, state.order[state.order.index(seat) + 1])
    return end_round(options, state)


def end_round(options: Options, state: State) -> State:
    """W14: what is left of the offer is discarded. W15: the game ends with the pile."""
    discards = state.discards + state.offer
    if not state.pile or state.round == options.rounds:
        return State("over", state.round, state.players, state.reserve, state.pile, discards)
    return State("deal", state.round + 1, state.players, state.reserve, state.pile, discards)


def rounds_in_all(options: Options, state: State) -> int:
    """W15: how many rounds the game will have, unless W12 takes the bone from the pile."""
    size = len(state.players) + 1
    later_cards = len(state.pile) - (size - len(state.offer) if state.phase == "deal" else 0)
    rounds = state.round + (max(later_cards, 0) + size - 1) // size
    return min(rounds, options.rounds or rounds)
