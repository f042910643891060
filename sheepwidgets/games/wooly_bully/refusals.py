"""Why a move or an outcome is not allowed, in words that a child can act on."""

from sheepwidgets.core.errors import quoted
from sheepwidgets.games.wooly_bully.board import SIDES, Cell, written
from sheepwidgets.games.wooly_bully.moves import HUNT, PLACE, REVEAL, shepherd
from sheepwidgets.games.wooly_bully.state import State, mover, without_colour
from sheepwidgets.games.wooly_bully.tiles import FREE, LETTERS, Tile, needs_met_by, pictures, turned
from sheepwidgets.words import Catalogue, Joined, Listed, Text, Who

WORDS = Catalogue("sheepwidgets.games.wooly_bully")


def wrong_outcome(state: State, what: str) -> Text:
    if (seat := without_colour(state)) is not None:
        left = [colour for colour in LETTERS if all(player.colour != colour for player in state.players)]
        events = Listed([f'"colour {seat} {colour}"' for colour in left], "or")
        return WORDS("chance.colour", who=Who(seat), events=events)
    seat = state.due[0]
    example = f"draw {seat} {state.bag[0]}"
    if what.startswith(start := f"draw {seat} "):
        return WORDS("chance.not_in_bag", tile=quoted(what.removeprefix(start)), example=example)
    return WORDS("chance.draw", who=Who(seat), example=example)


def wrong_move(state: State, seat: int, what: str) -> Text:
    """It tells the seat nothing that is hidden from it."""
    if seat in state.stopped:
        return WORDS("turn.stopped")
    if state.second is not None:
        if seat != state.second:
            return WORDS("turn.wait_for_second", who=Who(state.second))
        if what == "stop":
            return WORDS("turn.second_first")
    if what == "pass":
        if seat != mover(state):
            return WORDS("turn.not_yours")
        return WORDS("pass.must_lay" if state.must_lay else "pass.can_lay")
    if found := REVEAL.fullmatch(what):
        return _wrong_reveal(state, seat, (int(found[1]), int(found[2])))
    if found := PLACE.fullmatch(what) or HUNT.fullmatch(what):
        tile = next((tile for tile in state.players[seat].hand if tile.name == found[1]), None)
        if tile is None:
            return WORDS("tile.not_held", tile=found[1])
        if found.re is HUNT:
            return _wrong_hunt(state, tile, (int(found[2]), int(found[3])))
        return _wrong_place(state, seat, tile, found[2], (int(found[3]), int(found[4])), int(found[5]))
    return WORDS("unknown", what=quoted(what))


def misfit(edges: str, needs: str) -> Text | None:
    """M6: each edge of a face that is wrong for a cell, as it lies. None if the face fits."""
    wrong = [
        WORDS("fit.edge", side=WORDS(f"side.{side}"), shows=WORDS(f"edge.{edge}"), must=WORDS(f"edge.{need}"))
        for side, edge, need in zip(SIDES, edges, needs, strict=True)
        if need not in (edge, FREE)
    ]
    return Joined(wrong) if wrong else None


def _wrong_place(state: State, seat: int, tile: Tile, face: str, cell: Cell, turn: int) -> Text:
    if seat != mover(state) and (tile.kind == "ordinary" or face == "b"):
        return WORDS("turn.not_yours")
    needs = dict(state.open_cells).get(cell)
    if needs is None:
        return _wrong_cell(state, cell)
    if wrong := misfit(turned(tile.face(face), turn), needs):
        some_turn_fits = any(needs in needs_met_by(edges) for edges in pictures(tile.face(face)))
        return Joined([wrong, WORDS("fit.turn_it" if some_turn_fits else "fit.no_turn")])
    return WORDS("figure.wolf_barred" if tile.kind == "wolf" else "figure.hunter_barred")


def _wrong_reveal(state: State, seat: int, cell: Cell) -> Text:
    player, needs = state.players[seat], dict(state.open_cells).get(cell)
    if player.revealed:
        return WORDS("figure.revealed")
    if needs is None:
        return _wrong_cell(state, cell)
    return Joined([misfit(shepherd(player.colour), needs) or "", WORDS("fit.shepherd")])


def _wrong_hunt(state: State, tile: Tile, cell: Cell) -> Text:
    if tile.kind != "hunter":
        return WORDS("figure.not_a_hunter")
    covered = any(laid.cell == cell and laid.figure == "hunted" for laid in state.board)
    return WORDS("figure.covered" if covered else "figure.no_wolf")


def _wrong_cell(state: State, cell: Cell) -> Text:
    taken = any(laid.cell == cell for laid in state.board)
    return WORDS("cell.taken" if taken else "cell.apart", cell=written(cell))
