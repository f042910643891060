"""The shelf of built-in games. The package root fills it; a game is imported only when it is asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sheepwidgets.core.game import AnyGame

_homes: dict[str, str] = {}
_ids: dict[str, str] = {}


def shelve(game_id: str, home: str, *titles: str) -> None:
    _homes[game_id] = home
    _ids.update({_plain(name): game_id for name in (game_id, *titles)})


def shelved() -> list[str]:
    return list(_homes)


def find_game(game: object) -> "type[AnyGame]":
    """The class of a game, from its id, one of its titles, or the class itself."""
    from sheepwidgets.core.game import Game

    if isinstance(game, type) and issubclass(game, Game):
        return game
    allowed = f"Choose {', '.join(map(repr, _homes))}, or pass a subclass of sw.Game."
    if not isinstance(game, str):
        raise TypeError(f"{game!r} is not a game. {allowed}")
    if _plain(game) not in _ids:
        raise ValueError(f"There is no game called {game!r}. {allowed}")
    module, _, name = _homes[_ids[_plain(game)]].partition(":")
    found: type[AnyGame] = getattr(import_module(module), name)
    return found


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
