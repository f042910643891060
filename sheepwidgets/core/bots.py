"""Bots. A bot is any function of a view and the legal moves; the built-in ones are `Bot`s."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

from sheepwidgets.core.errors import WORDS, quoted
from sheepwidgets.core.game import AnyGame, Strategy
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.options import one_of, whole_number
from sheepwidgets.core.registry import find_game
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import WrongKind

AnyBot: TypeAlias = Callable[[Any, list[str]], str | None]
MOST_SEED = 2**128


def at_random(view: object, moves: Sequence[str], luck: Luck) -> str:
    return luck.choice(sorted(moves))


@cache
def levels(rules: type[AnyGame]) -> dict[str, Strategy]:
    return {"random": at_random, **rules.strategies()}


def usual_level(rules: type[AnyGame]) -> str:
    """The level of the opponents that a person gets without asking."""
    return "steady" if "steady" in levels(rules) else "random"


@dataclass(frozen=True)
class Bot:
    """A pure function of its seed, the view and the moves."""

    rules: type[AnyGame]
    level: str
    seed: int

    def __call__(self, view: object, moves: Sequence[str]) -> str | None:
        if not moves:
            return None
        return levels(self.rules)[self.level](view, moves, Luck(self.seed, view))

    def __repr__(self) -> str:
        return f"bot({self.rules.id!r}, {self.level!r}, seed={self.seed})"


def bot(game: str | type[AnyGame], level: str | None = None, *, seed: int | None = None) -> Bot:
    """A built-in player. Call it with a view and the legal moves. Its None declines a move out of turn.

    Args:
        game: An id, a title or a game class.
        level: "random", "steady" (rules of thumb; the default where there is one) or "strong" (looks ahead).
        seed: With the same seed, it makes the same move in the same position.

    Examples:
        >>> match = sw.Match("volle-wolle")
        >>> match.play(sw.bot("volle-wolle", "strong")(match.view(0), match.legal_moves()))
    """
    rules = find_game(game)
    chosen = usual_level(rules) if level is None else level
    return Bot(
        rules,
        one_of(WORDS("option.level", game=rules.title), chosen, *levels(rules)),
        0 if seed is None else check_seed(seed),
    )


def check_seed(seed: object) -> int:
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise WrongKind(WORDS("option.seed", value=quoted(seed)))
    if abs(seed.__index__()) > MOST_SEED:
        raise Refusal(WORDS("option.long_seed"))
    return whole_number("seed", seed, -MOST_SEED)
