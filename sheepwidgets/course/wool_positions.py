"""Positions of Volle Wolle in which nobody has a bonus or a chip, as the course's figures assume.

Players start with chips, so each position is the second and last round of a game of three. In the first,
everybody spent their chips and took a dog. The pupil is seat 0, and the offer is four white sheep.
"""

from collections.abc import Iterable, Mapping

from sheepwidgets.course.positions import position
from sheepwidgets.games.volle_wolle.bidding import LOWEST_BID
from sheepwidgets.games.volle_wolle.state import STARTING_CHIPS
from sheepwidgets.present.match import Match

DICE = (8, 10, 12)
PLAYERS = 3
OFFER = ("s30", "s35", "s39", "s43")


def rolled(faces: Mapping[int, int]) -> str:
    """The event of a roll, from the face that each die shows, by its number of sides."""
    return "chance: roll " + " ".join(f"d{die}={face}" for die, face in sorted(faces.items()))


def about_to_bid() -> Match:
    """The pupil is to bid, against two rivals, with four cards on offer."""
    return _last_round([], None)


def after_bid(bid: int, events: Iterable[str] = (), *, seed: int | None = None) -> Match:
    """The pupil has the highest bid, and these events have followed, from the pupil's first roll on.

    With no events, chance makes that roll at once.
    """
    bids = (bid, max(bid - 3, LOWEST_BID), max(bid - 1, LOWEST_BID))
    return _last_round([*(f"{seat}: bid {goal}" for seat, goal in enumerate(bids)), *events], seed)


def _last_round(events: list[str], seed: int | None) -> Match:
    script = [*_first_round(), *(f"chance: deal {card}" for card in OFFER), *events]
    return position("volle-wolle", PLAYERS, script, seed=seed, options={"dice": list(DICE), "rounds": 2})


def _first_round() -> list[str]:
    events = [f"chance: deal {card}" for card in ("dog", "dog", "dog", "s34")]
    events += [f"{seat}: bid {LOWEST_BID}" for seat in range(PLAYERS)]
    return events + [event for seat in range(PLAYERS) for event in _saved_by_chips(seat)]


def _saved_by_chips(seat: int) -> list[str]:
    """A turn whose third roll falls short by just the player's chips."""
    small, middle, large = DICE
    total = LOWEST_BID - STARTING_CHIPS
    first = total // 3 + seat
    second = (total - first) // 2
    return [
        rolled({small: first, middle: 1 + seat % 2, large: 3 - seat}),
        f"{seat}: keep d{small}",
        rolled({middle: second, large: 1 + seat % 2}),
        f"{seat}: keep d{middle}",
        rolled({large: total - first - second}),
        f"{seat}: spend {STARTING_CHIPS}",
        f"{seat}: take dog",
    ]
