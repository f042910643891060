"""Fields, forests and villages (M2), and what a field is worth (M17 to M19)."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from sheepwidgets.games.wooly_bully.board import OPPOSITE, Cell, Laid, around
from sheepwidgets.games.wooly_bully.tiles import COLOURS, FOREST, LETTERS

Triangle: TypeAlias = tuple[Cell, int]
"""A cell and a side: 0 to 3 are north, east, south and west."""

BESIDE = ((1, 3), (0, 2), (1, 3), (0, 2))
"""M2: the sides whose triangles lie next to each side's. Opposite triangles share only a point."""


@dataclass(frozen=True)
class Region:
    """A field, a forest or a village."""

    kind: str
    """Its letter: K, B, R, Y, V or F."""
    triangles: tuple[Triangle, ...]
    open_edges: tuple[Triangle, ...]
    """Its triangles that face an empty cell."""
    wolves: int = 0
    """The uncovered wolves in a forest."""
    guards: int = 0
    """The hunters on guard in a forest."""
    threatened: bool = False
    """M18: whether it is a field that neighbours a dangerous forest."""

    @property
    def sheep(self) -> int:
        """M2: a field triangle holds one sheep."""
        return len(self.triangles) if self.kind in COLOURS else 0

    @property
    def closed(self) -> bool:
        """M17: none of its triangles faces an empty cell."""
        return not self.open_edges

    @property
    def dangerous(self) -> bool:
        """M18: its uncovered wolves outnumber its hunters on guard."""
        return self.wolves > self.guards

    @property
    def worth(self) -> int:
        """M17 to M19: what it would score now."""
        return self.sheep if self.closed and not self.threatened else 0


def spread(edges: Mapping[Cell, str], start: Triangle) -> tuple[list[Triangle], list[Triangle]]:
    """M2: all the triangles that join this one, and those of them that face an empty cell."""
    kind = edges[start[0]][start[1]]
    triangles, found, open_edges = [start], {start}, []
    for cell, side in triangles:
        neighbours = [(cell, other) for other in BESIDE[side] if edges[cell][other] == kind]
        if (beyond := around(cell)[side]) in edges:
            neighbours.append((beyond, OPPOSITE[side]))
        else:
            open_edges.append((cell, side))
        for neighbour in neighbours:
            if neighbour not in found:
                found.add(neighbour)
                triangles.append(neighbour)
    return triangles, open_edges


def regions(board: Sequence[Laid]) -> tuple[Region, ...]:
    """Every region, in the order of their first tiles."""
    edges = {laid.cell: laid.edges for laid in board}
    wolves = [(laid.cell, 0) for laid in board if laid.figure == "wolf"]
    guards = [(laid.cell, 0) for laid in board if laid.figure == "hunter"]
    shapes, done = [], set[Triangle]()
    in_danger: set[Triangle] = set()
    for cell, face in edges.items():
        for side, kind in enumerate(face):
            if (cell, side) in done:
                continue
            triangles, open_edges = spread(edges, (cell, side))
            done.update(triangles)
            pack = watch = 0
            if kind == FOREST:
                pack, watch = (sum(each in triangles for each in figures) for figures in (wolves, guards))
            if pack > watch:
                in_danger.update(bordering(triangles))
            shapes.append((kind, tuple(triangles), tuple(open_edges), pack, watch))
    return tuple(
        Region(kind, inside, rim, pack, watch, kind in COLOURS and not in_danger.isdisjoint(inside))
        for kind, inside, rim, pack, watch in shapes
    )


def bordering(triangles: Iterable[Triangle]) -> list[Triangle]:
    """The triangles beside these. Edges match across tiles, so two kinds meet only within a tile."""
    return [(cell, other) for cell, side in triangles for other in BESIDE[side]]


def best_field(regions: Iterable[Region], colour: str) -> Region | None:
    """M19: the field that scores for "black", "blue", "red" or "yellow"; None if no field would."""
    scoring = [region for region in regions if region.kind == LETTERS[colour] and region.worth]
    return max(scoring, key=lambda field: field.worth, default=None)
