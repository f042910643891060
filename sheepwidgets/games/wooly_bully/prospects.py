"""What the steady player hopes from each field, and how a tile changes that: rules of thumb."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from sheepwidgets.games.wooly_bully.board import Cell, Figure, around, facing, touching
from sheepwidgets.games.wooly_bully.fields import Field, fields_of
from sheepwidgets.games.wooly_bully.layings import Laying
from sheepwidgets.games.wooly_bully.tiles import COLOURS, FREE, LETTERS, pictures
from sheepwidgets.games.wooly_bully.view import View

_RIVALRY = 0.4
"""What a sheep less for the rivals is worth."""
_GAP_LATE, _GAP_EARLY = 0.55, 0.8
"""How much of a field's promise is left for each gap that can be filled, with an empty bag and a full one."""
_SMALL = 2
"""A field of so few sheep is not worth hindering from a distance."""
_FIGURES: dict[str, Figure] = {"wolf": "wolf", "guard": "hunter", "hunt": "hunted"}
"""What stands on the cell after each use of a figure."""
_NO_NEEDS = FREE * 4
_FAR_AWAY = (1000, 1000)
"""A cell that no landscape comes near."""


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
        self._eases: dict[bool, dict[str, float]] = {True: {}, False: {}}
        """For the player's own fields and for the others, by what a gap needs."""
        self._fitting: dict[str, int] = {}
        self._changes: dict[tuple[Cell, str], Change] = {}
        self._own_ceilings: dict[tuple[Cell, str], float] = {}
        self._fields = fields_of(view.board)
        self._unseen, self._held = [tile.fits for tile in view.unseen], [tile.fits for tile in view.hand]
        self._sheep_to_come = min(view.bag, 30) / 15
        self._hopes = {field: self._hope(field, {}) for field in self._fields.all}
        self._weights = self._weigh(self._hopes.items())
        self._standings = {kind: _standing(weight) for kind, weight in self._weights.items()}
        own = self.fields(self.letter)
        self.banked = max((field.worth for field in own), default=0)
        self.in_reach = max((hope for field, hope in own.items() if field.gaps), default=0.0)

    @property
    def outlook(self) -> float:
        """What the player can hope from all their fields, in sheep."""
        return _standing(max(self._weights[self.letter] - 1, 0.0))

    def fields(self, letter: str) -> dict[Field, float]:
        """A colour's fields, each with what can be hoped from it."""
        return {field: hope for field, hope in self._hopes.items() if field.kind == letter}

    def standing(self, letter: str) -> float:
        return self._standings[letter]

    def after(self, laying: Laying) -> Change:
        cell, figure = laying.cell, _FIGURES.get(laying.use)
        if (key := (cell, figure or laying.edges)) not in self._changes:
            change = self._after_figure(cell, figure) if figure else self._after_laying(cell, laying.edges)
            self._changes[key] = change
        return self._changes[key]

    def draws(self, cell: Cell) -> int:
        """M7, M9: how many tiles are drawn for one laid on an open cell."""
        return min(touching(self.needs[cell]), self.view.bag)

    def own_ceiling(self, cell: Cell, edges: str) -> float:
        """No face with the player's sheep on these sides gains them more: its other edges can only hinder."""
        if self.letter not in edges:
            return 0.0
        if self.letter in self.needs[cell]:
            needs, sheep = self.needs[cell], _only(self.letter, edges)
        else:  # a new field is at its best in open country, whichever way it faces
            cell, needs, sheep = _FAR_AWAY, _NO_NEEDS, _upright(_only(self.letter, edges))
        if (ceiling := self._own_ceilings.get((cell, sheep))) is None:
            old = [field for field in self._fields.beside.get(cell, ()) if field.kind == self.letter]
            new = self._fields.made_by(cell, needs, sheep)
            gains = self._gains(old, new, self._harder(cell, needs, sheep))
            ceiling = self._own_ceilings[cell, sheep] = gains.get(self.letter, 0.0)
        return ceiling

    def rivals_ceiling(self, cell: Cell) -> float:
        """No face on a cell gains more from the rivals than if all the fields that it affects were lost."""
        affected = [*self._fields.beside.get(cell, ()), *self._nearby(cell)]
        theirs = [field for field in affected if field.kind in self._suspects]
        return self._rivalry(self._gains(theirs, (), {})) if theirs else 0.0

    def figure_ceiling(self, cell: Cell) -> float:
        """No wolf or hunter gains more than if, round its forest, the rivals' fields alone were lost."""
        affected = self._fields.by_the_forest(cell)
        saved = [field._replace(safety=1) for field in affected if field.kind == self.letter]
        gains = self._gains(affected, saved, {})
        return gains.get(self.letter, 0.0) + self._rivalry(gains)

    def _after_figure(self, cell: Cell, figure: Figure) -> Change:
        return self._compare(*self._fields.changed_by(cell, figure), {})

    def _after_laying(self, cell: Cell, edges: str) -> Change:
        """Only the fields that face the cell, or an empty cell next to it, are weighed again."""
        needs, nearby = self.needs[cell], self._nearby(cell)
        old, new = self._fields.beside.get(cell, ()), self._fields.made_by(cell, needs, edges)
        return self._compare([*old, *nearby], [*new, *nearby], self._harder(cell, needs, edges))

    def _nearby(self, cell: Cell) -> dict[Field, None]:
        """In order, the larger fields that do not face a cell, but have a gap next to it."""
        beside = self._fields.beside
        return {
            field: None
            for gap in around(cell)
            if gap in beside
            for field in beside[gap]
            if field.sheep > _SMALL and cell not in field.gaps
        }

    def _harder(self, cell: Cell, needs: str, edges: str) -> dict[Cell, str]:
        """What the empty cells round a face would need."""
        return {
            gap: facing(self.needs.get(gap, _NO_NEEDS), side, edges[side])
            for side, gap in enumerate(around(cell))
            if needs[side] == FREE
        }

    def _compare(self, old: Sequence[Field], new: Sequence[Field], harder: Mapping[Cell, str]) -> Change:
        gains = self._gains(old, new, harder)
        closed = largest = hindered = 0
        for field in new:
            if field.kind == self.letter:
                closed, largest = max(closed, field.worth), max(largest, field.sheep)
        for field in old:
            if field.kind in self._suspects and gains[field.kind] < 0:
                hindered = max(hindered, field.sheep)
        closes = closed > self.banked
        own = gains.get(self.letter, 0.0)
        return Change(own, self._rivalry(gains), closed if closes else largest, hindered, closes)

    def _gains(
        self, old: Iterable[Field], new: Iterable[Field], harder: Mapping[Cell, str]
    ) -> dict[str, float]:
        """For each colour concerned, how its standing changes when the new fields replace the old."""
        weights: dict[str, float] = {}
        for field in old:
            kind = field.kind
            weights[kind] = weights.get(kind, self._weights[kind]) - self._hopes[field] ** 3
        for field in new:
            kind = field.kind
            weights[kind] = weights.get(kind, self._weights[kind]) + self._hope(field, harder) ** 3
        return {kind: _standing(weight) - self._standings[kind] for kind, weight in weights.items()}

    def _rivalry(self, gains: Mapping[str, float]) -> float:
        shares = self._suspects.items()
        return -_RIVALRY * sum([gains[kind] * share for kind, share in shares if kind in gains])

    def _weigh(self, hopes: Iterable[tuple[Field, float]]) -> dict[str, float]:
        weights = dict.fromkeys(COLOURS, 1.0)
        for field, hope in hopes:
            weights[field.kind] += hope**3
        return weights

    def _hope(self, field: Field, harder: Mapping[Cell, str]) -> float:
        """Its sheep and those to come, less for each gap still to fill."""
        if not field.gaps:
            return field.sheep * field.safety
        hope = (field.sheep + len(field.gaps) + self._sheep_to_come) * field.safety
        own = field.kind == self.letter
        eases = self._eases[own]
        for gap in sorted(field.gaps):
            needs = _upright(harder.get(gap) or self.needs[gap])
            if needs not in eases:
                eases[needs] = self._ease_of(needs, own)
            hope *= eases[needs]
        return hope

    def _ease_of(self, needs: str, own: bool) -> float:
        view = self.view
        if (unseen := self._fitting.get(needs)) is None:
            unseen = self._fitting[needs] = len([fits for fits in self._unseen if needs in fits])
        to_come = min(view.bag / len(view.players), 12) if own else 4 + min(view.bag / 4, 8)
        missed: float = (1 - unseen / max(len(view.unseen), 1)) ** to_come
        if own:
            missed *= 0.25 ** len([fits for fits in self._held if needs in fits])
        return (1 - missed) * (_GAP_LATE + (_GAP_EARLY - _GAP_LATE) * min(view.bag, 30) / 30)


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


@cache
def _upright(edges: str) -> str:
    """The same for each of its turns."""
    return min(pictures(edges))


@cache
def _only(letter: str, edges: str) -> str:
    return "".join(edge if edge == letter else FREE for edge in edges)
