"""The strong player. It solves the rest of the round, and counts what it leaves to its rivals.

Every figure is an edge: its own points less the mean of its rivals', as `worth.py` prices them.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum
from typing import Literal

from sheepwidgets.core.luck import Luck
from sheepwidgets.core.tuples import without
from sheepwidgets.games.volle_wolle import expected_cards
from sheepwidgets.games.volle_wolle.bidding import BIDS, legal_bids
from sheepwidgets.games.volle_wolle.bots import seat_to_move, steady_bid
from sheepwidgets.games.volle_wolle.cards import BONE
from sheepwidgets.games.volle_wolle.odds import acting_need, keeps
from sheepwidgets.games.volle_wolle.outlook import Outlook
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, SAFE_TOTAL, shown
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.games.volle_wolle.worth import Worths, hauls, top_bonus

DOUBT = {-2: 0.05, -1: 0.1, 0: 0.3, 1: 0.2, 2: 0.15, 3: 0.1, 4: 0.1}
"""How a rival's bid is thought to lie around the steady player's. Allowing for bolder bids wins fewer games
against that player, but many more against others."""
_LADDER = tuple(BIDS)
_TIE_BREAK = 1e-6


def strong(view: View, moves: Sequence[str], luck: Luck) -> str:
    return best_move(view, moves)


def best_move(view: View, moves: Sequence[str]) -> str:
    found = edges(view, moves)
    return max(sorted(found), key=lambda move: round(found[move], 9))


def edges(view: View, moves: Sequence[str]) -> dict[str, float]:
    """The edge that it expects from the rest of the round, after each move."""
    seat = seat_to_move(view, moves)
    if len(moves) == 1:
        return {moves[0]: 0.0}
    if view.phase == "bid":
        return _bid_edges(view, seat, moves)
    later = view.order[view.order.index(seat) + 1 :]
    outlook = Outlook(view, seat, {rival: view.players[rival].bid or 0 for rival in later})
    return _take_edges(outlook, moves) if view.phase == "take" else _miss_edges(outlook, moves)


# Bidding.


def why_bid(view: View, seat: int, move: str) -> Literal["safe", "miss", "early"]:
    """What its bid is after: a sure turn behind the rivals, the chip for a miss (W13), or an early turn."""
    if _LADDER.index(move) < min(map(_LADDER.index, _likely_bids(view, seat).values())) or move == _LADDER[0]:
        return "safe"
    worths = Worths(view, seat)
    best = max(worths.haul(seat, haul)[0] for size in CARDS_WON.values() for haul in hauls(view.offer, size))
    return "miss" if view.reserve and best < worths.chip(seat) else "early"


def _likely_bids(view: View, seat: int) -> dict[int, str]:
    return {rival: steady_bid(view, rival) for rival in range(len(view.players)) if rival != seat}


def _bid_edges(view: View, seat: int, moves: Sequence[str]) -> dict[str, float]:
    """A higher bid is harder to make, but has an earlier place in the order."""
    player, likely = view.players[seat], _likely_bids(view, seat)
    rivals = sorted(likely, key=lambda rival: (-_LADDER.index(likely[rival]), _precedence(view, rival)))
    outlook = Outlook(view, seat, {rival: BIDS[likely[rival]].goal for rival in rivals})
    places = _places(outlook)
    edges = {}
    for move in moves:
        bid, chances = BIDS[move], [1.0]
        for rival in rivals:
            ahead = _chance_ahead(view, rival, likely[rival], seat, move)
            pairs = zip([*chances, 0], [0, *chances], strict=True)
            chances = [same * (1 - ahead) + one_less * ahead for same, one_less in pairs]
        edges[move] = -outlook.worths.chip(seat) * bid.plus
        for chance, (so_far, turn, prizes) in zip(chances, places, strict=True):
            if chance:
                edge = outlook.rolling(prizes, view.dice, bid.goal - player.bonus, player.chips - bid.plus)
                edges[move] += chance * (so_far + turn * edge)
    return edges


def _places(outlook: Outlook) -> list[tuple[float, float, list[float]]]:
    """For each place: the edge from the turns before it, the chance of a turn, and the mean prizes then."""
    offers, so_far, places = {outlook.view.offer: 1.0}, 0.0, []
    for place in range(len(outlook.rivals) + 1):
        turn, prizes = fsum(offers.values()), [0.0] * 4
        for offer, chance in offers.items():
            for cards, prize in enumerate(outlook.prizes(place, offer)):
                prizes[cards] += chance / turn * prize
        places.append((so_far, turn, prizes))
        if place < len(outlook.rivals):
            before, offers = offers, defaultdict(float)
            for offer, chance in before.items():
                for likely, edge, left in outlook.rival_turn(place, offer):
                    so_far += chance * likely * edge
                    if left and likely:
                        offers[left] += chance * likely
    return places


def _precedence(view: View, seat: int) -> tuple[int, int]:
    """W7: among equal bids the lower level goes first, then the lower seat."""
    flock = view.players[seat].flock
    return flock[-1].level if flock else 0, seat


def _chance_ahead(view: View, rival: int, likely: str, seat: int, move: str) -> float:
    to_pass = _LADDER.index(move) + (_precedence(view, seat) < _precedence(view, rival))
    usual, highest = _LADDER.index(likely), len(legal_bids(view.players[rival].chips)) - 1
    return fsum([chance for step, chance in DOUBT.items() if min(max(usual + step, 0), highest) >= to_pass])


# After a miss, and taking.


def _miss_edges(outlook: Outlook, moves: Sequence[str]) -> dict[str, float]:
    """A keep that wins the most cards, as the lessons teach, is put above the other keeps."""
    view, chip = outlook.view, outlook.worths.chip(outlook.seat)
    chips, prizes = view.players[outlook.seat].chips, outlook.prizes(0, view.offer)
    lack = acting_need(view) + chips
    edges = {
        move: outlook.rolling(prizes, loose, lack - aside, chips)
        for move, (loose, aside) in keeps(view).items()
        if move in moves
    }
    cards = expected_cards.after_keeping(view)
    taught = [move for move in edges if cards[move] == max([cards[each] for each in edges])]
    for move in set(edges) - set(taught):
        edges[move] = min(edges[move], max([edges[each] for each in taught]) - _TIE_BREAK)
    for move in moves:
        if move.startswith("spend"):
            spent = int(move.removeprefix("spend "))
            won = CARDS_WON[view.rolls] if shown(view.faces) + spent >= lack else 0
            edges[move] = prizes[won] - chip * spent
        elif move == "concede":
            edges[move] = prizes[0]
            if (view.total or 0) < SAFE_TOTAL:
                black = tuple([card for card in view.offer if card.is_black])
                edges[move] += outlook.taking(0, view.offer, black) - outlook.after(0, view.offer)
    return edges


def _take_edges(outlook: Outlook, moves: Sequence[str]) -> dict[str, float]:
    """Each haul is taken with the best bonus last, and the bone before a bone mark can fetch it."""
    view, edges = outlook.view, dict[str, float]()
    for haul in hauls(tuple([card for card in view.offer if f"take {card.name}" in moves]), view.to_take):
        edge, top = outlook.taking(0, view.offer, haul), top_bonus(haul)
        in_order = sorted(haul, key=lambda card: (card != BONE, card.level > 0, card.bonus, -card.level))
        for place, first in enumerate(in_order):
            rest = top_bonus(without(haul, first))
            buried = 0 if top is None or rest is None else top - rest
            move, worth = f"take {first.name}", edge - outlook.worths.bonus * buried - _TIE_BREAK * place
            edges[move] = max(worth, edges.get(move, worth))
    return edges
