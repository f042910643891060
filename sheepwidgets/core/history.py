"""History as a tree of positions. A position's first child is its main line; the others are variations."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from sheepwidgets.core.errors import IllegalMove, quoted
from sheepwidgets.core.events import CHANCE, GameEvent, Mover, shared_event
from sheepwidgets.core.game import AnyGame
from sheepwidgets.words import Catalogue, Joined, Text, Who
from sheepwidgets.words.refusals import WrongKind

WORDS = Catalogue("sheepwidgets.core")
LONGEST_COMMENT = 2000


class Position:
    """A state, with the event that led to it. It checks each event that is to follow."""

    __slots__ = (
        "__weakref__",
        "_moves",
        "children",
        "comment",
        "depth",
        "event",
        "game",
        "parent",
        "state",
        "to_move",
    )

    def __init__(
        self, game: AnyGame, state: Any, parent: "Position | None" = None, event: GameEvent | None = None
    ) -> None:
        self.game = game
        self.state = state
        self.parent = parent
        self.event = event
        self.depth: int = parent.depth + 1 if parent else 0
        self.to_move = game.to_move(state)
        self.children: list[Position] = []
        self.comment = ""
        self._moves: Sequence[str] | None = None

    def path(self) -> "list[Position]":
        """The positions from the start of the game to this one."""
        path, position = [self], self.parent
        while position is not None:
            path.append(position)
            position = position.parent
        return path[::-1]

    def line(self) -> "list[Position]":
        """This position and the main line after it."""
        line = [self]
        while line[-1].children:
            line.append(line[-1].children[0])
        return line

    def moves(self, seat: int) -> Sequence[str]:
        if seat != self.to_move:
            return self.game.moves_out_of_turn(self.state, seat) if isinstance(self.to_move, int) else ()
        if self._moves is None:
            self._moves = self.game.legal_moves(self.state)
        return self._moves

    def outcomes(self) -> Mapping[str, int]:
        return self.game.outcomes(self.state) if self.to_move == CHANCE else {}

    def last_mover(self) -> int | None:
        position = self
        while position.parent and position.event:
            if isinstance(position.event.who, int):
                return position.event.who
            position = position.parent
        return None

    def check(self, who: Mover, what: str) -> GameEvent:
        """The event in its listed spelling, or `IllegalMove`."""
        allowed = self.outcomes() if isinstance(who, str) else self.moves(who)
        if what in allowed:
            return shared_event(who, what)
        if self.to_move is None:
            raise IllegalMove(WORDS("refused.over"))
        if not isinstance(what, str):
            key = "event.move_not_text" if allowed else "event.no_move_not_text"
            raise WrongKind(WORDS(key, value=quoted(what), example=repr(next(iter(allowed), ""))))
        tidy = self.spelling(who, what)
        for listed in allowed:
            if listed.lower() == tidy:
                return GameEvent(who, listed)
        raise IllegalMove(self._refusal(who, tidy, list(allowed)))

    def spelling(self, who: Mover, what: str) -> str:
        """An event as it would be listed, in lower case."""
        return self.game.respell(self.state, who, " ".join(what[:1000].lower().split())).lower()

    def after(self, event: GameEvent) -> "Position":
        """The position after a checked event. If it is new, it is the last of the children."""
        for child in self.children:
            if child.event == event:
                return child
        self.children.append(self.unlinked_after(event))
        return self.children[-1]

    def main_after(self, event: GameEvent) -> "Position":
        """The same, and it becomes the main line from here."""
        child = self.after(event)
        self.children.sort(key=lambda other: other is not child)
        return child

    def unlinked_after(self, event: GameEvent) -> "Position":
        """A new position that is not among the children until `link_past`.

        A game linked both ways waits for the garbage collector, which slows a run of games by a fifth.
        """
        self._moves = None  # a long game would otherwise keep every list of moves that it ever offered
        return Position(self.game, self.game.apply(self.state, event.who, event.what), self, event)

    def link_past(self) -> None:
        for parent, child in pairwise(self.path()):
            if not parent.children:  # an interrupt may have left some linked
                parent.children.append(child)

    def _refusal(self, who: Mover, what: str, allowed: list[str]) -> Text:
        if (who == CHANCE) != (self.to_move == CHANCE) or not allowed:
            if isinstance(self.to_move, int):
                turn = WORDS("refused.turn", seat=self.to_move, who=Who(self.to_move))
                reason = None if who == CHANCE else self.game.refusal(self.state, who, what)
                return reason or turn
            return WORDS("refused.chance_first", example=next(iter(self.outcomes())))
        return self.game.refusal(self.state, who, what) or WORDS(
            "refused.outcome" if who == CHANCE else "refused.move",
            what=quoted(what),
            allowed=Joined([*allowed[:12], *(["…"] if len(allowed) > 12 else [])], ", "),
        )
