"""Whole walks and the van's threats, from a view alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from sheepwidgets.games.dogs_life.moves import may_enter, within_reach
from sheepwidgets.games.dogs_life.view import View

Way: TypeAlias = tuple[str, ...]


@dataclass(frozen=True)
class Walk:
    moves: tuple[str, ...]
    """The `go` moves to play, in order."""
    squares: Way
    """Those that it enters, in order. The last is where it stops."""
    cost: int
    """In action points."""
    sniffs: bool
    """Whether it ends on a rival's piddle, which ends the turn (D8)."""


def walks(view: View) -> dict[str, Walk]:
    """The cheapest walk to each square where the dog whose turn it is can stop. None but in phase "act"."""
    taken, piddled = taken_squares(view), rivals_piddles(view)
    return {
        square: Walk(as_moves(way, taken), way, len(way), square in piddled)
        for square, way in shortest_ways(view, piddled).items()
        if square not in taken
    }


def behind_piddle(view: View) -> dict[str, str]:
    """The squares in reach but for a rival's piddle, each with the square where the dog would be stopped."""
    taken, piddled = taken_squares(view), rivals_piddles(view)
    in_reach = shortest_ways(view, piddled)
    # A piddle under a dog or the van cannot be entered at all, so nobody is stopped on it.
    return {
        square: next(step for step in way if step in piddled)
        for square, way in shortest_ways(view, piddled & taken).items()
        if square not in in_reach and square not in taken
    }


def threatened(view: View, stop: str) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """D21: the seats that are caught, and those that must draw, if the van stops there."""
    return within_reach(view.town, [dog.square for dog in view.dogs], view.turn, stop)


def taken_squares(view: View) -> set[str]:
    return {view.van, *(dog.square for dog in view.dogs if dog.square)}


def rivals_piddles(view: View) -> set[str]:
    return {square for square, seat in view.piddles if seat != view.turn}


def open_steps(view: View, square: str) -> list[str]:
    """D7: the squares one step away that the dog whose turn it is may enter or cross."""
    dog, buildings = view.dogs[view.turn], view.town.buildings
    steps = view.town.steps[square]
    return [step for step in steps if step not in buildings or may_enter(buildings[step], dog.den, dog.mouth)]


def as_moves(way: Sequence[str], taken: Collection[str]) -> tuple[str, ...]:
    """D7: a move ends on each free square."""
    moves, move = [], "go"
    for square in way:
        move += f" {square}"
        if square not in taken:
            moves.append(move)
            move = "go"
    return tuple(moves)


def shortest_ways(view: View, stops: Collection[str], start: str | None = None) -> dict[str, Way]:
    """Within the points left, nearest first, from the dog's square or another. No way crosses a stop."""
    start = start or view.dogs[view.turn].square
    if view.phase != "act" or start is None:
        return {}
    ways: dict[str, Way] = {start: ()}
    frontier = [start]
    for square in frontier:
        for step in open_steps(view, square):
            if step not in ways:
                ways[step] = (*ways[square], step)
                if step not in stops and len(ways[step]) < view.points:
                    frontier.append(step)
    return ways
