"""A pupil's work as text, in the format of docs/handed-in-work.md."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields
from datetime import datetime, timedelta
from fractions import Fraction
from typing import Any

from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.core.bots import check_seed
from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.core.snapshot import DRAFTS
from sheepwidgets.core.values import (
    BadValue,
    Check,
    having,
    listed,
    named,
    of_type,
    optional,
    text,
    whole,
    without_repeats,
)
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.screens.table.snapshot import KeptMoves
from sheepwidgets.screens.tutorial.snapshot import KeptSteps
from sheepwidgets.words import LANGUAGES
from sheepwidgets.work.problems import bad
from sheepwidgets.work.record import ADDED, SET_ASIDE, AskedQuestion, Cover, PupilWork, Snapshot

FORMAT = "sheepwidgets work"
VERSION = 2
MOST_BYTES = 1_000_000
MOST_ENTRIES = 1000
MOST_ATTEMPTS = 30
LONGEST_TEXT = 500
LONGEST_NAME = 60
LONGEST_TITLE = 200

_FRACTION = re.compile(r"-?[0-9]{1,250}(/[1-9][0-9]{0,250})?")
_KINDS: Mapping[type[Snapshot], str] = {
    KeptAnswers: "answered",
    KeptGuesses: "guessed",
    KeptResults: "tallied",
    KeptMoves: "played",
    KeptSteps: "stepped",
}


def to_text(record: PupilWork) -> str:
    """With a line for each entry."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "workbook": {**vars(record.cover), "settings": dict(record.cover.settings)},
        "token": record.token,
        "name": record.name,
        "handed_in": record.handed_in,
    }
    lines = "".join(f" {_json(key)}: {_json(value)},\n" for key, value in head.items())
    entries = {key: {"kind": _KINDS[type(e)], **_plain(e)} for key, e in record.entries.items()}
    questions = {key: _plain(asked) for key, asked in record.questions.items()}
    return f'{{\n{lines} "entries": {_lines(entries)},\n "questions": {_lines(questions)}\n}}\n'


def _lines(parts: Mapping[str, object]) -> str:
    return "{" + ",".join(f"\n  {_json(key)}: {_json(part)}" for key, part in parts.items()) + "\n }"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def _plain(entry: Snapshot | AskedQuestion) -> dict[str, object]:
    usual = vars(type(entry)())
    return {name: value for name, value in vars(entry).items() if value != usual[name]}


def read_record(text: str, name: str) -> PupilWork:
    """Raises `BadFile`, whose `reason` names the file and can be said in either language."""
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise bad("large", name=name, most=MOST_BYTES // 1_000_000)
    try:
        saved = json.loads(text.removeprefix("\ufeff"), object_pairs_hook=without_repeats)
        if not isinstance(saved, dict) or saved.pop("format", None) != FORMAT:
            raise bad("other", name=name)
        version = saved.pop("version", None)
        if type(version) is int and version > VERSION:
            raise bad("newer", name=name, version=quoted(version, 12))
        if type(version) is not int or version < 1:
            raise BadValue(entry="version")
        if version == 1:
            saved = _from_version_1(saved)
        found = having(_WORK)(saved)
    except BadValue as error:
        part = ".".join(key for key in (*error.path, error.entry) if isinstance(key, str))
        raise bad("part", name=name, part=quoted(part, 80)) from None
    except BadFile:
        raise
    except (ValueError, RecursionError):
        raise bad("cut" if FORMAT in text[:200] or not text.strip() else "other", name=name) from None
    return PupilWork(Cover(**found.pop("workbook")), **found)


def _from_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    """It knew an added question by its id alone, which was also its entry's key."""
    keys = saved["entries"] if isinstance(saved.get("entries"), dict) else {}
    questions = {key: {"id": key} for key in keys if key.startswith(ADDED) and SET_ASIDE not in key}
    return {**saved, "questions": questions}


def _entry(value: Any) -> Snapshot:
    name = value.pop("kind", None) if isinstance(value, dict) else None
    for kind in _KINDS:
        if _KINDS[kind] == name:
            return kind(**having({part.name: _IN_ENTRIES[part.name] for part in fields(kind)}, ())(value))
    raise BadValue(entry="kind")


def _fraction(value: object) -> Fraction:
    return Fraction(of_type(str, _FRACTION.fullmatch)(value))


def _seed(value: object) -> int:
    try:
        return check_seed(value)
    except (TypeError, ValueError):
        raise BadValue from None


def _is_utc(moment: str) -> bool:
    try:
        return len(moment) <= 40 and datetime.fromisoformat(moment).utcoffset() == timedelta(0)
    except ValueError:
        return False


_IN_ENTRIES: Mapping[str, Check] = {
    "attempts": listed(text(10_001), MOST_ATTEMPTS),
    "hints": whole(1),
    "drafts": DRAFTS,
    "guesses": listed(_fraction, MOST_ATTEMPTS),
    "hands": listed(whole(999), 100),
    "is_revealed": of_type(bool),
    "by_hands": of_type(bool),
    "first_hands": listed(whole(999), 100),
    "chosen": optional(_fraction),
    "groups": named(
        listed(lambda each: (text(200) if isinstance(each, str) else whole(10**7))(each), 50_000), 60
    ),
    "unordered": listed(text(200), 60),
    "events": listed(text(1000), 20_000),
    "seed": optional(_seed),
    "before": optional(listed(text(1000), 20_000)),
    "playing": text(64),
    "steps": listed(text(64), MOST_ENTRIES),
    "undone": whole(20_000),
}
_QUESTION = {
    "id": text(200),
    "text": text(LONGEST_TEXT),
    "maths": text(200),
    "options": listed(text(LONGEST_TEXT), 12),
    "after": text(200),
    "is_replaced": of_type(bool),
}
_COVER = {
    "id": text(200),
    "title": text(LONGEST_TITLE),
    "lang": of_type(str, lambda lang: lang in LANGUAGES),
    "settings": named(text(200), 10),
}
_WORK = {
    "workbook": having(_COVER),
    "token": of_type(str, re.compile(r"[\w-]{1,64}").fullmatch),
    "name": text(LONGEST_NAME),
    "handed_in": of_type(str, lambda moment: not moment or _is_utc(moment)),
    "entries": named(_entry, MOST_ENTRIES),
    "questions": named(lambda value: AskedQuestion(**having(_QUESTION, ["id"])(value)), MOST_ENTRIES),
}
