"""The game protocol: what a game must say about itself, and what it may add."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from sheepwidgets.core.events import CHANCE, GameEvent, Mover
from sheepwidgets.core.luck import Luck
from sheepwidgets.words import Text

if TYPE_CHECKING:
    from sheepwidgets.core.board import Board
    from sheepwidgets.probability import Question

State = TypeVar("State")
View = TypeVar("View")

Strategy: TypeAlias = Callable[[Any, Sequence[str], Luck], str | None]
"""How a built-in bot chooses: from a view, the legal moves and its own seeded luck."""

HIDDEN = "?"


class Game(ABC, Generic[State, View]):
    """The rules of a game, for a number of `players`. Subclass it, and write the first six methods.

    A game never rolls a die: it says that chance moves, and lists the outcomes. States are immutable values
    that compare by value. A game's options are the keyword-only arguments of its `__init__`.

    Attributes:
        id: Its name in saved games. By default, the class's name in lower case.
        title: Its name on the table.
        player_counts: How many may play. By default, 2 to 6.

    Examples:
        >>> class Toss(sw.Game):
        ...     def start(self): return "waiting"
        ...     def to_move(self, state): return {"waiting": 0, "toss": "chance"}.get(state)
        ...     def legal_moves(self, state): return ["toss"]
        ...     def outcomes(self, state): return {"heads": 1, "tails": 1}
        ...     def apply(self, state, who, what): return what
        ...     def scores(self, state): return [int(state == "heads"), int(state == "tails")]
        >>> table = sw.play(Toss)
    """

    id: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[Sequence[int]] = range(2, 7)
    piece_options: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The options that take the path of a piece file, each with the names of its built-in sets."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.id = vars(cls).get("id", cls.__name__.lower())
        cls.title = vars(cls).get("title", cls.__name__)

    def __init__(self, players: int) -> None:
        self.players = players

    # What every game supplies.

    @abstractmethod
    def start(self) -> State:
        """The state before anything has happened."""

    @abstractmethod
    def to_move(self, state: State) -> Mover | None:
        """Who moves in `state`: a seat, "chance", or None when the game is over."""

    @abstractmethod
    def legal_moves(self, state: State) -> Sequence[str]:
        """The moves of the seat to move in `state`. Asked only when a seat is to move."""

    @abstractmethod
    def outcomes(self, state: State) -> Mapping[str, int]:
        """What chance may do in `state`, with positive whole-number weights. Asked only on chance's turn."""

    @abstractmethod
    def apply(self, state: State, who: Mover, what: str) -> State:
        """The state that follows `state` when `who` does `what`, which has been checked already."""

    @abstractmethod
    def scores(self, state: State) -> Sequence[int]:
        """Each seat's score in `state`."""

    # Rules that a game may add.

    def winners(self, state: State) -> Sequence[int]:
        """The winning seats in a final `state`. By default, those with the highest score."""
        scores = self.scores(state)
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def moves_out_of_turn(self, state: State, seat: int) -> Sequence[str]:
        """What `seat` may do in `state` while another seat is to move."""
        return ()

    @property
    def has_moves_out_of_turn(self) -> bool:
        return type(self).moves_out_of_turn is not Game.moves_out_of_turn

    def sealed_moves(self, state: State, seat: int) -> Sequence[str]:
        """The moves of `seat`, if it has yet to make a secret choice that all make at once in `state`."""
        return ()

    def with_sealed(self, view: View, sealed: Mapping[int, str]) -> View:
        """`view`, showing the `sealed` moves that are made and not yet played. Another seat's is "?"."""
        return view

    def stream(self, state: State) -> str:
        """The stream of chance that the next outcome in `state` comes from. No stream disturbs another."""
        return CHANCE

    def respell(self, state: State, who: Mover, what: str) -> str:
        """The listed spelling of `what` (any text) for `who` in `state`, if a move has several spellings."""
        return what

    def refusal(self, state: State, who: Mover, what: str) -> Text | None:
        """Why `who` may not do `what` (any text) in `state`, and what would work."""
        return None

    # Secrets.

    @property
    def has_secrets(self) -> bool:
        return type(self).view is not Game.view

    @property
    def has_secret_scores(self) -> bool:
        """Whether a score could give a secret away before the end. By default, in any game with secrets."""
        return self.has_secrets

    def view(self, state: State, seat: int | None) -> View:
        """What `seat` knows of `state` (None: a spectator). Build it by adding, never by deleting."""
        return state  # type: ignore[return-value]

    def seen(self, event: GameEvent, seat: int | None) -> GameEvent:
        """`event` as `seat` sees it, with "?" for what is hidden."""
        return GameEvent(event.who, HIDDEN) if self.has_secrets and event.who != seat else event

    def private_to(self, state: State) -> int | None:
        """The seat that must be alone at the screen for the next event in `state`, if any."""
        mover = self.to_move(state)
        return mover if self.has_secrets and isinstance(mover, int) else None

    def hides_from(self, state: State, seat: int | None) -> bool:
        """Whether `state` hides anything from `seat` (None: a spectator). Replay then tries no move."""
        return self.has_secrets

    def may_uncover(self, move: str) -> bool:
        """Whether `move` can uncover a secret before the end. If not, a table draws it ahead of the click."""
        return True

    # What is built on the rules.

    def odds(self, view: View) -> "Mapping[str, Question]":
        """The open questions in `view`, by stable id. By default: what chance may do now, or after a move."""
        from sheepwidgets.probability import alternatives, weighted

        if self.has_secrets:
            return {}
        state: Any = view
        mover = self.to_move(state)
        ahead = {CHANCE: state}
        if isinstance(mover, int):
            ahead = {move: self.apply(state, mover, move) for move in self.legal_moves(state)}
        questions: dict[str, Question] = {
            name: weighted(dict(self.outcomes(after).items()), name=name)
            for name, after in ahead.items()
            if self.to_move(after) == CHANCE
        }
        alternatives(questions, "moves")
        return questions

    def draw_board(self, view: View) -> "Board | None":
        """The board for a seat's `view`, as a `sw.kit.Board`. Without it, the table is plain."""
        return None

    @property
    def has_board(self) -> bool:
        return type(self).draw_board is not Game.draw_board

    @classmethod
    def strategies(cls) -> Mapping[str, Strategy]:
        """The bots by level, weakest first, each a function of (view, moves, luck). "random" is added."""
        return {}


AnyGame: TypeAlias = Game[Any, Any]
