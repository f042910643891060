"""Taking cards from the offer, one at a time (W4, W11 to W14)."""

from sheepwidgets.core.tuples import replaced, without
from sheepwidgets.games.volle_wolle.cards import BONE, Card
from sheepwidgets.games.volle_wolle.rounds import end_turn
from sheepwidgets.games.volle_wolle.state import Options, Player, State


def legal_takes(state: State) -> list[str]:
    """W11, W14: any card of the offer. W13: the black cards only. All dogs are one move."""
    cards = [card for card in state.offer if card.is_black] if state.turn.taking == "black" else state.offer
    return list(dict.fromkeys([f"take {card.name}" for card in cards]))


def with_card(player: Player, card: Card) -> Player:
    """W4: a sheep goes on top of the flock; dogs and the bone lie beside it."""
    if card.kind == "dog":
        return player._replace(dogs=player.dogs + 1)
    if card.kind == "bone":
        return player._replace(bone=True)
    return player._replace(flock=(*player.flock, card))


def take(options: Options, state: State, card: Card) -> State:
    """W11: cards are taken one by one. W12: a bone mark brings the bone too, which may empty the offer."""
    turn = state.turn
    if card.bone_mark:
        state = fetch_bone(state, turn.seat)
    offer = without(state.offer, card)
    players = replaced(state.players, turn.seat, with_card(state.players[turn.seat], card))
    turn = turn._replace(to_take=min(turn.to_take - 1, len(offer)))
    state = state._replace(offer=offer, players=players, turn=turn)
    return state if turn.to_take else end_turn(options, state)


def fetch_bone(state: State, taker: int) -> State:
    """W12: the bone comes from wherever it is, if the deck has one."""
    held = any(player.bone for player in state.players)
    if not held and BONE not in state.offer + state.pile + state.discards:
        return state
    return state._replace(
        players=tuple(player._replace(bone=seat == taker) for seat, player in enumerate(state.players)),
        offer=without(state.offer, BONE),
        pile=without(state.pile, BONE),
        discards=without(state.discards, BONE),
    )
