"""Lesson 2: frequency against probability, the class's rolls pooled, and what follows a run of low rolls."""

from fractions import Fraction

import sheepwidgets as sw
from sheepwidgets.course.class_rolls.game import ROLLS, RUN, HighOrLow
from sheepwidgets.course.class_rolls.worksheet import Questions
from sheepwidgets.course.dice import read_dice
from sheepwidgets.course.figures import figure, percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.words import Probability

FEW, SOME, MANY = 10, 100, 1000
LOPSIDED = Fraction(4, 5)
"""A share of high rolls that fair dice often give in a few rolls, and next to never in many."""


def write(plan: Plan, dice: str) -> None:
    used, lang = read_dice(dice), plan.lang
    questions = Questions(plan, used)
    smallest, largest, chance = used.sides[0], used.sides[-1], questions.chance
    expected = int((ROLLS + 1) * chance)  # The likeliest count.
    plan.references(us="7.SP.6, 7.SP.7", england="P1, P2, P3, P5", france="3e")
    plan.know(dice=used.name, count=len(used.sides), smallest=smallest, rolls=ROLLS, run=RUN)
    plan.know(high=used.high, low=used.high - 1, expected=expected, few=FEW, some=SOME, many=MANY)

    total = sw.dice(used.sides).total.named(plan.text("name.total"))
    high = (total >= used.high).named(plan.text("name.high"))
    # The same chance in lowest terms, which keeps the number of cases short enough to read.
    coin = sw.die({True: chance, False: 1 - chance}, ROLLS)
    spot_on = (coin.count(True) == expected).named(plan.text("name.spot_on"))
    highs_in_few = high.repeated(FEW).count(True)
    plan.know(
        cases=used.cases,
        high_cases=used.ways_from(used.high),
        chance=Probability(chance),
        percent=percent(chance),
        spot_on=percent(sw.P(spot_on)),
        in_many=figure(MANY * chance, 0),
        few_high=int(FEW * LOPSIDED),
        some_high=int(SOME * LOPSIDED),
        many_high=int(MANY * LOPSIDED),
        few_chance=percent(sw.P(highs_in_few >= FEW * LOPSIDED)),
    )

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", HighOrLow, 1, options={"dice": used.name})

    plan.phase("predict", 4)
    plan.say("before_guessing")
    plan.guess("after_a_run", high)
    plan.guess("one_group", spot_on)

    plan.phase("experiment", 13)
    plan.say("how_to_roll")
    plan.tally("our_rolls", total)
    plan.say("how_to_pool")
    plan.show("simulation", lambda: sw.Simulation(high, lang=lang))

    plan.phase("count", 6)
    plan.say("theory")
    plan.show("odds", lambda: sw.OddsTable(total >= used.high, lang=lang))
    plan.say("one_die_twice")
    plan.ask(questions.two_rolls(smallest, smallest // 2))

    plan.phase("explain", 4)
    plan.ask(Ask("is_it_due", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 8)
    plan.level("easier")
    plan.ask(questions.frequency(27, 40))
    plan.ask(questions.expected(largest, largest - 1, 10 * largest))
    plan.level("harder")
    plan.ask(questions.pooled(16, 20, 32, 80))
    plan.ask(Ask("suspicious", {"few": False, "some": False, "many": True, "same": False}))
    plan.level("leaving")
    plan.ask(questions.next_roll(largest, [2, 1, 2], 3))

    plan.worksheet(*questions.variants())
