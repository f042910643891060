"""A dog alone in town: the mean turns that it needs to win, worked backwards one action point at a time.

The arrays of turns go by square, by whether it has foraged in this turn, by hunger and by load. To forage is
to search or to beg. The arrays do not follow which cans it empties, so it may forage just once a turn.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from sheepwidgets.games.dogs_life.breeds import Breed, Card
from sheepwidgets.games.dogs_life.errands import Load, doors_of, rewards
from sheepwidgets.games.dogs_life.state import FREED_HUNGER, FULL_HUNGER, POUND_CARDS
from sheepwidgets.games.dogs_life.town import Town

Turns: TypeAlias = NDArray[np.float32]
Known: TypeAlias = Callable[[str, Load], Turns]
"""The turns to win on a square with a load, by points left and hunger."""

HUNGERS = FULL_HUNGER + 1
NEVER = 1000.0
"""The turns that stand for a move against the rules."""
HAZARD = 0.015
"""The chance that the van or a rival gets a dog that ends a turn in the street."""


class Alone:
    """One dog's turn, with each of `loads`. An errand that leads to another load is worth what is `known`."""

    def __init__(
        self,
        town: Town,
        den: str,
        breed: Breed,
        addresses: Sequence[int],
        loads: Sequence[Load],
        known: Known,
    ) -> None:
        self.town, self.breed, self.addresses = town, breed, addresses
        self.rows, self.columns = rows_of(town), {load: column for column, load in enumerate(loads)}
        self._steps = _steps(town, den)
        self._in_street = np.array([square in town.streets for square in self.rows]).reshape(-1, 1, 1)
        self._with_bone = [self.columns[load.with_bone()] for load in loads]
        self._emptied = [self.columns[Load((), 0, load.missing)] for load in loads]
        self._houses = np.array([self.rows[door] for door in doors_of(town).values()], int)
        shut = [[NEVER * (address not in load.papers) for load in loads] for address in doors_of(town)]
        self._shut = np.array(shut, np.float32).reshape(-1, 1, 1, len(loads))
        stays = sum(card.pound == "stays" for card in breed.cards) / len(breed.cards)
        self._wait = sum(stays**cards for cards in POUND_CARDS)

        carried = sorted({address for load in loads for address in load.papers})
        places = [den, *(stand.square for stand in town.all_of("newsstand"))]
        places += [doors_of(town)[address] for address in carried]
        self._places = np.array([self.rows[square] for square in places])
        self._doors = slice(len(places) - len(carried), None)
        self._leads_to = np.zeros((len(places), 1, len(loads), len(loads)), np.float32)
        self._beyond = np.zeros((breed.action_points + 1, len(places), 1, HUNGERS, len(loads)), np.float32)
        for place, square in enumerate(places):
            for load, column in self.columns.items():
                outcomes = list(self._errand(square, load))
                if not outcomes:
                    self._beyond[:, place, 0, :, column] = NEVER
                for after in outcomes:
                    if after in self.columns:
                        self._leads_to[place, 0, self.columns[after], column] = 1 / len(outcomes)
                    else:
                        self._beyond[:, place, 0, :, column] += known(square, after) / len(outcomes)

    def _errand(self, square: str, load: Load) -> Iterator[Load]:
        """D11, D12, D18: the loads that a building's errand may leave, all as likely, before any reward."""
        building = self.town.buildings[square]
        if building.kind == "den" and load.bones:
            yield load.buried(1)
        elif building.kind == "newsstand" and load.has_room:
            yield from (load.with_paper(address) for address in self.addresses if address not in load.papers)
        elif building.number and building.number in load.papers:
            yield load.without_paper(building.number)

    def turns(
        self, ends: Turns, cards: tuple[Card, ...], cans: Mapping[str, float], piddled: Collection[str] = ()
    ) -> Iterator[list[Turns]]:
        """One turn earlier each time, without end: the turns to win after this one, by points left.

        `ends` is a guess for the end of the last turn. `cans` has the chance that each is full.
        """
        places, doors, stops = self._places, self._doors, [self.rows[square] for square in piddled]
        sources = [(square, "trash", full) for square, full in cans.items()]
        sources += [(each.square, "restaurant", 1.0) for each in self.town.all_of("restaurant")]
        spots = np.array([self.rows[square] for square, _, _ in sources], int)
        draws = {box: _draw(cards, box) for box in ("trash", "restaurant", "delivery")}
        full = np.array([each for _, _, each in sources], np.float32).reshape(-1, 1, 1)
        bone = np.array([draws[box][0] for _, box, _ in sources], np.float32).reshape(-1, 1, 1) * full
        food = np.array([draws[box][1] for _, box, _ in sources], np.float32).reshape(-1, HUNGERS, HUNGERS)
        food = food * full + np.eye(HUNGERS, dtype=np.float32) * (1 - full)
        tip_bone, tip_food = draws["delivery"]
        while True:
            by_points = [np.stack([ends, ends], axis=1)]
            for left in range(self.breed.action_points):
                after = by_points[-1]
                entered = after.copy()
                entered[self._houses] += self._shut
                if stops:
                    entered[stops] = by_points[0][stops]  # D8
                best = by_points[0].copy()
                for steps in self._steps:
                    np.minimum(best[: len(steps)], entered.take(steps, 0), out=best[: len(steps)])
                done = after.take(places, 0)
                done[doors] = tip_food @ done[doors] + tip_bone * done[doors].take(self._with_bone, -1)
                best[places] = np.minimum(best[places], done @ self._leads_to + self._beyond[left])
                foraged = after[spots, 1]
                foraged = food @ foraged + bone * foraged.take(self._with_bone, -1)
                best[spots, 0] = np.minimum(best[spots, 0], foraged)
                by_points.append(best)
            yield by_points
            ends = self.night(by_points[-1][:, 0])

    def night(self, starts: Turns) -> Turns:
        """D5, D22: the turns to win from the end of a turn, given those from the start of the next."""
        pound = 1 + self._wait + starts[self.rows[self.town.pound.square], FREED_HUNGER, self._emptied]
        ends = np.empty_like(starts)
        ends[:, 0], ends[:, 1:] = 1 + pound, 1 + starts[:, :-1]
        ends += np.float32(HAZARD) * self._in_street * np.maximum(pound - ends, 0)
        return ends


@lru_cache(maxsize=16)
def rows_of(town: Town) -> Mapping[str, int]:
    """The squares with the most neighbours come first."""
    squares = sorted(town.kinds, key=lambda square: -len(town.steps[square]))
    return {square: row for row, square in enumerate(squares)}


@lru_cache(maxsize=64)
def _steps(town: Town, den: str) -> list[NDArray[np.intp]]:
    """D7: each square's first neighbour, then the second of those that have two, and so on.

    A step into a closed building stays where it is.
    """
    rows = rows_of(town)
    closed = {town.pound.square, *(each.square for each in town.all_of("den"))} - {den}
    near = [[rows[square if step in closed else step] for step in town.steps[square]] for square in rows]
    return [np.array([each[way] for each in near if way < len(each)]) for way in range(len(near[0]))]


def _draw(cards: tuple[Card, ...], box: str) -> tuple[float, Turns]:
    """D4: the chance of a bone, and that of going from each hunger to each other with no bone."""
    odds = rewards(cards, box)
    food = [[each.get((False, fed), 0.0) for fed in range(HUNGERS)] for each in odds]
    return odds[0].get((True, 0), 0.0), np.array(food, np.float32)
