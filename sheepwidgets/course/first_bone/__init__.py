"""Lesson 12. How long until a bone? Waits, chains, and reasoning from the first step."""

import sheepwidgets as sw
from sheepwidgets.course.cards_remember.decks import full_decks
from sheepwidgets.course.figures import figure, percent
from sheepwidgets.course.first_bone.searches import Searches, variants
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.positions import position
from sheepwidgets.games.dogs_life.state import DIE
from sheepwidgets.present.match import Match
from sheepwidgets.words import Probability, Whole

BAD_RUN, REPEATS, TRIALS = 5, 5, 1000


def opening() -> Match:
    """The boxer leaves its den with a full deck, and has two cans within its first turn's reach."""
    events = ["chance: dog 0 boxer", "chance: dog 1 poodle", "chance: den 0 a6", "chance: den 1 q8"]
    return position("dogs-life", 2, events)


def write(plan: Plan) -> None:
    lang, decks = plan.lang, full_decks()
    boxer, terrier, husky = (
        Searches(plan, decks[breed].size, decks[breed].good("trash"))
        for breed in ("boxer", "terrier", "husky")
    )
    searching, found = plan.text("state.searching"), plan.text("state.bone")
    cards, bones = boxer.cards, boxer.bones
    shuffled = sw.chain(searching, {searching: sw.spinner({found: bones, searching: cards - bones})}.get)
    kept_out = sw.chain(cards, lambda n: None if n == found else sw.spinner({found: bones, n - 1: n - bones}))
    wait = boxer.wait()
    real_wait = kept_out.steps.named(plan.text("name.real_wait"))
    meals = sum(card.trash.startswith("food") for card in decks["boxer"].cards)

    england = f"P8. {plan.text('beyond_gcse')}"
    plan.references(us="S-CP.2, S-MD.2 (+), S-MD.3 (+)", england=england, france=plan.text("france"))
    plan.know(
        **{f"boxer_{name}": value for name, value in boxer.figures(BAD_RUN).items()},
        real_mean=figure(sw.E(real_wait)),
        real_longest=cards - bones + 1,
        cards_left=cards - BAD_RUN,
        real_next=Probability(sw.P(real_wait == BAD_RUN + 1, given=real_wait > BAD_RUN), "fraction"),
        within_mean=percent(sw.P(wait <= int(sw.E(wait)))),
        whole_mean=int(sw.E(wait)),
        repeats=REPEATS,
        trials=Whole(TRIALS),
        sides=len(DIE),
        one_face=f"1/{len(DIE)}",
    )

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", opening)

    plan.phase("predict", 4)
    plan.say("model")
    plan.guess("likeliest_wait", wait, "likeliest")
    plan.guess("mean_wait", wait, "mean")

    plan.phase("experiment", 7)
    plan.say("real_cards")
    plan.tally("waits", wait)
    plan.say("walk_the_chain")
    steps = shuffled.steps.named(plan.text("name.wait"))
    plan.show("many_waits", lambda: sw.Simulation(steps, plots=False, lang=lang))

    plan.phase("count", 9)
    plan.ask(boxer.ask_exactly("third_can", 3))
    plan.ask(boxer.ask_capped("three_cans", "distribution"))
    plan.say("first_step")
    plan.ask(boxer.ask_mean("solve_mean"))
    plan.say("two_rules")
    plan.show("both_waits", lambda: sw.OddsTable(wait, real_wait, lang=lang))

    plan.phase("explain", 5)
    plan.ask(Ask("is_it_due", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 10)
    plan.level("easier")
    plan.ask(terrier.ask_mean("terrier_mean"))
    plan.ask(terrier.ask_longer("terrier_longer", 3))
    plan.level("harder")
    plan.ask(husky.ask_afresh("husky_afresh", missed=BAD_RUN, searches=2))
    plan.ask(boxer.ask_race("bone_or_food", meals))
    plan.ask(Ask("real_deck", real_wait == BAD_RUN + 1, given=real_wait > BAD_RUN))
    plan.level("leaving")
    rolls = (sw.dice([len(DIE)]).total == max(DIE)).wait().named(plan.text("name.rolls"))
    more = (rolls - BAD_RUN).named(plan.text("name.more_rolls"))
    plan.ask(Ask("van_six", more, given=rolls > BAD_RUN))
    plan.worksheet(*variants(plan))
