"""What a seat may do: in its turn (M6, M8), and at any time (M11 to M15)."""

import re

from sheepwidgets.games.wooly_bully.board import written
from sheepwidgets.games.wooly_bully.figures import cells_for
from sheepwidgets.games.wooly_bully.state import State
from sheepwidgets.games.wooly_bully.tiles import LETTERS, needs_met_by

_CELL = r"\(?([-+]?[0-9]{1,4}) ?, ?([-+]?[0-9]{1,4})\)?"
PLACE = re.compile(rf"place (t[0-9]{{1,4}})([ab]) {_CELL} r([0-3])")
HUNT = re.compile(rf"hunt (t[0-9]{{1,4}})a? {_CELL}")
REVEAL = re.compile(rf"reveal {_CELL}")


def in_turn(state: State, seat: int) -> list[str]:
    """For the seat to move. M14: no other move comes before the second tile."""
    moves = placements(state, seat)
    if not state.must_lay and not can_lay(state, seat):
        moves.append("pass")
    return moves + (at_any_time(state, seat) if state.second is None else figure_moves(state, seat))


def at_any_time(state: State, seat: int) -> list[str]:
    """M11 to M15: a wolf, a hunter, the shepherd, or leaving the game."""
    return [*figure_moves(state, seat), *reveals(state, seat), "stop"]


def placements(state: State, seat: int) -> list[str]:
    """M6, and M3 for the backs of wolves and hunters."""
    cells = [(written(cell), needs) for cell, needs in state.open_cells]
    moves = []
    for tile in state.players[seat].hand:
        name, fits = tile.name, tile.fits
        for cell, needs in cells:
            if needs in fits:
                for way in fits[needs]:
                    moves.append(f"place {name}{way.face} {cell} r{way.turn}")
    return moves


def can_lay(state: State, seat: int) -> bool:
    """M8: only an ordinary tile that fits forbids a pass."""
    ordinary = (tile.fits for tile in state.players[seat].hand if tile.kind == "ordinary")
    return any(needs in fits for fits in ordinary for _, needs in state.open_cells)


def figure_moves(state: State, seat: int) -> list[str]:
    """M11: a wolf. M12: a hunter on guard. M13: a hunter on an uncovered wolf."""
    moves = []
    for tile in state.players[seat].hand:
        if tile.kind != "ordinary":
            cells = cells_for(tile.kind, state.board, state.open_cells)
            moves += [f"place {tile.name}a {written(cell)} r0" for cell in cells]
        if tile.kind == "hunter":
            moves += [f"hunt {tile.name} {written(on.cell)}" for on in state.board if on.figure == "wolf"]
    return moves


def reveals(state: State, seat: int) -> list[str]:
    """M14: once a game, the shepherd is laid by M6."""
    player = state.players[seat]
    if player.revealed:
        return []
    met = needs_met_by(shepherd(player.colour))
    return [f"reveal {written(cell)}" for cell, needs in state.open_cells if needs in met]


def shepherd(colour: str | None) -> str:
    """M4: four sheep of the player's colour."""
    assert colour is not None
    return LETTERS[colour] * 4
