"""The turns that a dog alone needs to win, checked by hand and by a plain recursion."""

from functools import cache
from statistics import fmean

import numpy as np
import pytest

from sheepwidgets.games.dogs_life.alone import Alone
from sheepwidgets.games.dogs_life.errands import Load, every_load
from sheepwidgets.games.dogs_life.forecasts import SLACK, near, usual
from sheepwidgets.games.dogs_life.state import hunger_after
from tests.games.dogs_life.stories import scene

VIEW = scene().view(0)
TOWN, BOXER = VIEW.town, VIEW.dogs[0].breed
FAR = usual(TOWN, "f1", BOXER, 2, True)


def test_a_last_bone_near_home_takes_one_turn():
    # Three steps from e3 to f1, and a point to bury: 3 of the 7 are left.
    assert FAR.turns("e3", 2, Load((), 1, 1)) == pytest.approx(1 - SLACK * 3 / 7)


def test_a_piddle_on_the_way_home_costs_a_turn():
    clear, piddled = (near(FAR, (), 1, BOXER.cards, (), frozenset(each)) for each in ([], ["f4"]))
    assert clear.turns("f5", 4, Load((), 1, 1)) < 1.1 < 1.7 < piddled.turns("f5", 4, Load((), 1, 1)) < 2.1


def test_the_next_errand_is_found_turns_ahead():
    for piddled in [], ["f4"]:
        forecast = near(FAR, (), 1, BOXER.cards, (), frozenset(piddled))
        assert forecast.next_errand("f5", 4, Load((), 2, 1)) == "f1"
    assert forecast.next_errand("f5", 0, Load((), 2, 1)) is None


def test_the_arrays_agree_with_a_turn_searched_card_by_card():
    loads = every_load([3, 6], [2])
    alone = Alone(TOWN, "f1", BOXER, [3, 6], loads, FAR.inside)
    ends = np.stack([FAR.ends(load) for load in loads], axis=-1)
    found = next(alone.turns(ends, BOXER.cards, {"g7": 1.0, "g4": 1.0}, ["f6"]))[-1]

    @cache
    def best(square, points, hunger, load, foraged):
        plans = [FAR.turns(square, hunger, load)]
        if not points:
            return plans[0]

        def draw(box, load, foraged):
            return fmean(
                best(
                    square,
                    points - 1,
                    hunger_after(hunger, it),
                    load.with_bone() if it == "bone" else load,
                    foraged,
                )
                for it in [getattr(card, box) for card in BOXER.cards]
            )

        for step in TOWN.steps[square]:
            house = TOWN.buildings.get(step)
            if (
                not house
                or step == "f1"
                or house.kind in ("restaurant", "newsstand")
                or house.number in load.papers
            ):
                plans.append(best(step, 0 if step == "f6" else points - 1, hunger, load, foraged))
        kind = TOWN.kinds[square]
        if not foraged and (kind == "restaurant" or square in ("g7", "g4")):
            plans.append(draw("trash" if kind == "can" else kind, load, True))
        elif kind == "address" and TOWN.buildings[square].number in load.papers:
            plans.append(draw("delivery", load.without_paper(TOWN.buildings[square].number), foraged))
        elif kind == "newsstand" and load.has_room:
            more = [load.with_paper(it) for it in (3, 6) if it not in load.papers]
            plans.append(fmean(best(square, points - 1, hunger, each, foraged) for each in more))
        elif kind == "den" and load.bones:
            plans.append(FAR.inside(square, load.buried(1))[points - 1, hunger])
        return min(plans)

    for square in "i7", "f7", "g4":
        for hunger in 0, 2:
            searched = [best(square, 7, hunger, load, False) for load in loads]
            assert list(found[alone.rows[square], 0, hunger]) == pytest.approx(searched, abs=1e-4)
