"""A coin, a playing card and a spinner's wheel. They need no symbols, and show on light and dark."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import cos, pi, sin, tau

from sheepwidgets.scene import Child, Node, el, figure, label
from sheepwidgets.scene.layout import INK
from sheepwidgets.words import Text

_RED, _WHITE, _GOLD = "#c8202f", "#ffffff", "#f3c64f"
_STEM = "M0 1Q0 7-4 10H4Q0 7 0 1z"
_SUITS = {
    "hearts": "M0 10C-4 4-10 1-10-4C-10-11-2-11 0-5C2-11 10-11 10-4C10 1 4 4 0 10z",
    "diamonds": "M0-11Q3-5 8 0Q3 5 0 11Q-3 5-8 0Q-3-5 0-11z",
    "spades": "M0-11C4-5 10-3 10 2C10 8 2 8 0 3C-2 8-10 8-10 2C-10-3-4-5 0-11z" + _STEM,
    "clubs": "M0 2C-2 9-10 8-10 2C-10-3-5-4-3-2C-7-6-4-11 0-11C4-11 7-6 3-2C5-4 10-3 10 2C10 8 2 9 0 2z"
    + _STEM,
}
_RADIUS = 66


def coin_face(name: Text, *, is_heads: bool) -> Node:
    """Heads is gold, with a sheep's head. Tails is silver, with the coin's value."""
    metal, rim = (_GOLD, "#9a6a00") if is_heads else ("#dde2e8", "#66717e")
    sheep: list[Child] = [
        el("path", d="M20 15Q13 14 11 19Q16 21 20 18zM30 15Q37 14 39 19Q34 21 30 18z", fill=INK),
        el("path", d="M19 13H31Q31 28 25 28T19 13z", fill=INK),
        [el("circle", cx=x, cy=y, r=3.4, fill=_WHITE) for x, y in ((21, 12), (25, 10.5), (29, 12))],
        [el("circle", cx=x, cy=19, r=1.1, fill=_WHITE) for x in (22.5, 27.5)],
    ]
    return figure(
        50,
        50,
        el("circle", cx=25, cy=25, r=23.5, fill=metal, stroke=rim, stroke_width=2),
        el("circle", cx=25, cy=25, r=21.5, fill="none", stroke=rim, stroke_width=2, stroke_dasharray="1 2"),
        sheep if is_heads else label("1", 25, 19, 22),
        label(name, 25, 34, 10.5),
        look="coin",
    )


def _ink(suit: str) -> str:
    return _RED if suit in ("hearts", "diamonds") else INK


def _pip(suit: str, x: float, y: float, scale: float) -> Node:
    return el("path", d=_SUITS[suit], fill=_ink(suit), transform=f"translate({x} {y})scale({scale})")


def _blank_card(*children: Node | None, fill: str = _WHITE) -> Node:
    edge = el("rect", x=1, y=1, width=38, height=52, rx=5, fill=fill, stroke="#7b7468", stroke_width=1.2)
    return figure(40, 54, edge, children, look="playing-card")


def card_face(rank: Text, suit: str, *, is_court: bool = False) -> Node:
    crown = el("path", d="M23 18L22 8L26 12L29 6L32 12L36 8L35 18z", fill=_GOLD, stroke="#9a6a00")
    return _blank_card(
        label(rank, 4, 13, 18, _ink(suit), text_anchor="start"),
        crown if is_court else None,
        _pip(suit, 20, 37, 1.15),
    )


def card_back() -> Node:
    frame = el("path", d="M6 6H34V48H6zM20 10L30 27L20 44L10 27z", fill="none", stroke=_WHITE)
    return _blank_card(frame, fill="#2f62b0")


def suit_sign(suit: str) -> Node:
    return _blank_card(_pip(suit, 20, 27, 1.4))


@dataclass(frozen=True)
class Sector:
    name: Text
    letters: int
    """About how long the name is."""
    share: float
    colour: str


def wheel(sectors: Sequence[Sector], stop: int | None = None) -> Node:
    """Sectors go clockwise from the top. The needle points at the sector at `stop`."""
    ends = list(accumulate((sector.share for sector in sectors), initial=0.0))
    middles = [end + sector.share / 2 for end, sector in zip(ends, sectors, strict=False)]
    needle = el(
        "g.needle",
        el("path", d="M0-29L8-13H3V14H-3V-13H-8z", fill=INK, stroke=_WHITE, stroke_width=1.5),
        el("circle", r=5, fill=_WHITE, stroke=INK, stroke_width=2),
    )
    drawn = el(
        "g",
        map(_wedge, sectors, ends),
        el("circle", r=_RADIUS, fill="none", stroke="currentColor", stroke_width=2),
        map(_lettering, sectors, middles),
        stop is not None and _mark(middles[stop]),
        el("g", needle, transform=f"rotate({0 if stop is None else 360 * middles[stop]:.1f})"),
        transform="translate(74 74)",
    )
    return figure(148, 148, drawn, look="wheel")


def _point(turn: float, radius: float) -> tuple[float, float]:
    return round(radius * sin(tau * turn), 2), round(-radius * cos(tau * turn), 2)


def _wedge(sector: Sector, start: float) -> Node:
    if sector.share == 1:
        return el("circle", r=_RADIUS, fill=sector.colour)
    first, middle, last = ("{} {}".format(*_point(start + sector.share * n / 2, _RADIUS)) for n in range(3))
    arc = f"A{_RADIUS} {_RADIUS} 0 0 1 "
    outline = f"M0 0L{first}{arc}{middle}{arc}{last}z"
    return el("path", d=outline, fill=sector.colour, stroke=INK, stroke_width=0.6)


def _mark(turn: float) -> Node:
    """On the rim, where a thin sector is easier to tell."""
    x, y = _point(turn, _RADIUS + 1)
    return el("circle.result", cx=x, cy=y, r=4.5, fill=_WHITE, stroke=INK, stroke_width=2)


def _lettering(sector: Sector, turn: float) -> Node | None:
    """Level where the sector has room, along the radius where it is thin, and else left out."""
    radius = 55 if sector.share < 0.05 else 44
    across = 2 * radius * sin(pi * min(sector.share, 0.25))
    size, length = 17.0, 0.6 * sector.letters
    is_level = across >= min(40, size * max(length, 1)) + 4
    size = min(size, (40 if is_level else 2 * (_RADIUS - radius) - 8) / length, 0.9 * across)
    if size < 6:
        return None
    x, y = _point(turn, radius)
    red, green, blue = bytes.fromhex(sector.colour[1:])
    ink = INK if 0.3 * red + 0.59 * green + 0.11 * blue > 135 else _WHITE
    slant = None if is_level else f"rotate({360 * turn % 180 - 90:.1f} {x} {y})"
    return label(sector.name, x, y, round(size, 1), ink, transform=slant)
