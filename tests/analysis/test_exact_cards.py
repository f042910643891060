"""Volle Wolle's exact figures, against a brute force that shares no code with them."""

from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.analysis.review import review
from sheepwidgets.games.volle_wolle.expected_cards import before_rolling


@cache
def brute_force(dice, need, offer):
    """The mean cards, keeping whichever die is best."""
    cards = []
    for faces in product(*(range(1, die + 1) for die in dice)):
        if sum(faces) >= need:
            cards.append(min(len(dice), offer))
        elif len(dice) > 1:
            cards.append(
                max(brute_force(dice[:i] + dice[i + 1 :], need - f, offer) for i, f in enumerate(faces))
            )
        else:
            cards.append(0)
    return Fraction(sum(cards), len(cards))


def after(*events):
    """Seat 0 has bid 20 and rolls first, with no bonus and 2 chips, for the three best sheep."""
    match = sw.Match("volle-wolle", chance="manual")
    best = sorted(match.view().pile, key=lambda card: card.points, reverse=True)
    for card in best[:3]:
        match.apply(f"chance: deal {card.name}")
    for event in ("0: bid 20", "1: bid 14", *events):
        match.apply(event)
    return review(match)


@pytest.mark.parametrize("offer", [1, 2, 3, 7])
@pytest.mark.parametrize("need", [3, 14, 20, 26, 31])
def test_expected_cards(need, offer):
    assert before_rolling((8, 10, 12), need, offer) == brute_force((8, 10, 12), need, offer)


def test_with_one_card_left_the_cards_are_the_chance_of_success():
    """Bid 20 with no chip, and roll d8=7 d10=3 d12=8: the 7 is the better die to keep."""
    assert before_rolling((10, 12), 20 - 7, 1) == Fraction(103, 144)
    assert before_rolling((8, 10), 20 - 8, 1) == Fraction(39, 64)


def test_keeping_the_highest_die_can_be_a_mistake():
    result = after("chance: roll d8=7 d10=1 d12=8", "0: keep d12")
    roll, keep = result.records[-2:]
    best = brute_force((10, 12), 18 - 7, 3)
    assert roll.cards == best - brute_force((8, 10, 12), 18, 3) == result.cards_luck[0]
    assert keep.cards == best - brute_force((8, 10), 18 - 8, 3) == result.cards_cost[0]
    assert (keep.best, keep.unit, keep.exact, keep.error, keep.mistake) == ("keep d8", "cards", True, 0, True)


def test_spending_two_chips_for_three_cards_is_no_mistake():
    spend = after("chance: roll d8=7 d10=3 d12=8", "0: spend 2").records[-1]
    assert not spend.mistake and spend.unit == "points" and not spend.exact
