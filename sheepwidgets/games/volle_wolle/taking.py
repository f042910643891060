"""Taking cards from the offer, one at a time (W4, W11 to W14)."""

from sheepwidgets.games.volle_wolle.cards import BONE, Card, without
from sheepwidgets.games.volle_wolle.rounds import end_turn
from sheepwidgets.games.volle_wolle.state import Options, Player, State, Turn, with_player


def legal_takes(state: State) -> tuple[str, ...]:
    """W11, W14: any card of the offer. W13: the black cards only."""
    any_card = state.turn.taking != "black"
    return tuple({f"take {card.name}": None for card in state.offer if any_card or card.is_black})


def with_card(player: Player, card: Card) -> Player:
    """W4: a sheep goes on top of the flock; dogs and the bone lie beside it."""
    chips, flock, dogs, bone = player
    if card.kind == "dog":
        return Player(chips, flock, dogs + 1, bone)
    if card.kind == "bone":
        return Player(chips, flock, dogs, True)
    return Player(chips, (*flock, card), dogs, bone)


def take(options: Options, state: State, card: Card) -> State:
    seat, faces, kept, rolls, total, to_take, taking = state.turn
    if card.bone_mark:
        state = fetch_bone(state, seat)
    phase, number, players, reserve, pile, discards, offer, bids, order, _ = state
    offer = without(offer, card)
    players = with_player(players, seat, with_card(players[seat], card))
    turn = Turn(seat, faces, kept, rolls, total, min(to_take - 1, len(offer)), taking)
    state = State(phase, number, players, reserve, pile, discards, offer, bids, order, turn)
    return state if turn.to_take else end_turn(options, state)


def fetch_bone(state: State, taker: int) -> State:
    """W12: the bone comes from wherever it is, if the deck has one."""
    held = any(player.bone for player in state.players)
    if not held and BONE not in state.offer + state.pile + state.discards:
        return state
    return state._replace(
        players=tuple(
            [Player(p.chips, p.flock, p.dogs, seat == taker) for seat, p in enumerate(state.players)]
        ),
        offer=without(state.offer, BONE),
        pile=without(state.pile, BONE),
        discards=without(state.discards, BONE),
    )
