"""How many action points a dog alone in town needs to win, on average, by delivering newspapers."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from sheepwidgets.core.tuples import without
from sheepwidgets.games.dogs_life.breeds import CARDS, Breed
from sheepwidgets.games.dogs_life.state import MOUTH
from sheepwidgets.games.dogs_life.town import Town

FACE_DOWN = 0
"""Stands for an address that is not known yet."""
MOST_ADDRESSES = 12
"""In a larger town, so many stand for them all."""
SWEEPS = 5


class Load(NamedTuple):
    """What a dog carries, and how many more bones it must bury."""

    papers: tuple[int, ...]
    bones: int
    missing: int

    @property
    def has_room(self) -> bool:
        return len(self.papers) + self.bones < MOUTH

    def with_paper(self, address: int) -> "Load":
        return Load(tuple(sorted((*self.papers, address))), self.bones, self.missing)

    def without_paper(self, address: int) -> "Load":
        return Load(without(self.papers, address), self.bones, self.missing)

    def with_bone(self) -> "Load":
        return Load(self.papers, self.bones + self.has_room, self.missing)

    def buried(self, bones: int) -> "Load":
        return Load(self.papers, self.bones - bones, self.missing - bones)


@lru_cache(maxsize=1024)
def steps_to(town: Town, goal: str) -> Mapping[str, int]:
    """From each square, in an empty town, through no building that is closed to some dogs (D7)."""
    steps, frontier = {goal: 0}, [goal]
    for square in frontier:
        for beyond in town.steps[square]:
            if beyond not in steps:
                steps[beyond] = steps[square] + 1
                if town.kinds[beyond] not in ("den", "address", "pound"):
                    frontier.append(beyond)
    return steps


class Errands:
    """The best order in which to fetch, deliver and bury, for one dog with up to `bones` missing."""

    def __init__(self, town: Town, den: str, bone_chance: float, bones: int) -> None:
        self.den, self.bone_chance = den, bone_chance
        self.doors = {house.number: house.square for house in town.all_of("address") if house.number}
        self.newsstand = min(
            (stand.square for stand in town.all_of("newsstand")), key=steps_to(town, den).__getitem__
        )
        self._steps = {goal: steps_to(town, goal) for goal in (den, self.newsstand, *self.doors.values())}
        self._sample = list(self.doors)[:: (len(self.doors) - 1) // MOST_ADDRESSES + 1]
        self._after_fetch: dict[Load, float] = {}
        self._known: dict[tuple[str, Load], float] = {}
        for missing in range(1, bones + 1):
            self._solve(missing)

    def points(self, square: str, load: Load) -> float:
        """The action points still to spend."""
        if load.missing <= 0:
            return 0.0
        if (known := self._known.get((square, load))) is None:
            if FACE_DOWN in load.papers:
                known = self._with_any_paper(square, load.without_paper(FACE_DOWN))
            else:
                known = min(self.choices(square, load))[0]
            self._known[square, load] = known
        return known

    def choices(self, square: str, load: Load) -> Iterator[tuple[float, str, str]]:
        """Each errand that may come next: the points to win that way, the action and its square."""
        if bones := min(load.bones, load.missing):
            after = self.points(self.den, load.buried(bones))
            yield self._steps[self.den][square] + bones + after, "bury", self.den
        for address in load.papers:
            door, rest, chance = self.doors[address], load.without_paper(address), self.bone_chance
            after = chance * self.points(door, rest.with_bone()) + (1 - chance) * self.points(door, rest)
            yield self._steps[door][square] + 1 + after, "deliver", door
        if load.has_room:
            # An address outside the sample is priced as the first one in it.
            usual = load if load in self._after_fetch else Load((self._sample[0],), 0, load.missing)
            yield self._steps[self.newsstand][square] + 1 + self._after_fetch[usual], "fetch", self.newsstand

    def _with_any_paper(self, square: str, load: Load) -> float:
        each = [self.points(square, load.with_paper(address)) for address in self._sample]
        return fsum(each) / len(each)

    def _solve(self, missing: int) -> None:
        """A delivery may fail and lead back to the newsstand, so a high guess is bettered sweep by sweep."""
        loads = [Load((), 1, missing), *(Load((each,), 0, missing) for each in self._sample)]
        loads.append(Load((), 0, missing))
        steps = self._steps[self.newsstand]
        a_bone = 2 * (max(steps[door] for door in self.doors.values()) + 1) / self.bone_chance
        guess = a_bone + steps[self.den] + 1 + self.points(self.den, Load((), 0, missing - 1))
        self._after_fetch |= dict.fromkeys(loads, guess)
        for _ in range(SWEEPS):
            self._known.clear()
            self._after_fetch |= {load: self._with_any_paper(self.newsstand, load) for load in loads}
        self._known.clear()


@lru_cache(maxsize=64)
def errands_of(town: Town, den: str, breed: Breed, bones: int) -> Errands:
    """A dog whose deliveries never bring a bone is priced as if one card did."""
    return Errands(town, den, max(sum(card.delivery == "bone" for card in breed.cards), 1) / CARDS, bones)
