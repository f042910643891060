"""Lesson 1. The scale from 0 to 1, and equally likely outcomes, on the last roll of a turn."""

from fractions import Fraction

import sheepwidgets as sw
from sheepwidgets.charts.amounts import worked
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.safe_bid import questions
from sheepwidgets.course.safe_bid.questions import FIRST_ROLL, faces_from, last_choice
from sheepwidgets.course.safe_bid.worksheet import variants
from sheepwidgets.words import Listed, Probability, Whole

# The d10 and the d12 show the same face, so either would have to roll the same number.
OPENING = last_choice(bid=20, d8=6, d10=5, d12=5)
_, NEED = OPENING.last_roll(keep=10)


def write(plan: Plan) -> None:
    plan.references(us="7.SP.5, 7.SP.7", england="P3, P4, P7", france="5e")
    _figures(plan)
    lang = plan.lang
    d12 = sw.dice("d12")[0].named("d12")
    made = (d12 >= NEED).named(plan.text("names.at_least"))

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", lambda: OPENING.match(FIRST_ROLL))

    plan.phase("predict", 4)
    plan.say("how_to_guess")
    plan.guess("guess", made)

    plan.phase("experiment", 8)
    plan.say("how_to_roll")
    plan.tally("rolls", d12)
    plan.say("how_to_simulate")
    plan.show("simulation", lambda: sw.Simulation(made, plots=False, lang=lang))

    plan.phase("count", 6)
    plan.say("how_to_count")
    plan.show("faces", lambda: sw.OutcomeGrid(made, lang=lang))
    plan.say("how_to_fill")
    plan.ask(questions.at_least(plan, "other_die", 10, NEED, "tree"))
    plan.ask(Ask("which_die", {"d10": False, "same_need": False, "d12": True, "luck": False}))

    plan.phase("explain", 6)
    plan.ask(Ask("win_or_lose", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 11)
    plan.level("easier")
    plan.ask(questions.at_least(plan, "small_die", 8, 6))
    plan.ask(_safe_bid(kept=15, sides=10))
    plan.level("harder")
    plan.ask(questions.missing_the_bid(plan, "miss", bid=22, kept=(7, 9)))
    plan.ask(questions.next_card(plan, "next_card", sheep=31, dogs=8))
    plan.ask(questions.die_to_keep("last_choice", last_choice(bid=18, d8=5, d10=3, d12=7)))
    plan.level("leaving")
    plan.ask(questions.at_least(plan, "new_die", 20, 15))

    plan.worksheet(*variants(plan))


def _figures(plan: Plan) -> None:
    big, small = faces_from(NEED, 12), faces_from(NEED, 10)
    plan.know(
        bid=OPENING.bid,
        aside=OPENING.face,
        showing=OPENING.faces[10],
        kept=OPENING.bid - NEED,
        need=NEED,
        big_sides=12,
        big_faces=Listed(big),
        big_ways=len(big),
        big_misses=12 - len(big),
        big_chance=worked(len(big), 12),
        big_fraction=Probability(Fraction(len(big), 12)),
        small_chance=worked(len(small), 10),
        even=12 // 2 + 1,
        hopeless=12 + 1,
        half=Probability(Fraction(1, 2)),
        half_percent=50,
        all_percent=100,
        rolls=20,
        trials=Whole(1000),
    )


def _safe_bid(kept: int, sides: int) -> Ask:
    bids = {"kept": kept, "lowest": kept + 1, "middle": kept + sides // 2, "highest": kept + sides}
    options = {name: bid == kept + 1 for name, bid in bids.items()}
    return Ask("safe_bid", options, figures={**bids, "sides": sides, "next": kept + 2})
