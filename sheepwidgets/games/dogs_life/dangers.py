"""Each dog's place in the race, the danger of the van and of the rivals, and where to steer."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from math import exp, fsum, sqrt

from sheepwidgets.games.dogs_life.bots import PAPER, Advice, steering
from sheepwidgets.games.dogs_life.errands import FACE_DOWN, Load, steps_to
from sheepwidgets.games.dogs_life.forecasts import usual
from sheepwidgets.games.dogs_life.moves import van_ending, van_routes
from sheepwidgets.games.dogs_life.odds import catch_chance, pound_odds
from sheepwidgets.games.dogs_life.state import BONE, DIE, FREED_HUNGER
from sheepwidgets.games.dogs_life.town import Town
from sheepwidgets.games.dogs_life.view import DogView, View
from sheepwidgets.games.dogs_life.walks import threatened

FARTHEST_BONE = 4
"""It plans for so many bones at most."""
TURNS_A_BONE = 4
"""When the rounds are limited, it plans only for the bones that there is time for."""
SPREAD = 0.65
"""How much luck is left in a race, for the root of the turns that two dogs still need."""
RIVALS_PACE = 1.25
"""Rivals take so many times the turns of the best play."""
BOLD, TIMID = 0.8, 0.1
"""The chance that a rival in reach attacks, when the fight pays and when it does not."""
A_STAY, WORTH_A_FIGHT = 0.3, 0.1
"""In bones, as a rival reckons them: the time lost in the pound, and the least gain that pays."""
LATER_ROLLS = 0.5
"""With several rivals, how much the van's later rolls add to the danger of the next."""


class Runner:
    """A dog in the race, and the mean turns that it needs to win."""

    def __init__(self, view: View, seat: int) -> None:
        self.dog = dog = view.dogs[seat]
        if not (dog.breed and dog.den and dog.square):
            raise ValueError("This dog has not been dealt yet. Finish the set-up first.")
        self.square, self.den, self.speed = dog.square, dog.den, dog.breed.action_points
        fine = seat == view.turn  # A rival's addresses are hidden, so a rough forecast will do.
        self.usual = usual(view.town, dog.den, dog.breed, min(view.bones, FARTHEST_BONE), fine)
        missing = min(view.bones - dog.buried, FARTHEST_BONE)
        if view.rounds:
            missing = min(missing, 1 + (view.rounds - view.round) // TURNS_A_BONE)
        papers = sorted(item.address or FACE_DOWN for item in dog.mouth if item != BONE)
        self.load = Load(tuple(papers), dog.mouth.count(BONE), missing)
        self.catch_chance = catch_chance(dog.left)
        self.paws = Counter(card.fight for card in dog.left)
        self.wait = _wait(dog)
        freed = self.usual.turns(view.town.pound.square, FREED_HUNGER + 1, Load((), 0, missing))
        self.if_caught = self.wait + freed
        self.to_go = self.if_caught if dog.impounded else self.usual.turns(self.square, dog.hunger, self.load)

    def beats(self, other: "Runner") -> float:
        """D15: the chance that it shows more paws."""
        wins = sum(n * m for own, n in self.paws.items() for theirs, m in other.paws.items() if own > theirs)
        return wins / (len(self.dog.left) * len(other.dog.left))

    @property
    def stake(self) -> float:
        """In bones, as a player would reckon it: what the pound would cost it."""
        bones = self.load.bones
        return A_STAY + bones + PAPER * len(self.load.papers) + (bones >= self.load.missing)


class Race:
    """All the dogs, as the one whose turn it is sees them."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rivals = {seat: Runner(view, seat) for seat in range(len(view.dogs))}
        self.own = self.rivals.pop(view.turn)
        self.free = {seat: rival for seat, rival in self.rivals.items() if not rival.dog.impounded}
        self.roaming = {seat: rival for seat, rival in self.free.items() if rival.dog.hunger}
        """Those that will play their next turn. The others will starve where they stand (D5)."""
        self._rolls = 1 + LATER_ROLLS * (len(self.rivals) > 1)
        self._threats = {seat: self._threat(rival) for seat, rival in self.roaming.items()}

    def chance(self, turns: float, caught: Collection[int] = ()) -> float:
        """Of winning, if it needs so many more turns and those rivals go to the pound. They move first."""
        odds = 1.0
        for seat, rival in self.rivals.items():
            theirs = RIVALS_PACE * (rival.if_caught if seat in caught else rival.to_go)
            odds += exp((turns + 0.5 - theirs) / (SPREAD * sqrt(max(turns + theirs, 1))))
        return 1 / odds

    def van_peril(self, square: str) -> float:
        """The chance of being caught there before the next turn, if it steers its own roll away."""
        view = self.view
        return _van_peril(view.town, view.van, view.van_from, square, self.own.catch_chance, self._rolls)

    def fights(self, square: str) -> list[tuple[int, float, float]]:
        """Each rival in reach, with the chances that it comes to attack there and wins, or loses."""
        town = self.view.town
        return [
            (seat, *self._threats[seat])
            for seat, rival in self.roaming.items()
            if square in town.streets and steps_to(town, rival.square)[square] <= rival.speed
        ]

    def _threat(self, rival: Runner) -> tuple[float, float]:
        wins, loses = rival.beats(self.own), self.own.beats(rival)
        spoils = self.own.stake / len(self.rivals) + bool(self.own.load.bones and rival.load.has_room)
        attacks = BOLD if wins * spoils - loses * (rival.stake + A_STAY) > WORTH_A_FIGHT else TIMID
        return attacks * wins, attacks * loses

    def steer(self, moves: Sequence[str]) -> Advice:
        """Do the leaders most harm now, and leave the next driver the least chance to do harm back."""
        view, own = self.view, self.own
        now = self.chance(own.to_go)
        at_stake = now - self.chance(max(own.if_caught, own.to_go + 0.1))
        prizes = {seat: self.chance(own.to_go, [seat]) - now for seat in self.rivals}

        def merit(move: str) -> tuple[float, int]:
            behind, stop = van_ending(view.van, move)
            under, beside = threatened(view, stop)
            harm = [prizes.get(seat, 0.0) for seat in under]
            harm += [prizes[seat] * self.rivals[seat].catch_chance for seat in beside if seat in prizes]
            peril = _caught(view.town, behind, stop, own.square, own.catch_chance, self._rolls)
            return fsum(harm) - peril * at_stake, steps_to(view.town, own.square)[stop]

        # Of the routes that end alike, the table offers the last.
        return steering(view, max(reversed(moves), key=merit), "van_safe")


@lru_cache(maxsize=64)
def _wait(dog: DogView) -> float:
    """D22: the mean turns that it would lose in the pound."""
    return float(sum(1 - out for out in pound_odds(dog)))


@lru_cache(maxsize=2048)
def _van_peril(
    town: Town, van: str, came_from: str | None, square: str, chance: float, rolls: float
) -> float:
    if square in town.buildings:
        return 0.0
    perils = []
    for endings in _endings(town, van, came_from):
        least = 1.0
        for behind, stop in endings:
            if not (least := min(least, _caught(town, behind, stop, square, chance, rolls))):
                break
        perils.append(least)
    return fsum(perils) / len(DIE)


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
