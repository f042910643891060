"""What the contract tests need to know about Volle Wolle's states."""

from collections import Counter

from sheepwidgets.games.volle_wolle.bidding import BIDS, legal_bids


def pieces(state):
    """Every card and chip, wherever it is."""
    found = Counter(card.name for card in state.pile + state.offer + state.discards)
    found["chip"] = state.reserve
    for player in state.players:
        found.update(card.name for card in player.flock)
        found.update(chip=player.chips, dog=player.dogs, bone=int(player.bone))
    return +found


def disguise(state, seat, luck):
    """The state with all that `seat` cannot see drawn again: the others' bids, until they are shown."""
    if state.phase != "bid":
        return state
    bids = tuple(
        bid if bidder == seat else BIDS[luck.choice(legal_bids(state.players[bidder].chips))]
        for bidder, bid in enumerate(state.bids)
    )
    return state._replace(bids=bids)
