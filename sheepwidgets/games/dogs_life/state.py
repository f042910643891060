"""All that there is to know about a game of Une vie de chien, secrets included."""

from typing import Literal, NamedTuple, TypeAlias

from sheepwidgets.core.events import CHANCE, Mover
from sheepwidgets.core.tuples import replaced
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
    """No rule reads it. Views show it, so that a bot's luck differs when a position comes round again."""

    @property
    def dog(self) -> Dog:
        """The dog whose turn it is."""
        return self.dogs[self.turn]


def with_dog(state: State, seat: int, dog: Dog) -> State:
    return state._replace(dogs=replaced(state.dogs, seat, dog))


def hunger_after(hunger: int, reward: str) -> int:
    """D4: food (1 to 3) raises hunger, to 4 at most."""
    kind, _, amount = reward.partition(" ")
    return min(FULL_HUNGER, hunger + int(amount)) if kind == "food" else hunger


def mover(state: State) -> Mover | None:
    if state.phase in ("act", "van"):
        return state.turn
    return None if state.phase == "over" else CHANCE


def without_den(state: State) -> int:
    return next(seat for seat, dog in enumerate(state.dogs) if not dog.den)


def lying_on(ground: Ground, square: str) -> tuple[Item, ...]:
    return dict(ground).get(square, ())
