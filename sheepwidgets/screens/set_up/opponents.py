"""The bots that a table seats for people who bring none of their own."""

from collections.abc import Iterable

from sheepwidgets.core.bots import Bot, bot
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.luck import number_below


def opponents(rules: type[AnyGame], seats: Iterable[int], seed: int, level: str | None = None) -> list[Bot]:
    """A bot for each seat. Their seeds follow from the match's, so one seed gives the whole game again."""
    return [bot(rules, level, seed=number_below(2**32, f"{seed}|bot {seat}")) for seat in seats]
