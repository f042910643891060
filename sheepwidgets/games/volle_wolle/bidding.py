"""Secret bids, and the order that they give (W6, W7)."""

from sheepwidgets.games.volle_wolle.rounds import begin_turn
from sheepwidgets.games.volle_wolle.state import Bid, Options, Player, State, move_chips

LOWEST_BID, HIGHEST_BID = 14, 26
BIDS = {f"bid {goal}": Bid(goal) for goal in range(LOWEST_BID, HIGHEST_BID + 1)}
_FREE_BIDS = tuple(BIDS)
BIDS["bid 26+"] = Bid(HIGHEST_BID, plus=True)
_ALL_BIDS = tuple(BIDS)


def legal_bids(chips: int) -> tuple[str, ...]:
    """W6: a player with no chip may not bid 26+."""
    return _ALL_BIDS if chips else _FREE_BIDS


def place_bid(options: Options, state: State, bid: Bid) -> State:
    """W6: nothing else changes until the last bid is in, so nothing betrays a bid."""
    state = state._replace(bids=(*state.bids, bid))
    return show_bids(options, state) if len(state.bids) == len(state.players) else state


def show_bids(options: Options, state: State) -> State:
    """W6: each 26+ now costs a chip. W7: the order is fixed."""
    for seat, bid in enumerate(state.bids):
        if bid.plus:
            state = move_chips(state, seat, -1)
    order = acting_order(state.players, state.bids)
    return begin_turn(options, state._replace(order=order), order[0])


def acting_order(players: tuple[Player, ...], bids: tuple[Bid, ...]) -> tuple[int, ...]:
    """W7: the highest bid first; among equal bids the lower level, then the lower seat."""

    def rank(seat: int) -> tuple[int, ...]:
        return -bids[seat].goal, -bids[seat].plus, players[seat].level, seat

    return tuple(sorted(range(len(players)), key=rank))
