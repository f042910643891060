"""Lesson 3: the sample space of two dice, then of three, and why some totals come up more than others."""

from fractions import Fraction

import sheepwidgets as sw
from sheepwidgets.course.dice import Dice, added, dice_with, read_dice
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.sums_of_dice.game import PICKS, ROLLS, PickYourTotals
from sheepwidgets.course.sums_of_dice.worksheet import Questions
from sheepwidgets.words import Joined, Listed, Probability, Text

MOST_IN_LAYERS = 1000
"""Past this many cases, an outcome grid shows groups instead of layers."""


def write(plan: Plan, dice: str) -> None:
    used, lang = read_dice(dice), plan.lang
    questions = Questions(plan, used)
    pair = questions.pair
    plan.references(us="7.SP.8", england="P6, P7", france="4e, 3e")
    _know_the_dice(plan, used, pair)
    _know_the_totals(plan, used)
    total = questions.total(used)

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", PickYourTotals, options={"dice": used.name})

    plan.phase("predict", 4)
    plan.say("before_guessing")
    plan.guess("one_total", total == used.easy)
    plan.guess("reach_a_bid", total >= used.bid)

    plan.phase("experiment", 4)
    plan.say("how_to_simulate")
    plan.show("simulation", lambda: sw.Simulation(total, lang=lang))

    plan.phase("count", 12)
    plan.say("two_dice")
    plan.ask(questions.grid())
    plan.ask(questions.count_pair(pair.lowest + 3))
    plan.say("all_the_dice")
    plan.show("cases", lambda: sw.OutcomeGrid(total, lang=lang))
    plan.say("a_bid")
    plan.show("bid_cases", lambda: sw.OutcomeGrid(total >= used.bid, lang=lang))

    plan.phase("explain", 5)
    plan.ask(Ask("why_easier", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 10)
    plan.level("easier")
    plan.ask(questions.exactly("pair_total", pair, pair.highest - 2))
    plan.ask(questions.likeliest([used.lowest + 1, used.highest - 2, used.highest]))
    plan.level("harder")
    plan.ask(questions.exactly("exactly", used, used.highest - 1))
    plan.ask(questions.at_most(used.lowest + 2))
    plan.level("leaving")
    plan.ask(questions.less_than(pair.lowest + 4))

    plan.worksheet(*questions.variants())


def _know_the_dice(plan: Plan, dice: Dice, pair: Dice) -> None:
    plan.know(dice=dice.name, count=len(dice.sides), smallest=dice.sides[0], picks=PICKS, rolls=ROLLS)
    plan.know(lowest=dice.lowest, highest=dice.highest, totals=len(dice.totals))
    plan.know(cases=dice.cases, product=Joined(dice.sides, " × "))
    plan.know(pair=pair.name, pair_cases=pair.cases, pair_product=Joined(pair.sides, " × "))
    # The cells of a notebook are the same for any dice, so words that differ go in as figures.
    layout = "two" if dice is pair else "layers" if dice.cases <= MOST_IN_LAYERS else "groups"
    plan.know(how_to_read=plan.text(f"layout.{layout}"))
    plan.know(how_to_count=plan.text("method.two" if dice is pair else "method.three"))


def _know_the_totals(plan: Plan, dice: Dice) -> None:
    easy, hard, bid = dice.easy, dice.hard, dice.bid
    reaching, bid_totals = dice.ways_from(bid), dice.highest - bid + 1

    def by_first_die(total: int) -> Text:
        rest = dice_with(dice.sides[1:])
        return added(tuple(rest.ways[total - face] for face in range(1, dice.sides[0] + 1)))

    def share(ways: int, whole: int = dice.cases) -> Text:
        return percent(Fraction(ways, whole))

    plan.know(easy=easy, easy_ways=dice.ways[easy], easy_percent=share(dice.ways[easy]))
    plan.know(hard=hard, hard_ways=dice.ways[hard], hard_percent=share(dice.ways[hard]))
    plan.know(easy_layers=by_first_die(easy), hard_layers=by_first_die(hard))
    plan.know(likeliest=Listed([total for total in dice.totals if dice.ways[total] == dice.ways[easy]]))
    plan.know(bid=bid, bid_ways=reaching, bid_percent=share(reaching))
    plan.know(bid_chance=Probability(Fraction(reaching, dice.cases)))
    plan.know(bid_totals=bid_totals, naive_percent=share(bid_totals, len(dice.totals)))
    plan.know(naive_each=Probability(Fraction(1, len(dice.totals))))
