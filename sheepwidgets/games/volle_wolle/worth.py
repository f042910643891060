"""What cards and chips are worth to the strong player: points at the end of the game, less its rivals'."""

from functools import lru_cache, reduce
from itertools import combinations
from math import fsum

from sheepwidgets.core.tuples import without
from sheepwidgets.games.volle_wolle.bots import deck_has_bone
from sheepwidgets.games.volle_wolle.cards import BONE, DOG, Card
from sheepwidgets.games.volle_wolle.score import (
    lost_without_dog,
    score_0_0_7,
    score_3_7_0,
    score_bone,
    score_dogs,
)
from sheepwidgets.games.volle_wolle.view import View

Cards = tuple[Card, ...]

BONUS_WORTH = 1.5
"""Of each point of bonus on top of the flock, while a round is to come."""
CHIP_EXTRA = 2.5
"""What a chip is worth above its point, with few in hand and many rounds to spend them in."""
CHOICE, NO_CHOICE = 0.7, 0.25
"""Of the cards to come, those that a player may pick, and those that they must take, in fair shares."""
PICK_COST = 2.0
"""To pick a card is to leave another."""
USUAL_LOSS = 4
"""W19: the cost of having no dog, until it is clear which two sheep would be lost."""
MOST_FORESEEN = 12
"""Cards of one kind. More would change little, and a deck may have a thousand."""


class Worths:
    """One seat's prices for a round. Its `edge` is its own points less the mean of its rivals'."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat = view, seat
        self.players = len(view.players)
        self.rounds_left = view.rounds - view.round
        self.bonus = BONUS_WORTH if self.rounds_left else 0
        self.has_bone = deck_has_bone(view)
        dealt = min(1, self.rounds_left * (self.players + 1) / max(len(view.pile), 1))
        kinds = [card.kind for card in view.pile]
        self.to_come = {
            kind: min(round(dealt * kinds.count(kind)), MOST_FORESEEN) for kind in ("3-7-0", "0-0-7", "dog")
        }
        marks = round(dealt * sum(card.bone_mark for card in view.pile))
        self.bone_stays = 1 / 4 ** min(marks, MOST_FORESEEN)  # each mark to come will probably move it
        self._hauls: dict[tuple[int, Cards], tuple[float, float]] = {}
        self._dog_gains: dict[tuple[int, Cards], tuple[float, float]] = {}
        self._flocks = [[card.kind for card in player.flock] for player in view.players]
        self._whites = [
            sorted([card.points for card in player.flock if card.kind == "white"])[:2]
            for player in view.players
        ]
        self._dogs_now = self._dog_hopes(seat, ())

    def chip(self, seat: int) -> float:
        """A chip is a point, and also a way to mend a miss while there are rounds to spend it in."""
        return 1 + CHIP_EXTRA * self.rounds_left / (self.rounds_left + 1 + self.view.players[seat].chips)

    def weight(self, seat: int) -> float:
        """What a point of this seat's adds to the edge."""
        return 1 if seat == self.seat else -1 / (self.players - 1)

    def haul(self, seat: int, cards: Cards) -> tuple[float, float]:
        """What taking these cards adds to the taker's hopes, and to the edge."""
        if known := self._hauls.get((seat, cards)):
            return known
        own = self._sheep_gain(seat, cards)
        edge = self.weight(seat) * own
        # Only a dog, the bone or, for a player with no dog, a white sheep changes what dogs are worth.
        whites_count = not self.view.players[seat].dogs and self.rounds_left <= self.players
        if telling := tuple([c for c in cards if not c.level or c.bone_mark or whites_count]):
            own_dogs, edge_dogs = self._dog_gain(seat, telling)
            own, edge = own + own_dogs, edge + edge_dogs
        self._hauls[seat, cards] = own, edge
        return own, edge

    def _dog_gain(self, seat: int, cards: Cards) -> tuple[float, float]:
        if (seat, cards) not in self._dog_gains:
            gains = [
                hope - now for hope, now in zip(self._dog_hopes(seat, cards), self._dogs_now, strict=True)
            ]
            edge = fsum([self.weight(each) * gain for each, gain in enumerate(gains)])
            self._dog_gains[seat, cards] = gains[seat], edge
        return self._dog_gains[seat, cards]

    def _sheep_gain(self, seat: int, cards: Cards) -> float:
        gain: float = sum([card.points for card in cards])
        kinds = [card.kind for card in cards]
        for kind in ("3-7-0", "0-0-7"):
            if kind in kinds:
                held, to_come = self._flocks[seat].count(kind) % 3, self.to_come[kind]
                gain += _set_hope(kind, held + kinds.count(kind), to_come, self.players)
                gain -= _set_hope(kind, held, to_come, self.players)
        if (top := top_bonus(cards)) is not None:
            gain += self.bonus * (top - self.view.players[seat].bonus)
        return gain

    def _dog_hopes(self, taker: int, cards: Cards) -> list[float]:
        """W19 to W21 for every seat, since one player's dog or bone changes the others' scores."""
        players = self.view.players
        packs = [player.dogs + (seat == taker) * cards.count(DOG) for seat, player in enumerate(players)]
        takes_bone = BONE in cards or any(card.bone_mark for card in cards)
        hopes = []
        for seat, player in enumerate(players):
            holds = seat == taker if takes_bone else player.bone
            bone = self.has_bone * (self.bone_stays * holds + (1 - self.bone_stays) / self.players)
            if packs[seat]:
                lost = 0
            elif self.rounds_left > self.players:
                lost = USUAL_LOSS
            else:
                taken = [card.points for card in cards if seat == taker and card.kind == "white"]
                lost = sum(lost_without_dog(self._whites[seat] + taken, 0))
            rival_pack = max(packs[:seat] + packs[seat + 1 :])
            hopes.append(_dog_hope(packs[seat], rival_pack, bone, lost, self.to_come["dog"], self.players))
        return hopes


def top_bonus(cards: Cards) -> int | None:
    """W4: the best bonus that these cards can leave on top, if there is a sheep among them."""
    return max([card.bonus for card in cards if card.level], default=None)


@lru_cache(maxsize=1024)
def hauls(offer: Cards, size: int) -> tuple[Cards, ...]:
    """W11: the ways to take this many cards, or the whole offer if it is smaller."""
    return tuple(combinations(offer, min(size, len(offer))))


@lru_cache(maxsize=4096)
def left_after(offer: Cards, haul: Cards) -> Cards:
    """W12: a bone mark takes the bone from the offer too."""
    gone = (*haul, BONE) if any(card.bone_mark for card in haul) else haul
    return reduce(without, gone, offer)


def _with_one_to_come(taken: float, left: float, players: int) -> float:
    """The hope before a card is dealt, from the hopes with it and without it."""
    picked = max(taken - PICK_COST, left)
    return left + (CHOICE * (picked - left) + NO_CHOICE * (taken - left)) / players


@lru_cache(maxsize=4096)
def _set_hope(kind: str, held: int, to_come: int, players: int) -> float:
    """W17, W18: what the sheep of a kind should score in the end."""
    if not to_come:
        return score_3_7_0(held) if kind == "3-7-0" else score_0_0_7(held)
    taken, left = (_set_hope(kind, held + more, to_come - 1, players) for more in (1, 0))
    return _with_one_to_come(taken, left, players)


@lru_cache(maxsize=16384)
def _dog_hope(dogs: int, rival_pack: int, bone: float, lost: int, to_come: int, players: int) -> float:
    """What dogs should score in the end. `bone` is the chance of holding it then."""
    if not to_come:
        return score_dogs(dogs, max(dogs, rival_pack)) + bone * score_bone(True, dogs) - (0 if dogs else lost)
    taken, unclaimed, to_rival = (
        _dog_hope(dogs + mine, rival_pack + theirs, bone, lost, to_come - 1, players)
        for mine, theirs in ((1, 0), (0, 0), (0, 1))
    )
    return _with_one_to_come(taken, unclaimed + (to_rival - unclaimed) / players, players)
