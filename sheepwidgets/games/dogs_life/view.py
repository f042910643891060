"""What a seat knows. The only secrets are the addresses of the newspapers that it does not carry (D11)."""

from dataclasses import dataclass, field
from functools import lru_cache

from sheepwidgets.core.events import Mover
from sheepwidgets.games.dogs_life.breeds import Box, Breed, Card, cards_left
from sheepwidgets.games.dogs_life.state import (
    FULL_HUNGER,
    POUND_CARDS,
    Dog,
    Fight,
    Ground,
    Item,
    Phase,
    State,
    mover,
)
from sheepwidgets.games.dogs_life.town import Town


@dataclass(frozen=True)
class DogView:
    """One dog, as a seat sees it."""

    breed: Breed | None
    """None until it is dealt."""
    den: str | None
    """None until it is dealt."""
    square: str | None
    """Where it stands; the pound's square while it is impounded; None until it has a den."""
    hunger: int
    """From 4, which is well fed, to 0. A dog that starts a turn at 0 is impounded."""
    bladder: int
    """0 to 2."""
    mouth: tuple[Item, ...]
    """In the order it got them. Only its own seat sees a newspaper's address."""
    buried: int
    """Its score."""
    impounded: bool
    """False once it is freed, even while it stays inside the pound."""
    pound_turns: int
    """How many whole turns it has spent in the pound, this time: 0 to 2."""
    pound_cards: int
    """How many cards it has drawn in vain in the pound, this time: 0 to 3."""
    drawn: tuple[int, ...]
    """The numbers of the cards that lie face up, in the order drawn. The 13th shuffles them all back."""
    left: tuple[Card, ...] = field(repr=False)
    """The cards still to come, by number."""


@dataclass(frozen=True)
class View:
    """A game of Une vie de chien, as a seat sees it."""

    seat: int | None
    """Whose view this is; None for a spectator."""
    to_move: Mover | None = field(repr=False)
    """A seat, "chance", or None when the game is over."""
    turn: int
    """Whose turn it is."""
    round: int
    """From 1."""
    rounds: int | None = field(repr=False)
    """The last round, if there is one."""
    bones: int = field(repr=False)
    """How many buried bones win."""
    phase: Phase
    """One of "set-up", "act", "card", "paper", "die", "van" and "over"."""
    points: int = field(repr=False)
    """The action points left in this turn."""
    town: Town = field(repr=False)
    """The streets and buildings, which never change."""
    dogs: tuple[DogView, ...] = field(repr=False)
    """By seat."""
    van: str
    """Its square."""
    van_from: str | None = field(repr=False)
    """The square that it just left, and may not turn back onto; None until it has moved."""
    die: int | None = field(repr=False)
    """The roll being steered, in phase "van"."""
    empty_cans: tuple[str, ...] = field(repr=False)
    """In the order emptied."""
    piddles: tuple[tuple[str, int], ...] = field(repr=False)
    """Each as a square and a seat."""
    ground: Ground = field(repr=False)
    """Each square where items lie, with those items in the order dropped. Newspapers lie face down."""
    papers_left: int = field(repr=False)
    """How many newspapers the newsstand has."""
    begged: tuple[str, ...] = field(repr=False)
    """The restaurants where the dog has begged in this turn."""
    drawer: int | None = field(repr=False)
    """The seat that draws, in phase "card"."""
    box: Box | None = field(repr=False)
    """The box that counts, in phase "card"."""
    fight: Fight | None = field(repr=False)
    """The attacker, the defender, and the attacker's paws once it has drawn."""
    events: int
    """How many events have happened."""


_NOT_DEALT = DogView(None, None, None, FULL_HUNGER, 1, (), 0, False, 0, 0, (), ())


def view_of(state: State, seat: int | None) -> View:
    dogs = [_dog_view(dog, number == seat) for number, dog in enumerate(state.dogs)]
    return View(
        seat=seat,
        to_move=mover(state),
        turn=state.turn,
        round=state.round,
        rounds=state.rounds,
        bones=state.bones,
        phase=state.phase,
        points=state.points,
        town=state.town,
        dogs=tuple(dogs) + (_NOT_DEALT,) * (state.players - len(dogs)),
        van=state.van,
        van_from=state.van_from,
        die=state.die,
        empty_cans=state.empty_cans,
        piddles=state.piddles,
        ground=tuple([(square, _face_down(items)) for square, items in state.ground]),
        papers_left=len(state.papers),
        begged=state.begged,
        drawer=state.drawers[0] if state.drawers else None,
        box=state.box,
        fight=state.fight,
        events=state.events,
    )


@lru_cache(maxsize=1024)
def _face_down(items: tuple[Item, ...]) -> tuple[Item, ...]:
    return tuple([Item(item.kind) for item in items])


@lru_cache(maxsize=1024)
def _dog_view(dog: Dog, is_own: bool) -> DogView:
    return DogView(
        breed=dog.breed,
        den=dog.den or None,
        square=dog.square or None,
        hunger=dog.hunger,
        bladder=dog.bladder,
        mouth=dog.mouth if is_own else _face_down(dog.mouth),
        buried=dog.buried,
        impounded=dog.impounded,
        pound_turns=sum([dog.pound_cards >= cards for cards in POUND_CARDS]),
        pound_cards=dog.pound_cards,
        drawn=dog.drawn,
        left=cards_left(dog.breed, dog.drawn),
    )
