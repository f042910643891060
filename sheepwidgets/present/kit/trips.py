"""What an event did to a board: the faces that the dice show, and where each token went."""

import re
from collections import Counter
from typing import NamedTuple

from sheepwidgets.core.board import Board
from sheepwidgets.core.board.parts import Arrow, Dice, Token
from sheepwidgets.core.board.places import Place, cells_of


class Trip(NamedTuple):
    token: Token
    start: Place
    arrow: Arrow | None
    """The one that it followed on the way."""


def faces_in(outcome: str, board: Board) -> list[int]:
    """The numbers in an outcome, if it has one for each die of the board that shows what chance gave."""
    faces = [int(number) for number in re.findall(r"\b\d{1,6}\b", outcome)]
    return faces if any(d.faces is None and d.count == len(faces) for d in board.every(Dice)) else []


def keyed_tokens(board: Board) -> dict[str, Token]:
    """A token is known by its text, its shape and its turn among those of its seat that look like it.

    One that has a text of its own stays itself when it changes hands.
    """
    seen, tokens = Counter[str](), {}
    for token in board.every(Token):
        look = f"{token.shape} {(token.seat, token.colour) if token.text == '' else token.text}"
        seen[look] += 1
        tokens[f"{look} {seen[look]}"] = token
    return tokens


def trips_between(before: Board, after: Board, faces: list[int]) -> dict[str, Trip]:
    if after.ground is None:
        return {}
    earlier, arrows = keyed_tokens(before), {(arrow.start, arrow.end): arrow for arrow in after.every(Arrow)}
    trips = {}
    for key, token in keyed_tokens(after).items():
        if key in earlier and (start := earlier[key].at) != token.at and start in cells_of(after.ground):
            landing = start + sum(faces) if isinstance(start, int) else start
            trips[key] = Trip(token, start, arrows.get((landing, token.at)))
    return trips
