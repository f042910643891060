"""Lesson 9: decision trees, solved from the end, from the choice of a die to keep."""

from fractions import Fraction
from itertools import product
from math import prod

import sheepwidgets as sw
from sheepwidgets.course.die_to_keep import questions
from sheepwidgets.course.die_to_keep.questions import FirstKeep, SecondMiss
from sheepwidgets.course.die_to_keep.worksheet import variants
from sheepwidgets.course.figures import figure, percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.wool_positions import DICE, after_bid, rolled
from sheepwidgets.games.volle_wolle.odds import BidOdds, odds_of_rolling
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, loose_dice
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event, Variable, weighted
from sheepwidgets.words import Probability, Text

BID = 20
ROLL = {8: 7, 10: 3, 12: 8}
BEST, HIGHEST = 8, 12
"""The die to keep, and the one that shows the most."""


def opening() -> Match:
    return after_bid(BID, [rolled(ROLL)])


def write(plan: Plan) -> None:
    lang = plan.lang
    england = plan.text("england", topics="P8, P9")
    plan.references(us="S-MD.5, S-MD.7 (+)", england=england, france=plan.text("france"))
    _know(plan)
    odds = opening().odds(0)

    def success(die: int) -> Event:
        event = odds[f"keep d{die} success"]
        assert isinstance(event, Event)
        return event.named(plan.text("name.keeping", face=ROLL[die]))

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", opening)

    plan.phase("predict", 4)
    plan.say("same_roll")
    plan.guess("guess_d12", success(HIGHEST))
    plan.guess("guess_d8", success(BEST))

    plan.phase("experiment", 4)
    plan.say("duel")
    plan.show("simulation", lambda: sw.Simulation(_duel(plan), plots=False, lang=lang))

    plan.phase("count", 12)
    plan.say("from_the_end")
    miss = SecondMiss(BID, BEST, ROLL[BEST], {10: 5, 12: 6})
    plan.ask(questions.last_roll(plan, "last_roll", miss, 12))
    plan.ask(questions.last_choice(plan, "last_choice", miss))
    plan.say("step_back")
    plan.show("decision_tree", lambda: sw.Tree(success(BEST), lang=lang))
    plan.ask(questions.two_rolls(plan, "two_rolls", FirstKeep(BID, 12, 9)))

    plan.phase("explain", 5)
    plan.ask(Ask("it_worked", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 10)
    plan.level("easier")
    plan.ask(questions.last_roll(plan, "another_roll", SecondMiss(22, 10, 9, {8: 7, 12: 5}), 8))
    plan.ask(questions.last_choice(plan, "board_choice", SecondMiss(21, 10, 8, {8: 3, 12: 9})))
    plan.level("harder")
    plan.ask(questions.first_choice(plan, "first_choice", 21, {8: 4, 10: 7, 12: 8}))
    plan.ask(questions.mean_cards(plan, "mean_cards", FirstKeep(19, 8, 8)))
    plan.level("leaving")
    plan.ask(questions.best_chance(plan, "best_chance", SecondMiss(22, 12, 8, {8: 6, 10: 7})))

    plan.worksheet(*variants(plan))


def _after(die: int) -> BidOdds:
    return odds_of_rolling(loose_dice(DICE, (die,)), BID - ROLL[die])


def _duel_law() -> dict[str, Fraction]:
    """Who makes the bid, of two players who keep different dice and then roll their own."""
    best, highest = ((_after(die).success, 1 - _after(die).success) for die in (BEST, HIGHEST))
    names = ("both", "only_best", "only_highest", "neither")
    return {name: p * q for name, (p, q) in zip(names, product(best, highest), strict=True)}


def _duel(plan: Plan) -> Variable:
    cases = _after(BEST).success.denominator * _after(HIGHEST).success.denominator
    weights = {plan.text(f"name.{name}"): int(p * cases) for name, p in _duel_law().items()}
    return weighted(weights, name=plan.text("name.duel"))


def _know(plan: Plan) -> None:
    plan.know(goal=BID, total=sum(ROLL.values()), second=CARDS_WON[2], third=CARDS_WON[3])
    plan.know(**{name: percent(p) for name, p in _duel_law().items()})
    for die, face in ROLL.items():
        odds = _after(die)
        figures: dict[str, Text] = {
            "on": face,
            "need": BID - face,
            "exact": Probability(odds.success, "fraction"),
            "chance": percent(odds.success),
            "cards": figure(odds.cards),
        }
        plan.know(**{f"{name}_d{die}": value for name, value in figures.items()})
    cases = prod(loose_dice(DICE, (BEST,)))
    _, second, third = _after(BEST).by_roll
    hits = int(second * cases)
    plan.know(
        cases=cases, hits=hits, misses=cases - hits, rescue=Probability(third / (1 - second), "fraction")
    )
