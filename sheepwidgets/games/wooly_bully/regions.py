"""Fields, forests and villages (M2), and what a field is worth (M17 to M19)."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from sheepwidgets.games.wooly_bully.board import OPPOSITE, Board, Cell, Laid, around
from sheepwidgets.games.wooly_bully.tiles import COLOURS, LETTERS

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

    @cached_property
    def gaps(self) -> frozenset[Cell]:
        """The empty cells that it faces."""
        return frozenset([around(cell)[side] for cell, side in self.open_edges])

    @cached_property
    def border(self) -> frozenset[Triangle]:
        """The triangles beside its own. Edges match across tiles, so two kinds meet only within a tile."""
        return frozenset([(cell, other) for cell, side in self.triangles for other in BESIDE[side]])


_traced: deque[tuple[Board, tuple[Region, ...]]] = deque(maxlen=8)


def spread(
    edges: Mapping[Cell, str], *starts: Triangle, known: Iterable[Triangle] = ()
) -> tuple[list[Triangle], list[Triangle]]:
    """M2: all the triangles that join these, but for the `known`; and those that face an empty cell."""
    triangles, found, open_edges = list(starts), {*known, *starts}, []
    for cell, side in triangles:
        neighbours = [(cell, other) for other in BESIDE[side] if edges[cell][other] == edges[cell][side]]
        if (beyond := around(cell)[side]) in edges:
            neighbours.append((beyond, OPPOSITE[side]))
        else:
            open_edges.append((cell, side))
        for neighbour in neighbours:
            if neighbour not in found:
                found.add(neighbour)
                triangles.append(neighbour)
    return triangles, open_edges


def regions(board: Sequence[Laid], earlier: Sequence[Region] = ()) -> tuple[Region, ...]:
    """M2: every region, in the order of their first tiles.

    `earlier` are those from before the last tile. The ones that it does not touch need not be traced again.
    """
    facing = {(cell, OPPOSITE[side]) for laid in board[-1:] for side, cell in enumerate(around(laid.cell))}
    edges = {laid.cell: laid.edges for laid in board}
    wolves = {(laid.cell, 0) for laid in board if laid.figure == "wolf"}
    guards = {(laid.cell, 0) for laid in board if laid.figure == "hunter"}
    found, done = [], set[Triangle]()

    def trace(start: Triangle) -> None:
        if start not in done:
            cell, side = start
            triangles, open_edges = spread(edges, start)
            done.update(triangles)
            figures = len(wolves.intersection(triangles)), len(guards.intersection(triangles))
            found.append(Region(edges[cell][side], tuple(triangles), tuple(open_edges), *figures))

    for region in earlier:
        if facing.isdisjoint(region.open_edges):
            found.append(region)
        else:
            trace(region.triangles[0])
    for laid in board[-1:] if earlier else board:
        for side in range(4):
            trace((laid.cell, side))
    return _with_threats(found) if wolves else tuple(found)


def regions_of(board: Board) -> tuple[Region, ...]:
    """The bots, the log and the picture ask about the same few boards again, and then with one more tile."""
    earlier: tuple[Region, ...] = ()
    before = board[:-1]
    for known, found in tuple(_traced):
        if known == board:
            return found
        if known == before:
            earlier = found
    found = regions(board, earlier)
    _traced.appendleft((board, found))
    return found


def _with_threats(found: Sequence[Region]) -> tuple[Region, ...]:
    """M18: a field that neighbours a dangerous forest is threatened."""
    in_danger = {each for forest in found if forest.dangerous for each in forest.border}
    threats = [not in_danger.isdisjoint(region.triangles) and region.kind in COLOURS for region in found]
    return tuple(
        region if region.threatened == threatened else replace(region, threatened=threatened)
        for region, threatened in zip(found, threats, strict=True)
    )


def best_field(regions: Iterable[Region], colour: str) -> Region | None:
    """M19: the field that scores for "black", "blue", "red" or "yellow"; None if no field would."""
    scoring = [region for region in regions if region.kind == LETTERS[colour] and region.worth]
    return max(scoring, key=lambda field: field.worth, default=None)


def field_points(regions: Iterable[Region], colour: str | None) -> int:
    """M19: one point a sheep in the best closed field of the colour, or 0 if there is none."""
    field = best_field(regions, colour) if colour else None
    return field.worth if field else 0
