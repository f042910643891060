"""A pupil's work as text, in the format of docs/handed-in-work.md."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import asdict, fields
from datetime import datetime, timedelta
from typing import Any

from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.words import LANGUAGES
from sheepwidgets.work import values
from sheepwidgets.work.problems import bad
from sheepwidgets.work.record import (
    ADDED,
    SET_ASIDE,
    Answered,
    Asked,
    Cover,
    Entry,
    Guessed,
    Played,
    Record,
    Tallied,
)
from sheepwidgets.work.values import Check, Wrong, listed, named, optional, text, truth, whole

FORMAT = "sheepwidgets work"
VERSION = 2
MOST_BYTES = 1_000_000
MOST_ENTRIES = 1000
MOST_ATTEMPTS = 30
LONGEST_DRAFT = 50_000
LONGEST_TEXT = 500
LONGEST_NAME = 60
LONGEST_TITLE = 200

_HANDS = listed(whole(999), 100)
_EVENTS = listed(text(1000), 20_000)
DRAFTS = named(named(text(LONGEST_DRAFT), 1000), 20)
_KINDS: Mapping[str, tuple[type[Entry], Mapping[str, Check]]] = {
    "answered": (
        Answered,
        {"attempts": listed(text(10_001), MOST_ATTEMPTS), "hints": whole(1), "drafts": DRAFTS},
    ),
    "guessed": (
        Guessed,
        {
            "guesses": listed(values.fraction, MOST_ATTEMPTS),
            "hands": _HANDS,
            "is_revealed": truth,
            "by_hands": truth,
            "first_hands": _HANDS,
            "chosen": optional(values.fraction),
            "drafts": DRAFTS,
        },
    ),
    "tallied": (
        Tallied,
        {
            "groups": named(listed(whole(10**7), 50_000), 60),
            "unordered": listed(text(200), 60),
            "drafts": DRAFTS,
        },
    ),
    "played": (
        Played,
        {
            "events": _EVENTS,
            "seed": optional(values.seed),
            "before": optional(_EVENTS),
            "undone": whole(20_000),
        },
    ),
}


def to_text(record: Record) -> str:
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
    entries = {key: {"kind": type(e).__name__.lower(), **_plain(e)} for key, e in record.entries.items()}
    questions = {key: _plain(asked) for key, asked in record.questions.items()}
    return f'{{\n{lines} "entries": {_lines(entries)},\n "questions": {_lines(questions)}\n}}\n'


def _lines(parts: Mapping[str, object]) -> str:
    return "{" + ",".join(f"\n  {_json(key)}: {_json(part)}" for key, part in parts.items()) + "\n }"


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)


def _plain(entry: Entry | Asked) -> dict[str, object]:
    usual = asdict(type(entry)())
    given = {part.name: getattr(entry, part.name) for part in fields(entry)}
    return {name: value for name, value in given.items() if value != usual[name]}


def read_record(text: str, name: str) -> Record:
    """Raises `BadFile`, whose `reason` names the file and can be said in either language."""
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise bad("large", name=name, most=MOST_BYTES // 1_000_000)
    try:
        saved = json.loads(text.removeprefix("\ufeff"), object_pairs_hook=values.without_repeats)
        if not isinstance(saved, dict) or saved.pop("format", None) != FORMAT:
            raise bad("other", name=name)
        version = saved.pop("version", None)
        if type(version) is int and version > VERSION:
            raise bad("newer", name=name, version=quoted(version, 12))
        if type(version) is not int or version < 1:
            raise Wrong("version")
        if version == 1:
            saved = _from_version_1(saved)
        found = _parts(saved, _RECORD, needed=_RECORD)
    except Wrong as wrong:
        raise bad("part", name=name, part=quoted(".".join(wrong.args), 80)) from None
    except BadFile:
        raise
    except (ValueError, RecursionError):
        raise bad("cut" if FORMAT in text[:200] or not text.strip() else "other", name=name) from None
    return Record(found.pop("workbook"), **found)


def _from_version_1(saved: dict[str, Any]) -> dict[str, Any]:
    """It knew an added question by its id alone, which was also its entry's key."""
    keys = saved["entries"] if isinstance(saved.get("entries"), dict) else {}
    questions = {key: {"id": key} for key in keys if key.startswith(ADDED) and SET_ASIDE not in key}
    return {**saved, "questions": questions}


def _parts(value: object, checks: Mapping[str, Check], needed: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Wrong
    for key in [*needed, *value]:
        if key not in checks or key not in value:
            raise Wrong(key)
    return {key: values.within(key, checks[key], part) for key, part in value.items()}


def _entry(value: object) -> Entry:
    name = value.pop("kind", None) if isinstance(value, dict) else None
    if not isinstance(name, str) or name not in _KINDS:
        raise Wrong("kind")
    kind, checks = _KINDS[name]
    return kind(**_parts(value, checks))


def _asked(value: object) -> Asked:
    checks = {
        "id": text(200),
        "text": text(LONGEST_TEXT),
        "maths": text(200),
        "options": listed(text(LONGEST_TEXT), 12),
        "after": text(200),
        "is_replaced": truth,
    }
    return Asked(**_parts(value, checks, needed=["id"]))


def _cover(value: object) -> Cover:
    checks = {
        "id": text(200),
        "title": text(LONGEST_TITLE),
        "lang": text(2),
        "settings": named(text(200), 10),
    }
    cover = Cover(**_parts(value, checks, needed=checks))
    if cover.lang not in LANGUAGES:
        raise Wrong("lang")
    return cover


def _token(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[\w-]{1,64}", value):
        raise Wrong
    return value


def _moment(value: object) -> str:
    moment: str = text(40)(value)
    try:
        is_utc = not moment or datetime.fromisoformat(moment).utcoffset() == timedelta(0)
    except ValueError:
        is_utc = False
    if not is_utc:
        raise Wrong
    return moment


_RECORD: Mapping[str, Check] = {
    "workbook": _cover,
    "token": _token,
    "name": text(LONGEST_NAME),
    "handed_in": _moment,
    "entries": named(_entry, MOST_ENTRIES),
    "questions": named(_asked, MOST_ENTRIES),
}
