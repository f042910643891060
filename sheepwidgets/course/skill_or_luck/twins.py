"""A real tournament between two copies of one bot, which only luck can tell apart.

The bot is written here, so that the result does not move when the built-in bots improve.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import sheepwidgets as sw
from sheepwidgets.analysis.tournament import Result
from sheepwidgets.course.plan import Plan
from sheepwidgets.games.volle_wolle.view import View

BID = 18
SEED = 24
"""Picked because the first twin starts with a lucky run, and with no tied game. The lesson says so."""


@dataclass
class Twin:
    __name__: str

    def __call__(self, view: View, moves: Sequence[str]) -> str:
        return f"bid {BID}" if view.phase == "bid" else moves[0]


def twins_play(plan: Plan, games: int) -> Result:
    """Games of one round, which are quick. A longer tournament starts with the games of a shorter one."""
    twins = [Twin(plan.text("lucky_bot")), Twin(plan.text("other_bot"))]
    return sw.tournament(
        "volle-wolle", twins, games=games, seed=SEED, options={"rounds": 1}, lang=plan.lang, progress=False
    )
