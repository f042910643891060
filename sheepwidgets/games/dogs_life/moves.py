"""What a player may do: D6 to D18, and the van's routes of D20."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from sheepwidgets.games.dogs_life.state import BONE, FULL_BLADDER, MARKERS, MOUTH, Item, State, lying_on
from sheepwidgets.games.dogs_life.town import Building, Town


def may_enter(building: Building, den: str | None, mouth: Sequence[Item]) -> bool:
    """D7: not the pound, a rival's den, or an address without its newspaper."""
    if building.kind == "address":
        return Item("paper", building.number) in mouth
    return building.square == den if building.kind == "den" else building.kind != "pound"


def steps(state: State) -> list[str]:
    """D7, D8: single steps, and crossings of the squares that hold a dog or the van."""
    town, buildings, dog = state.town, state.town.buildings, state.dog
    taken = [state.van] + [other.square for other in state.dogs]
    moves = []
    crossings: list[tuple[str, tuple[str, ...]]] = [("go", (dog.square,))]
    for move, visited in crossings:
        for square in town.steps[visited[-1]]:
            if square in buildings and not may_enter(buildings[square], dog.den, dog.mouth):
                continue
            if square not in taken:
                moves.append(f"{move} {square}")
            elif len(visited) < state.points and not (square in visited or has_rival_piddle(state, square)):
                crossings.append((f"{move} {square}", (*visited, square)))
    return moves


def has_rival_piddle(state: State, square: str) -> bool:
    """D8: whether a rival of the dog whose turn it is has piddled there."""
    return dict(state.piddles).get(square, state.turn) != state.turn


def action_of_the_place(state: State) -> str | None:
    """D9 to D14, D18: a square allows at most one of these."""
    dog = state.dog
    match state.town.kinds[dog.square]:
        case "can" if dog.square not in state.empty_cans:
            return "search"
        case "restaurant" if dog.square not in state.begged:
            return "beg"
        case "newsstand" if state.papers and len(dog.mouth) < MOUTH:
            return "fetch"
        case "address" if Item("paper", state.town.buildings[dog.square].number) in dog.mouth:
            return "deliver"
        case "fountain" if dog.bladder < FULL_BLADDER:
            return "drink"
        case "lamppost" if dog.bladder and (dog.square, state.turn) not in state.piddles:
            return "piddle" if sum(seat == state.turn for _, seat in state.piddles) < MARKERS else None
        case "den" if BONE in dog.mouth:
            return "bury"
    return None


def actions(state: State) -> list[str]:
    """D6: all that the dog may spend its next point on."""
    dog = state.dog
    moves = steps(state)
    if action := action_of_the_place(state):
        moves.append(action)
    if adjacent := state.town.adjacent.get(dog.square):  # only a street square has any
        # D15: attack a dog on an adjacent street square.
        moves += [f"attack {seat}" for seat, other in enumerate(state.dogs) if other.square in adjacent]
        if dog.mouth:  # D17: drop an item.
            moves += sorted({"drop bone" if it == BONE else f"drop paper {it.address}" for it in dog.mouth})
    if state.ground and len(dog.mouth) < MOUTH:  # D16: pick up an item, with room in the mouth.
        moves += sorted({f"pick {item.kind}" for item in lying_on(state.ground, dog.square)})
    return [*moves, "end"]


@lru_cache(maxsize=4096)
def van_routes(town: Town, van: str, came_from: str | None, die: int) -> Mapping[str, str]:
    """D20: each way to drive that many squares without turning back, as a move, with where it stops."""
    routes = [("van", came_from, van)]
    for _ in range(die):
        routes = [
            (f"{move} {ahead}", here, ahead)
            for move, behind, here in routes
            for ahead in town.adjacent[here]
            if ahead != behind
        ]
    return {move: stop for move, _, stop in routes}


def van_ending(van: str, move: str) -> tuple[str, str]:
    """The square that the van comes from and the one where it stops. The rest of a route changes nothing."""
    *_, behind, stop = van, *move.split()[1:]
    return behind, stop


def within_reach(
    town: Town, squares: Sequence[str | None], turn: int, stop: str
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """D21: the seats caught under the van, and those that must draw, in order from the turn's seat."""
    seats = [*range(turn, len(squares)), *range(turn)]
    under = [seat for seat in seats if squares[seat] == stop]
    beside = [seat for seat in seats if squares[seat] in town.adjacent[stop]]
    return tuple(under), tuple(beside)
