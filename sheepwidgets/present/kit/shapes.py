"""The kit's colours, tokens and arrows. A square is 100 units high."""

from math import atan2, degrees, hypot, pi, sin
from typing import TypeAlias

from sheepwidgets.core.board.parts import COLOURS, Arrow, Ladder, Snake, Token
from sheepwidgets.core.board.wording import text_of
from sheepwidgets.scene import Child, Node, el, label, shared
from sheepwidgets.scene.layout import INK
from sheepwidgets.words import LANGUAGES, Catalogue, Text, Voice

WORDS = Catalogue("sheepwidgets.present.kit")
Point: TypeAlias = tuple[float, float]
PAINTS = {
    "red": ("#cf3430", "#f9c9c2"),
    "blue": ("#1f66c9", "#c2dbf7"),
    "yellow": ("#ffcf33", "#ffe596"),
    "purple": ("#7b3fb5", "#e0cbf2"),
    "green": ("#257a35", "#c6e5b8"),
    "orange": ("#f79021", "#ffd6a3"),
    "pink": ("#f6a0c3", "#fbd9e7"),
    "teal": ("#0b7a78", "#bfe8e4"),
    "brown": ("#8a5630", "#e2c9ab"),
    "grey": ("#b4b8bd", "#dcdee1"),
    "white": ("#ffffff", "#ffffff"),
}
"""A token's paint, and a square's tint."""
_PALE = ("yellow", "orange", "pink", "grey", "white")
_OUTLINES = {
    "pawn": "M-9-11A17 17 0 1 1 9-11Q14-9 13-4Q22 14 29 30Q31 41 20 41"
    "H-20Q-31 41-29 30Q-22 14-13-4Q-14-9-9-11z",
    "disc": "M-37 0A37 37 0 1 1 37 0A37 37 0 1 1-37 0z",
    "horse": "M-38-10Q-30-17-16-15L10-15Q18-24 24-37L27-47L33-39Q42-37 58-20Q60-11 51-11L40-17Q37-2 32 8"
    "L47 17L50 36L42 38L38 23L24 19L20 42H11L11 21Q-4 24-17 19L-24 28L-20 42H-29L-35 27L-33 19L-49 37L-56 32"
    "L-42 11Q-43 2-41-3Q-48 0-50 10L-62 8Q-57-14-38-10z",
}
_WRITING = {"pawn": (0, 20, 34), "disc": (0, 0, 44), "horse": (-6, 3, 40)}
_UNOWNED = {"horse": "grey"}
_SKINS = (("#3f9b4b", "#d8f0a0"), ("#e2672b", "#ffe09a"), ("#8d55c2", "#f1d7ff"))


def seat_colour(seat: int) -> str:
    return COLOURS[seat % len(COLOURS)]


def fitted(text: Text, x: float, y: float, size: float, room: float, ink: str = INK) -> Node:
    """Text that shrinks to its room, in whichever language is longer."""
    letters = max(1, *(len(Voice(lang).say(text)) for lang in LANGUAGES))
    return label(text, x, y, min(size, room / (0.58 * letters)), ink)


def token_shape(token: Token) -> Child:
    colour = token.colour or (
        _UNOWNED.get(token.shape, "white") if token.seat is None else seat_colour(token.seat)
    )
    text = token.seat + 1 if token.text == "" and token.seat is not None else text_of(token.text)
    outline, ink = _OUTLINES[token.shape], INK if colour in _PALE or token.shape == "horse" else "#fff"
    return [
        el("path", d=outline, fill="none", stroke="#fff", stroke_width=10, stroke_linejoin="round"),
        el("path", d=outline, fill=PAINTS[colour][0], stroke=INK, stroke_width=3, stroke_linejoin="round"),
        token.shape == "horse" and el("path", d="M24-38Q8-33 4-15H12Q20-24 24-38zM37-30h4v4h-4z", fill=INK),
        token.shape == "horse"
        and text != ""
        and el("rect", x=-33, y=-17, width=54, height=41, rx=9, fill="#fff", stroke=INK, stroke_width=2),
        fitted(text, *_WRITING[token.shape], 52, ink),
    ]


@shared
def arrow_shape(kind: type[Arrow], start: Point, end: Point, number: int) -> Node:
    """Each is drawn along the x axis, and then turned into place."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = hypot(across, down)
    if issubclass(kind, Snake):
        drawn = _snake(length, *_SKINS[number % len(_SKINS)])
    else:
        drawn = _ladder(length) if issubclass(kind, Ladder) else _arrow(length)
    turn = f"translate({start[0]:g} {start[1]:g})rotate({degrees(atan2(down, across)):.1f})"
    return el("g", drawn, transform=turn, stroke_linecap="round", stroke_linejoin="round", fill="none")


def _arrow(length: float) -> Child:
    line = f"M14 0H{length - 14:.0f}m-20-15l20 15l-20 15"
    return [el("path", d=line, stroke=ink, stroke_width=width) for ink, width in (("#fff", 13), (INK, 7))]


def _ladder(length: float) -> Child:
    rungs = max(2, round(length / 27))
    wood = "".join(f"M{length * (n + 0.5) / rungs:.0f}-14v28" for n in range(rungs))
    wood += f"M0-14H{length:.0f}M0 14H{length:.0f}"
    return [
        el("path", d=wood, stroke=ink, stroke_width=wide) for ink, wide in (("#6b4220", 9), ("#e3ac5f", 5))
    ]


def _snake(length: float, skin: str, spots: str) -> Child:
    bends, steps = max(2, round(length / 75)), max(16, round(length / 7))
    spine = [
        (length * n / steps, 15 * sin(pi * bends * n / steps) * min(1, 6 * n / steps), n / steps)
        for n in range(steps + 1)
    ]
    sides = [(x, y + side * 12 * (1 - far**3)) for side in (1, -1) for x, y, far in spine[::side]]
    return [
        el("path", d="M-16 0H-29l-6-5m6 5l-6 5", stroke="#cf3430", stroke_width=3),
        el(
            "path",
            d=f"M{'L'.join(f'{x:.0f} {y:.1f}' for x, y in sides)}z",
            fill=skin,
            stroke=INK,
            stroke_width=2.5,
        ),
        el(
            "path",
            d="".join(f"M{x:.0f} {y:.0f}h1" for x, y, _ in spine[4:-4:3]),
            stroke=spots,
            stroke_width=7,
        ),
        el("ellipse", rx=21, ry=16, fill=skin, stroke=INK, stroke_width=2.5),
        el("path", d="M-4-8h0M-4 8h0", stroke="#fff", stroke_width=11),
        el("path", d="M-6-8h0M-6 8h0", stroke=INK, stroke_width=5),
    ]
