"""One event, one numeric variable and one condition for each kind of experiment, made anew at each call."""

from typing import Any, NamedTuple

import sheepwidgets as sw
from tests.probability.textbook import DRIVERS


class Asked(NamedTuple):
    event: Any
    variable: Any
    given: Any


def chance():
    late = sw.chance(0.35, "late")
    days = late.repeated(5)
    return Asked(late, days.count(True), late | sw.chance(0.5))


def spinner():
    prize = sw.spinner({0: 180, 2: 120, 10: 60})
    return Asked(prize >= 2, prize, prize < 10)


def coins():
    tosses = sw.coin(3)
    return Asked(tosses.count("heads") >= 1, tosses.count("heads"), tosses[0] == "tails")


def biased_coins():
    heads = sw.coin(100, p=0.52).count("heads")
    return Asked(heads == 50, heads, heads >= 40)


def cards():
    hand = sw.cards(5, deck=32)
    return Asked(hand.ranks.pattern == (3, 2), hand.suits.count("hearts"), hand.ranks.count(14) >= 1)


def two_hands():
    deal = sw.cards(4)
    mine, yours = deal[:2].ranks.count(14), deal[2:].ranks.count(14)
    return Asked(mine > yours, yours, deal.suits[0] == "spades")


def pick():
    driver = sw.pick(DRIVERS, fields=("habit", "record"))
    fine = driver["record"].then({"fined": 135, "clean": 0}).named("fine")
    return Asked(driver["habit"] == "phones", fine, driver["record"] == "fined")


def two_events():
    ill = sw.chance(0.02, "ill")
    positive = ill.then({True: sw.chance(0.99), False: sw.chance(0.03)}).named("positive")
    return Asked(ill, sw.joint(ill, positive).then(lambda both: 5 + 40 * both[1]).named("cost"), positive)


def die_then_coins():
    die = sw.dice("d6").total
    heads = die.then(lambda n: sw.coin(n).count("heads"))
    return Asked(heads == 2, heads, die >= 4)


def best_three():
    roll = sw.dice("4d6")
    return Asked(roll.sorted[-3:].total >= 15, roll.sorted[-3:].total, roll.distinct == 4)


def birthdays():
    days = sw.dice("23d365")
    return Asked(days.distinct < 23, days.distinct, days.distinct > 20)


def chain():
    ruin = sw.chain(2, lambda coins: None if coins in (0, 4) else sw.spinner({coins + 1: 2, coins - 1: 3}))
    return Asked(ruin.end == 4, ruin.steps, ruin.after(1) == 3)


def two_waits():
    six = sw.dice("d6").total == 6
    first = six.wait()
    return Asked(first + six.wait() <= 10, 2 * first + six.wait(), first > 2)


KINDS = [
    *(chance, spinner, coins, biased_coins, cards, two_hands, pick, two_events, die_then_coins, best_three),
    *(birthdays, chain, two_waits),
]
