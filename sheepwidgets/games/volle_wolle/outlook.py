"""The rest of a round as the strong player sees it: each way that each turn can end."""

from collections.abc import Sequence
from math import fsum

from sheepwidgets.games.volle_wolle.cards import Dice
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON
from sheepwidgets.games.volle_wolle.thrift import prospect
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.games.volle_wolle.worth import Cards, Worths, hauls, left_after

RIVAL_CHIPS = 2
"""A rival is thought to spend up to this many."""
MOST_SPENT = 4
"""Before a roll, it plans to spend up to this many."""


class Outlook:
    """The rest of a round. A `place` counts the rivals who have had their turn."""

    def __init__(self, view: View, seat: int, goals: dict[int, int]) -> None:
        """`goals` has the total that each rival still to act must reach, in acting order."""
        self.view, self.seat, self.goals = view, seat, goals
        self.worths = Worths(view, seat)
        self.rivals = list(goals)
        self._after: dict[tuple[int, Cards], float] = {}
        self._turns: dict[tuple[int, Cards], list[tuple[float, float, Cards]]] = {}

    def rival_turn(self, place: int, offer: Cards) -> list[tuple[float, float, Cards]]:
        """Each way that the next rival's turn can end: its chance, the edge that it adds, the cards left."""
        if (place, offer) not in self._turns:
            rival, worths = self.rivals[place], self.worths
            player = self.view.players[rival]
            odds = prospect(self.view.dice, self.goals[rival] - player.bonus, min(player.chips, RIVAL_CHIPS))
            chip = worths.weight(rival) * worths.chip(rival)
            paid = chip * odds.spent
            ends = [(odds.chances[0], chip - paid, offer)]
            for size in CARDS_WON.values():
                haul = max(hauls(offer, size), key=lambda haul: worths.haul(rival, haul)[0])
                ends.append((odds.chances[size], worths.haul(rival, haul)[1] - paid, left_after(offer, haul)))
            self._turns[place, offer] = ends
        return self._turns[place, offer]

    def after(self, place: int, offer: Cards) -> float:
        """The edge from leaving these cards to the rivals who follow (W14)."""
        if not offer or place == len(self.rivals):
            return 0
        if self.view.last_player == "takes_rest" and place == len(self.rivals) - 1:
            return self.worths.haul(self.rivals[place], offer)[1]
        if (place, offer) not in self._after:
            ends = self.rival_turn(place, offer)
            self._after[place, offer] = fsum([p * (e + self.after(place + 1, left)) for p, e, left in ends])
        return self._after[place, offer]

    def taking(self, place: int, offer: Cards, haul: Cards) -> float:
        return self.worths.haul(self.seat, haul)[1] + self.after(place, left_after(offer, haul))

    def prizes(self, place: int, offer: Cards) -> list[float]:
        """The edge from winning 0, 1, 2 and 3 cards. A failure brings a chip (W13)."""
        if self.view.last_player == "takes_rest" and place == len(self.rivals):
            return [self.taking(place, offer, offer)] * 4
        won = [max([self.taking(place, offer, haul) for haul in hauls(offer, size)]) for size in (1, 2, 3)]
        return [self.after(place, offer) + self.worths.chip(self.seat) * bool(self.view.reserve), *won]

    def rolling(self, prizes: Sequence[float], loose: Dice, lack: int, chips: int) -> float:
        """The edge before a roll, with the best limit on the chips to spend."""
        none, one, two, three = prizes
        chip, edges = self.worths.chip(self.seat), []
        for limit in range(min(chips, MOST_SPENT) + 1):
            _, (p0, p1, p2, p3), spent = prospect(loose, lack, limit)
            edges.append(p0 * none + p1 * one + p2 * two + p3 * three - chip * spent)
        return max(edges)
