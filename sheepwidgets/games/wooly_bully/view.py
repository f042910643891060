"""What a seat knows. The secrets are the others' colours (M4) and hands (M5), and so what is in the bag."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sheepwidgets.core.events import Mover
from sheepwidgets.games.wooly_bully.board import Board, OpenCells
from sheepwidgets.games.wooly_bully.state import BONUSES, Phase, State, bonus_of, drawing, mover, phase_of
from sheepwidgets.games.wooly_bully.tiles import Tile


@dataclass(frozen=True)
class PlayerView:
    """One player, as a seat sees them."""

    tiles: int
    """How many tiles they hold."""
    colour: str | None
    """One of "black", "blue", "red" and "yellow"; None while it is hidden or not yet dealt."""
    revealed: bool = field(repr=False)
    """Whether they have laid their shepherd."""
    stopped: int
    """0 while they are in; then 1 to 4, for the order of stopping."""
    bonus: int = field(repr=False)
    """What they earned by stopping; 0 while they are in."""


@dataclass(frozen=True)
class View:
    """A game of La Guerre des moutons, as a seat sees it."""

    seat: int | None
    """Whose view this is; None for a spectator."""
    to_move: Mover | None = field(repr=False)
    """A seat, "chance", or None when the game is over."""
    turn: int
    """Whose turn it is, or will be once the draws and any second tile are done."""
    phase: Phase
    """One of "set-up", "play", "second" (the tile after a reveal), "draw" and "over"."""
    drawing: int | None = field(repr=False)
    """The seat whose colour or tile chance is drawing."""
    players: tuple[PlayerView, ...]
    """By seat."""
    hand: tuple[Tile, ...] = field(repr=False)
    """The seat's own tiles, in the order drawn."""
    board: Board = field(repr=False)
    """The tiles on the table, in the order laid."""
    open_cells: OpenCells = field(repr=False)
    """Each empty cell beside a tile, with the edges that it needs: four letters, "." for a free side."""
    bag: int
    """How many tiles are in the bag."""
    unseen: tuple[Tile, ...] = field(repr=False)
    """The tiles in the bag or in other hands, by number."""
    next_bonus: int = field(repr=False)
    """What the next player to stop earns."""
    must_lay: bool = field(repr=False)
    """Whether passing is barred, because all have passed with the bag empty (M10)."""
    events: int
    """How many events have happened."""


def view_of(tiles: Sequence[Tile], state: State, seat: int | None) -> View:
    phase, stopped = phase_of(state), state.stopped
    players, unseen = [], set(state.bag)
    for number, player in enumerate(state.players):
        known = player.revealed or number == seat or phase == "over"
        order = stopped.index(number) + 1 if number in stopped else 0
        players.append(
            PlayerView(
                tiles=len(player.hand),
                colour=player.colour if known else None,
                revealed=player.revealed,
                stopped=order,
                bonus=bonus_of(state, number),
            )
        )
        if number != seat:
            unseen.update([tile.name for tile in player.hand])
    return View(
        seat=seat,
        to_move=mover(state),
        turn=state.turn,
        phase=phase,
        drawing=drawing(state),
        players=tuple(players),
        hand=() if seat is None else state.players[seat].hand,
        board=state.board,
        open_cells=state.open_cells,
        bag=len(state.bag),
        unseen=tuple([tile for tile in tiles if tile.name in unseen]),
        next_bonus=0 if phase == "over" else BONUSES[len(stopped)],
        must_lay=state.must_lay,
        events=state.events,
    )
