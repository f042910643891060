"""The steady player. Its dice odds are exact; what it thinks cards and chips are worth is a rule of thumb."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import mul

from sheepwidgets.core.luck import Luck
from sheepwidgets.games.volle_wolle.bidding import BIDS, legal_bids
from sheepwidgets.games.volle_wolle.cards import BONE, DOG, Card, Dice
from sheepwidgets.games.volle_wolle.odds import BidOdds, attempts, choice_odds, need_of, odds_of_rolling
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, SAFE_TOTAL
from sheepwidgets.games.volle_wolle.score import largest_pack, score, score_0_0_7, score_3_7_0
from sheepwidgets.games.volle_wolle.state import STARTING_CHIPS, Player
from sheepwidgets.games.volle_wolle.taking import with_card
from sheepwidgets.games.volle_wolle.view import PlayerView, View

CHIP_WORTH = 1.5
"""A chip is a point, and until the last round also a way to mend a miss."""
BONUS_WORTH = 0.7
"""Of each point of bonus on top of the flock, while a round is to come."""
CHIPS_RELIED_ON = 2
"""A bid counts on this many chips at most."""
SPREAD = {-3: 1, -2: 2, -1: 3, 0: 4, 1: 3, 2: 2, 3: 1}
"""How a rival's bid is thought to lie around the usual one."""


def steady(view: View, moves: Sequence[str], luck: Luck) -> str:
    seat = seat_to_move(view, moves)
    if len(moves) == 1:
        return moves[0]
    if view.phase == "bid":
        return max(moves, key=bid_worths(view, seat, len(view.players)).__getitem__)
    if view.phase == "take":
        return _choose_card(view, seat, moves)
    return _choose_after_miss(view, seat, moves)


def seat_to_move(view: View, moves: Sequence[str]) -> int:
    if not isinstance(view.to_move, int) or not moves:
        raise ValueError("There is no move to advise on. Pass the view and the moves of the seat to move.")
    return view.to_move


# What things are worth.


def offer_gains(view: View, seat: int) -> list[int]:
    """What each card of the offer would add to the score now."""
    return [_gain(view, view.players[seat], card) for card in view.offer]


def _gain(view: View, seen: PlayerView, card: Card) -> int:
    """The usual cases come first, as they need no new count of the whole flock."""
    if card.kind in ("white", "black") and seen.dogs and not card.bone_mark:
        return card.points
    if card.kind in ("3-7-0", "0-0-7") and not card.bone_mark:
        held = [sheep.kind for sheep in seen.flock].count(card.kind)
        group_score = score_3_7_0 if card.kind == "3-7-0" else score_0_0_7
        return group_score(held + 1) - group_score(held)
    return score_after(view, seen, [card]) - seen.score


def score_after(view: View, seen: PlayerView, haul: Sequence[Card]) -> int:
    """A player's score once they have taken these cards (W4, W12)."""
    after = reduce(with_card, haul, Player(seen.chips, seen.flock, seen.dogs, seen.bone))
    if any(card.bone_mark for card in haul) and deck_has_bone(view):
        after = after._replace(bone=True)
    return score(after, max(largest_pack(view.players), after.dogs))


def deck_has_bone(view: View) -> bool:
    return any(player.bone for player in view.players) or BONE in view.offer + view.pile + view.discards


def card_worths(view: View, seat: int, gains: list[int]) -> list[float]:
    """Each card's gain, blended with its promise for as much of the game as is still to come."""
    player, to_come = view.players[seat], 1 - view.round / view.rounds
    worths = []
    for card, gain in zip(view.offer, gains, strict=True):
        promise: float = gain
        if card.kind == "0-0-7":
            promise = (5, 9, 14)[[sheep.kind for sheep in player.flock].count(card.kind) % 3]
        elif card.kind == "white" and not player.dogs:
            promise = card.points  # a dog will probably come, and with it the two sheep of W19
        worths.append(gain + to_come * (promise - gain))
    return worths


def chip_worth(view: View) -> float:
    return CHIP_WORTH if view.round < view.rounds else 1


def _by_roll(odds: BidOdds) -> list[float]:
    return [chance.numerator / chance.denominator for chance in odds.by_roll]


# Bidding.


def steady_bid(view: View, seat: int) -> str:
    """What it would bid in any seat's place, which depends on nothing secret."""
    worths = bid_worths(view, seat, len(view.players))
    return max(legal_bids(view.players[seat].chips), key=worths.__getitem__)


def bid_worths(view: View, seat: int, players: int) -> dict[str, float]:
    """The points to expect from each bid, at a table of this many players."""
    player, chip = view.players[seat], chip_worth(view)
    cards = sorted(card_worths(view, seat, offer_gains(view, seat)), reverse=True)
    prospects = _prospects(view.dice, players, len(cards), player.bonus, min(player.chips, CHIPS_RELIED_ON))
    prizes = [chip if view.reserve else 0, *cards]
    worths = {move: sum(map(mul, chances, prizes)) for move, chances in prospects.items()}
    worths["bid 26+"] -= chip
    return worths


@lru_cache(maxsize=1024)
def _prospects(dice: Dice, players: int, offer: int, bonus: int, chips: int) -> dict[str, list[float]]:
    """For each bid, the chance of a chip for failing, then of the best card, the second best, and so on."""
    prospects = {}
    for rank, (move, bid) in enumerate(BIDS.items()):
        by_roll = _by_roll(odds_of_rolling(dice, need_of(bid, bonus, chips)))
        chances = [0.0] * (1 + offer)
        for gone, likely in enumerate(_cards_gone(dice, players, rank)[:offer]):
            chances[0] += likely * (1 - sum(by_roll))
            for roll, chance in enumerate(by_roll, 1):
                for place in range(gone, min(gone + CARDS_WON[roll], offer)):
                    chances[1 + place] += likely * chance
        prospects[move] = chances
    return prospects


@lru_cache(maxsize=1024)
def _cards_gone(dice: Dice, players: int, rank: int) -> list[float]:
    """The chance that higher bidders take 0, 1, 2... cards before the bid of this rank has its turn."""
    bids = list(BIDS.values())
    usual = round((sum(dice) + players) / 2) + 6 - bids[0].goal  # bids climb as the table fills
    takes = [1.0, 0.0, 0.0, 0.0]
    for step, weight in SPREAD.items():
        theirs = min(max(usual + step, 0), len(bids) - 1)
        ahead = weight / sum(SPREAD.values()) * (1 if theirs > rank else 0.5 if theirs == rank else 0)
        odds = odds_of_rolling(dice, need_of(bids[theirs], 0, STARTING_CHIPS))
        for roll, chance in enumerate(_by_roll(odds), 1):
            takes[CARDS_WON[roll]] += ahead * chance
            takes[0] -= ahead * chance
    gone = [1.0]
    for _ in range(players - 1):
        before, gone = gone, [0.0] * (len(gone) + len(takes) - 1)
        for already, likely in enumerate(before):
            for more, chance in enumerate(takes):
                gone[already + more] += likely * chance
    return gone


# After a miss.


def _choose_after_miss(view: View, seat: int, moves: Sequence[str]) -> str:
    spends = [move for move in moves if move.startswith("spend")]
    merits = {move: _merit(loose, need) for move, (loose, need) in attempts(view).items()}
    others = [move for move in moves if move not in spends]
    best = max(others or spends[:1], key=lambda move: merits.get(move, (0, 0)))
    if not spends:
        return best
    odds, worths = choice_odds(view), card_worths(view, seat, offer_gains(view, seat))
    return max([best, *spends], key=lambda move: worth_after_miss(view, seat, move, odds[move], worths))


@lru_cache(maxsize=1024)
def _merit(loose: Dice, need: int) -> tuple[float, float]:
    """Of a keep: the cards, then the chance of success. Floats compare faster than fractions."""
    odds = odds_of_rolling(loose, need)
    return float(odds.cards), float(odds.success)


def worth_after_miss(view: View, seat: int, move: str, odds: BidOdds, worths: list[float]) -> float:
    """A keep is weighed as if no chip were spent later, so that the chips need no price there."""
    chip, ranked = chip_worth(view), sorted(worths, reverse=True)
    worth = 0.0
    if move.startswith("keep"):
        loose, need = attempts(view)[move]
        odds = odds_of_rolling(loose, need + view.players[seat].chips)
    elif move.startswith("spend"):
        worth -= chip * int(move.removeprefix("spend "))
    elif view.total is not None and view.total < SAFE_TOTAL:
        worth += sum(each for card, each in zip(view.offer, worths, strict=True) if card.is_black)
    by_roll = _by_roll(odds)
    worth += sum(chance * sum(ranked[: CARDS_WON[roll]]) for roll, chance in enumerate(by_roll, 1))
    return worth + (1 - sum(by_roll)) * (chip if view.reserve else 0)


# Taking.


def _choose_card(view: View, seat: int, moves: Sequence[str]) -> str:
    """Plan the best cards with the best sheep to leave on top, and take the first of the plan."""
    worths = zip(card_worths(view, seat, offer_gains(view, seat)), view.offer, strict=True)
    ranked = sorted([pair for pair in worths if f"take {pair[1].name}" in moves], reverse=True)
    bonus_worth = BONUS_WORTH if view.round < view.rounds else 0

    def plan_ending_with(last: int) -> tuple[float, Card]:
        plan = [*(ranked[:last] + ranked[last + 1 :])[: view.to_take - 1], ranked[last]]
        plan.sort(key=lambda pair: pair[1] != DOG)  # with a dog, white sheep count at once (W19)
        total, bonus = 0.0, view.players[seat].bonus
        for worth, card in plan:
            total += worth
            bonus = card.bonus if card.level else bonus
        return round(total + bonus_worth * bonus, 6), plan[0][1]

    _, card = max(map(plan_ending_with, range(len(ranked))))
    return f"take {card.name}"
