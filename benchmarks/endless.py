"""Games that never end, and each way of playing them. Their rules cost little, so the time is ours."""

from collections.abc import Sequence
from functools import partial

import sheepwidgets as sw
from benchmarks.refusals import TWO, Attempt
from sheepwidgets.core.events import Mover


class Passing(sw.Game[int, int]):
    """The seats pass to each other for ever."""

    player_counts = (2,)

    def start(self) -> int:
        return 0

    def to_move(self, state: int) -> Mover | None:
        return state % 2

    def legal_moves(self, state: int) -> list[str]:
        return ["pass", "wait"]

    def outcomes(self, state: int) -> dict[str, int]:
        return {"heads": 1, "tails": 1}

    def apply(self, state: int, who: Mover, what: str) -> int:
        return state + 1

    def scores(self, state: int) -> tuple[int, ...]:
        return (0, 0)


class Tossing(Passing):
    """Chance never gives up its turn."""

    def to_move(self, state: int) -> Mover | None:
        return "chance"


def stubborn(view: object, moves: Sequence[str]) -> str:
    """In Pig, it never holds."""
    return moves[0]


def _in_a_tournament(game: str | type[Passing]) -> None:
    sw.tournament(game, [stubborn] * 2, progress=False)


def _checked(game: type[Passing]) -> None:
    try:
        sw.check_game(game)
    except AssertionError as fault:
        if "has not ended" in str(fault):
            raise ValueError(fault) from None
        raise


def never_ending() -> dict[str, Attempt]:
    return {
        "endless chance in a match": partial(sw.Match, Tossing),
        "endless game at a table": sw.play(Passing, [stubborn] * 2).play,
        "endless bots at a table": sw.play("pig", [stubborn] * 2, seed=1).play,
        "endless chance in a tournament": partial(_in_a_tournament, Tossing),
        "endless game in a tournament": partial(_in_a_tournament, Passing),
        "endless bots in a tournament": partial(_in_a_tournament, "pig"),
        "endless chance in check_game": partial(_checked, Tossing),
        "endless game in check_game": partial(_checked, Passing),
        "endless wait": lambda: sw.Simulation((TWO.total == 13).wait(at_most=1000)),
    }


def never_refused() -> dict[str, Attempt]:
    """A review cuts its playouts short, and a simulation counts the trials that it sets aside."""
    match = sw.Match(Passing)
    for _ in range(20):
        match.play("pass")
    simulation = sw.Simulation(TWO.total, given=sw.dice("20d6").total == 120, seed=1)
    return {
        "Review of 20 moves of an endless game": partial(sw.review, match),
        "100,000 trials whose condition never comes up": partial(simulation.run, 100_000),
    }
