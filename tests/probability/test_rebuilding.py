from itertools import product

import sheepwidgets as sw
from sheepwidgets.probability import Variable, count_cases, pin
from sheepwidgets.probability.rebuilding import can_change, rebuild


def test_every_kind_of_reading_moves_to_the_new_dice_and_other_experiments_stay():
    old, coin = sw.dice("2d6"), sw.dice("d2").total
    asked = old.total + old.highest * old[0] - old.lowest + old.count({1, 2}) + old.count(3) + old.map(len)
    (node,) = rebuild([(asked + coin).node], old, sw.dice("3d4"))
    values = [
        sum(f) + max(f) * f[0] - min(f) + sum(face <= 3 for face in f) + 3
        for f in product(range(1, 5), repeat=3)
    ]
    assert count_cases(Variable(node) - coin).by_value == {v: 2 * values.count(v) for v in values}


def test_a_games_dice_cannot_be_changed():
    roll = sw.dice("d6")
    assert can_change(roll)
    pin({"die": roll.total}, object())
    assert not can_change(roll)
