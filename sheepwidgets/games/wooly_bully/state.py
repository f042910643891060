"""All that is true of a game at one moment, secrets included."""

from typing import Literal, NamedTuple, TypeAlias

from sheepwidgets.core.events import CHANCE, Mover
from sheepwidgets.games.wooly_bully.board import Board, OpenCells
from sheepwidgets.games.wooly_bully.tiles import Tile

Phase: TypeAlias = Literal["set-up", "play", "second", "draw", "over"]

STARTING_HAND = 4
BONUSES = (6, 3, 1, 0)
"""M15: for the first, the second, the third and the fourth to stop."""


class Player(NamedTuple):
    colour: str | None = None
    hand: tuple[Tile, ...] = ()
    revealed: bool = False


class State(NamedTuple):
    players: tuple[Player, ...]
    bag: tuple[str, ...]
    """The names of the tiles in it, by number."""
    board: Board
    open_cells: OpenCells
    due: tuple[int, ...]
    """The seat that draws each tile still owed, in order. It is never longer than the bag."""
    setting_up: bool = True
    turn: int = 0
    second: int | None = None
    """M14: the seat that has revealed, and is yet to lay its second tile."""
    passed: tuple[int, ...] = ()
    """M10: the seats that have passed since a tile was last laid."""
    must_lay: bool = False
    """M10: all have passed with the bag empty, so nobody may pass."""
    stopped: tuple[int, ...] = ()
    """The seats that have stopped, in order."""
    events: int = 0
    """No rule reads it. Views show it, so that a bot's luck differs when a position comes round again."""


def phase_of(state: State) -> Phase:
    if state.due:
        return "set-up" if state.setting_up else "draw"
    if state.second is not None:
        return "second"
    return "over" if len(state.stopped) == len(state.players) else "play"


def mover(state: State) -> Mover | None:
    if state.due:
        return CHANCE
    if state.second is not None:
        return state.second
    return None if len(state.stopped) == len(state.players) else state.turn


def without_colour(state: State) -> int | None:
    """The seat whose colour is dealt next, if any."""
    if state.players[-1].colour:
        return None
    return [player.colour for player in state.players].index(None)


def drawing(state: State) -> int | None:
    """The seat that chance is serving."""
    if not state.due:
        return None
    seat = without_colour(state)
    return state.due[0] if seat is None else seat


def bonus_of(state: State, seat: int) -> int:
    return BONUSES[state.stopped.index(seat)] if seat in state.stopped else 0
