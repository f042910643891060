"""Problems that a teacher sets. Each function solves one from nothing, and ANSWERS has what it must give."""

from fractions import Fraction
from math import perm

import sheepwidgets as sw

DRIVERS = {
    ("phones", "fined"): 25,
    ("phones", "clean"): 280,
    ("careful", "fined"): 45,
    ("careful", "clean"): 405,
}


def illness():
    ill = sw.chance(0.02, "ill")
    positive = ill.then({True: sw.chance(0.99), False: sw.chance(0.03)}).named("positive")
    return sw.P(ill, given=positive)


def biscuits():
    bowl = sw.spinner([1, 2])
    biscuit = bowl.then({1: sw.draw({"plain": 30, "choc": 10}), 2: sw.draw({"plain": 20, "choc": 20})})
    return sw.P(bowl == 1, given=biscuit == "plain")


def three_doors():
    prize = sw.spinner([1, 2, 3])
    opened = prize.then({1: sw.spinner([2, 3]), 2: 3, 3: 2})
    return sw.P(prize == 2, given=opened == 3)


def die_then_coins():
    return sw.P(sw.dice("d6").total.then(lambda n: sw.coin(n).count("heads")) == 2)


def drivers():
    driver = sw.pick(DRIVERS, fields=("habit", "record"))
    return sw.P(driver["habit"] == "phones", given=driver["record"] == "fined")


def flush():
    return sw.P(sw.cards(5).suits.distinct == 1)


def full_house():
    return sw.P(sw.cards(5).ranks.pattern == (3, 2))


def birthdays():
    return sw.P(sw.dice("23d365").distinct < 23)


def best_three():
    return sw.E(sw.dice("8d6").sorted[-3:].total)


def tickets():
    return sw.cases(sw.draw(range(1, 50), 6), ordered=False)


def fluctuation():
    heads = sw.coin(100, p=0.52).count("heads")
    return sw.quantile(heads, 0.025), sw.quantile(heads, 0.975)


def craps():
    def roll(point):
        if point in ("win", "lose"):
            return None
        ends = (
            {7: "win", 11: "win", 2: "lose", 3: "lose", 12: "lose"}
            if point == "start"
            else {point: "win", 7: "lose"}
        )
        return sw.dice("2d6").total.map(lambda total: ends.get(total, total if point == "start" else point))

    return sw.P(sw.chain("start", roll).end == "win")


def ruin():
    game = sw.chain(2, lambda coins: None if coins in (0, 4) else sw.spinner({coins + 1: 2, coins - 1: 3}))
    return sw.P(game.end == 4)


def all_six_faces():
    faces = sw.chain(0, lambda seen: None if seen == 6 else sw.spinner({seen: seen, seen + 1: 6 - seen}))
    return sw.E(faces.steps)


ANSWERS = {
    illness: Fraction(33, 82),
    biscuits: Fraction(3, 5),
    three_doors: Fraction(2, 3),
    die_then_coins: Fraction(33, 128),
    drivers: Fraction(5, 14),
    flush: Fraction(33, 16660),
    full_house: Fraction(6, 4165),
    birthdays: 1 - Fraction(perm(365, 23), 365**23),
    best_three: Fraction(8615761, 559872),
    tickets: 13_983_816,
    fluctuation: (42, 62),
    craps: Fraction(244, 495),
    ruin: Fraction(4, 13),
    all_six_faces: Fraction(147, 10),
}
