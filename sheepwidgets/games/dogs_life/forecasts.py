"""The mean turns that a dog needs to win: in a usual town, and in the town as it is now."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise
from math import ceil
from statistics import fmean

import numpy as np

from sheepwidgets.games.dogs_life.alone import HUNGERS, Alone, Turns, rows_of
from sheepwidgets.games.dogs_life.breeds import Breed, Card
from sheepwidgets.games.dogs_life.errands import FACE_DOWN, Load, doors_of, every_load, steps_to
from sheepwidgets.games.dogs_life.town import Town

NEXT_CAN, LATER_CAN, USUAL_CAN = 0.95, 0.65, 0.6
"""How much it counts on a can that is full now, in the next turn and later, and on any in the long run."""
CARDS_LEFT = 6
"""For the next turn, each card left weighs so many times a card of the whole pack. Later, just once."""
A_BONE = 4
"""In turns: a first guess."""
SLACK = 0.5
"""In turns: what a whole turn's points are worth when they are left over at the win."""
SETTLED, MOST_TURNS = 0.2, 60
"""The rough forecast works backwards until no figure changes by more than this, or for so many turns."""
FEW_HOUSES, MANY_HOUSES = 3, 12
"""How many addresses stand for them all, in a rough forecast and in a fine one."""
DECIMALS = 4
"""Figures are rounded, so that the noise of the arithmetic does not choose between equal plans."""
NEAR_TURNS, WARY_TURNS = 2, 5
"""For so many turns the town stays as it is. Longer when the usual forecast leaves out a rival's piddle or
its own newspaper's house, or the dog would wait for the easier town to come."""


class Usual:
    """With up to `bones` missing. A fine forecast starts from the rough one."""

    def __init__(self, town: Town, den: str, breed: Breed, bones: int, fine: bool) -> None:
        self.town, self.den, self.breed, self.rows = town, den, breed, rows_of(town)
        doors = doors_of(town)
        by_distance = sorted(doors, key=lambda address: steps_to(town, den)[doors[address]])
        houses = min(MANY_HOUSES if fine else FEW_HOUSES, len(doors))
        self.addresses = sorted(by_distance[(2 * n + 1) * len(doors) // (2 * houses)] for n in range(houses))
        self._ends: dict[Load, Turns] = {}
        self._inside: dict[tuple[str, Load], Turns] = {}
        cans = {square: USUAL_CAN for square, kind in town.streets.items() if kind == "can"}
        ends = np.zeros((len(self.rows), HUNGERS, len(every_load(self.addresses, [1]))), np.float32)
        farthest = max(steps_to(town, town.all_of("newsstand")[0].square)[door] for door in doors.values())
        # Out to one house, back, and out to another: past that, the rough forecast is as good.
        most = ceil(3 * farthest / breed.action_points) if fine else MOST_TURNS
        for missing in range(1, bones + 1):
            loads = every_load(self.addresses, [missing])
            alone = Alone(town, den, breed, self.addresses, loads, self.inside)
            if fine:
                ends = np.stack([usual(town, den, breed, bones, False).ends(load) for load in loads], axis=-1)
            else:
                ends = ends + A_BONE
            for by_points in islice(alone.turns(ends, breed.cards, cans), most):
                before, ends = ends, alone.night(by_points[-1][:, 0])
                if np.abs(ends - before).max() < SETTLED:
                    break
            self._ends |= {load: ends[..., column] for load, column in alone.columns.items()}
            for square in den, *(stand.square for stand in town.all_of("newsstand")):
                inside = np.array([each[self.rows[square], 0] for each in by_points])
                self._inside |= {
                    (square, load): inside[..., column] for load, column in alone.columns.items()
                }

    def turns(self, square: str, hunger: int, load: Load) -> float:
        """For a dog that ends its turn there."""
        if load.missing <= 0:
            return 0.0
        return fmean([self._ends[each].item(self.rows[square], hunger) for each in self._stand_ins(load)])

    def ends(self, load: Load) -> Turns:
        """The same, by square and hunger, for a load whose addresses are known."""
        return self._ends[next(self._stand_ins(load))]

    def inside(self, square: str, load: Load) -> Turns:
        """In the den or a newsstand, in the course of a turn: by points left and hunger."""
        if load.missing <= 0:
            spare = np.linspace(0, -SLACK, self.breed.action_points + 1, dtype=np.float32)
            return spare[:, None].repeat(HUNGERS, 1)
        each = [self._inside[square, stand_in] for stand_in in self._stand_ins(load)]
        return np.mean(each, axis=0) if each[1:] else each[0]

    def _stand_ins(self, load: Load) -> Iterator[Load]:
        """A newspaper that is face down may be for any house. The nearest stands for a house left out."""
        strange = [address for address in load.papers if address not in self.addresses]
        if not strange:
            yield load
            return
        rest, doors = load.without_paper(strange[-1]), doors_of(self.town)
        others = [address for address in self.addresses if address not in rest.papers]
        if others and strange[-1] != FACE_DOWN:
            steps = steps_to(self.town, doors[strange[-1]])
            others = [min(others, key=lambda address: steps[doors[address]])]
        for more in [rest.with_paper(address) for address in others] or [rest]:
            yield from self._stand_ins(more)


usual = lru_cache(maxsize=128)(Usual)


class Near:
    """With the newspapers that it carries, these cards, and the cans and rivals' piddles as they are."""

    def __init__(
        self,
        far: Usual,
        papers: tuple[int, ...],
        missing: int,
        cards: tuple[Card, ...],
        empty_cans: tuple[str, ...],
        piddled: frozenset[str],
    ) -> None:
        self.far, self._piddled = far, piddled
        self._alone, ends = _with_papers(far, papers, missing)
        streets, pack = far.town.streets, far.breed.cards
        cans = [square for square, kind in streets.items() if kind == "can" and square not in empty_cans]
        wary = piddled or not set(papers) <= set(far.addresses)
        later = [(pack + cards, LATER_CAN)] * ((WARY_TURNS if wary else NEAR_TURNS) - 1)
        for odds, full in [*later, (pack + cards * CARDS_LEFT, NEXT_CAN)]:
            self._by_points = next(self._alone.turns(ends, odds, dict.fromkeys(cans, full), piddled))
            ends = self._alone.night(self._by_points[-1][:, 0])
        self._ends = ends

    def turns(self, square: str, hunger: int, load: Load) -> float:
        """For a dog that ends its turn there."""
        if (column := self._alone.columns.get(load)) is None:
            return self.far.turns(square, hunger, load)
        return round(self._ends.item(self.far.rows[square], hunger, column), DECIMALS)

    def after_walk(self, steps: int, square: str, hunger: int, load: Load) -> float:
        """The same, for a dog that first spends so many points, with no meal, to be there with that load."""
        nights, left = divmod(-steps, self.far.breed.action_points)
        if (column := self._alone.columns.get(load)) is None or hunger + nights < 0:
            return float("inf")
        return round(
            self._by_points[left].item(self.far.rows[square], 0, hunger + nights, column) - nights, DECIMALS
        )

    def next_errand(self, square: str, hunger: int, load: Load) -> str | None:
        """Where it first does more than walk, after a turn that ends there. None if it starves first."""
        rows, column, town = self.far.rows, self._alone.columns[load], self.far.town
        for fed in reversed(range(hunger)):
            by_points = [each[:, 0, fed, column] for each in self._by_points]
            ends = by_points[0]
            for now, then in pairwise(reversed(by_points)):
                turns = now[rows[square]]
                if turns == ends[rows[square]]:
                    break  # It stays there for the rest of that turn.
                steps = town.steps[square]
                ahead = [it for it in steps if (ends if it in self._piddled else then)[rows[it]] == turns]
                if not ahead:
                    return square
                if (square := ahead[0]) in self._piddled:
                    break  # D8
        return None


near = lru_cache(maxsize=12)(Near)


@lru_cache(maxsize=32)
def _with_papers(far: Usual, papers: tuple[int, ...], missing: int) -> tuple[Alone, Turns]:
    """Every load that it can come to with no new newspaper, and the usual turns with each."""
    loads = every_load(papers, range(1, missing + 1))
    alone = Alone(far.town, far.den, far.breed, [FACE_DOWN], loads, far.inside)
    return alone, np.stack([far.ends(load) for load in loads], axis=-1)
