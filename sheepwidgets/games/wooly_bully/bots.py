"""The random player and the steady one. They see only a view and its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Literal, NamedTuple, TypeAlias

from sheepwidgets.core.luck import Luck
from sheepwidgets.games.wooly_bully.layings import Laying, layings
from sheepwidgets.games.wooly_bully.prospects import Change, Prospects
from sheepwidgets.games.wooly_bully.state import BONUSES
from sheepwidgets.games.wooly_bully.tiles import Tile
from sheepwidgets.games.wooly_bully.view import View

Why: TypeAlias = Literal[
    "close", "grow", "hinder", "draw", "wolf", "hunt", "guard", "reveal", "stop", "pass", "other",
    "plan", "keep",
]  # fmt: skip

# The random player does each of these once in so many chances.
_STOPS, _CUTS_IN = 200, 20

# Rules of thumb, in sheep.
A_TILE = 0.25
_A_FIGURE = 0.8
_THE_SHEPHERD = 1.5
NOTICEABLE = 0.1
_ROUNDING = 1e-9
"""A merit may pass its ceiling by so much, as the two are summed in different orders."""


@dataclass(frozen=True)
class Advice:
    """A move, and the main reason for it."""

    move: str
    why: Why
    sheep: int = 0
    """The size of the field concerned; for "draw", the number of tiles drawn."""


class _Option(NamedTuple):
    merit: float
    advice: Advice


def at_random(view: View, moves: Sequence[str], luck: Luck) -> str | None:
    """Any move, though it seldom stops unless it must, and seldom acts out of turn."""
    in_turn = view.to_move == view.seat
    if not in_turn and luck.below(_CUTS_IN):
        return None
    others = sorted(move for move in moves if move != "stop")
    if "stop" in moves and ((in_turn and not others) or not luck.below(_STOPS)):
        return "stop"
    return luck.choice(others) if others else None


def steady(view: View, moves: Sequence[str], luck: Luck) -> str | None:
    advice = advise(view, moves)
    return advice.move if advice else None


def advise(view: View, moves: Sequence[str]) -> Advice | None:
    """The best move, looking one tile ahead. None if, out of turn, it is best to wait."""
    if view.seat is None or not moves:
        return None
    in_turn = view.to_move == view.seat
    if not in_turn:
        # The shepherd waits for the turn, when the second tile can be planned with it.
        moves = [move for move in moves if move.startswith(("place", "hunt"))]
        if not moves:
            return None
    prospects = Prospects(view)
    possible = list(layings(view, sorted(moves)))
    tiles = _Choice(prospects, [each for each in possible if each.use == "tile"])
    # A move that does not use up the turn competes with waiting, so it comes first if it gains anything.
    extras = _Choice(prospects, [each for each in possible if each.use != "tile"])
    if useful := extras.best(above=0):
        return useful.advice
    if not in_turn:
        return None
    if "stop" in moves and _time_to_stop(view, prospects, tiles):
        return Advice("stop", "stop", prospects.banked)
    best = tiles.best()
    if "pass" in moves and (best is None or best.merit < 0):
        return Advice("pass", "pass")
    best = best or (None if "stop" in moves else extras.best())
    return best.advice if best else Advice("stop", "stop", prospects.banked)


class _Choice:
    """Some layings. Most are never weighed, as a quick ceiling shows that they cannot be the best."""

    def __init__(self, prospects: Prospects, possible: Sequence[Laying]) -> None:
        self._prospects, self.layings = prospects, possible

    def best(self, above: float = -inf) -> _Option | None:
        """The first of those with the most merit, if that is above a figure."""
        ceilings, best, rank = self._ceilings, None, (above, inf)
        for place in sorted(range(len(ceilings)), key=ceilings.__getitem__, reverse=True):
            if ceilings[place] + _ROUNDING < rank[0]:
                break
            option = self.weigh(self.layings[place])
            if (option.merit, -place) > rank:
                best, rank = option, (option.merit, -place)
        return best

    def above(self, merit: float) -> Iterator[_Option]:
        ranked = zip(self.layings, self._ceilings, strict=True)
        options = (self.weigh(laying) for laying, ceiling in ranked if ceiling + _ROUNDING > merit)
        return (option for option in options if option.merit > merit)

    def weigh(self, laying: Laying) -> _Option:
        prospects, move, use = self._prospects, laying.move, laying.use
        change, cost = prospects.after(laying), worth_keeping(prospects.view, laying.tile, prospects.letter)
        if use == "tile":
            draws = prospects.draws(laying.cell)
            return _Option(change.total + A_TILE * draws - cost, explain(move, change, draws))
        gain = change.own if use == "reveal" else change.total
        sheep = change.rival_sheep if use == "wolf" else change.own_sheep
        return _Option(gain - cost, Advice(move, use, sheep))

    @cached_property
    def _ceilings(self) -> list[float]:
        prospects, view = self._prospects, self._prospects.view
        costs = {tile.name: worth_keeping(view, tile, prospects.letter) for tile in view.hand}
        shepherd = worth_keeping(view, None, prospects.letter)
        cells = {laying.cell for laying in self.layings if laying.use == "tile"}
        there = {cell: prospects.rivals_ceiling(cell) + A_TILE * prospects.draws(cell) for cell in cells}
        ceilings = []
        for _, use, tile, cell, edges in self.layings:
            if tile is None:
                ceilings.append(prospects.own_ceiling(cell, edges) - shepherd)
            elif use == "tile":
                ceilings.append(prospects.own_ceiling(cell, edges) + there[cell] - costs[tile.name])
            else:
                ceilings.append(prospects.figure_ceiling(cell) - costs[tile.name])
        return ceilings


def _time_to_stop(view: View, prospects: Prospects, tiles: _Choice) -> bool:
    """With the bag empty, stop unless a field in reach is worth more than the bonus that is put at risk."""
    if view.bag:
        return False
    gone = sum(bool(player.stopped) for player in view.players)
    at_risk = view.next_bonus - BONUSES[gone + 1] if gone + 1 < len(view.players) else 0
    if prospects.in_reach > prospects.banked + at_risk / 2 and any(
        each.advice.why in ("close", "grow") for each in tiles.above(NOTICEABLE)
    ):
        return False
    last_gaps = {
        gap for field in prospects.fields(prospects.letter) if len(field.gaps) == 1 for gap in field.gaps
    }
    return not any(prospects.after(laying).closes for laying in tiles.layings if laying.cell in last_gaps)


def worth_keeping(view: View, tile: Tile | None, letter: str) -> float:
    """None is the shepherd."""
    if tile and tile.kind == "ordinary":
        return 0.04 * (tile.a + tile.b).count(letter)
    if not view.bag:
        return NOTICEABLE
    return _A_FIGURE if tile else _THE_SHEPHERD


def explain(move: str, change: Change, draws: int) -> Advice:
    if change.closes:
        return Advice(move, "close", change.own_sheep)
    if change.own > max(change.rivals, NOTICEABLE) and change.own_sheep:
        return Advice(move, "grow", change.own_sheep)
    if change.rivals > NOTICEABLE and change.rival_sheep:
        return Advice(move, "hinder", change.rival_sheep)
    return Advice(move, "draw", draws) if draws > 1 else Advice(move, "other")
