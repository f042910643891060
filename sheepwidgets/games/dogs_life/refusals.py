"""Why a move or an outcome is not allowed, in words that a child can act on. No address is given away."""

from collections.abc import Sequence

from sheepwidgets.core.errors import quoted
from sheepwidgets.games.dogs_life.moves import has_rival_piddle, may_enter, van_routes
from sheepwidgets.games.dogs_life.state import MOUTH, State
from sheepwidgets.words import Catalogue, Text

WORDS = Catalogue("sheepwidgets.games.dogs_life")
PLACES = {
    "search": "can",
    "beg": "restaurant",
    "fetch": "newsstand",
    "deliver": "address",
    "drink": "fountain",
    "piddle": "lamppost",
    "bury": "den",
}


def wrong_outcome(state: State, what: str) -> Text | None:
    if state.drawers:
        seat = state.drawers[0]
        for number in state.dogs[seat].drawn:
            if what == f"card {seat} {number}":
                return WORDS("card_is_out", number=number)
    return None


def wrong_move(state: State, what: str) -> Text:
    """For the seat whose turn it is."""
    verb, *words = what.split() or [""]
    dog = state.dog
    if state.die:
        return _wrong_route(state, state.die, words if verb == "van" else [])
    if verb in PLACES and not words:
        return _wrong_here(state, verb)
    match verb, words:
        case "van", _:
            return WORDS("van.not_yet")
        case "go", [_, *_]:
            return _wrong_step(state, words)
        case "attack", [seat]:
            rivals = [str(other) for other in range(state.players) if other != state.turn]
            return WORDS("attack.too_far") if seat in rivals else WORDS("attack.nobody", example=rivals[0])
        case "pick", ["bone" | "paper" as kind]:
            return WORDS("mouth_full" if len(dog.mouth) == MOUTH else f"pick.no_{kind}")
        case "drop", ["bone"] | ["paper"] | ["paper", _]:
            return WORDS("drop.indoors" if dog.square in state.town.buildings else f"drop.no_{words[0]}")
    return WORDS("unknown", what=quoted(what))


def _wrong_here(state: State, verb: str) -> Text:
    dog = state.dog
    if state.town.kinds[dog.square] != PLACES[verb]:
        return WORDS(f"{verb}.place")
    if verb == "fetch" and len(dog.mouth) == MOUTH:
        return WORDS("mouth_full")
    if verb == "piddle" and dog.bladder:
        return WORDS("piddle.own" if (dog.square, state.turn) in state.piddles else "piddle.markers")
    return WORDS(f"{verb}.cannot")


def _wrong_step(state: State, squares: Sequence[str]) -> Text:
    town, dog = state.town, state.dog
    taken, visited = [state.van, *(other.square for other in state.dogs)], [dog.square]
    for count, square in enumerate(squares, 1):
        if square not in town.kinds:
            return WORDS("go.nowhere", square=quoted(square))
        if square in visited:
            return WORDS("go.twice", square=square)
        if square not in town.steps[visited[-1]]:
            return WORDS("go.too_far", square=square, start=visited[-1])
        if square in town.buildings and not may_enter(town.buildings[square], dog.den, dog.mouth):
            return WORDS(f"go.{town.kinds[square]}")
        if count > state.points:
            return WORDS("go.points")
        if count < len(squares) and has_rival_piddle(state, square):
            return WORDS("go.piddle", square=square)
        if count < len(squares) and square not in taken:
            return WORDS("go.one_step", square=square)
        visited.append(square)
    return WORDS("go.taken", square=visited[-1])


def _wrong_route(state: State, die: int, route: Sequence[str]) -> Text:
    behind, here = state.van_from, state.van
    for square in route:
        if square not in state.town.adjacent[here]:
            return WORDS("van.street", square=quoted(square), start=here)
        if square == behind:
            return WORDS("van.back", square=square)
        behind, here = here, square
    return WORDS(
        "van.length", die=die, example=next(iter(van_routes(state.town, state.van, state.van_from, die)))
    )
