"""Lesson 7. Dice forget. Do cards? Independence, on the decks of Une vie de chien."""

from fractions import Fraction

import sheepwidgets as sw
from sheepwidgets.course.cards_remember import worksheet
from sheepwidgets.course.cards_remember.decks import (
    PAWS,
    Deck,
    full_decks,
    good_item,
    paws_listed,
    wins_by_paws,
)
from sheepwidgets.course.cards_remember.opening import BOXER_OUT, TERRIER_OUT, search_or_attack
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.games.dogs_life.state import DIE
from sheepwidgets.words import Probability, Text, Whole

REAL_TRIALS = 10
SIMULATED_TRIALS = 1000
SPENT_IN_FIGHTS = (1, 5, 8, 9)
"""Four of the boxer's best cards."""


def write(plan: Plan) -> None:
    terrier, boxer, poodle = (full_decks()[breed] for breed in ("terrier", "boxer", "poodle"))
    cans = terrier.draw(plan, "trash", 2)
    bone = good_item(plan, "trash")
    first, second = (cans[0] == bone).named(plan.text("first")), (cans[1] == bone).named(plan.text("second"))
    another = second.named(plan.text("another"))
    found = cans.count(bone).named(plan.text("found"))
    ours, theirs = boxer.paws().named(plan.text("boxer_paws")), poodle.paws().named(plan.text("poodle_paws"))

    plan.references(us="S-CP.2, S-CP.5", england="P8", france="première")
    _know_the_cans(plan, terrier)
    _know_the_opening(plan, terrier, boxer)
    plan.know(
        pairs=boxer.size * poodle.size,
        fight_sum=wins_by_paws(boxer, poodle)[0],
        wins=wins_by_paws(boxer, poodle)[1],
        ties=sum(boxer.with_paws(paws) * poodle.with_paws(paws) for paws in PAWS),
        losses=wins_by_paws(poodle, boxer)[1],
        sides=len(DIE),
        one_face=Probability(Fraction(1, len(DIE))),
        real_trials=REAL_TRIALS,
        simulated=Whole(SIMULATED_TRIALS),
    )

    plan.phase("play", 5)
    plan.say("choose")
    plan.table("last_bone", search_or_attack)

    plan.phase("predict", 3)
    plan.say("new_game")
    plan.guess("two_cans", (found == 2).named(plan.text("both")))

    plan.phase("experiment", 8)
    plan.say("real_cards")
    plan.tally("bones_found", found)
    plan.say("after_a_bone")
    plan.show("second_can", lambda: sw.Simulation(another, given=first, lang=plan.lang))

    plan.phase("count", 9)
    plan.ask(Ask("cans_tree", cans, ask="tree"))
    plan.say("one_deck")
    plan.show("cans_table", lambda: sw.TwoWayTable(first, second, lang=plan.lang))
    plan.say("two_decks")
    plan.show("fight_table", lambda: sw.TwoWayTable(ours, theirs, lang=plan.lang))
    plan.ask(Ask("boxer_wins", (ours > theirs).named(plan.text("boxer_beats")), ask="count"))

    plan.phase("explain", 6)
    plan.ask(Ask("every_can", None))
    plan.say("independence", fold=True)

    plan.phase("practise", 9)
    _practise(plan, boxer, poodle)
    plan.worksheet(*worksheet.variants(plan))


def _know_the_cans(plan: Plan, terrier: Deck) -> None:
    cards, bones = terrier.size, terrier.good("trash")
    both = Fraction(bones, cards) * Fraction(bones - 1, cards - 1)
    plan.know(
        cards=cards,
        cards_left=cards - 1,
        bones=bones,
        bones_left=bones - 1,
        others=cards - bones,
        others_left=cards - bones - 1,
        draws=cards * (cards - 1),
        fresh_percent=percent(Fraction(bones, cards)),
        after_bone_percent=percent(Fraction(bones - 1, cards - 1)),
        two_bones=Probability(both),
        two_bones_percent=percent(both),
        if_put_back=Probability(Fraction(bones, cards) ** 2),
        if_put_back_percent=percent(Fraction(bones, cards) ** 2),
    )


def _know_the_opening(plan: Plan, terrier: Deck, boxer: Deck) -> None:
    ours, theirs = terrier.without(TERRIER_OUT), boxer.without(BOXER_OUT)
    plan.know(
        numbers=" | ".join(str(card.number) for card in terrier.cards),
        rule=" | ".join(":-:" for _ in terrier.cards),
        terrier_cans=" | ".join(
            good_item(plan, "trash") if c.trash == "bone" else "·" for c in terrier.cards
        ),
        terrier_fights=" | ".join(str(card.fight) for card in terrier.cards),
        boxer_fights=" | ".join(str(card.fight) for card in boxer.cards),
        out_first=TERRIER_OUT[0],
        out_second=TERRIER_OUT[1],
        out_boxer=BOXER_OUT[0],
        search_ways=ours.good("trash"),
        search_cases=ours.size,
        search=percent(Fraction(ours.good("trash"), ours.size)),
        attack_ways=wins_by_paws(ours, theirs)[1],
        attack_cases=ours.size * theirs.size,
        attack=percent(sw.P(ours.paws() > theirs.paws())),
        attack_lost=percent(sw.P(ours.paws() < theirs.paws())),
        fresh_attack=percent(sw.P(terrier.paws() > boxer.paws())),
    )


def _practise(plan: Plan, boxer: Deck, poodle: Deck) -> None:
    plan.level("easier")
    rolls = [roll == max(DIE) for roll in sw.dice([len(DIE)] * 3)]
    plan.ask(Ask("van_die", rolls[2], given=rolls[0] & rolls[1]))
    plan.ask(worksheet.after_a_good_card(plan, "next_fight", boxer, "fight"))
    # Each pair of events is tested, so that the key cannot part from the cards.
    one, other = boxer.good_cards(plan, "trash", 2)
    pairs = {
        "one_deck": (one, other),
        "exclusive": (one, ~one),
        "two_decks": (one, poodle.good_cards(plan, "trash", 1)[0]),
        "after_a_miss": (~one, other),
    }
    plan.ask(Ask("which_pair", {key: sw.P(a & b) == sw.P(a) * sw.P(b) for key, (a, b) in pairs.items()}))

    plan.level("harder")
    plan.ask(worksheet.after_an_unseen_card(plan, "face_down", poodle, "pound"))
    tired = boxer.without(SPENT_IN_FIGHTS)
    told: dict[str, Text] = {
        "spent": len(SPENT_IN_FIGHTS),
        "most": max(PAWS),
        "full": paws_listed(plan, boxer),
    }
    plan.ask(worksheet.fight(plan, "tired_boxer", tired, poodle, **told))

    plan.level("leaving")
    plan.ask(worksheet.two_good_cards(plan, "two_escapes", full_decks()["husky"], "catcher"))
