"""What each event does. It has been checked already."""

from dataclasses import replace

from sheepwidgets.games.wooly_bully.board import SQUARE, Cell, Laid, around, fill
from sheepwidgets.games.wooly_bully.moves import shepherd
from sheepwidgets.games.wooly_bully.state import STARTING_HAND, Player, State, with_player
from sheepwidgets.games.wooly_bully.tiles import Tile, turned


def start(players: int, bag: tuple[str, ...]) -> State:
    """M5: the village square starts the table, and each player is owed 4 tiles."""
    due = tuple(seat for seat in range(players) for _ in range(STARTING_HAND))
    open_cells, _ = fill((), SQUARE.cell, SQUARE.edges)
    return State((Player(),) * players, bag, (SQUARE,), open_cells, due[: len(bag)])


def deal_colour(state: State, seat: int, colour: str) -> State:
    """M4."""
    return state._replace(players=with_player(state, seat, Player(colour)), events=state.events + 1)


def draw(state: State, seat: int, tile: Tile) -> State:
    colour, hand, revealed = state.players[seat]
    place = state.bag.index(tile.name)
    return state._replace(
        players=with_player(state, seat, Player(colour, (*hand, tile), revealed)),
        bag=state.bag[:place] + state.bag[place + 1 :],
        due=state.due[1:],
        setting_up=state.setting_up and len(state.due) > 1,
        events=state.events + 1,
    )


def place(state: State, seat: int, tile: Tile, face: str, cell: Cell, turn: int) -> State:
    """M6, M11, M12. Only an ordinary face uses up the turn, and not as the second tile of M14."""
    figure = tile.kind if face == "a" and tile.kind != "ordinary" else None
    laid = Laid(cell, turned(tile.face(face), turn), figure, tile.name, seat)
    ends_turn = figure is None and state.second is None
    return _lay(state, seat, _without(state.players[seat], tile), laid, ends_turn=ends_turn)


def reveal(state: State, seat: int, cell: Cell) -> State:
    """M14: lay the shepherd and draw; a second tile follows."""
    player = state.players[seat]._replace(revealed=True)
    laid = Laid(cell, shepherd(player.colour), "shepherd", None, seat)
    return _lay(state, seat, player, laid, ends_turn=False)._replace(second=seat)


def hunt(state: State, seat: int, tile: Tile, cell: Cell) -> State:
    """M13: the hunter covers the wolf, and draws for the tiles round it."""
    board = tuple(
        replace(on, figure="hunted", hunter=tile.name) if on.cell == cell else on for on in state.board
    )
    touched = sum(laid.cell in around(cell) for laid in board)
    return _after_laying(state, seat, _without(state.players[seat], tile), touched)._replace(board=board)


def pass_turn(state: State, seat: int) -> State:
    """M8. A pass in place of M14's second tile leaves the turn alone, and does not count for M10."""
    state = state._replace(events=state.events + 1)
    if state.second is not None:
        return state._replace(second=None)
    return _if_all_passed(state._replace(passed=(*state.passed, seat), turn=_next_seat(state)))


def stop(state: State, seat: int) -> State:
    """M15: the player leaves with their tiles. If it was their turn, the turn passes on."""
    state = state._replace(stopped=(*state.stopped, seat), events=state.events + 1)
    return _if_all_passed(state._replace(turn=_next_seat(state)) if state.turn == seat else state)


def _lay(state: State, seat: int, player: Player, laid: Laid, *, ends_turn: bool) -> State:
    open_cells, touched = fill(state.open_cells, laid.cell, laid.edges)
    turn = _next_seat(state) if ends_turn else state.turn
    after = _after_laying(state, seat, player, touched)
    return after._replace(board=(*state.board, laid), open_cells=open_cells, turn=turn)


def _after_laying(state: State, seat: int, player: Player, touched: int) -> State:
    """M7, M9: draw a tile for each one touched, or what there is. M10: the passes are forgotten."""
    return state._replace(
        players=with_player(state, seat, player),
        due=(seat,) * min(touched, len(state.bag)),
        second=None,
        passed=(),
        must_lay=False,
        events=state.events + 1,
    )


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


def _without(player: Player, tile: Tile) -> Player:
    hand = tuple([other for other in player.hand if other.name != tile.name])
    return Player(player.colour, hand, player.revealed)
