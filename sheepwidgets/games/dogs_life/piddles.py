"""D8, D14: how long a piddle holds up the rivals, on their ways between newsstand, houses and den."""

from functools import lru_cache
from statistics import fmean

from sheepwidgets.games.dogs_life.dangers import Race
from sheepwidgets.games.dogs_life.errands import doors_of, steps_to
from sheepwidgets.games.dogs_life.state import CANS_TO_REFILL, MARKERS
from sheepwidgets.games.dogs_life.town import Town

HOME_TRIPS, HOUSE_TRIPS = 0.55, 0.9
"""For each bone, how often a dog takes the shortest way between the newsstand and its den, and a house."""
ANY_LAMPPOST = 0.015
"""In turns a bone: what any piddle costs, since a dog also roams for food."""
CANS_A_BONE = 1.4
"""How many cans each dog empties for a bone. The 15th washes the piddles away (D9)."""


def delays(race: Race) -> dict[str, float]:
    """For each lamppost that the dog has not marked, the turns that its piddle would cost a mean rival."""
    view = race.view
    if sum(seat == view.turn for _, seat in view.piddles) >= MARKERS:
        return {}
    until_washed = (CANS_TO_REFILL - len(view.empty_cans)) / (CANS_A_BONE * len(view.dogs))
    found: dict[str, float] = {}
    for rival in race.rivals.values():
        bones = min(rival.load.missing - min(rival.load.bones, rival.load.missing) / 2, until_washed)
        for square, delay in _delays(view.town, rival.den, rival.speed).items():
            if (square, view.turn) not in view.piddles:
                found[square] = found.get(square, 0.0) + delay * bones / len(race.rivals)
    return found


@lru_cache(maxsize=64)
def _delays(town: Town, den: str, speed: int) -> dict[str, float]:
    """In turns a bone. The dog goes round the lamppost, or loses half a turn there."""
    stand = min((each.square for each in town.all_of("newsstand")), key=steps_to(town, den).__getitem__)

    def delay(lamppost: str, goal: str) -> float:
        detour = steps_to(town, stand, lamppost).get(goal, float("inf")) - steps_to(town, stand)[goal]
        return min(detour / speed, 0.5)

    return {
        square: ANY_LAMPPOST
        + HOME_TRIPS * delay(square, den)
        + HOUSE_TRIPS * fmean([delay(square, door) for door in doors_of(town).values()])
        for square, kind in town.streets.items()
        if kind == "lamppost"
    }
