"""What the steady player hopes from each field, and how a tile changes that: rules of thumb."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from sheepwidgets.games.wooly_bully.board import OPPOSITE, Cell, Figure, Laid, around, facing, touching
from sheepwidgets.games.wooly_bully.layings import Laying
from sheepwidgets.games.wooly_bully.regions import BESIDE, Triangle, bordering, regions, spread
from sheepwidgets.games.wooly_bully.tiles import ALL_FOREST, COLOURS, FOREST, FREE, LETTERS
from sheepwidgets.games.wooly_bully.view import View

# How much of a field's promise is left when it borders a forest that a wolf is in, or could enter.
_THREATENED, _EXPOSED = 0.15, 0.8
_RIVALRY = 0.4
"""What a sheep less for the rivals is worth."""
_GAP_LATE, _GAP_EARLY = 0.55, 0.8
"""How much of a field's promise is left for each gap that can be filled, with an empty bag and a full one."""
_SMALL = 2
"""A field of so few sheep is not worth hindering from a distance."""
_FIGURES: dict[str, Figure] = {"wolf": "wolf", "guard": "hunter", "hunt": "hunted"}
"""What stands on the cell after each use of a figure."""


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


class Change(NamedTuple):
    own: float
    """The gain to the player's own prospects, in sheep."""
    rivals: float
    """The gain from lowering the rivals' prospects."""
    own_sheep: int
    """The player's largest field concerned."""
    rival_sheep: int
    closes: bool = False
    """Whether it closes a field that beats the player's best."""

    @property
    def total(self) -> float:
        return self.own + self.rivals


class Prospects:
    """The fields of one view. A colour's standing is led by its best field, with a little for the others."""

    def __init__(self, view: View, suspects: Mapping[str, float] | None = None) -> None:
        """`suspects` gives each colour its share of the rivalry. By default the hidden ones are alike."""
        assert view.seat is not None
        self.view = view
        self.letter = LETTERS[view.players[view.seat].colour or ""]
        self.needs = dict(view.open_cells)
        self._suspects = _suspects(view, self.letter) if suspects is None else suspects
        self._ease: dict[tuple[str, bool], float] = {}
        self._changes: dict[tuple[Cell, str], Change] = {}
        self._fields, self._dangerous = _fields(view.board)
        self._hopes = {field: self._hope(field, {}) for field in self._fields}
        self._weights = self._weigh(self._hopes.items())
        self._facing: dict[tuple[Cell, int], Field] = {}
        self._beside: dict[Cell, list[Field]] = {}
        for field, rim in self._fields.items():
            self._facing.update(dict.fromkeys(rim, field))
            for gap in sorted(field.gaps):
                self._beside.setdefault(gap, []).append(field)
        own = [field for field in self._fields if field.kind == self.letter]
        self.banked = max((f.sheep for f in own if not f.gaps and f.safety > _THREATENED), default=0)
        self.in_reach = max((self._hopes[field] for field in own if field.gaps), default=0.0)

    @property
    def outlook(self) -> float:
        """What the player can hope from all their fields, in sheep."""
        return _standing(max(self._weights[self.letter] - 1, 0.0))

    def fields(self, letter: str) -> dict[Field, float]:
        """A colour's fields, each with what can be hoped from it."""
        return {field: hope for field, hope in self._hopes.items() if field.kind == letter}

    def standing(self, letter: str) -> float:
        return _standing(self._weights[letter])

    def after(self, laying: Laying) -> Change:
        cell, figure = laying.cell, _FIGURES.get(laying.use)
        if (key := (cell, figure or laying.edges)) not in self._changes:
            change = self._after_figure(cell, figure) if figure else self._after_laying(cell, laying.edges)
            self._changes[key] = change
        return self._changes[key]

    def draws(self, cell: Cell) -> int:
        """M7, M9: how many tiles are drawn for one laid on an open cell."""
        return min(touching(self.needs[cell]), self.view.bag)

    def _after_figure(self, cell: Cell, figure: Figure) -> Change:
        board = [replace(on, figure=figure) if on.cell == cell else on for on in self.view.board]
        after, _ = _fields(board if figure == "hunted" else [*board, Laid(cell, ALL_FOREST, figure)])
        old = [field for field in self._fields if field not in after]
        new = [field for field in after if field not in self._fields]
        return self._compare(old, new, {})

    def _after_laying(self, cell: Cell, edges: str) -> Change:
        """Only the fields that face the cell, or an empty cell next to it, are weighed again."""
        beyond, needs = around(cell), self.needs[cell]
        harder = {
            gap: facing(self.needs.get(gap, FREE * 4), side, edges[side])
            for side, gap in enumerate(beyond)
            if needs[side] == FREE
        }
        joined: list[tuple[list[int], list[Field]]] = []
        for run in runs(edges):
            sides, met = list(run), [self._facing[cell, side] for side in run if needs[side] != FREE]
            for other in [each for each in joined if any(field in each[1] for field in met)]:
                joined.remove(other)
                sides, met = sides + other[0], met + other[1]
            joined.append((sides, list(dict.fromkeys(met))))
        new = []
        for sides, met in joined:
            gaps = frozenset(beyond[side] for side in sides if needs[side] == FREE)
            safety = min([field.safety for field in met], default=1.0)
            if FOREST in edges and any(edges[other] == FOREST for side in sides for other in BESIDE[side]):
                safety = min(safety, _THREATENED if cell in self._dangerous else _EXPOSED)
            sheep = len(sides) + sum([field.sheep for field in met])
            new.append(Field(edges[sides[0]], sheep, gaps.union(*[f.gaps for f in met]) - {cell}, safety))
        beside = [field for gap in harder for field in self._beside.get(gap, ()) if field.sheep > _SMALL]
        nearby = dict.fromkeys([field for field in beside if cell not in field.gaps])
        return self._compare([*self._beside.get(cell, ()), *nearby], [*new, *nearby], harder)

    def _compare(self, old: Sequence[Field], new: Sequence[Field], harder: Mapping[Cell, str]) -> Change:
        weights = dict(self._weights)
        for field in old:
            weights[field.kind] -= self._hopes[field] ** 3
        for field in new:
            weights[field.kind] += self._hope(field, harder) ** 3
        gains = {kind: _standing(weights[kind]) - _standing(was) for kind, was in self._weights.items()}
        own = [field for field in new if field.kind == self.letter]
        closed = max([f.sheep for f in own if not f.gaps and f.safety > _THREATENED], default=0)
        return Change(
            own=gains[self.letter],
            rivals=-_RIVALRY * sum([gains[kind] * share for kind, share in self._suspects.items()]),
            own_sheep=closed if closed > self.banked else max([field.sheep for field in own], default=0),
            rival_sheep=max(
                [f.sheep for f in old if f.kind in self._suspects and gains[f.kind] < 0], default=0
            ),
            closes=closed > self.banked,
        )

    def _weigh(self, hopes: Iterable[tuple[Field, float]]) -> dict[str, float]:
        weights = dict.fromkeys(COLOURS, 1.0)
        for field, hope in hopes:
            weights[field.kind] += hope**3
        return weights

    def _hope(self, field: Field, harder: Mapping[Cell, str]) -> float:
        """Its sheep and those to come, less for each gap still to fill."""
        if not field.gaps:
            return field.sheep * field.safety
        hope = (field.sheep + len(field.gaps) + min(self.view.bag, 30) / 15) * field.safety
        for gap in sorted(field.gaps):
            hope *= self._ease_of(harder.get(gap) or self.needs[gap], field.kind == self.letter)
        return hope

    def _ease_of(self, needs: str, own: bool) -> float:
        if (needs, own) not in self._ease:
            view = self.view
            unseen = sum([needs in tile.fits for tile in view.unseen])
            to_come = min(view.bag / len(view.players), 12) if own else 4 + min(view.bag / 4, 8)
            missed = (1 - unseen / max(len(view.unseen), 1)) ** to_come
            if own:
                missed *= 0.25 ** sum([needs in tile.fits for tile in view.hand])
            left = _GAP_LATE + (_GAP_EARLY - _GAP_LATE) * min(view.bag, 30) / 30
            self._ease[needs, own] = (1 - missed) * left
        return self._ease[needs, own]


def _standing(weight: float) -> float:
    return float(weight ** (1 / 3))


def _suspects(view: View, own: str) -> dict[str, float]:
    """The colours that rivals may have, each with its share of the rivalry."""
    rivals = [player.colour for seat, player in enumerate(view.players) if seat != view.seat]
    shares = {LETTERS[colour]: 1 / len(rivals) for colour in rivals if colour}
    unknown = [letter for letter in COLOURS if letter != own and letter not in shares]
    if hidden := rivals.count(None):
        shares |= dict.fromkeys(unknown, hidden / len(unknown) / len(rivals))
    return shares


def _fields(board: Sequence[Laid]) -> tuple[dict[Field, list[tuple[Cell, int]]], set[Cell]]:
    """Each field with the sides of empty cells that face it; and the cells facing a dangerous forest."""
    found = regions(board)
    hunters = {laid.cell for laid in board if laid.figure in ("hunter", "hunted")}
    exposed, dangerous = set(), set[Cell]()
    for forest in found:
        if forest.kind == FOREST and not forest.closed:
            if hunters.isdisjoint(cell for cell, _ in forest.triangles):
                exposed.update(bordering(forest.triangles))
            if forest.dangerous:
                dangerous.update(around(cell)[side] for cell, side in forest.open_edges)
    fields = {}
    for region in found:
        if region.sheep:
            rim = [(around(cell)[side], OPPOSITE[side]) for cell, side in region.open_edges]
            safety = (
                _THREATENED if region.threatened else 1 if exposed.isdisjoint(region.triangles) else _EXPOSED
            )
            gaps = frozenset(cell for cell, _ in rim)
            fields[Field(region.kind, region.sheep, gaps, safety, region.triangles[0])] = rim
    return fields, dangerous


@cache
def runs(edges: str) -> tuple[tuple[int, ...], ...]:
    """The sides of each field within one face."""
    fields = (spread({(0, 0): edges}, ((0, 0), side))[0] for side in range(4) if edges[side] in COLOURS)
    return tuple(dict.fromkeys(tuple(sorted(side for _, side in field)) for field in fields))
