"""All that there is to know about a game of Une vie de chien, secrets included."""

from typing import Literal, NamedTuple, TypeAlias, TypeVar

from sheepwidgets.core.events import CHANCE, Mover
from sheepwidgets.games.dogs_life.breeds import Box, Breed
from sheepwidgets.games.dogs_life.town import Town

MOUTH = 2
FULL_HUNGER = 4
FULL_BLADDER = 2
MARKERS = 8
CANS_TO_REFILL = 15
FREED_HUNGER = 2
POUND_CARDS = (1, 3)
"""D22: how many cards a dog has drawn in all, by the end of its first and second turns in the pound."""
DIE = range(1, 7)

Phase: TypeAlias = Literal["set-up", "act", "card", "paper", "die", "van", "over"]


class Item(NamedTuple):
    kind: str
    """Either "bone" or "paper"."""
    address: int | None = None
    """None for a bone, and for a newspaper whose address is hidden."""


BONE = Item("bone")
Ground: TypeAlias = tuple[tuple[str, tuple[Item, ...]], ...]


class Fight(NamedTuple):
    attacker: int
    defender: int
    paws: int | None = None
    """The attacker's, once it has drawn."""


class Dog(NamedTuple):
    """D2. The den and the square are "" until they are dealt."""

    breed: Breed
    den: str = ""
    square: str = ""
    hunger: int = FULL_HUNGER
    bladder: int = 1
    mouth: tuple[Item, ...] = ()
    buried: int = 0
    impounded: bool = False
    pound_cards: int = 0
    drawn: tuple[int, ...] = ()


class State(NamedTuple):
    town: Town
    players: int
    bones: int
    rounds: int | None
    van: str
    papers: tuple[int, ...]
    """The addresses of those in the newsstand."""
    dogs: tuple[Dog, ...] = ()
    phase: Phase = "set-up"
    round: int = 1
    turn: int = 0
    points: int = 0
    van_from: str | None = None
    die: int | None = None
    empty_cans: tuple[str, ...] = ()
    piddles: tuple[tuple[str, int], ...] = ()
    ground: Ground = ()
    begged: tuple[str, ...] = ()
    drawers: tuple[int, ...] = ()
    """The seats that must draw a card, in order."""
    box: Box | None = None
    fight: Fight | None = None
    events: int = 0


Record = TypeVar("Record", State, Dog)
_PLACES = {kind: {name: place for place, name in enumerate(kind._fields)} for kind in (State, Dog)}


def but(record: Record, **changes: object) -> Record:
    """The same but for the changes. It is `_replace`, without the time spent on each unchanged field."""
    values: list[object] = [*record]
    places = _PLACES[type(record)]
    for name in changes:
        values[places[name]] = changes[name]
    return tuple.__new__(type(record), values)


def mover(state: State) -> Mover | None:
    if state.phase in ("act", "van"):
        return state.turn
    return None if state.phase == "over" else CHANCE


def without_den(state: State) -> int:
    return next(seat for seat, dog in enumerate(state.dogs) if not dog.den)


def lying_on(ground: Ground, square: str) -> tuple[Item, ...]:
    for where, items in ground:
        if where == square:
            return items
    return ()
