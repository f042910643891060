"""The terrier lacks one bone and has one point left: a can under its nose, or the boxer's bone beside it.

With full decks the can would be the better chance. The cards that are out make it the worse.
"""

from sheepwidgets.course.positions import position
from sheepwidgets.present.match import Match

TERRIER_OUT = (2, 3)
BOXER_OUT = (1,)
BONES_TO_WIN = 3


def search_or_attack() -> Match:
    first, second = TERRIER_OUT
    events = [
        *("chance: dog 0 terrier", "chance: dog 1 boxer", "chance: den 0 q8", "chance: den 1 l13"),
        *(*_walk(0, "p8 p9"), *_search(0, first), *_walk(0, "p8 p7 p6"), *_van(0, "i6")),
        *(*_walk(1, "l12 l11 l10 k10"), *_search(1, *BOXER_OUT), *_walk(1, "l10 l9"), *_van(1, "i5")),
        *(*_search(0, second), *_walk(0, "p7 p8 q8"), "0: bury", "0: end", *_van(0, "i4")),
        *(*_walk(1, "l8 l7 m7"), "1: end", *_van(1, "h4")),
        *("0: bury", *_walk(0, "p8 p7 o7 n7")),
    ]
    return position("dogs-life", 2, events, options={"bones": BONES_TO_WIN})


def _walk(seat: int, squares: str) -> list[str]:
    return [f"{seat}: go {square}" for square in squares.split()]


def _search(seat: int, card: int) -> list[str]:
    return [f"{seat}: search", f"chance: card {seat} {card}"]


def _van(seat: int, square: str) -> list[str]:
    return ["chance: die 1", f"{seat}: van {square}"]
