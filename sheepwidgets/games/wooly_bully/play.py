"""What each event does. It has been checked already."""

from dataclasses import replace

from sheepwidgets.core.tuples import replaced, without
from sheepwidgets.games.wooly_bully.board import SQUARE, Cell, Laid, open_after, tiles_beside
from sheepwidgets.games.wooly_bully.moves import shepherd
from sheepwidgets.games.wooly_bully.state import STARTING_HAND, Player, State
from sheepwidgets.games.wooly_bully.tiles import Tile, turned


def start(players: int, bag: tuple[str, ...]) -> State:
    """M5: the village square starts the table, and each player is owed 4 tiles."""
    due = tuple(seat for seat in range(players) for _ in range(STARTING_HAND))
    return State(
        players=(Player(),) * players,
        bag=bag,
        board=(SQUARE,),
        open_cells=open_after((), SQUARE.cell, SQUARE.edges),
        due=due[: len(bag)],
    )


def deal_colour(state: State, seat: int, colour: str) -> State:
    """M4: each player has a secret colour."""
    return state._replace(players=replaced(state.players, seat, Player(colour=colour)))


def draw(state: State, seat: int, tile: Tile) -> State:
    """M5, M7, M10: a tile that is owed goes from the bag to a hand."""
    player = state.players[seat]
    return state._replace(
        players=replaced(state.players, seat, player._replace(hand=(*player.hand, tile))),
        bag=without(state.bag, tile.name),
        due=state.due[1:],
        setting_up=state.setting_up and len(state.due) > 1,
    )


def place(state: State, seat: int, tile: Tile, face: str, cell: Cell, turn: int) -> State:
    """M6, M11, M12. Only an ordinary face uses up the turn, and not as the second tile of M14."""
    figure = tile.kind if face == "a" and tile.kind != "ordinary" else None
    if figure is None and state.second is None:
        state = state._replace(turn=_next_seat(state))
    laid = Laid(cell, turned(tile.face(face), turn), figure, tile=tile.name, seat=seat)
    return _after_laying(_lay(_from_hand(state, seat, tile), laid), seat, cell)


def reveal(state: State, seat: int, cell: Cell) -> State:
    """M14: lay the shepherd and draw; a second tile follows."""
    player = state.players[seat]._replace(revealed=True)
    state = _lay(state, Laid(cell, shepherd(player.colour), "shepherd", seat=seat))
    state = _after_laying(state, seat, cell)
    return state._replace(players=replaced(state.players, seat, player), second=seat)


def hunt(state: State, seat: int, tile: Tile, cell: Cell) -> State:
    """M13: the hunter covers the wolf, and draws for the tiles round it."""
    board = tuple(
        replace(on, figure="hunted", hunter=tile.name) if on.cell == cell else on for on in state.board
    )
    return _after_laying(_from_hand(state, seat, tile)._replace(board=board), seat, cell)


def pass_turn(state: State, seat: int) -> State:
    """M8. A pass in place of M14's second tile leaves the turn alone, and does not count for M10."""
    if state.second is not None:
        return state._replace(second=None)
    return _if_all_passed(state._replace(passed=(*state.passed, seat), turn=_next_seat(state)))


def stop(state: State, seat: int) -> State:
    """M15: the player leaves with their tiles. If it was their turn, the turn passes on."""
    state = state._replace(stopped=(*state.stopped, seat))
    return _if_all_passed(state._replace(turn=_next_seat(state)) if state.turn == seat else state)


def _from_hand(state: State, seat: int, tile: Tile) -> State:
    player = state.players[seat]
    hand = without(player.hand, tile)
    return state._replace(players=replaced(state.players, seat, player._replace(hand=hand)))


def _lay(state: State, laid: Laid) -> State:
    open_cells = open_after(state.open_cells, laid.cell, laid.edges)
    return state._replace(board=(*state.board, laid), open_cells=open_cells)


def _after_laying(state: State, seat: int, cell: Cell) -> State:
    """M7, M9: draw a tile for each one touched, or what there is. M10: the passes are forgotten."""
    draws = min(tiles_beside(state.board, cell), len(state.bag))
    return state._replace(due=(seat,) * draws, second=None, passed=(), must_lay=False)


def _if_all_passed(state: State) -> State:
    """M10: each player still in draws a tile; with an empty bag, they must lay one or stop."""
    still_in = tuple(seat for seat in range(len(state.players)) if seat not in state.stopped)
    if not still_in or any(seat not in state.passed for seat in still_in):
        return state
    return state._replace(due=still_in[: len(state.bag)], passed=(), must_lay=not state.bag)


def _next_seat(state: State) -> int:
    """M5, M15: round in seat order, past those who have stopped."""
    players = len(state.players)
    for step in range(1, players):
        if (seat := (state.turn + step) % players) not in state.stopped:
            return seat
    return state.turn
