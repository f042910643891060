"""Saved games, in the format of docs/saved-games.md. Reading replays every event through the rules."""

import json
from collections.abc import Collection
from typing import Any, TypeVar

from sheepwidgets.core import pieces
from sheepwidgets.core.bots import Bot, bot, check_seed
from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.core.events import CHANCE, read_event
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import LONGEST_COMMENT, Position
from sheepwidgets.core.options import check_player_count, gather_options, one_of, whole_number
from sheepwidgets.core.seats import LONGEST_NAME, Seat, tidy_name
from sheepwidgets.core.setup import Setup
from sheepwidgets.core.shelf import find_game, shelved

FORMAT = "sheepwidgets game"
VERSION = 1
MOST_BYTES = 4_000_000
MOST_EVENTS = 100_000
_KEYS = (
    "game",
    "options",
    "pieces",
    "seed",
    "chance",
    "seats",
    "events",
    "variations",
    "comments",
    "position",
)
_KINDS: dict[type, str] = {
    dict: "an object in braces",
    list: "a list in square brackets",
    str: "text in quotes",
}

T = TypeVar("T")


def nearest_in_tree(position: Position) -> Position:
    """The position itself or, if its variation was deleted, the one that the variation left from."""
    for step in position.path():
        if step.parent and step not in step.parent.children:
            return step.parent
    return position


def write_game(setup: Setup, position: Position) -> str:
    position = nearest_in_tree(position)
    lines = [position.path()[0].line()]
    variations: list[dict[str, object]] = []
    comments: list[dict[str, object]] = []
    here = {}
    for number, line in enumerate(lines):  # grows as variations are found
        for step in line:
            if step is position:
                here = {"line": number, "after": step.depth}
            if step.comment:
                comments.append({"line": number, "after": step.depth, "text": step.comment})
            for other in step.children[1:]:
                lines.append(other.line())
                variations.append({"line": number, "after": step.depth, "events": _events(lines[-1])})
    files = {name: value for name, value in setup.options.items() if isinstance(value, pieces.PieceFile)}
    saved = {
        "format": FORMAT,
        "version": VERSION,
        "game": setup.rules.id,
        "options": {name: value for name, value in setup.options.items() if name not in files},
        "pieces": {name: {"name": file.name, "text": file.text} for name, file in files.items()},
        "seed": setup.seed,
        "chance": "manual" if setup.manual else "seeded",
        "seats": [_write_seat(seat) for seat in setup.seats],
        "events": _events(lines[0]),
        "variations": variations,
        "comments": comments,
        "position": here,
    }
    text = json.dumps(saved, ensure_ascii=False, indent=1, default=_plain_number) + "\n"
    if sum(map(len, lines)) > MOST_EVENTS or len(text.encode(errors="backslashreplace")) > MOST_BYTES:
        raise BadFile(f"This game is too long to save: the limits are {MOST_EVENTS:,} events and 4 MB.")
    return text


def _events(line: list[Position]) -> list[str]:
    return [str(position.event) for position in line if position.event]


def _write_seat(seat: Seat) -> dict[str, object]:
    if isinstance(seat.bot, Bot):
        return {"name": seat.name, "bot": {"level": seat.bot.level, "seed": seat.bot.seed}}
    return {"name": seat.name, "bot": "custom" if seat.bot or seat.awaits_bot else None}


def _plain_number(value: Any) -> int:
    if not hasattr(value, "__index__"):
        raise TypeError(f"The option value {quoted(value)} cannot be saved. Use numbers, text and lists.")
    return int(value)


def read_game(
    text: str, name: str, rules: type[AnyGame] | None = None, *, at_hand: type[AnyGame] | None = None
) -> tuple[Setup, Position]:
    """The file must be a game of `rules`, if given; else of any built-in game, or the one `at_hand`."""
    try:
        saved = _parse(text)
        if at_hand and at_hand.id == saved["game"]:
            rules = at_hand
        setup = _read_setup(saved, rules)
        return setup, _read_history(saved, setup.start())
    except (ValueError, TypeError) as error:
        raise BadFile(f"{name} cannot be opened. {error}") from None


def _parse(text: str) -> dict[str, Any]:
    try:
        saved = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_number)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"It is cut short, damaged or no saved game ({error.msg}: {place}).") from None
    except RecursionError:
        raise ValueError("It is nested too deeply to be a saved game.") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise ValueError("It is not a saved game of sheepwidgets.")
    version = whole_number("Its version", saved.get("version"), 1)
    if version > VERSION:
        raise ValueError(
            f"It was saved in a newer format ({quoted(version)}). Upgrade sheepwidgets to open it."
        )
    return _record("It", saved, ("format", "version", *_KEYS))


def _short_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise ValueError("It holds a number with thousands of digits. Shorten it.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for key, value in pairs:
        if key in record:
            raise ValueError(f"It gives {quoted(key)} twice. Keep one.")
        record[key] = value
    return record


def _expect(what: str, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{what} must be {_KINDS[kind]}, not {quoted(value)}.")
    return value


def _record(what: str, value: object, keys: Collection[str]) -> dict[str, Any]:
    record = _expect(what, value, dict)
    for key in keys:
        if key not in record:
            raise ValueError(f"{what} has no {key!r}.")
    for key in record:
        if key not in keys:
            raise ValueError(f"{what} has an unknown entry {quoted(key)}.")
    return record


def _read_setup(saved: dict[str, Any], rules: type[AnyGame] | None) -> Setup:
    game = _expect("The game", saved["game"], str)
    if rules is None and game not in shelved():
        raise ValueError(f"{quoted(game)} is not a built-in game. Pass its class: sw.load(path, game=...).")
    rules = rules or find_game(game)
    if rules.id != game:
        raise ValueError(f"It is a game of {quoted(game)}, not of {rules.id!r}.")
    seats = _expect("The seats", saved["seats"], list)
    check_player_count(rules, len(seats))
    return Setup(
        rules,
        tuple(_read_seat(rules, f"Seat {number}", seat) for number, seat in enumerate(seats)),
        gather_options(rules, _read_options(saved, rules)),
        check_seed(saved["seed"]),
        manual=one_of("chance", saved["chance"], "seeded", "manual") == "manual",
    )


def _read_options(saved: dict[str, Any], rules: type[AnyGame]) -> dict[str, object]:
    options = dict(_expect("The options", saved["options"], dict))
    for option, built_in in rules.piece_options.items():
        if options.get(option) not in (None, *built_in):
            raise ValueError(f"Its option {option} names a file. A saved game must carry its own pieces.")
    for option, entry in _expect("The pieces", saved["pieces"], dict).items():
        if option not in rules.piece_options:
            raise ValueError(f"{rules.title} has no pieces called {quoted(option)}.")
        file = _record(f"The {option}", entry, ("name", "text"))
        name, text = (_expect(f"The {key} of the {option}", file[key], str) for key in ("name", "text"))
        if len(text) > pieces.MOST_BYTES:
            raise ValueError(f"The {option} is larger than the limit of {pieces.MOST_BYTES:,} bytes.")
        options[option] = pieces.PieceFile(name, text)
    return options


def _read_seat(rules: type[AnyGame], what: str, value: object) -> Seat:
    seat = _record(what, value, ("name", "bot"))
    name = None if seat["name"] is None else _expect(f"{what}'s name", seat["name"], str)
    if name is not None and len(name) > LONGEST_NAME:
        raise ValueError(f"{what}'s name is longer than {LONGEST_NAME} characters.")
    name = tidy_name(name or "")
    if seat["bot"] in (None, "custom"):
        return Seat(name, awaits_bot=seat["bot"] == "custom")
    built_in = _record(f"{what}'s bot", seat["bot"], ("level", "seed"))
    level = _expect(f"{what}'s level", built_in["level"], str)
    return Seat(name, bot(rules, level, seed=check_seed(built_in["seed"])))


def _read_history(saved: dict[str, Any], start: Position) -> Position:
    main = _expect("The events", saved["events"], list)
    variations = [
        _record(f"Variation {number}", variation, ("line", "after", "events"))
        for number, variation in enumerate(_expect("The variations", saved["variations"], list), 1)
    ]
    counts = [len(_expect("A variation's events", variation["events"], list)) for variation in variations]
    if len(main) + sum(counts) > MOST_EVENTS:
        raise ValueError(f"It has more than the limit of {MOST_EVENTS:,} events.")
    entries = _expect("The comments", saved["comments"], list)
    comments = [_read_comment(number, entry) for number, entry in enumerate(entries, 1)]
    lines = [_replay(start, main, "")]
    for number, variation in enumerate(variations, 1):
        fork = _find(f"Variation {number}", variation, lines)
        lines.append(_replay(fork, variation["events"], f" of variation {number}"))
    for number, comment in enumerate(comments, 1):
        position = _find(f"Comment {number}", comment, lines)
        if position.comment:
            raise ValueError(f"Comment {number} is the second on one event. Join the two.")
        position.comment = comment["text"].encode(errors="replace").decode()
    return _find("The position", _record("The position", saved["position"], ("line", "after")), lines)


def _read_comment(number: int, entry: object) -> dict[str, Any]:
    comment = _record(f"Comment {number}", entry, ("line", "after", "text"))
    if len(_expect(f"The text of comment {number}", comment["text"], str)) > LONGEST_COMMENT:
        raise ValueError(f"Comment {number} is longer than {LONGEST_COMMENT:,} characters.")
    return comment


def _find(what: str, place: dict[str, Any], lines: list[list[Position]]) -> Position:
    line = lines[whole_number(f'{what}\'s "line"', place["line"], 0, len(lines) - 1)]
    return line[
        whole_number(f'{what}\'s "after"', place["after"], line[0].depth, line[-1].depth) - line[0].depth
    ]


def _replay(position: Position, events: list[object], where: str) -> list[Position]:
    line = [position]
    for number, text in enumerate(events, 1):
        try:
            who, what = read_event(text)
            if who != CHANCE:
                whole_number("The seat", who, 0, position.game.players - 1)
            position = position.after(position.check(who, what))
        except (ValueError, TypeError) as error:
            raise ValueError(f"Event {number}{where}, {quoted(text)}, breaks the rules: {error}") from None
        line.append(position)
    return line
