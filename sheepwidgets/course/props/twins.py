"""The bot of lesson 10, whose two copies only luck can tell apart.

It is written here, so that their tournament does not move when the built-in bots improve.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from sheepwidgets.games.volle_wolle.view import View

BID = 18


@dataclass
class Twin:
    __name__: str

    def __call__(self, view: View, moves: Sequence[str]) -> str:
        return f"bid {BID}" if view.phase == "bid" else moves[0]
