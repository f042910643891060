"""The random player and the steady one. They see only a view and its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from sheepwidgets.core.luck import Luck
from sheepwidgets.games.wooly_bully.layings import layings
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
    options = list(_options(view, prospects, sorted(moves)))
    # A move that does not use up the turn competes with waiting, so it comes first if it gains anything.
    extras = [each for each in options if each.advice.why in ("wolf", "hunt", "guard", "reveal")]
    if useful := [each for each in extras if each.merit > 0]:
        return _best(useful)
    if not in_turn:
        return None
    if "stop" in moves and _time_to_stop(view, prospects, options):
        return Advice("stop", "stop", prospects.banked)
    plain = [each for each in options if each not in extras]
    if "pass" in moves:
        plain.append(_Option(0, Advice("pass", "pass")))
    if not plain and "stop" in moves:
        return Advice("stop", "stop", prospects.banked)
    return _best(plain or extras)


def _best(options: Sequence[_Option]) -> Advice:
    return max(options, key=lambda option: option.merit).advice


def _time_to_stop(view: View, prospects: Prospects, options: Sequence[_Option]) -> bool:
    """With the bag empty, stop unless a field in reach is worth more than the bonus that is put at risk."""
    if view.bag:
        return False
    gone = sum(bool(player.stopped) for player in view.players)
    at_risk = view.next_bonus - BONUSES[gone + 1] if gone + 1 < len(view.players) else 0
    closes = any(each.advice.why == "close" and each.advice.sheep > prospects.banked for each in options)
    gains = any(each.merit > NOTICEABLE and each.advice.why in ("close", "grow") for each in options)
    return not closes and not (gains and prospects.in_reach > prospects.banked + at_risk / 2)


def _options(view: View, prospects: Prospects, moves: Sequence[str]) -> Iterator[_Option]:
    keeping = {tile: worth_keeping(view, tile, prospects.letter) for tile in (*view.hand, None)}
    for laying in layings(view, moves):
        move, use, change, cost = laying.move, laying.use, prospects.after(laying), keeping[laying.tile]
        if use == "tile":
            draws = prospects.draws(laying.cell)
            yield _Option(change.total + A_TILE * draws - cost, explain(move, change, draws))
        else:
            gain = change.own if use == "reveal" else change.total
            sheep = change.rival_sheep if use == "wolf" else change.own_sheep
            yield _Option(gain - cost, Advice(move, use, sheep))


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
