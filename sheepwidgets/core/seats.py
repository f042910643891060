"""Who sits at a match: people and bots."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from sheepwidgets.core.bots import AnyBot, Bot
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.options import check_player_count

LONGEST_NAME = 100


@dataclass(frozen=True)
class Seat:
    name: str | None = None
    """None leaves the name to the table, which gives one in its own language."""
    bot: AnyBot | None = None
    awaits_bot: bool = False
    """A custom bot sat here when the game was saved, and has not been passed again."""


Players: TypeAlias = int | Sequence[str | AnyBot | Seat]


def take_seats(rules: type[AnyGame], players: object) -> tuple[Seat, ...]:
    """A number gives that many people; in a list, a string is a person and a callable is a bot."""
    if hasattr(players, "__index__") and not isinstance(players, bool):
        count: int = players.__index__()
        check_player_count(rules, count)
        return (Seat(),) * count
    if not isinstance(players, list | tuple):
        raise TypeError(
            "players must be a number, or a list of names and bots such as "
            f'["Team A", sw.bot({rules.id!r})], not {quoted(players)}.'
        )
    check_player_count(rules, len(players))
    return tuple(_seat(rules, player) for player in players)


def tidy_name(name: str) -> str | None:
    """None for a blank name. Half a surrogate pair is replaced, as no message to the page could carry it."""
    return name.encode(errors="replace").decode() if name.strip() else None


def _seat(rules: type[AnyGame], player: object) -> Seat:
    if isinstance(player, Seat):
        return player
    if isinstance(player, str):
        if len(player) > LONGEST_NAME:
            raise ValueError(
                f"The name {quoted(player)} is longer than {LONGEST_NAME} characters. Shorten it."
            )
        return Seat(tidy_name(player))
    if isinstance(player, Bot):
        if player.rules.id != rules.id and not issubclass(rules, player.rules):
            raise ValueError(f"{player!r} cannot play {rules.title}. Use sw.bot({rules.id!r}).")
        return Seat(bot=player)
    if callable(player):
        name = str(getattr(player, "__name__", ""))
        return Seat(name[:LONGEST_NAME] if name.isidentifier() else None, player)
    raise TypeError(f"A player is a name or a bot (a function of view and moves), not {quoted(player)}.")
