"""What a dog carries, how each errand changes it, and how far the errands are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from sheepwidgets.core.tuples import without
from sheepwidgets.games.dogs_life.breeds import Card
from sheepwidgets.games.dogs_life.moves import may_enter
from sheepwidgets.games.dogs_life.state import FULL_HUNGER, MOUTH, Item, hunger_after
from sheepwidgets.games.dogs_life.town import Town

FACE_DOWN = 0
"""Stands for an address that is not known yet."""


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


def every_load(addresses: Sequence[int], missing: Iterable[int]) -> list[Load]:
    return [
        Load(papers, bones, each)
        for each in missing
        for count in range(MOUTH + 1)
        for papers in combinations(addresses, count)
        for bones in range(MOUTH + 1 - count)
    ]


def rewards(cards: Sequence[Card], box: str) -> Sequence[Mapping[tuple[bool, int], float]]:
    """D4, by hunger: whether one of these cards gives a bone and the hunger after it, and the chances."""
    return _rewards(tuple(sorted(Counter(getattr(card, box) for card in cards).items())))


@lru_cache(maxsize=2048)
def _rewards(counts: tuple[tuple[str, int], ...]) -> Sequence[Mapping[tuple[bool, int], float]]:
    cards = sum(count for _, count in counts)
    by_hunger: list[dict[tuple[bool, int], float]] = [defaultdict(float) for _ in range(FULL_HUNGER + 1)]
    for hunger, odds in enumerate(by_hunger):
        for reward, count in counts:
            odds[reward == "bone", hunger_after(hunger, reward)] += count / cards
    return by_hunger


@lru_cache(maxsize=16)
def doors_of(town: Town) -> Mapping[int, str]:
    """The square of each address, in order."""
    return dict(sorted((house.number, house.square) for house in town.all_of("address") if house.number))


@lru_cache(maxsize=1024)
def steps_to(town: Town, goal: str, avoiding: str = "") -> Mapping[str, int]:
    """From each square, in an empty town, through no building that is closed to some dogs (D7)."""
    steps, frontier = {goal: 0}, [goal]
    for square in frontier:
        for beyond in town.steps[square]:
            if beyond not in steps and beyond != avoiding:
                steps[beyond] = steps[square] + 1
                if town.kinds[beyond] not in ("den", "address", "pound"):
                    frontier.append(beyond)
    return steps


@lru_cache(maxsize=1024)
def reach(
    town: Town, den: str, papers: tuple[int, ...], piddled: frozenset[str], start: str, points: int
) -> list[tuple[str, int]]:
    """D7, D8: the squares that a dog can walk to with these points, nearest first, and the steps to each."""
    mouth, steps, frontier = [Item("paper", address) for address in papers], {start: 0}, [start]
    for square in frontier:
        for beyond in town.steps[square]:
            if beyond not in steps and (
                beyond in town.streets or may_enter(town.buildings[beyond], den, mouth)
            ):
                steps[beyond] = steps[square] + 1
                if beyond not in piddled and steps[beyond] < points:
                    frontier.append(beyond)
    return list(steps.items())
