"""A board as a game describes it: checked values, which `present/kit/` draws."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from sheepwidgets.core.board.parts import Arrow, Label, Part, Square, Token
from sheepwidgets.core.board.places import Grid, Track, check_place
from sheepwidgets.core.board.wording import WORDS, Wording, text_of
from sheepwidgets.core.errors import quoted
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

_MOST_PARTS, _DEEPEST = 2_000, 8
Kind = TypeVar("Kind")


class Board:
    """All that a seat sees on the table. A legal move that no part plays gets a plain button.

    Args:
        *parts: At most one track or grid, and up to 2,000 other parts, alone or in lists. None and False
            are left out.
        prompt: What to tell the player who is to move.
        title: The game's name, in place of its `title`.
        rule: The rule that applies now, in place of the game's docstring.

    Examples:
        >>> pawns = [sw.kit.Token(square, seat=seat) for seat, square in enumerate([4, 0])]
        >>> board = sw.kit.Board(sw.kit.Track(30), pawns, sw.kit.Dice(), prompt="Roll the die.")
    """

    def __init__(self, *parts: object, prompt: Wording = "", title: Wording = "", rule: Wording = "") -> None:
        self.prompt, self.title, self.rule = text_of(prompt), text_of(title), text_of(rule)
        self.parts: list[Part | Track | Grid] = []
        for part in _flattened(parts, 0):
            self.parts.append(part)
            if len(self.parts) > _MOST_PARTS:
                raise Refusal(WORDS("many", most=_MOST_PARTS))
        grounds = [part for part in self.parts if isinstance(part, Track | Grid)]
        if len(grounds) > 1:
            raise Refusal(WORDS("two_grounds"))
        self.ground = grounds[0] if grounds else None
        for part in self.parts:
            if isinstance(part, Square | Token):
                check_place(self.ground, part, part.at)
            elif isinstance(part, Arrow):
                check_place(self.ground, part, part.start)
                check_place(self.ground, part, part.end)

    def every(self, kind: type[Kind]) -> list[Kind]:
        return [part for part in self.parts if isinstance(part, kind)]

    @property
    def plays(self) -> set[str]:
        """The moves that its parts play."""
        return {play for part in self.parts if (play := getattr(part, "play", None))}


def checked(board: object, players: int) -> Board:
    """What a game's `draw_board` gave."""
    if not isinstance(board, Board):
        raise WrongKind(WORDS("not_a_board", value=quoted(board)))
    for part in board.parts:
        if isinstance(part, Token | Label) and part.seat is not None and part.seat >= players:
            raise Refusal(WORDS("no_seat", part=type(part).__name__, seat=part.seat, last=players - 1))
    return board


def _flattened(parts: Iterable[object], depth: int) -> Iterator[Part | Track | Grid]:
    for part in parts:
        if isinstance(part, Part | Track | Grid):
            yield part
        elif isinstance(part, Iterable) and not isinstance(part, str) and depth < _DEEPEST:
            yield from _flattened(part, depth + 1)
        elif part is not None and part is not False:
            raise WrongKind(WORDS("not_a_part", value=quoted(part)))
