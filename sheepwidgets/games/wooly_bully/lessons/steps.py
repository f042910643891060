"""The tutorial: one small game against Clover, and a few asides for what it lacks. The learner is red."""

from collections.abc import Callable, Sequence
from typing import Any

from sheepwidgets.games.wooly_bully.board import Cell, around
from sheepwidgets.games.wooly_bully.regions import Region, best_field, field_points, regions
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.present.lessons import Chapter, Step
from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.games.wooly_bully.lessons")


def _draws(seat: int, tiles: str) -> list[str]:
    return [f"chance: draw {seat} {tile}" for tile in tiles.split()]


def _lays(seat: int, way: str, drawn: str) -> list[str]:
    return [f"{seat}: place {way}", *_draws(seat, drawn)]


def _deal(*hands: str) -> list[str]:
    colours = [f"chance: colour {seat} {('red', 'black', 'blue')[seat]}" for seat in range(len(hands))]
    return colours + [draw for seat, hand in enumerate(hands) for draw in _draws(seat, hand)]


_GAME = (
    *_deal("t34 t4 t1 t57", "t32 t8 t2 t22"),
    *_lays(0, "t34b 1,0 r3", "t5"),
    *_lays(1, "t32b 0,-1 r3", "t19"),
    *_lays(0, "t4b 2,0 r2", "t14"),
    *_lays(1, "t8b 1,1 r2", "t62"),
    *_lays(0, "t5b 0,1 r2", "t10 t7"),
    *_lays(1, "t2b 1,-1 r2", "t30 t44"),
    *_lays(0, "t10b 2,1 r1", "t61 t65"),
    *_lays(0, "t61a 1,-2 r0", "t25"),
    *_lays(1, "t22b 2,-1 r0", "t45 t46"),
    *_lays(0, "t65a 3,-1 r0", "t21"),
    *_lays(1, "t62a 3,1 r0", "t50"),
    *_lays(0, "t7b -1,-1 r1", "t24"),
    *_lays(1, "t19a -1,1 r0", "t54"),
    *_lays(0, "t14b -1,0 r1", "t48 t27 t66"),
    "0: hunt t66 3,1",
    *_draws(0, "t38"),
    "0: reveal 0,2",
    *_draws(0, "t17"),
    *_lays(0, "t21a -1,2 r3", "t41 t59"),
    *_lays(1, "t44a -2,0 r1", "t33"),
    "0: stop",
    "1: stop",
)


def _step(
    name: str,
    rules: str,
    move: str,
    goal: Callable[[View], object] | None = None,
    *,
    then: int,
    game: Sequence[str] = _GAME,
    **settings: Any,
) -> Step:
    """The game just before the learner's `move`. It goes on for `then` more events."""
    at = game.index(f"0: {move}")
    return Step(
        WORDS(f"{name}.say"),
        title=WORDS(f"{name}.title"),
        done=WORDS(f"{name}.done"),
        wrong=WORDS(f"{name}.wrong"),
        events=game[:at],
        move=move,
        goal=goal,
        then=game[at + 1 : at + 1 + then],
        rules=rules.split(),
        **settings,
    )


def _region_at(view: View, cell: Cell, side: int) -> Region:
    return next(region for region in regions(view.board) if (cell, side) in region.triangles)


def _first_field(view: View) -> Region:
    return _region_at(view, (1, 0), 1)


def _second_field(view: View) -> Region:
    return _region_at(view, (0, 1), 0)


def _touches(view: View) -> int:
    """How many tiles the newest one shares a side with."""
    return sum(laid.cell in around(view.board[-1].cell) for laid in view.board)


def _grows_first_field(view: View) -> bool:
    """The shepherd has not been taught yet."""
    return view.board[-1].figure is None and _first_field(view).sheep > 1


def _closes_first_field(view: View) -> bool:
    return _first_field(view).closed


def _spoils_black(view: View) -> bool:
    return best_field(regions(view.board), "black") is None


def _red_score(view: View) -> int:
    return field_points(regions(view.board), "red")


def _draws_level(view: View) -> bool:
    return _red_score(view) == 6


def _reveals_in_second_field(view: View) -> bool:
    return view.board[-1].figure == "shepherd" and _second_field(view).sheep > 4


_NO_VILLAGE = (
    *_deal("t9 t22 t27 t58", "t1 t11 t24 t60"),
    "0: pass",
    "1: pass",
    *_draws(0, "t13"),
    *_draws(1, "t2"),
)

_RED_BACK = (
    *_deal("t34 t63 t25 t2", "t32 t8 t1 t22"),
    *_lays(0, "t34b 1,0 r3", "t66"),
    *_lays(1, "t32b 0,-1 r3", "t19"),
    *_lays(0, "t63b 2,0 r0", "t14"),
)

_EMPTY_BAG = (
    *_deal("t1 t27 t38 t6", "t29 t16 t24 t22", "t31 t23 t39 t30"),
    *_lays(0, "t6b -1,0 r1", "t7"),
    *_lays(1, "t29a -1,1 r2", "t28"),
    *_lays(2, "t30a -1,2 r1", "t13"),
    *_lays(0, "t27a 0,2 r0", "t5"),
    *_lays(1, "t28a -2,1 r2", "t65"),
    *_lays(2, "t31b 0,-1 r0", "t3"),
    *_lays(0, "t7a -1,-1 r1", "t25 t66"),
    *_lays(1, "t65b -2,2 r0", "t67 t26"),
    *_lays(2, "t39a -1,3 r3", "t37"),
    *_lays(0, "t38a -2,-1 r3", "t64"),
    *_lays(1, "t16a -3,2 r2", "t15"),
    *_lays(2, "t37a -2,-2 r0", "t4"),
    *_lays(0, "t5b 0,3 r0", "t63 t2"),
    *_lays(1, "t22a -3,1 r2", "t8 t68"),
    *_lays(2, "t23b -3,0 r2", "t62"),
    *_lays(0, "t1b -3,-1 r0", "t40 t14"),
    *_lays(1, "t8b -3,-2 r3", "t21 t32"),
    *_lays(2, "t4b -4,1 r2", "t61"),
    "0: place t14a -4,-1 r2",
)

# Closed fields are even, and with two players the bonuses differ by 3. So a tie needs a third player.
_TIE = (
    *_deal("t38 t24 t25 t15", "t68 t26 t4 t63", "t2 t32 t40 t62"),
    *_lays(0, "t15b 0,1 r2", "t21"),
    "1: stop",
    *_lays(2, "t40b -1,1 r2", "t27"),
    *_lays(0, "t21a 1,1 r2", "t29"),
    *_lays(2, "t27a 1,2 r2", "t13"),
    *_lays(0, "t29a 0,2 r2", "t8 t66"),
    *_lays(2, "t32a 1,3 r3", "t31"),
    *_lays(0, "t24a -2,1 r2", "t23"),
    *_lays(2, "t31b 2,2 r1", "t14"),
    "2: stop",
    *_lays(0, "t8b 2,1 r0", "t5 t30"),
    "0: stop",
)

_THREE: dict[str, Any] = {"players": 3, "options": {"tiles": "short"}}

_STEPS = {
    "tiles": (
        _step("first", "M4 M5", "place t34b 1,0 r3", then=1),
        _step("match", "M1 M2 M6", "place t4b 2,0 r2", _grows_first_field, then=1),
        _step("draw", "M7", "place t5b 0,1 r2", lambda view: _touches(view) == 2, then=2),
        _step("close", "M17 M19", "place t10b 2,1 r1", _closes_first_field, then=2),
        _step("pass", "M8 M10", "pass", then=3, game=_NO_VILLAGE),
    ),
    "wolves": (
        _step("wolf", "M11 M18", "place t61a 1,-2 r0", _spoils_black, then=1),
        _step("guard", "M12", "place t65a 3,-1 r0", then=3),
        _step("odds", "M7", "place t14b -1,0 r1", lambda view: _touches(view) == 3, then=3, odds=True),
        _step("hunt", "M13", "hunt t66 3,1", then=1),
        _step("back", "M3", "place t63b 2,0 r0", _grows_first_field, then=1, game=_RED_BACK),
    ),
    "ending": (
        _step("shepherd", "M4 M14", "reveal 0,2", _reveals_in_second_field, then=1),
        _step("second", "M14", "place t21a -1,2 r3", lambda view: _second_field(view).sheep > 8, then=2),
        _step("stop", "M15 M16 M19", "stop", then=1),
        _step("empty", "M9", "place t14a -4,-1 r2", _red_score, then=0, game=_EMPTY_BAG, **_THREE),
        _step("tie", "M20", "place t8b 2,1 r0", _draws_level, then=3, game=_TIE, **_THREE),
    ),
    "playing": (
        Step(
            WORDS("game.say"),
            title=WORDS("game.title"),
            done=WORDS("game.done"),
            options={"tiles": "short"},
            seed=4,
        ),
    ),
}

CHAPTERS = tuple(
    Chapter(WORDS(f"{name}.title"), WORDS(f"{name}.prose"), steps) for name, steps in _STEPS.items()
)
