"""For lesson 8: a round of Volle Wolle against known bids, and the law of the cards that a bid wins."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from sheepwidgets.course.positions import position
from sheepwidgets.course.wool_positions import DICE, OFFER, PLAYERS, about_to_bid
from sheepwidgets.games.volle_wolle.decisions import cards_law
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Variable, weighted

Law = dict[int, Fraction]


def against(rivals: Sequence[int]) -> Match:
    """The pupil sits last, so that the two rivals' bids are already made, and win any tie (W7)."""
    events = [*map(str, about_to_bid().history), *(f"{seat}: bid {bid}" for seat, bid in enumerate(rivals))]
    return position("volle-wolle", PLAYERS, events, options={"rounds": 2}, pupil=PLAYERS - 1)


def cards_won(bid: int, rivals: Sequence[int] = ()) -> Variable:
    """The cards taken, exactly."""
    law = _law(bid, rivals, len(OFFER))
    cases = lcm(100, *(p.denominator for p in law.values()))
    return weighted({cards: int(p * cases) for cards, p in law.items()}, name="X")


def rounded_law(bid: int, rivals: Sequence[int] = ()) -> dict[int, float]:
    """{cards: probability}, in hundredths that add up to 1: the largest remainders are rounded up."""
    law = _law(bid, rivals, len(OFFER))
    parts = {cards: int(100 * p) for cards, p in law.items()}
    by_remainder = sorted(law, key=lambda cards: parts[cards] - 100 * law[cards])
    for cards in by_remainder[: 100 - sum(parts.values())]:
        parts[cards] += 1
    return {cards: part / 100 for cards, part in parts.items()}


def _law(bid: int, rivals: Sequence[int], offer: int) -> Law:
    """The cards taken, once the rivals who bid as much or more have taken theirs."""
    ahead = [rival for rival in rivals if rival >= bid]
    law: defaultdict[int, Fraction] = defaultdict(Fraction)
    for earned, chance in cards_law(DICE, ahead[0] if ahead else bid).items():
        taken = min(earned, offer)
        then = _law(bid, ahead[1:], offer - taken) if ahead else {taken: Fraction(1)}
        for cards, p in then.items():
            law[cards] += chance * p
    return dict(sorted(law.items()))
