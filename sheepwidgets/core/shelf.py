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
    from sheepwidgets.core.errors import WORDS, quoted
    from sheepwidgets.core.game import Game
    from sheepwidgets.words import Refusal
    from sheepwidgets.words.refusals import WrongKind

    if isinstance(game, type) and issubclass(game, Game):
        return game
    games = ", ".join(map(repr, _homes))
    if not isinstance(game, str):
        raise WrongKind(WORDS("shelf.not_a_game", value=quoted(game), games=games))
    if _plain(game) not in _ids:
        raise Refusal(WORDS("shelf.unknown", value=quoted(game), games=games))
    module, _, name = _homes[_ids[_plain(game)]].partition(":")
    found: type[AnyGame] = getattr(import_module(module), name)
    return found


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
