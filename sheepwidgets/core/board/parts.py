"""What stands on a board's squares, and what lies beside them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from sheepwidgets.core.board.places import Place
from sheepwidgets.core.board.wording import WORDS, Wording, text_of
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.options import one_of, whole_number
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

COLOURS = ("red", "blue", "yellow", "purple", "green", "orange", "pink", "teal", "brown", "grey", "white")
"""The seats take them in this order."""
_CHOICES = {
    "colour": COLOURS,
    "shape": ("pawn", "disc", "horse"),
    "suit": ("clubs", "diamonds", "hearts", "spades"),
}
_MOST_DICE = 12


class Part:
    """A field means the same in every part that has it, so all are checked here."""

    def __post_init__(self) -> None:
        for field, value in vars(self).items():
            name = f"{type(self).__name__}({field})"
            if field == "text":
                text_of(value)
            elif value is None:
                continue
            elif field in _CHOICES:
                one_of(name, value, *_CHOICES[field])
            elif field == "seat":
                whole_number(name, value, 0)
            elif field == "play" and not isinstance(value, str):
                raise WrongKind(WORDS("play", name=name, value=quoted(value)))


@dataclass(frozen=True)
class Square(Part):
    """Marks one square of the track or the grid.

    Args:
        at: Its place.
        text: A few letters, written on it.
        colour: Its tint.
        play: The move that a click on it plays.

    Examples:
        >>> middle = sw.kit.Square((1, 1), "+2", colour="yellow", play="take 5")
    """

    at: Place
    text: Wording = ""
    _: KW_ONLY
    colour: str | None = None
    play: str | None = None


@dataclass(frozen=True)
class Token(Part):
    """A piece on a square. It glides when its place changes. Tokens that look alike keep their order.

    Args:
        at: Its place.
        text: A letter or a number, written on it. By default, a seat's token has the seat's number, from 1.
        seat: Whose it is. It takes that seat's colour.
        colour: Another colour.
        shape: "pawn", "disc" or "horse".
        play: The move that a click on it plays.

    Examples:
        >>> pawn = sw.kit.Token(12, seat=0)
    """

    at: Place
    text: Wording = ""
    _: KW_ONLY
    seat: int | None = None
    colour: str | None = None
    shape: str = "pawn"
    play: str | None = None


@dataclass(frozen=True)
class Arrow(Part):
    """An arrow from the place `start` to the place `end`.

    On a track, a token that the dice bring to its start is seen to stop there, and then to follow it.

    Examples:
        >>> short_cut = sw.kit.Arrow(4, 9)
    """

    start: Place
    end: Place

    def __post_init__(self) -> None:
        if self.start == self.end:
            raise Refusal(WORDS("no_length", part=type(self).__name__, value=quoted(self.start)))


class Ladder(Arrow):
    """An arrow that is drawn as a ladder, with its foot at `start` and its top at `end`.

    Examples:
        >>> ladder = sw.kit.Ladder(3, 11)
    """


class Snake(Arrow):
    """An arrow that is drawn as a snake, with its head at `start` and its tail at `end`.

    Examples:
        >>> snake = sw.kit.Snake(27, 5)
    """


@dataclass(frozen=True)
class Dice(Part):
    """Dice that tumble, and show the numbers in the outcome that chance has just given, such as "3+4".

    Args:
        count: How many, up to 12.
        faces: What they show instead, where the state keeps that. None is a die that is not yet rolled.
        play: The move that a click on them plays.

    Examples:
        >>> pair = sw.kit.Dice(2, play="roll")
        >>> kept = sw.kit.Dice(faces=[6, 6, None])
    """

    count: int = 1
    _: KW_ONLY
    faces: Sequence[int | None] | None = None
    play: str | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        whole_number("Dice(count)", self.count, 1, _MOST_DICE)
        if self.faces is not None and not (
            isinstance(self.faces, list | tuple)
            and len(self.faces) <= _MOST_DICE
            and all(face is None or isinstance(face, int) for face in self.faces)
        ):
            raise WrongKind(WORDS("faces", most=_MOST_DICE, value=quoted(self.faces)))


@dataclass(frozen=True)
class Card(Part):
    """A card beside the squares. With no text and no suit, it lies face down.

    Args:
        text: Its rank, or a short word.
        suit: "clubs", "diamonds", "hearts" or "spades", for a playing card.
        play: The move that a click on it plays.

    Examples:
        >>> queen, pile = sw.kit.Card("Q", "hearts"), sw.kit.Card(play="draw")
    """

    text: Wording = ""
    suit: str | None = None
    _: KW_ONLY
    play: str | None = None


@dataclass(frozen=True)
class Label(Part):
    """Some `text` beside the squares, or under the name of a `seat` in place of its score.

    Examples:
        >>> stake = sw.kit.Label({"en": "At stake: 7", "fr": "En jeu : 7"})
    """

    text: Wording
    _: KW_ONLY
    seat: int | None = None


@dataclass(frozen=True)
class Button(Part):
    """A button with some `text`, for the move `play`. The log and the odds call the move by that text.

    Examples:
        >>> roll = sw.kit.Button({"en": "Roll", "fr": "Lancer"}, play="roll")
    """

    text: Wording
    _: KW_ONLY
    play: str
