"""The art: a symbol for each face of the tile set, and a pattern for each kind of ground.

A tile is 100 wide and centred on its origin. All of the set is sent, so the art tells nothing of any hand.
"""

from collections.abc import Iterable
from functools import lru_cache

from sheepwidgets.games.wooly_bully.tiles import LETTERS, Tile
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.scene import Art, Node, el, part, to_data
from sheepwidgets.words import Catalogue, Listed, Text, Voice

WORDS = Catalogue("sheepwidgets.games.wooly_bully.table")

GROUNDS = {"K": "#aec7a0", "B": "#b9e4d8", "R": "#f3ecb4", "Y": "#74b350", "F": "#2f6b3f", "V": "#cbab90"}
INKS = {"K": "#1d1d22", "B": "#1c5fd4", "R": "#d8261c", "Y": "#ffd400"}
"""What marks a flock as the viewer's own."""
CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
"""Side 0, the north, runs from the first corner to the second; y is downwards."""
_ROOMS = ((0, -30), (30, 0), (0, 30), (-30, 0))


def own_letter(view: View) -> str | None:
    """The viewer's colour, which a spectator lacks."""
    colour = None if view.seat is None else view.players[view.seat].colour
    return LETTERS[colour] if colour else None


def fenced_corners(edges: str) -> list[tuple[int, int]]:
    """M2: the corners to which a fence runs from the centre, between a field and anything but forest."""
    pairs = [(edges[side - 1], edges[side]) for side in range(4)]
    return [CORNERS[side] for side, pair in enumerate(pairs) if pair[0] != pair[1] and "F" not in pair]


def fence(path: str, unit: float) -> list[Node]:
    """A rail with posts along it. `unit` is the size of one of the path's units."""
    line = {"d": path, "fill": "none", "stroke_linecap": "round"}
    rail, posts, gap = 3.4 / unit, 7 / unit, 70.71 / 5 / unit
    return [
        el("path", stroke="#6b4423", stroke_width=f"{rail:g}", **line),
        el("path", stroke="#4a2d15", stroke_width=f"{posts:g}", stroke_dasharray=f"0 {gap:.4g}", **line),
    ]


def face_symbol(tile: Tile, face: str) -> str:
    if face == "a" and tile.kind != "ordinary":
        return f"face-{tile.kind}"
    return f"face-{getattr(tile, face)}"


def face_name(tile: Tile, face: str) -> Text:
    if face == "a" and tile.kind != "ordinary":
        return WORDS(f"face.{tile.kind}")
    return Listed([WORDS(f"edge.{letter}") for letter in getattr(tile, face)])


def _upright(symbol: str, x: float = 0, y: float = 0) -> Node:
    """While a tile is turned in the hand, what stands on it turns the other way."""
    standing = el("use", href=f"#{symbol}", style="rotate:calc(-1*var(--turn,0deg))")
    return el("g", standing, transform=f"translate({x} {y})")


def _dweller(letter: str, side: int) -> str:
    return {"F": "trees", "V": "house-2" if side % 2 else "house"}.get(letter, f"sheep-{letter}")


def _quarter(letter: str, side: int) -> Node:
    (ax, ay), (bx, by) = CORNERS[side], CORNERS[(side + 1) % 4]
    colour = GROUNDS[letter]
    ground = el("path", d=f"M0 0L{50 * ax} {50 * ay} {50 * bx} {50 * by}z", fill=colour, stroke=colour)
    return el("g", ground, _upright(_dweller(letter, side), *_ROOMS[side]), id=f"q{letter}{side}")


def _face(name: str, edges: str, figure: str | None = None) -> Node:
    quarters = [part(f"q{letter}{side}") for side, letter in enumerate(edges)]
    fences = [part(f"fence{CORNERS.index(corner)}") for corner in fenced_corners(edges)]
    return el("g", quarters, fences, figure and _upright(figure), id=f"face-{name}")


def _ground(letter: str) -> Node:
    """The landscape is drawn in half tiles, so a pattern is 2 wide."""
    return el(
        "pattern",
        el("path", d="M-50-50h100v100h-100z", fill=GROUNDS[letter], stroke="#0002", stroke_width=1.5),
        [part(_dweller(letter, side), *room) for side, room in enumerate(_ROOMS)],
        id=f"ground-{letter}",
        patternUnits="userSpaceOnUse",
        viewBox="-50 -50 100 100",
        x=-1,
        y=-1,
        width=2,
        height=2,
    )


def tile_art(tiles: Iterable[Tile]) -> Art:
    return _art(tuple(sorted({edges for tile in tiles for edges in (tile.a, tile.b)})))


@lru_cache(maxsize=8)
def _art(faces: tuple[str, ...]) -> Art:
    symbols = [
        *(_quarter(letter, side) for letter in GROUNDS for side in range(4)),
        *(el("g", fence(f"M0 0L{50 * x} {50 * y}", 1), id=f"fence{n}") for n, (x, y) in enumerate(CORNERS)),
        *(_ground(letter) for letter in GROUNDS),
        *(_face(edges, edges) for edges in faces),
        *(_face(kind, "FFFF", kind) for kind in ("wolf", "hunter")),
        *(_face(f"shepherd-{letter}", letter * 4, "shepherd") for letter in LETTERS.values()),
    ]
    drawn = Art(tuple(to_data(symbol, Voice()) for symbol in symbols))
    return Art.read(WORDS.package, "art.svg", "style.css") + drawn
