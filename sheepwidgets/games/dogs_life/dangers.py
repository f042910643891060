"""What the pound would cost each dog, how likely the van and the rivals make it, and where to steer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum

from sheepwidgets.games.dogs_life.bots import Advice, steering
from sheepwidgets.games.dogs_life.errands import FACE_DOWN, Load, errands_of, steps_to
from sheepwidgets.games.dogs_life.moves import van_ending, van_routes
from sheepwidgets.games.dogs_life.odds import catch_chance, pound_odds
from sheepwidgets.games.dogs_life.state import BONE, DIE, FREED_HUNGER
from sheepwidgets.games.dogs_life.town import Town
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import threatened

FARTHEST_BONE = 4
"""It plans for so many bones at most."""
TURNS_A_BONE = 4
"""When the rounds are limited, it plans only for the bones that there is time for."""
HUNGER = (7.0, 4.5, 2.0, 0.7, 0.0)
"""The points that finding food will take, by hunger at the end of a turn."""
BOLD, TIMID = 0.78, 0.42
"""The chance that a rival in reach attacks, with the better odds and without."""
LATER_ROLLS = 0.5
"""With several rivals, how much the van's later rolls add to the danger of the next."""


class Runner:
    """A dog in the race. Every cost is in its own action points."""

    def __init__(self, view: View, seat: int) -> None:
        self.dog = dog = view.dogs[seat]
        if not (dog.breed and dog.den and dog.square):
            raise ValueError("This dog has not been dealt yet. Finish the set-up first.")
        self.square, self.speed = dog.square, dog.breed.action_points
        self.errands = errands_of(view.town, dog.den, dog.breed, min(view.bones, FARTHEST_BONE))
        missing = min(view.bones - dog.buried, FARTHEST_BONE)
        if view.rounds:
            missing = min(missing, 1 + (view.rounds - view.round) // TURNS_A_BONE)
        papers = sorted(item.address or FACE_DOWN for item in dog.mouth if item != BONE)
        self.load = Load(tuple(papers), dog.mouth.count(BONE), missing)
        self.to_go = self.errands.points(self.square, self.load) + HUNGER[dog.hunger]
        self.catch_chance = catch_chance(dog.left)
        self.paws = Counter(card.fight for card in dog.left)
        self._wait = self.speed * float(sum(1 - out for out in pound_odds(dog)))
        self._pound = view.town.pound.square

    def from_the_pound(self, missing: int) -> float:
        """D19, D22: the points to win, for a dog that has just lost all that it carried."""
        return self._wait + self.errands.points(self._pound, Load((), 0, missing)) + HUNGER[FREED_HUNGER + 1]

    @property
    def setback(self) -> float:
        """In turns: what the pound would cost it now."""
        return (self.from_the_pound(self.load.missing) - self.to_go) / self.speed

    def beats(self, other: "Runner") -> float:
        """D15: the chance that it shows more paws."""
        wins = sum(n * m for own, n in self.paws.items() for theirs, m in other.paws.items() if own > theirs)
        return wins / (len(self.dog.left) * len(other.dog.left))


class Race:
    """All the dogs, as the one whose turn it is sees them."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rivals = {seat: Runner(view, seat) for seat in range(len(view.dogs))}
        self.own = self.rivals.pop(view.turn)
        self._rolls = 1 + LATER_ROLLS * (len(self.rivals) > 1)
        pace = {seat: rival.speed / (rival.to_go + rival.speed) for seat, rival in self.rivals.items()}
        total = fsum(each * each for each in pace.values())
        self.prizes = {
            seat: pace[seat] * pace[seat] / total * rival.setback * self.own.speed
            for seat, rival in self.rivals.items()
            if not rival.dog.impounded
        }
        """What it is worth to send each free rival to the pound. The nearer to winning, the more."""

    def van_peril(self, square: str) -> float:
        """The chance of being caught there before the next turn, if it steers its own roll away."""
        view = self.view
        return _van_peril(view.town, view.van, view.van_from, square, self.own.catch_chance, self._rolls)

    def fight_peril(self, square: str, seat: int) -> float:
        """The chance that this rival comes to attack there, and wins."""
        town, rival = self.view.town, self.rivals[seat]
        if square in town.buildings or steps_to(town, rival.square)[square] > rival.speed:
            return 0.0
        wins, loses = rival.beats(self.own), self.own.beats(rival)
        return wins * (BOLD if wins > loses else TIMID)

    def steer(self, moves: Sequence[str]) -> Advice:
        """Do the leaders most harm now, and leave the next driver the least chance to do harm back."""
        view, own = self.view, self.own
        at_stake = max(own.setback, 0.1) * own.speed

        def merit(move: str) -> tuple[float, int]:
            behind, stop = van_ending(view.van, move)
            under, beside = threatened(view, stop)
            harm = [self.prizes.get(seat, 0.0) for seat in under]
            harm += [
                self.prizes[seat] * self.rivals[seat].catch_chance for seat in beside if seat in self.prizes
            ]
            peril = _caught(view.town, behind, stop, own.square, own.catch_chance, self._rolls)
            return fsum(harm) - peril * at_stake, steps_to(view.town, own.square)[stop]

        # Of the routes that end alike, the table offers the last.
        return steering(view, max(reversed(moves), key=merit), "van_safe")


@lru_cache(maxsize=2048)
def _van_peril(
    town: Town, van: str, came_from: str | None, square: str, chance: float, rolls: float
) -> float:
    if square in town.buildings:
        return 0.0
    by_face = [
        min([_caught(town, behind, stop, square, chance, rolls) for behind, stop in endings])
        for endings in _endings(town, van, came_from)
    ]
    return fsum(by_face) / len(DIE)


def _caught(town: Town, behind: str, stop: str, square: str, chance: float, rolls: float) -> float:
    """D21: by the van that stops there, or by the rivals who drive it on. `chance` is that of a bad card."""
    if square == stop:
        return 1.0
    under, beside = _reach(town, stop, behind).get(square, (0, 0))
    later = (under + beside * chance) / len(DIE) * rolls
    now = chance if square in town.adjacent[stop] else 0.0
    return now + (1 - now) * min(later, 1.0)


@lru_cache(maxsize=1024)
def _endings(town: Town, van: str, came_from: str | None) -> list[list[tuple[str, str]]]:
    """For each face of the die, the last two squares of each route."""
    return [
        sorted({van_ending(van, move) for move in van_routes(town, van, came_from, face)}) for face in DIE
    ]


@lru_cache(maxsize=1024)
def _reach(town: Town, van: str, came_from: str) -> Mapping[str, tuple[int, int]]:
    """How many faces of the die let the van stop on each square, and how many only beside it."""
    under: Counter[str] = Counter()
    beside: Counter[str] = Counter()
    for endings in _endings(town, van, came_from):
        stops = {stop for _, stop in endings}
        under.update(stops)
        beside.update({near for stop in stops for near in town.adjacent[stop]} - stops)
    return {square: (under[square], beside[square]) for square in under | beside}
