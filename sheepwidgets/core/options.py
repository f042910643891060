"""Setting a game up: its number of players and its options, checked."""

import inspect
from collections.abc import Mapping
from functools import lru_cache

from sheepwidgets.core.errors import WORDS, quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.words import Listed, Refusal, Text
from sheepwidgets.words.refusals import WrongKind


def whole_number(name: Text, value: object, least: int, most: int | None = None) -> int:
    number: int | None = None
    if hasattr(value, "__index__") and not isinstance(value, bool):
        number = value.__index__()
    if number is not None and least <= number and (most is None or number <= most):
        return number
    key = "option.at_least" if most is None else "option.between"
    problem = WORDS(key, name=name, least=str(least), most=str(most), value=quoted(value))
    raise WrongKind(problem) if number is None else Refusal(problem)


def one_of(name: Text, value: object, *choices: str) -> str:
    if not isinstance(value, str) or value not in choices:
        allowed = Listed([repr(choice) for choice in choices], "or")
        raise Refusal(WORDS("option.one_of", name=name, allowed=allowed, value=quoted(value)))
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
        allowed: Text = Listed(counts, "or")
        if len(counts) > 2 and counts == list(range(counts[0], counts[-1] + 1)):
            allowed = WORDS("option.range", least=counts[0], most=counts[-1])
        raise Refusal(WORDS("option.players", game=rules.title, allowed=allowed, value=quoted(players)))


@lru_cache(maxsize=64)
def _option_names(rules: type[AnyGame]) -> tuple[str, ...]:
    parameters = inspect.signature(rules.__init__).parameters.values()
    return tuple(p.name for p in parameters if p.kind is p.KEYWORD_ONLY)


def gather_options(rules: type[AnyGame], options: object) -> dict[str, object]:
    """The options as a game takes them: with known names, and with each piece file read in."""
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise WrongKind(WORDS("option.not_a_dict", example='{"rounds": 5}', value=quoted(options)))
    known = _option_names(rules)
    gathered: dict[str, object] = {}
    for name, value in options.items():
        if name not in known:
            key = "option.unknown" if known else "option.none"
            raise Refusal(WORDS(key, game=rules.title, name=quoted(name), known=Listed(known)))
        built_in = rules.piece_options.get(name)
        if built_in is None or value is None or isinstance(value, PieceFile) or value in built_in:
            gathered[name] = list(value) if isinstance(value, list | tuple) else value
        else:
            gathered[name] = PieceFile.read(name, value, built_in)
    return gathered
