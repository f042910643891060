"""Pig, the folk dice game: a whole game in one class, with a board from the kit."""

from dataclasses import dataclass, replace

from sheepwidgets import kit
from sheepwidgets.core.board.places import MOST_SQUARES
from sheepwidgets.core.events import Mover
from sheepwidgets.core.game import Game
from sheepwidgets.core.options import whole_number

__all__ = ["Pig"]

_RULE = {
    "en": "Roll a die as often as you dare, then hold to bank the total. A 1 loses what is at stake.",
    "fr": "Lancez le dé autant que vous l’osez, puis gardez le total. Un 1 fait perdre les points en jeu.",
}


@dataclass(frozen=True)
class PigState:
    banked: tuple[int, ...]
    turn: int = 0
    at_stake: int = 0
    rolling: bool = False


class Pig(Game[PigState, PigState]):
    """Roll a die as often as you dare, then hold to bank the total. A 1 loses what is at stake."""

    def __init__(self, players: int, *, goal: int = 100) -> None:
        super().__init__(players)
        self.goal = whole_number("goal", goal, 1)

    def start(self) -> PigState:
        return PigState(banked=(0,) * self.players)

    def to_move(self, state: PigState) -> Mover | None:
        if max(state.banked) >= self.goal:
            return None
        return "chance" if state.rolling else state.turn

    def legal_moves(self, state: PigState) -> list[str]:
        return ["roll", "hold"] if state.at_stake else ["roll"]

    def outcomes(self, state: PigState) -> dict[str, int]:
        return {f"die {face}": 1 for face in range(1, 7)}

    def apply(self, state: PigState, who: Mover, what: str) -> PigState:
        if what == "roll":
            return replace(state, rolling=True)
        if what not in ("hold", "die 1"):
            return replace(state, rolling=False, at_stake=state.at_stake + int(what.split()[1]))
        banked = list(state.banked)
        if what == "hold":
            banked[state.turn] += state.at_stake
        return PigState(tuple(banked), turn=(state.turn + 1) % self.players)

    def scores(self, state: PigState) -> tuple[int, ...]:
        return state.banked

    def draw_board(self, view: PigState) -> kit.Board:
        """The pawns stand on what is banked, and the squares that are at stake are lit."""
        goal, stake, banked = self.goal, view.at_stake, view.banked[view.turn]
        track = goal <= MOST_SQUARES and [
            kit.Track(goal),
            [kit.Square(n + 1, colour="orange") for n in range(banked, min(banked + stake, goal))],
            [kit.Token(min(points, goal), seat=seat) for seat, points in enumerate(view.banked)],
        ]
        return kit.Board(
            track,
            kit.Dice(),
            kit.Label({"en": f"At stake: {stake}", "fr": f"En jeu\N{NO-BREAK SPACE}: {stake}"}),
            kit.Button({"en": "Roll", "fr": "Lancer"}, play="roll"),
            kit.Button({"en": "Hold", "fr": "Garder"}, play="hold"),
            title={"en": self.title, "fr": "Cochon" if type(self) is Pig else self.title},
            rule=_RULE if type(self) is Pig else "",
        )
