"""The largest field that a player can close with the tiles in hand, if nobody gets in the way.

The search fills a field's gaps one by one, the hardest first. After each tile it keeps only the most
promising drafts, so it may miss the best plan; but every plan that it gives can be played.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sheepwidgets.games.wooly_bully.board import OPPOSITE, Cell, Laid, around, facing, written
from sheepwidgets.games.wooly_bully.fields import runs
from sheepwidgets.games.wooly_bully.figures import cells_joining
from sheepwidgets.games.wooly_bully.regions import Triangle, best_field, regions, spread
from sheepwidgets.games.wooly_bully.tiles import COLOURS, FOREST, FREE, Tile
from sheepwidgets.games.wooly_bully.view import View

WIDTH = 5
"""How many drafts are kept for each number of gaps."""
MOST_GAPS, MOST_STEPS, MOST_TILES, MOST_CHECKS = 6, 16, 24, 20
_SHEPHERD = "shepherd"
_IN_HAND = 0.7
"""What a sheep still in hand counts for, beside one in the field."""


class Placement(NamedTuple):
    """One tile of a plan, and how it lies."""

    tile: str
    face: str
    cell: Cell
    turn: int
    edges: str

    @property
    def move(self) -> str:
        if self.tile == _SHEPHERD:
            return f"reveal {written(self.cell)}"
        return f"place {self.tile}{self.face} {written(self.cell)} r{self.turn}"


class FieldPlan(NamedTuple):
    sheep: int
    steps: tuple[Placement, ...]


class _Draft(NamedTuple):
    """A field on its way to being closed."""

    steps: tuple[Placement, ...]
    edges: dict[Cell, str]
    needs: dict[Cell, str]
    field: frozenset[Triangle]
    gaps: frozenset[Cell]
    left: frozenset[str]
    """The names of the tiles still in hand."""


def sheep_brought(tile: Tile, letter: str) -> int:
    """The most sheep of a colour that one tile brings to one field."""
    faces = (tile.a, tile.b)
    return max([len(run) for face in faces for run in runs(face) if face[run[0]] == letter], default=0)


class Planner:
    def __init__(self, view: View, letter: str) -> None:
        assert view.seat is not None
        self.view, self.letter = view, letter
        useful = [tile for tile in view.hand if sheep_brought(tile, letter)]
        tiles = sorted(useful, key=lambda tile: -sheep_brought(tile, letter))[:MOST_TILES]
        if not view.players[view.seat].revealed:
            tiles.append(Tile(_SHEPHERD, letter * 4, letter * 4, "ordinary"))
        self._tiles = {tile.name: tile for tile in tiles}
        self._sheep = {tile.name: sheep_brought(tile, letter) for tile in tiles}
        self._by_a_wolf = cells_joining(view.board, ["wolf"])
        self._fitting: dict[str, frozenset[str]] = {}

    def best(self, to_beat: int) -> FieldPlan | None:
        """The largest field found above so many sheep, by the fewest tiles."""
        view = self.view
        edges = {laid.cell: laid.edges for laid in view.board}
        empty = _Draft((), edges, dict(view.open_cells), frozenset(), frozenset(), frozenset(self._tiles))
        drafts = [
            empty._replace(
                field=frozenset(region.triangles),
                gaps=region.gaps,
            )
            for region in regions(view.board)
            if region.kind == self.letter and not region.closed and not region.threatened
        ]
        fresh = [cell for cell, needs in view.open_cells if self.letter not in needs]
        grown = [new for cell in fresh for new in self._fill(empty, cell)]
        closed = []
        for _ in range(MOST_STEPS):
            grown += [new for draft in drafts for new in self._fill(draft, self._hardest(draft))]
            closed += [each for each in grown if not each.gaps and len(each.field) > to_beat]
            drafts, grown = self._most_promising(grown), []
        closed.sort(key=lambda draft: -len(draft.field))
        plans = [FieldPlan(len(draft.field), draft.steps) for draft in closed[:MOST_CHECKS]]
        return next(filter(self._scores, plans), None)

    def _fits(self, needs: str) -> frozenset[str]:
        if needs not in self._fitting:
            self._fitting[needs] = frozenset(name for name, tile in self._tiles.items() if needs in tile.fits)
        return self._fitting[needs]

    def _hardest(self, draft: _Draft) -> Cell:
        return min(draft.gaps, key=lambda gap: (len(self._fits(draft.needs[gap]) & draft.left), gap))

    def _fill(self, draft: _Draft, cell: Cell) -> Iterator[_Draft]:
        """Each way to lay a tile on a gap, or to start a field there."""
        wanted, beyond = draft.needs[cell], around(cell)
        joins = [(cell, side) for side in range(4) if (beyond[side], OPPOSITE[side]) in draft.field]
        for name in sorted(self._fits(wanted) & draft.left):
            left = draft.left - {name}
            for face, turn, picture in self._tiles[name].fits[wanted]:
                if self.letter not in picture or (name == _SHEPHERD and face == "b"):
                    continue
                if FOREST in picture and cell in self._by_a_wolf:
                    continue
                edges, needs = {**draft.edges, cell: picture}, dict(draft.needs)
                for side in range(4):
                    if wanted[side] == FREE:
                        needs[beyond[side]] = facing(needs.get(beyond[side], FREE * 4), side, picture[side])
                added = joins or [(cell, picture.index(self.letter))]
                new, open_edges = spread(edges, *added, known=draft.field)
                field, gaps = draft.field.union(new), {around(at)[side] for at, side in open_edges}
                steps = (*draft.steps, Placement(name, face, cell, turn, picture))
                yield _Draft(steps, edges, needs, field, (draft.gaps | gaps) - {cell}, left)

    def _most_promising(self, drafts: Iterable[_Draft]) -> list[_Draft]:
        """Some for each number of gaps, or the largest fields would crowd out those that can be closed."""
        by_gaps: dict[int, list[tuple[float, _Draft]]] = {}
        for draft in drafts:
            if 0 < len(draft.gaps) <= min(MOST_GAPS, len(draft.left)):
                choices = sorted([len(self._fits(draft.needs[gap]) & draft.left) for gap in draft.gaps])
                # The two hardest gaps need two tiles between them, and so on.
                if all(choice > harder for harder, choice in enumerate(choices)):
                    promise = len(draft.field) + _IN_HAND * sum(map(self._sheep.__getitem__, draft.left))
                    promise -= sum([120 // choice for choice in choices]) / 60
                    by_gaps.setdefault(len(draft.gaps), []).append((promise, draft))
        return [
            draft
            for _, alike in sorted(by_gaps.items())
            for _, draft in sorted(alike, key=lambda each: -each[0])[:WIDTH]
        ]

    def _scores(self, plan: FieldPlan) -> bool:
        """M18: a plan may have led a wolf's forest to the field."""
        if all(laid.figure != "wolf" for laid in self.view.board):
            return True
        board = [*self.view.board, *(Laid(step.cell, step.edges) for step in plan.steps)]
        field = best_field(regions(board), COLOURS[self.letter])
        return field is not None and field.sheep >= plan.sheep
