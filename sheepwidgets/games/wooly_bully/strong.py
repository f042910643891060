"""The strong player, and the advice behind the hint. It sees only a view and its moves.

While the bag lasts, it draws all it can and saves the tiles that are rich in its own sheep. Then it plans
the largest field that those tiles can close, and builds it once the rivals have stopped, if it can wait.
"""

from collections.abc import Sequence
from typing import TypeAlias

from sheepwidgets.core.luck import Luck
from sheepwidgets.games.wooly_bully.board import around, written
from sheepwidgets.games.wooly_bully.bots import NOTICEABLE, Advice, explain
from sheepwidgets.games.wooly_bully.layings import layings
from sheepwidgets.games.wooly_bully.plans import FieldPlan, Planner, sheep_brought
from sheepwidgets.games.wooly_bully.prospects import Prospects
from sheepwidgets.games.wooly_bully.state import BONUSES
from sheepwidgets.games.wooly_bully.suspects import suspects
from sheepwidgets.games.wooly_bully.tiles import Tile
from sheepwidgets.games.wooly_bully.view import View

_Option: TypeAlias = tuple[float, Advice]

# Rules of thumb, in sheep.
_A_DRAW = 1.0
_KEEPING = (0.0, 0.5, 1.3, 2.0, 2.5)
"""What a tile is worth in hand, by the sheep that it can bring to the player's field."""
_A_FIGURE = 1.0
_OWN, _RIVALS = 0.2, 1.0
"""How much the fields on the table count, while the player's real field is still in hand."""
_TRUST = 0.8
"""How much of a plan's gain is expected while rivals can spoil it."""


def strong(view: View, moves: Sequence[str], luck: Luck) -> str | None:
    advice = advise(view, moves)
    return advice.move if advice else None


def advise(view: View, moves: Sequence[str]) -> Advice | None:
    """The strong player's move, with its reason. None if, out of turn, it is best to wait."""
    in_turn = view.to_move == view.seat
    may_cut_in = view.bag and any(move.startswith(("place", "hunt")) for move in moves)
    if view.seat is None or not moves or not (in_turn or may_cut_in):
        return None
    moves = sorted(moves)
    prospects = Prospects(view, suspects(view))
    plan = None if view.bag else _plan_worth_staying_for(prospects)
    leaving = not view.bag and plan is None
    stop = Advice("stop", "stop", prospects.banked) if "stop" in moves else None
    spare = _clear_of(plan, moves) if plan else moves

    if figure := _best(_figures(prospects, spare, building=bool(plan), leaving=leaving)):
        return figure
    if not in_turn:
        return None
    if leaving and stop:
        return stop
    tiles = _tiles(prospects, spare)
    if plan and plan.steps[0].move in moves and (_is_alone(view) or len(plan.steps) == 1 or not tiles):
        return Advice(plan.steps[0].move, "plan" if plan.steps[1:] else "close", plan.sheep)
    if "pass" in moves:
        tiles.append((0.0, Advice("pass", "pass")))
    return _best(tiles) or stop


def _best(options: Sequence[_Option]) -> Advice | None:
    """Rounded, as the last digits of a sum differ between versions of Python."""
    return max(options, key=lambda option: round(option[0], 6))[1] if options else None


def _is_alone(view: View) -> bool:
    return sum(not player.stopped for player in view.players) == 1


def _plan_worth_staying_for(prospects: Prospects) -> FieldPlan | None:
    """M15: whoever stays to build may be the last to stop."""
    view = prospects.view
    plan = Planner(view, prospects.letter).best(prospects.banked)
    at_risk = view.next_bonus - BONUSES[len(view.players) - 1]
    return plan if plan and _TRUST * (plan.sheep - prospects.banked) > at_risk else None


def _clear_of(plan: FieldPlan, moves: Sequence[str]) -> list[str]:
    """The moves that use none of a plan's tiles, and no cell on or beside its own."""
    taken = {step.tile + face for step in plan.steps for face in ("a", "b", "")}
    taken |= {written(cell) for step in plan.steps for cell in (step.cell, *around(step.cell))}
    return [move for move in moves if taken.isdisjoint(move.split())]


def _figures(prospects: Prospects, moves: Sequence[str], *, building: bool, leaving: bool) -> list[_Option]:
    """The uses of wolves and hunters that beat keeping them. Late, they are hard to answer."""
    options = []
    for laying in layings(prospects.view, moves):
        move, use, tile = laying.move, laying.use, laying.tile
        if tile is None or use == "tile":
            continue
        change = prospects.after(laying)
        merit = change.total - (NOTICEABLE if leaving else _keeping(tile, prospects.letter))
        if use == "hunt":
            if change.own > 0:
                options.append((merit, Advice(move, "hunt", change.own_sheep)))
        elif use == "guard":
            if change.own > 0 and not _is_alone(prospects.view):
                options.append((merit, Advice(move, "guard", change.own_sheep)))
        elif change.rivals > 0 and not building:  # the wolf's forest might come to border the plan
            options.append((merit, Advice(move, "wolf", change.rival_sheep)))
    return [option for option in options if option[0] > 0]


def _tiles(prospects: Prospects, moves: Sequence[str]) -> list[_Option]:
    """The ways to lay an ordinary face."""
    keeping = {tile: _keeping(tile, prospects.letter) for tile in prospects.view.hand}
    options = []
    for laying in layings(prospects.view, moves):
        if laying.tile and laying.use == "tile":
            move, change, draws = laying.move, prospects.after(laying), prospects.draws(laying.cell)
            merit = _OWN * change.own + _RIVALS * change.rivals + _A_DRAW * draws - keeping[laying.tile]
            advice = explain(move, change, draws)
            options.append((merit, Advice(move, "keep") if advice.why == "other" else advice))
    return options


def _keeping(tile: Tile, letter: str) -> float:
    return _KEEPING[sheep_brought(tile, letter)] + (0 if tile.kind == "ordinary" else _A_FIGURE)
