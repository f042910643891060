"""Saved games, in the format of docs/saved-games.md. Reading replays every event through the rules."""

import json
from typing import Any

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
from sheepwidgets.core.values import (
    BadValue,
    anything,
    having,
    listed,
    named,
    of_type,
    optional,
    text,
    without_repeats,
)
from sheepwidgets.words import Refusal, Text, Whole
from sheepwidgets.words.refusals import WrongKind, reason_of

FORMAT = "sheepwidgets game"
VERSION = 1
MOST_BYTES = 4_000_000
MOST_EVENTS = 100_000
_PLACE = {"line": anything, "after": anything}
_BOT = having({"level": of_type(str), "seed": anything})
_SEAT = {
    "name": optional(text(LONGEST_NAME)),
    "bot": lambda bot: bot if bot in (None, "custom") else _BOT(bot),
}
_GAME = {
    "format": anything,
    "version": anything,
    "game": of_type(str),
    "options": of_type(dict),
    "pieces": named(having({"name": of_type(str), "text": of_type(str)})),
    "seed": anything,
    "chance": anything,
    "seats": listed(having(_SEAT)),
    "events": of_type(list),
    "variations": listed(having({**_PLACE, "events": of_type(list)})),
    "comments": listed(having({**_PLACE, "text": text(LONGEST_COMMENT)})),
    "position": having(_PLACE),
}
"""The shape of the file. What depends on the game is checked as it is read."""


def nearest_in_tree(position: Position) -> Position:
    """The position itself or, if its variation was deleted, the one that the variation left from."""
    nearest = step = position
    while (parent := step.parent) is not None:
        if step not in parent.children:
            nearest = parent
        step = parent
    return nearest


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
    except BadValue as error:
        why: Text = WORDS(
            f"saved.{error.fault}", what=_part(*error.path), key=quoted(error.entry), **error.values
        )
    except (ValueError, TypeError) as error:
        why = reason_of(error)
    raise BadFile(WORDS("saved.cannot_open", name=name, why=why))


def _bad(key: str, /, **values: Text) -> Refusal:
    return Refusal(WORDS(f"saved.{key}", **values))


def _part(*path: str | int) -> Text:
    """The name of a part of the file. Seats are counted from 0, and all else from 1."""
    match path:
        case [] | [_]:
            return WORDS(f"part.{path[0] if path else 'file'}")
        case [str(kind), int(place)]:
            return WORDS(f"part.{kind.removesuffix('s')}", n=place + (kind != "seats"))
    return WORDS("part.entry", key=quoted(path[-1]).strip("'"), of=_part(*path[:-1]))


def _parse(text: str) -> dict[str, Any]:
    try:
        saved = json.loads(text, object_pairs_hook=without_repeats, parse_int=_short_number)
    except json.JSONDecodeError as error:
        raise _bad("damaged", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise _bad("deep") from None
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        raise _bad("not_ours")
    version = whole_number(WORDS("part.version"), saved.get("version"), 1)
    if version > VERSION:
        raise _bad("newer", version=quoted(version))
    return dict(having(_GAME)(saved))


def _short_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:
        raise _bad("digits") from None


def _read_setup(saved: dict[str, Any], rules: type[AnyGame] | None) -> Setup:
    game = saved["game"]
    if rules is None and game not in built_in_games():
        raise _bad("custom_game", game=quoted(game))
    rules = rules or find_game(game)
    if rules.id != game:
        raise _bad("other_game", game=quoted(game), wanted=repr(rules.id))
    check_player_count(rules, len(saved["seats"]))
    return Setup(
        rules,
        tuple(_read_seat(rules, seat) for seat in saved["seats"]),
        gather_options(rules, _read_options(saved, rules)),
        check_seed(saved["seed"]),
        manual=one_of("chance", saved["chance"], "seeded", "manual") == "manual",
    )


def _read_options(saved: dict[str, Any], rules: type[AnyGame]) -> dict[str, object]:
    options = dict(saved["options"])
    for option, built_in in rules.piece_options.items():
        if options.get(option) not in (None, *built_in):
            raise _bad("names_a_file", option=option)
    for option, file in saved["pieces"].items():
        if option not in rules.piece_options:
            raise _bad("unknown_pieces", game=rules.title, option=quoted(option))
        if len(file["text"]) > pieces.MOST_BYTES:
            raise _bad("large_pieces", option=option, most=Whole(pieces.MOST_BYTES))
        options[option] = pieces.PieceFile(**file)
    return options


def _read_seat(rules: type[AnyGame], seat: dict[str, Any]) -> Seat:
    name, player = tidy_name(seat["name"] or ""), seat["bot"]
    if player in (None, "custom"):
        return Seat(name, awaits_bot=player == "custom")
    return Seat(name, bot(rules, player["level"], seed=check_seed(player["seed"])))


def _read_history(saved: dict[str, Any], start: Position) -> Position:
    if sum(len(line["events"]) for line in (saved, *saved["variations"])) > MOST_EVENTS:
        raise _bad("many_events", most=Whole(MOST_EVENTS))
    lines = [_replay(start, saved["events"])]
    for place, variation in enumerate(saved["variations"]):
        lines.append(_replay(_find(variation, lines, "variations", place), variation["events"], place + 1))
    for place, comment in enumerate(saved["comments"]):
        position = _find(comment, lines, "comments", place)
        if position.comment:
            raise _bad("second_comment", n=place + 1)
        position.comment = comment["text"]
    return _find(saved["position"], lines, "position")


def _find(place: dict[str, Any], lines: list[list[Position]], *path: str | int) -> Position:
    line = lines[whole_number(_part(*path, "line"), place["line"], 0, len(lines) - 1)]
    after = whole_number(_part(*path, "after"), place["after"], line[0].depth, line[-1].depth)
    return line[after - line[0].depth]


def _replay(position: Position, events: list[object], variation: int | None = None) -> list[Position]:
    line = [position]
    for number, event in enumerate(events, 1):
        try:
            who, what = read_event(event)
            if who != CHANCE:
                whole_number(WORDS("part.mover"), who, 0, position.game.players - 1)
            position = position.after(position.check(who, what))
        except (ValueError, TypeError) as error:
            key = "illegal" if variation is None else "illegal_in_variation"
            why = reason_of(error)
            raise _bad(key, n=number, variation=variation or 0, event=quoted(event), why=why) from None
        line.append(position)
    return line
