"""Saved games, in the format of docs/saved-games.md. Reading replays every event through the rules."""

import json
from collections.abc import Collection
from typing import Any, TypeVar

from sheepwidgets.core import pieces
from sheepwidgets.core.bots import Bot, bot, check_seed
from sheepwidgets.core.errors import WORDS, BadFile, quoted
from sheepwidgets.core.events import CHANCE, read_event
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import LONGEST_COMMENT, Position
from sheepwidgets.core.options import check_player_count, gather_options, one_of, whole_number
from sheepwidgets.core.registry import built_in_games, find_game
from sheepwidgets.core.seats import LONGEST_NAME, Seat, tidy_name
from sheepwidgets.core.setup import Setup
from sheepwidgets.words import Refusal, Text, Whole
from sheepwidgets.words.refusals import WrongKind, reason_of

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
_WHOLE_FILE = WORDS("part.file")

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
        raise BadFile(WORDS("saved.too_long", most=Whole(MOST_EVENTS)))
    return text


def _events(line: list[Position]) -> list[str]:
    return [str(position.event) for position in line if position.event]


def _write_seat(seat: Seat) -> dict[str, object]:
    if isinstance(seat.bot, Bot):
        return {"name": seat.name, "bot": {"level": seat.bot.level, "seed": seat.bot.seed}}
    return {"name": seat.name, "bot": "custom" if seat.bot or seat.awaits_bot else None}


def _plain_number(value: Any) -> int:
    if not hasattr(value, "__index__"):
        raise WrongKind(WORDS("saved.option_value", value=quoted(value)))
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
        raise BadFile(WORDS("saved.cannot_open", name=name, why=reason_of(error))) from None


def _bad(key: str, /, **values: Text) -> Refusal:
    return Refusal(WORDS(f"saved.{key}", **values))


def _entry(key: str, of: Text) -> Text:
    return WORDS("part.entry", key=key, of=of)


def _parse(text: str) -> dict[str, Any]:
    try:
        saved = json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_number)
    except json.JSONDecodeError as error:
        raise _bad("damaged", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise _bad("deep") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise _bad("not_ours")
    version = whole_number(WORDS("part.version"), saved.get("version"), 1)
    if version > VERSION:
        raise _bad("newer", version=quoted(version))
    return _record(_WHOLE_FILE, saved, ("format", "version", *_KEYS))


def _short_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise _bad("digits") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for key, value in pairs:
        if key in record:
            raise _bad("twice", key=quoted(key))
        record[key] = value
    return record


def _expect(what: Text, value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise _bad(f"not_{kind.__name__}", what=what, value=quoted(value))
    return value


def _record(what: Text, value: object, keys: Collection[str]) -> dict[str, Any]:
    record = _expect(what, value, dict)
    for key in keys:
        if key not in record:
            raise _bad("missing", what=what, key=repr(key))
    for key in record:
        if key not in keys:
            raise _bad("unknown", what=what, key=quoted(key))
    return record


def _read_setup(saved: dict[str, Any], rules: type[AnyGame] | None) -> Setup:
    game = _expect(WORDS("part.game"), saved["game"], str)
    if rules is None and game not in built_in_games():
        raise _bad("custom_game", game=quoted(game))
    rules = rules or find_game(game)
    if rules.id != game:
        raise _bad("other_game", game=quoted(game), wanted=repr(rules.id))
    seats = _expect(WORDS("part.seats"), saved["seats"], list)
    check_player_count(rules, len(seats))
    return Setup(
        rules,
        tuple(_read_seat(rules, WORDS("part.seat", n=number), seat) for number, seat in enumerate(seats)),
        gather_options(rules, _read_options(saved, rules)),
        check_seed(saved["seed"]),
        manual=one_of("chance", saved["chance"], "seeded", "manual") == "manual",
    )


def _read_options(saved: dict[str, Any], rules: type[AnyGame]) -> dict[str, object]:
    options = dict(_expect(WORDS("part.options"), saved["options"], dict))
    for option, built_in in rules.piece_options.items():
        if options.get(option) not in (None, *built_in):
            raise _bad("names_a_file", option=option)
    for option, entry in _expect(WORDS("part.pieces"), saved["pieces"], dict).items():
        if option not in rules.piece_options:
            raise _bad("unknown_pieces", game=rules.title, option=quoted(option))
        what = _entry(option, WORDS("part.pieces"))
        file = _record(what, entry, ("name", "text"))
        name, text = (_expect(_entry(key, what), file[key], str) for key in ("name", "text"))
        if len(text) > pieces.MOST_BYTES:
            raise _bad("large_pieces", option=option, most=Whole(pieces.MOST_BYTES))
        options[option] = pieces.PieceFile(name, text)
    return options


def _read_seat(rules: type[AnyGame], what: Text, value: object) -> Seat:
    seat = _record(what, value, ("name", "bot"))
    name = None if seat["name"] is None else _expect(_entry("name", what), seat["name"], str)
    if name is not None and len(name) > LONGEST_NAME:
        raise _bad("long_text", what=_entry("name", what), most=LONGEST_NAME)
    name = tidy_name(name or "")
    if seat["bot"] in (None, "custom"):
        return Seat(name, awaits_bot=seat["bot"] == "custom")
    built_in = _record(_entry("bot", what), seat["bot"], ("level", "seed"))
    level = _expect(_entry("level", what), built_in["level"], str)
    return Seat(name, bot(rules, level, seed=check_seed(built_in["seed"])))


def _read_history(saved: dict[str, Any], start: Position) -> Position:
    main = _expect(WORDS("part.events"), saved["events"], list)
    variations = [
        _record(WORDS("part.variation", n=number), variation, ("line", "after", "events"))
        for number, variation in enumerate(_expect(WORDS("part.variations"), saved["variations"], list), 1)
    ]
    counts = [
        len(_expect(_entry("events", WORDS("part.variation", n=number)), variation["events"], list))
        for number, variation in enumerate(variations, 1)
    ]
    if len(main) + sum(counts) > MOST_EVENTS:
        raise _bad("many_events", most=Whole(MOST_EVENTS))
    entries = _expect(WORDS("part.comments"), saved["comments"], list)
    comments = [_read_comment(number, entry) for number, entry in enumerate(entries, 1)]
    lines = [_replay(start, main)]
    for number, variation in enumerate(variations, 1):
        fork = _find(WORDS("part.variation", n=number), variation, lines)
        lines.append(_replay(fork, variation["events"], number))
    for number, comment in enumerate(comments, 1):
        position = _find(WORDS("part.comment", n=number), comment, lines)
        if position.comment:
            raise _bad("second_comment", n=number)
        position.comment = comment["text"].encode(errors="replace").decode()
    what = WORDS("part.position")
    return _find(what, _record(what, saved["position"], ("line", "after")), lines)


def _read_comment(number: int, entry: object) -> dict[str, Any]:
    what = WORDS("part.comment", n=number)
    comment = _record(what, entry, ("line", "after", "text"))
    if len(_expect(_entry("text", what), comment["text"], str)) > LONGEST_COMMENT:
        raise _bad("long_text", what=what, most=Whole(LONGEST_COMMENT))
    return comment


def _find(what: Text, place: dict[str, Any], lines: list[list[Position]]) -> Position:
    line = lines[whole_number(_entry("line", what), place["line"], 0, len(lines) - 1)]
    return line[
        whole_number(_entry("after", what), place["after"], line[0].depth, line[-1].depth) - line[0].depth
    ]


def _replay(position: Position, events: list[object], variation: int | None = None) -> list[Position]:
    line = [position]
    for number, text in enumerate(events, 1):
        try:
            who, what = read_event(text)
            if who != CHANCE:
                whole_number(WORDS("part.mover"), who, 0, position.game.players - 1)
            position = position.after(position.check(who, what))
        except (ValueError, TypeError) as error:
            key = "illegal" if variation is None else "illegal_in_variation"
            why = reason_of(error)
            raise _bad(key, n=number, variation=variation or 0, event=quoted(text), why=why) from None
        line.append(position)
    return line
