"""The built-in games. The package root registers them; a game is imported only when it is asked for."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sheepwidgets.core.game import AnyGame

_parts: dict[str, dict[str, str]] = {}
_ids: dict[str, str] = {}


def register_game(game_id: str, *titles: str, **parts: str) -> None:
    """Each part is "module:name". Beside the `rules`, a game may have a `presenter`, `judge` and `box`."""
    _parts[game_id] = parts
    _ids.update({_plain(name): game_id for name in (game_id, *titles)})


def built_in_games() -> list[str]:
    return list(_parts)


def find_game(game: object) -> "type[AnyGame]":
    """The class of a game, from its id, one of its titles, or the class itself."""
    from sheepwidgets.core.errors import WORDS, quoted
    from sheepwidgets.core.game import Game
    from sheepwidgets.words import Refusal
    from sheepwidgets.words.refusals import WrongKind

    if isinstance(game, type) and issubclass(game, Game):
        return game
    games = ", ".join(map(repr, _parts))
    if not isinstance(game, str):
        raise WrongKind(WORDS("registry.not_a_game", value=quoted(game), games=games))
    if _plain(game) not in _ids:
        raise Refusal(WORDS("registry.unknown", value=quoted(game), games=games))
    found: type[AnyGame] = resolve_name(_parts[_ids[_plain(game)]]["rules"])
    return found


def part_of(game: "AnyGame", part: str) -> Any:
    """The class, if any, that was registered with a game's rules or with rules that it extends."""
    homes = {f"{rules.__module__}:{rules.__name__}" for rules in type(game).__mro__}
    found = (parts[part] for parts in _parts.values() if parts["rules"] in homes and part in parts)
    return next(map(resolve_name, found), None)


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
