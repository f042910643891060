"""The tiles (M1 to M4), the ways in which each can lie, and the files that list them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import Literal, NamedTuple, TypeAlias

from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.core.pieces import TOP, PieceFile, within
from sheepwidgets.words import Catalogue, Text

Kind: TypeAlias = Literal["ordinary", "wolf", "hunter"]

LETTERS = {"black": "K", "blue": "B", "red": "R", "yellow": "Y"}
COLOURS = {letter: colour for colour, letter in LETTERS.items()}
VILLAGE, FOREST, FREE = "V", "F", "."
ALL_FOREST = FOREST * 4
SETS = ("house", "short")
MOST_TILES = 200

_SECTIONS: dict[str, Kind] = {"ordinary": "ordinary", "wolves": "wolf", "hunters": "hunter"}
_NAME = re.compile(r"t[1-9][0-9]{0,3}")
_WORDS = Catalogue("sheepwidgets.games.wooly_bully")
_TWICE, _WHOLE_SET = _WORDS("file.twice"), _WORDS("file.whole_set")
_FACES = '{ a = "KKBV", b = "FRRY" }'


class Way(NamedTuple):
    """One way in which a tile can lie."""

    face: str
    turn: int
    edges: str


@dataclass(frozen=True)
class Tile:
    """A two-sided tile."""

    name: str
    """As in "t17"."""
    a: str
    """The edges of one face, north, east, south, west: K, B, R, Y (sheep), V (village) or F (forest)."""
    b: str
    """The edges of the other face."""
    kind: Kind
    """One of "ordinary", "wolf" and "hunter". Face a is the wolf or the hunter."""

    def face(self, letter: str) -> str:
        return self.a if letter == "a" else self.b

    @cached_property
    def fits(self) -> Mapping[str, tuple[Way, ...]]:
        """M6: by what a cell needs, the ways to lay an ordinary face there (M3: no wolf or hunter)."""
        found: dict[str, tuple[Way, ...]] = {}
        for face in "ab" if self.kind == "ordinary" else "b":
            for turn, edges in enumerate(pictures(self.face(face))):
                way = Way(face, turn, edges)
                for needs in needs_met_by(edges):
                    found[needs] = (*found.get(needs, ()), way)
        return found


def turned(edges: str, turn: int) -> str:
    """After quarter turns clockwise: one takes the north edge to the east."""
    return edges[4 - turn :] + edges[: 4 - turn]


@cache
def pictures(edges: str) -> tuple[str, ...]:
    """The different pictures of a face, by the lowest turn that gives each."""
    return tuple(dict.fromkeys(turned(edges, turn) for turn in range(4)))


@cache
def needs_met_by(edges: str) -> frozenset[str]:
    """M6: each side of the cell is free, or needs the very edge that is laid there."""
    return frozenset(map("".join, product(*((edge, FREE) for edge in edges))))


@lru_cache(maxsize=16)
def read_tiles(file: PieceFile) -> tuple[Tile, ...]:
    """The tiles of a file, by number."""
    sections = file.table(TOP, _parse(file), ["ordinary"], ["wolves", "hunters"])
    tiles: dict[str, Tile] = {}
    for section, entries in sections.items():
        if not isinstance(entries, dict):
            file.refuse(section, _WORDS("file.heading", section=section, value=quoted(entries)))
        for name, faces in entries.items():
            if not _NAME.fullmatch(name):
                file.refuse(_tile(quoted(name)), _WORDS("file.name"))
            if name in tiles:
                file.refuse(_tile(name), _TWICE)
            tiles[name] = _read_tile(file, name, faces, _SECTIONS[section])
    if not 1 <= len(tiles) <= MOST_TILES:
        file.refuse(_WHOLE_SET, _WORDS("file.count", most=MOST_TILES, n=len(tiles)))
    if not any(VILLAGE in tile.a + tile.b for tile in tiles.values()):
        file.refuse(_WHOLE_SET, _WORDS("file.no_village"))
    return tuple(sorted(tiles.values(), key=lambda tile: int(tile.name[1:])))


def _tile(name: str) -> Text:
    return _WORDS("file.tile", name=name)


def _face(name: str, face: str) -> Text:
    return within(_tile(name), f"face {face}")


def _parse(file: PieceFile) -> object:
    """TOML's own errors give a line. Name the tile that is on it."""
    try:
        return file.parse()
    except BadFile as error:
        at = re.search(r"at line ([0-9]+)", str(error))
        lines = file.text.split("\n")[: int(at[1])] if at else [""]
        *earlier, name = (line.partition("=")[0].strip() for line in lines)
        if not _NAME.fullmatch(name):
            raise
        if name in earlier:
            file.refuse(_tile(name), _TWICE)
        file.refuse(_tile(name), _WORDS("file.line", n=len(lines), name=name, faces=_FACES))


def _read_tile(file: PieceFile, name: str, entry: object, kind: Kind) -> Tile:
    faces = file.table(_tile(name), entry, ["a", "b"])
    a, b = (_read_face(file, _face(name, face), faces[face]) for face in "ab")
    if kind != "ordinary":
        if a != ALL_FOREST:
            file.refuse(_face(name, "a"), _WORDS("file.front", kind=_WORDS(f"file.{kind}"), edges=a))
        if b[0] not in COLOURS or b != b[0] * 4:
            mistake = _WORDS("file.back", kind=_WORDS(f"file.{kind}"), edges=b)
            file.refuse(_face(name, "b"), mistake)
    return Tile(name, a, b, kind)


def _read_face(file: PieceFile, place: Text, written: object) -> str:
    edges = written.strip().upper() if isinstance(written, str) else ""
    if len(edges) != 4:
        file.refuse(place, _WORDS("file.letters", value=quoted(written)))
    for edge in edges:
        if edge not in (*COLOURS, VILLAGE, FOREST):
            file.refuse(place, _WORDS("file.edge", value=quoted(edge)))
    if VILLAGE in edges and FOREST in edges:
        file.refuse(place, _WORDS("file.mixed", edges=edges))
    return edges
