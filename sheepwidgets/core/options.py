"""Setting a game up: its number of players and its options, checked."""

import inspect
from collections.abc import Mapping
from functools import lru_cache

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.words import Listed, Voice


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    number: int | None = None
    if hasattr(value, "__index__") and not isinstance(value, bool):
        number = value.__index__()
    if number is not None and least <= number and (most is None or number <= most):
        return number
    allowed = f"of {least} or more" if most is None else f"from {least} to {most}"
    problem = f"{name} must be a whole number {allowed}, not {quoted(value)}."
    raise TypeError(problem) if number is None else ValueError(problem)


def one_of(name: str, value: object, *choices: str) -> str:
    if not isinstance(value, str) or value not in choices:
        allowed = Voice().say(Listed([repr(choice) for choice in choices], "or"))
        raise ValueError(f"{name} must be {allowed}, not {quoted(value)}.")
    return value


def pieces_of(game: AnyGame, option: str, value: PieceFile | str | None) -> PieceFile:
    """The file given for an option, or a built-in set from the game's folder: by default, the first."""
    if isinstance(value, PieceFile):
        return value
    sets = game.piece_options[option]
    home = next(cls for cls in type(game).__mro__[::-1] if option in vars(cls).get("piece_options", ()))
    name = one_of(option, sets[0] if value is None else value, *sets)
    return PieceFile.built_in(home.__module__.rpartition(".")[0], f"{name}.toml")


def check_player_count(rules: type[AnyGame], players: int) -> None:
    if players not in rules.player_counts:
        counts = list(rules.player_counts)
        allowed = Voice().say(Listed(counts, "or"))
        if len(counts) > 2 and counts == list(range(counts[0], counts[-1] + 1)):
            allowed = f"{counts[0]} to {counts[-1]}"
        raise ValueError(f"{rules.title} is for {allowed} players, not {quoted(players)}.")


@lru_cache(maxsize=64)
def _option_names(rules: type[AnyGame]) -> tuple[str, ...]:
    parameters = inspect.signature(rules.__init__).parameters.values()
    return tuple(p.name for p in parameters if p.kind is p.KEYWORD_ONLY)


def gather_options(rules: type[AnyGame], options: object) -> dict[str, object]:
    """The options as a game takes them: with known names, and with each piece file read in."""
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise TypeError(f'options must be a dict such as {{"rounds": 5}}, not {quoted(options)}.')
    known = _option_names(rules)
    gathered: dict[str, object] = {}
    for name, value in options.items():
        if name not in known:
            allowed = f"Its options are {Voice().say(Listed(known))}." if known else "It has no options."
            raise ValueError(f"{rules.title} has no option {quoted(name)}. {allowed}")
        built_in = rules.piece_options.get(name)
        if built_in is None or value is None or isinstance(value, PieceFile) or value in built_in:
            gathered[name] = list(value) if isinstance(value, list | tuple) else value
        else:
            gathered[name] = PieceFile.read(name, value, built_in)
    return gathered
