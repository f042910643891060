"""The exact odds of a bid, solved from the last roll back to the first.

The player keeps the die that gives the most cards on average, and among equals the best chance of success.
They spend chips as soon as that succeeds, since waiting never wins more cards. So a chip is as good as a
point of bonus, and all depends on one number: the `need`, which the faces still to be rolled must add up to.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import whole_number
from sheepwidgets.games.volle_wolle.bidding import BIDS, HIGHEST_BID, LOWEST_BID, legal_bids
from sheepwidgets.games.volle_wolle.cards import MOST_BONUS, MOST_CHIPS, Dice, check_dice
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, LAST_ROLL, SAFE_TOTAL, loose_dice, shown
from sheepwidgets.games.volle_wolle.state import Bid
from sheepwidgets.games.volle_wolle.view import View


@dataclass(frozen=True)
class BidOdds:
    """The chances of making a bid.

    Attributes:
        by_roll: The chance of succeeding on the first, the second and the third roll.
        success: The chance of succeeding at all: the sum of `by_roll`.
        cards: The mean number of cards won (3, 2, 1 or 0), from an offer that has enough.

    Examples:
        >>> from sheepwidgets.games.volle_wolle import bid_odds
        >>> bid_odds(20).by_roll[0]
        Fraction(55, 192)
    """

    by_roll: tuple[Fraction, Fraction, Fraction]
    success: Fraction
    cards: Fraction


def bid_odds(bid: int | str, bonus: int = 0, chips: int = 0, dice: Sequence[int] = (8, 10, 12)) -> BidOdds:
    """The odds of a bid in Volle Wolle, for a player who keeps dice for the most cards, then for success.

    Args:
        bid: From 14 to 26, or "26+", which first pays one of the chips.
        bonus: What the player's top sheep adds to the dice.
        chips: How many the player has. All may be spent.
        dice: The sides of the three dice.

    Examples:
        >>> from sheepwidgets.games.volle_wolle import bid_odds
        >>> bid_odds(20).success
        Fraction(41385113, 55296000)
    """
    made = _read_bid(bid)
    bonus = whole_number("bonus", bonus, -MOST_BONUS, MOST_BONUS)
    chips = whole_number("chips", chips, 0, MOST_CHIPS)
    if made.plus and not chips:
        raise ValueError("A bid of 26+ costs a chip (W6). Pass chips=1 or more.")
    return odds_of_rolling(check_dice(dice), need_of(made, bonus, chips))


def _read_bid(bid: object) -> Bid:
    problem = f'A bid is a whole number from {LOWEST_BID} to {HIGHEST_BID}, or "26+" (W6), not {quoted(bid)}.'
    if isinstance(bid, str):
        if f"bid {bid.strip()}" not in BIDS:
            raise ValueError(problem)
        return BIDS[f"bid {bid.strip()}"]
    try:
        return Bid(whole_number("bid", bid, LOWEST_BID, HIGHEST_BID))
    except (TypeError, ValueError) as error:
        raise type(error)(problem) from None


def need_of(bid: Bid, bonus: int, chips: int) -> int:
    """What the faces must add up to, for a bid that is not yet paid for (W6, W8, W10)."""
    return bid.goal - bonus - (chips - bid.plus)


# The odds at the table.


def bidder(view: View) -> int | None:
    """Whose bids a view weighs: its own seat's, or for a spectator those of the seat to move."""
    if view.phase != "bid" or not isinstance(view.to_move, int):
        return None
    return view.to_move if view.seat is None else view.seat


def bid_needs(view: View) -> dict[str, int]:
    seat = bidder(view)
    if seat is None:
        return {}
    player = view.players[seat]
    return {move: need_of(BIDS[move], player.bonus, player.chips) for move in legal_bids(player.chips)}


def bid_table(view: View) -> dict[str, BidOdds]:
    """The odds of each bid that the viewer may make. Empty outside the bidding."""
    return {move: odds_of_rolling(view.dice, need) for move, need in bid_needs(view).items()}


def acting_need(view: View) -> int:
    """What all three faces must add up to, for the seat that is rolling."""
    assert view.acting is not None
    player = view.players[view.acting]
    assert player.bid is not None
    return player.bid - player.bonus - player.chips


def keeps(view: View) -> Mapping[str, tuple[Dice, int]]:
    """W9: for each die that may be set aside, the dice left to roll and the sum of those set aside."""
    if view.phase != "decide" or view.rolls == LAST_ROLL:
        return {}
    faces = {die: face or 0 for die, face in zip(view.dice, view.faces, strict=True)}
    aside = sum([faces[die] for die in view.kept])
    loose = loose_dice(view.dice, view.kept)
    return {f"keep d{die}": (loose_dice(loose, (die,)), aside + faces[die]) for die in loose}


def attempts(view: View) -> dict[str, tuple[Dice, int]]:
    """For each open bid or keep, or for the "turn" about to be rolled: the dice to roll, and their need."""
    if view.phase == "roll":
        return {"turn": (loose_dice(view.dice, view.kept), acting_need(view) - shown(view.faces))}
    if view.phase == "bid":
        return {move: (view.dice, need) for move, need in bid_needs(view).items()}
    return {move: (loose, acting_need(view) - aside) for move, (loose, aside) in keeps(view).items()}


def choice_odds(view: View) -> dict[str, BidOdds]:
    """The odds after each move that may follow a miss. Empty at other times."""
    if view.phase != "decide" or view.total is None or view.acting is None:
        return {}
    chips = view.players[view.acting].chips
    odds = {move: odds_of_rolling(loose, need) for move, (loose, need) in attempts(view).items()}
    lack, to_safety = acting_need(view) + chips - shown(view.faces), SAFE_TOTAL - view.total
    if view.rolls == LAST_ROLL:
        odds["concede"] = _SETTLED[0]
        if 0 < to_safety <= chips:
            odds[f"spend {to_safety}"] = _SETTLED[0]
    if lack <= chips:
        odds[f"spend {lack}"] = _SETTLED[view.rolls]
    return odds


def roll_odds(view: View) -> BidOdds:
    """The odds of the seat that is about to roll."""
    if view.phase != "roll":
        raise ValueError(f'No roll is awaited: the phase is "{view.phase}", not "roll".')
    return odds_of_rolling(*attempts(view)["turn"])


# The solution. Cases are counted in whole numbers, and become fractions only at the end.


def _odds(first: int, second: int, third: int, cases: int) -> BidOdds:
    by_roll = (Fraction(first, cases), Fraction(second, cases), Fraction(third, cases))
    cards = CARDS_WON[1] * first + CARDS_WON[2] * second + CARDS_WON[3] * third
    return BidOdds(by_roll, Fraction(first + second + third, cases), Fraction(cards, cases))


_SETTLED = (_odds(0, 0, 0, 1), _odds(1, 0, 0, 1), _odds(0, 1, 0, 1), _odds(0, 0, 1, 1))
"""A failure, then a success on each roll."""


@lru_cache(maxsize=2048)
def odds_of_rolling(loose: Dice, need: int) -> BidOdds:
    """The odds with these dice still to roll: three on the first roll, two on the second, one on the last."""
    if len(loose) == 1:
        return _odds(0, 0, _third_roll(loose[0], need), loose[0])
    if len(loose) == 2:
        a, b = loose
        cards, successes = _second_roll(a, b, need)
        return _odds(0, cards - successes, 2 * successes - cards, (a * b) ** 2)
    return _first_roll(loose, need)


def _third_roll(die: int, need: int) -> int:
    """How many faces of the last die are enough."""
    return min(max(die - need + 1, 0), die)


@lru_cache(maxsize=2048)
def _second_roll(a: int, b: int, need: int) -> tuple[int, int]:
    """The cards won and the successes in (a × b)² cases, as if both dice were rolled twice."""
    keeping_a = [a * _third_roll(b, need - x) for x in range(1, a + 1)]
    keeping_b = [b * _third_roll(a, need - y) for y in range(1, b + 1)]
    second = third = 0
    for x, with_a in enumerate(keeping_a, 1):
        misses = keeping_b[: max(need - x - 1, 0)]
        second += (b - len(misses)) * a * b
        third += sum(max(with_a, with_b) for with_b in misses)
    return 2 * second + third, second + third


def _first_roll(dice: Dice, need: int) -> BidOdds:
    """Counted in (a × b × c)³ cases, as if all three dice were rolled three times."""
    a, b, c = dice
    keeping_a, keeping_b, keeping_c = (_after_keeping(die, dice, need) for die in dice)
    hits = cards = successes = 0
    for x, with_a in enumerate(keeping_a, 1):
        for y, with_b in enumerate(keeping_b, 1):
            better = max(with_a, with_b)
            misses = keeping_c[: max(need - x - y - 1, 0)]
            hits += c - len(misses)
            for with_c in misses:
                best_cards, best_successes = max(better, with_c)
                cards += best_cards
                successes += best_successes
    # A later success wins 2 cards or 1, so the two sums tell the second roll from the third.
    return _odds(hits * (a * b * c) ** 2, cards - successes, 2 * successes - cards, (a * b * c) ** 3)


def _after_keeping(die: int, dice: Dice, need: int) -> list[tuple[int, int]]:
    """For each face of the die set aside, the cards won and the successes in (a × b × c)² cases."""
    one, other = loose_dice(dice, (die,))
    counts = (_second_roll(one, other, need - face) for face in range(1, die + 1))
    return [(cards * die**2, successes * die**2) for cards, successes in counts]
