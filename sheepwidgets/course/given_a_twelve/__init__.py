"""Lesson 6. Conditional probability and two-way tables, and why a condition cannot be turned round."""

from collections import Counter

import sheepwidgets as sw
from sheepwidgets.charts.amounts import worked
from sheepwidgets.course.dice import dice_with
from sheepwidgets.course.given_a_twelve import questions
from sheepwidgets.course.given_a_twelve.questions import Counts, count_rolls
from sheepwidgets.course.given_a_twelve.worksheet import variants
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.wool_positions import DICE, after_bid, rolled
from sheepwidgets.probability import Event
from sheepwidgets.words import Whole

BID, TWELVE, EIGHT = 20, 12, 8
FIRST_ROLL = (6, 1, TWELVE)
TRIALS = 1000


def write(plan: Plan) -> None:
    plan.references(us="S-CP.3, S-CP.4, S-CP.5, S-CP.6", england="P9", france="seconde")
    _figures(plan)
    with_eight = count_rolls(DICE, BID, die=0, face=EIGHT).figures()
    lang, roll = plan.lang, sw.dice(DICE)
    made = (roll.total >= BID).named(plan.text("names.total", goal=BID))
    twelve = (roll[2] == TWELVE).named(plan.text("names.face", sides=12, face=TWELVE))
    eight = (roll[0] == EIGHT).named(plan.text("names.face", sides=8, face=EIGHT))
    events = [rolled(dict(zip(DICE, FIRST_ROLL, strict=True)))]

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", lambda: after_bid(BID, events))

    plan.phase("predict", 4)
    plan.say("how_to_guess")
    made_with_twelve = sw.dice(DICE[:2]).total + TWELVE >= BID
    plan.guess("first_guess", made_with_twelve.named(plan.text("names.first_guess")))
    plan.guess("second_guess", _twelve_in_a_winning_roll().named(plan.text("names.second_guess")))

    plan.phase("experiment", 5)
    plan.say("how_to_simulate")
    plan.show("first_simulation", lambda: sw.Simulation(made, given=twelve, plots=False, lang=lang))
    plan.say("how_to_compare")
    plan.show("second_simulation", lambda: sw.Simulation(twelve, given=made, plots=False, lang=lang))

    plan.phase("count", 10)
    plan.say("how_to_count")
    plan.show("cases", lambda: sw.OutcomeGrid(made, given=twelve, lang=lang))
    plan.say("how_to_read")
    plan.show("table", lambda: sw.TwoWayTable(made, twelve, lang=lang))
    plan.ask(Ask("your_table", (made, eight), ask="table", figures=with_eight))

    plan.phase("explain", 6)
    plan.ask(Ask("two_claims", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 10)
    plan.level("easier")
    plan.ask(Ask("eight_known", made, given=eight, figures=with_eight))
    plan.ask(Ask("total_known", eight, given=made, figures=with_eight))
    plan.ask(Ask("notation", {"turned": False, "both": False, "given": True, "plain": False}))
    plan.level("harder")
    plan.ask(Ask("no_twelve", made, given=~twelve))
    plan.ask(questions.vet_test(plan, "vet", Counts(whole=1000, a=20, b=67, both=18)))
    plan.level("leaving")
    plan.ask(questions.two_dice(plan, "two_dice", (6, 6), goal=9, face=6, knows_total=True))

    plan.worksheet(*variants(plan))


def _figures(plan: Plan) -> None:
    counts = count_rolls(DICE, BID, die=2, face=TWELVE)
    plan.know(
        **counts.figures(),
        bid=BID,
        twelve=TWELVE,
        eight=EIGHT,
        first_total=sum(FIRST_ROLL),
        lack=BID - TWELVE,
        others=worked(counts.a - counts.both, counts.whole - counts.b),
        few=10,
        trials=Whole(TRIALS),
        kept_first=round(TRIALS * counts.b / counts.whole),
        kept_second=round(TRIALS * counts.a / counts.whole),
        hits=round(TRIALS * counts.both / counts.whole),
    )


def _twelve_in_a_winning_roll() -> Event:
    """The rolls that make the bid go in a bag, by their d12."""
    rolls = dice_with(DICE).rolls
    return sw.draw(Counter(faces[2] for faces in rolls if sum(faces) >= BID), 1)[0] == TWELVE
