"""La Guerre des moutons as a `Game`: its option, and which rule answers each event."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from sheepwidgets.core.events import CHANCE, GameEvent, Mover
from sheepwidgets.core.game import HIDDEN, Game, Strategy
from sheepwidgets.core.options import pieces_of
from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.games.wooly_bully import moves, play
from sheepwidgets.games.wooly_bully.board import read_cell
from sheepwidgets.games.wooly_bully.regions import field_points, regions
from sheepwidgets.games.wooly_bully.state import State, bonus_of, drawing, mover, without_colour
from sheepwidgets.games.wooly_bully.tiles import LETTERS, SETS, pictures, read_tiles
from sheepwidgets.games.wooly_bully.view import View, view_of
from sheepwidgets.words import Text

if TYPE_CHECKING:
    from sheepwidgets.probability import Question


class WoolyBully(Game[State, View]):
    """Lay tiles to fence in the largest flock of your secret colour.

    Option: `tiles` is "house", "short" or the path of a tile file.
    """

    id = "wooly-bully"
    title = "La Guerre des moutons"
    player_counts = range(2, 5)
    piece_options: ClassVar[Mapping[str, Sequence[str]]] = {"tiles": SETS}

    def __init__(self, players: int, *, tiles: PieceFile | str | None = None) -> None:
        super().__init__(players)
        self._tile_set = read_tiles(pieces_of(self, "tiles", tiles))
        self.tiles = {tile.name: tile for tile in self._tile_set}

    def start(self) -> State:
        return play.start(self.players, tuple(self.tiles))

    def to_move(self, state: State) -> Mover | None:
        return mover(state)

    def legal_moves(self, state: State) -> Sequence[str]:
        return moves.in_turn(state, state.turn if state.second is None else state.second)

    def moves_out_of_turn(self, state: State, seat: int) -> Sequence[str]:
        """M11 to M15: for every player still in, once the draws and any second tile are done."""
        if state.due or state.second is not None or seat in state.stopped:
            return ()
        return moves.at_any_time(state, seat)

    def outcomes(self, state: State) -> Mapping[str, int]:
        """M4: a colour not yet dealt. M5, M7: any tile in the bag."""
        if (seat := without_colour(state)) is not None:
            dealt = [player.colour for player in state.players]
            return {f"colour {seat} {colour}": 1 for colour in LETTERS if colour not in dealt}
        draw = f"draw {state.due[0]} "
        return {draw + name: 1 for name in state.bag}

    def apply(self, state: State, who: Mover, what: str) -> State:
        verb, *words = what.split()
        state = state._replace(events=state.events + 1)
        if who == CHANCE:
            if verb == "draw":
                return play.draw(state, int(words[0]), self.tiles[words[1]])
            return play.deal_colour(state, int(words[0]), words[1])
        match verb:
            case "place":
                face, cell, turn = words
                return play.place(state, who, self.tiles[face[:-1]], face[-1], read_cell(cell), int(turn[1]))
            case "hunt":
                return play.hunt(state, who, self.tiles[words[0]], read_cell(words[1]))
            case "reveal":
                return play.reveal(state, who, read_cell(words[0]))
            case "pass":
                return play.pass_turn(state, who)
            case _:
                return play.stop(state, who)

    def scores(self, state: State) -> list[int]:
        """M19: the sheep in your best field, plus your bonus for stopping."""
        found = regions(state.board)
        fields = [field_points(found, player.colour) for player in state.players]
        return [points + bonus_of(state, seat) for seat, points in enumerate(fields)]

    def winners(self, state: State) -> list[int]:
        """M20: a tie goes to the larger scoring field."""
        ranks = [(score, score - bonus_of(state, seat)) for seat, score in enumerate(self.scores(state))]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def stream(self, state: State) -> str:
        return "bag" if without_colour(state) is None else "colours"

    def respell(self, state: State, who: Mover, what: str) -> str:
        """Any turn that gives the same picture is the same move."""
        text = what.replace("−", "-")
        if (found := moves.PLACE.fullmatch(text)) and found[1] in self.tiles:
            name, face, x, y, turn = found.groups()
            lowest = int(turn) % len(pictures(self.tiles[name].face(face)))
            return f"place {name}{face} {int(x)},{int(y)} r{lowest}"
        if found := moves.HUNT.fullmatch(text):
            return f"hunt {found[1]} {int(found[2])},{int(found[3])}"
        if found := moves.REVEAL.fullmatch(text):
            return f"reveal {int(found[1])},{int(found[2])}"
        return what

    def refusal(self, state: State, who: Mover, what: str) -> Text | None:
        from sheepwidgets.games.wooly_bully.refusals import wrong_move, wrong_outcome

        return wrong_outcome(state, what) if who == CHANCE else wrong_move(state, who, what)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(self._tile_set, state, seat)

    def seen(self, event: GameEvent, seat: int | None) -> GameEvent:
        """M4, M5: a colour or a tile is seen only by the seat that draws it."""
        if event.who != CHANCE:
            return event
        verb, owner, _ = event.what.split()
        return event if int(owner) == seat else GameEvent(CHANCE, f"{verb} {owner} {HIDDEN}")

    def private_to(self, state: State) -> int | None:
        seat = mover(state)
        return drawing(state) if seat == CHANCE else seat

    def may_uncover(self, move: str) -> bool:
        return False

    def odds(self, view: View) -> "Mapping[str, Question]":
        from sheepwidgets.games.wooly_bully.questions import open_questions

        return open_questions(view)

    @classmethod
    def strategies(cls) -> Mapping[str, Strategy]:
        from sheepwidgets.games.wooly_bully.bots import at_random, steady
        from sheepwidgets.games.wooly_bully.strong import strong

        return {"random": at_random, "steady": steady, "strong": strong}
