"""Questions about any dog. The lesson asks some on chosen dogs, and the worksheets pick by lot."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from random import Random

import sheepwidgets as sw
from sheepwidgets.course.cards_remember.decks import WANTED, Deck, full_decks, paws_listed, wins_by_paws
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Ask, Plan, Variant
from sheepwidgets.probability import Event
from sheepwidgets.words import Probability, Text

FEWEST = 3
"""Of good cards and of others, so that no question is settled at a glance."""
MOST_OUT = 4


def variants(plan: Plan) -> list[Variant]:
    def by_lot(question: Callable[[Plan, str, Deck, str], Ask], key: str) -> Variant:
        return lambda luck: question(plan, key, *_deck_and_box(luck))

    return [
        by_lot(after_a_good_card, "sheet_next"),
        by_lot(_tree, "sheet_tree"),
        by_lot(two_good_cards, "sheet_both"),
        partial(_any_fight, plan),
        partial(_two_boxes, plan),
        by_lot(after_an_unseen_card, "sheet_unseen"),
    ]


def after_a_good_card(plan: Plan, key: str, deck: Deck, box: str) -> Ask:
    first, second = deck.good_cards(plan, box, 2)
    return Ask(key, second, given=first, figures=_about(plan, deck, box) | _answer(second, first))


def two_good_cards(plan: Plan, key: str, deck: Deck, box: str) -> Ask:
    first, second = deck.good_cards(plan, box, 2)
    return Ask(key, first & second, figures=_about(plan, deck, box) | _answer(first & second))


def after_an_unseen_card(plan: Plan, key: str, deck: Deck, box: str) -> Ask:
    _, second = deck.good_cards(plan, box, 2)
    return Ask(key, second, figures=_about(plan, deck, box) | _answer(second))


def fight(plan: Plan, key: str, ours: Deck, theirs: Deck, **told: Text) -> Ask:
    terms, ways = wins_by_paws(ours, theirs)
    wins = ours.paws() > theirs.paws()
    figures: dict[str, Text] = {
        "dog": ours.name,
        "rival": theirs.name,
        "ours": paws_listed(plan, ours),
        "theirs": paws_listed(plan, theirs),
        "our_cards": ours.size,
        "their_cards": theirs.size,
        "cases": ours.size * theirs.size,
        "terms": terms,
        "ways": ways,
    }
    return Ask(key, wins, figures=figures | _answer(wins) | told)


def _tree(plan: Plan, key: str, deck: Deck, box: str) -> Ask:
    return Ask(key, deck.draw(plan, box, 2), ask="tree", figures=_about(plan, deck, box))


def _any_fight(plan: Plan, luck: Random) -> Ask:
    return fight(plan, "sheet_fight", *luck.sample(list(full_decks().values()), 2))


def _two_boxes(plan: Plan, luck: Random) -> Ask:
    is_independent = luck.choice([True, False])
    deck, a, b = luck.choice(_pairs_of_boxes(is_independent))
    options = {"product": is_independent, "no_product": not is_independent, "overlap": False, "same": False}
    figures: dict[str, Text] = {
        "dog": deck.name,
        "size": deck.size,
        "shows_a": plan.words(f"box.{a}.shows"),
        "shows_b": plan.words(f"box.{b}.shows"),
        "in_a": deck.good(a),
        "in_b": deck.good(b),
        "in_both": deck.good(a, b),
        "product": Probability(Fraction(deck.good(a) * deck.good(b), deck.size**2)),
        "joint": Probability(Fraction(deck.good(a, b), deck.size)),
        "verdict": plan.words("verdict.equal" if is_independent else "verdict.unequal"),
    }
    return Ask("sheet_boxes", options, figures=figures)


def _deck_and_box(luck: Random) -> tuple[Deck, str]:
    """Some cards are out, as full decks would give only seven different answers."""
    full = luck.choice(list(full_decks().values()))
    deck = full.without([card.number for card in luck.sample(full.cards, luck.randint(1, MOST_OUT))])
    boxes = [box for box in WANTED if FEWEST <= deck.good(box) <= deck.size - FEWEST]
    return (deck, luck.choice(boxes)) if boxes else _deck_and_box(luck)


@cache
def _pairs_of_boxes(independent: bool) -> list[tuple[Deck, str, str]]:
    """One card is out: in a full deck, whose size is prime, no two uncertain events are independent."""
    decks = [deck.without([card.number]) for deck in full_decks().values() for card in deck.cards]
    return [
        (deck, a, b)
        for deck in decks
        for a, b in combinations(WANTED, 2)
        if 1 < deck.good(a, b) < min(deck.good(a), deck.good(b))
        and (deck.good(a, b) * deck.size == deck.good(a) * deck.good(b)) == independent
    ]


def _about(plan: Plan, deck: Deck, box: str) -> dict[str, Text]:
    good = deck.good(box)
    return {
        "dog": deck.name,
        "shows": plan.words(f"box.{box}.shows"),
        "cards": deck.size,
        "cards_left": deck.size - 1,
        "good": good,
        "good_left": good - 1,
        "bad": deck.size - good,
        "bad_left": deck.size - good - 1,
    }


def _answer(event: Event, given: Event | None = None) -> dict[str, Text]:
    chance = sw.P(event, given=given)
    return {"answer": Probability(chance), "answer_percent": percent(chance)}
