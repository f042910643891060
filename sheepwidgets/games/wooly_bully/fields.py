"""The fields as a player reads them: their gaps, their safety, and what a tile or a figure makes of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from sheepwidgets.games.wooly_bully.board import OPPOSITE, Board, Cell, Figure, Laid, around
from sheepwidgets.games.wooly_bully.regions import BESIDE, Region, Triangle, regions, regions_of, spread
from sheepwidgets.games.wooly_bully.tiles import ALL_FOREST, COLOURS, FOREST, FREE

# How much of a field's promise is left when it borders a forest that a wolf is in, or could enter.
_THREATENED, _EXPOSED = 0.15, 0.8


class Field(NamedTuple):
    kind: str
    sheep: int
    gaps: frozenset[Cell]
    """The empty cells that it faces."""
    safety: float
    first: Triangle | None = None
    """Its first triangle, which tells it from a field that is otherwise alike."""

    @property
    def threatened(self) -> bool:
        return self.safety == _THREATENED

    @property
    def exposed(self) -> bool:
        """Whether it borders a forest that a wolf could still enter."""
        return self.safety == _EXPOSED

    @property
    def worth(self) -> int:
        """What it would score now."""
        return 0 if self.gaps or self.threatened else self.sheep


class Fields:
    """Those of one board."""

    def __init__(self, board: Board) -> None:
        self._board, self._regions = board, regions_of(board)
        self._forests = [region for region in self._regions if region.kind == FOREST]
        self._pastures = [region for region in self._regions if region.kind in COLOURS]
        self._by_a_wolf = {gap for forest in self._forests if forest.dangerous for gap in forest.gaps}
        self.all = _read(self._pastures, board, self._forests)
        self._by_the_forest: dict[Cell, list[Field]] = {}
        self._holding: dict[Triangle, Field] = {}
        self.beside: dict[Cell, list[Field]] = {}
        """By empty cell, the fields that face it."""
        for region, field in zip(self._pastures, self.all, strict=True):
            for triangle in region.open_edges:
                self._holding[triangle] = field
            for gap in field.gaps:
                self.beside.setdefault(gap, []).append(field)

    def made_by(self, cell: Cell, needs: str, edges: str) -> list[Field]:
        """The fields that a face is part of, once it is laid. They replace those beside the cell."""
        beyond = around(cell)
        joined: list[tuple[list[int], list[Field]]] = []
        for run in runs(edges):
            sides = list(run)
            met = [self._holding[beyond[side], OPPOSITE[side]] for side in run if needs[side] != FREE]
            for other in [each for each in joined if any(field in each[1] for field in met)] if met else ():
                joined.remove(other)
                sides, met = sides + other[0], met + other[1]
            joined.append((sides, met))
        made = []
        for sides, met in joined:
            sheep, safety = len(sides), 1.0
            gaps = frozenset([beyond[side] for side in sides if needs[side] == FREE])
            if FOREST in edges and any(edges[other] == FOREST for side in sides for other in BESIDE[side]):
                safety = _THREATENED if cell in self._by_a_wolf else _EXPOSED
            for field in set(met) if met else ():
                sheep, safety = sheep + field.sheep, min(safety, field.safety)
                gaps |= field.gaps - {cell}
            made.append(Field(edges[sides[0]], sheep, gaps, safety))
        return made

    def by_the_forest(self, cell: Cell) -> list[Field]:
        """Those that border the forest which a figure on a cell would be in."""
        if cell not in self._by_the_forest:
            border = set[Triangle]()
            for forest in self._forests:
                if cell in forest.gaps or (cell, 0) in forest.border:
                    border |= forest.border
            pairs = zip(self._pastures, self.all, strict=True)
            self._by_the_forest[cell] = [
                each for region, each in pairs if not border.isdisjoint(region.triangles)
            ]
        return self._by_the_forest[cell]

    def changed_by(self, cell: Cell, figure: Figure) -> tuple[list[Field], list[Field]]:
        """The fields whose safety a wolf or a hunter changes: as they are, and as they would be."""
        if figure == "hunted":
            board = [replace(on, figure=figure) if on.cell == cell else on for on in self._board]
            found = regions(board)
        else:
            board = [*self._board, Laid(cell, ALL_FOREST, figure)]
            found = regions(board, self._regions)
        forest = next(each for each in found if each.kind == FOREST and (cell, 0) in each.triangles)
        near = [
            each for each in found if each.kind in COLOURS and not forest.border.isdisjoint(each.triangles)
        ]
        new = [field for field in _read(near, board, found) if field not in self.all]
        return [old for field in new for old in self.all if old.first == field.first], new


@lru_cache(4)
def fields_of(board: Board) -> Fields:
    """Each seat that may cut in reads the same board."""
    return Fields(board)


def _read(pastures: Sequence[Region], board: Sequence[Laid], found: Sequence[Region]) -> list[Field]:
    hunters = {(laid.cell, 0) for laid in board if laid.figure in ("hunter", "hunted")}
    exposed = set[Triangle]()
    for forest in found:
        if forest.kind == FOREST and not forest.closed and hunters.isdisjoint(forest.triangles):
            exposed |= forest.border
    fields = []
    for region in pastures:
        safety = _THREATENED if region.threatened else 1 if exposed.isdisjoint(region.triangles) else _EXPOSED
        fields.append(Field(region.kind, region.sheep, region.gaps, safety, region.triangles[0]))
    return fields


@cache
def runs(edges: str) -> tuple[tuple[int, ...], ...]:
    """The sides of each field within one face."""
    fields = (spread({(0, 0): edges}, ((0, 0), side))[0] for side in range(4) if edges[side] in COLOURS)
    return tuple(dict.fromkeys(tuple(sorted(side for _, side in field)) for field in fields))
