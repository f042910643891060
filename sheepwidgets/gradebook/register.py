"""Whose work is in the pile: one row for each pupil, and a word about every file that gets none."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from sheepwidgets.class_data.cells import tidy
from sheepwidgets.class_data.headings import folded
from sheepwidgets.gradebook.problems import WORDS, Problem, problem
from sheepwidgets.words import Listed, Voice, clipped
from sheepwidgets.work.record import Cover, PupilWork
from sheepwidgets.work.store import is_for

_LESSON = re.compile(r"lesson-([1-9]|10)")


@dataclass(eq=False)
class Pupil:
    name: str
    """No other pupil has it."""
    file: str
    record: PupilWork
    wordings: Mapping[str, str] = field(default_factory=dict)
    """The words that they read, for each question that has been reworded since."""


def register(cover: Cover, records: Iterable[tuple[str, PupilWork]]) -> tuple[list[Pupil], list[Problem]]:
    """The pupils are in alphabetical order."""
    pupils, problems = [], []
    for file, record in records:
        if is_for(record, cover):
            pupils.append(Pupil(tidy(record.name), file, record))
        else:
            problems.append(_elsewhere(file, record.cover, cover))
    pupils = _latest(pupils, problems)
    for alike in _grouped(pupils, lambda pupil: pupil.record.token):
        if len(alike) > 1:
            problems.append(problem("twice", "renamed", files=_files(alike)))
    nameless = Voice(cover.lang).say(WORDS("nameless"))
    pupils = [p if p.name else replace(p, name=f"{nameless} ({p.file})") for p in pupils]
    return sorted(_told_apart(pupils, problems), key=lambda pupil: alphabetical(pupil.name)), problems


def _elsewhere(file: str, theirs: Cover, ours: Cover) -> Problem:
    lesson = _LESSON.fullmatch(theirs.id)
    title = clipped(tidy(theirs.title), 80)
    if not lesson or set(theirs.settings) - {"dice"}:
        return problem("elsewhere", "workbook", file=file, title=title, id=clipped(tidy(theirs.id)))
    named = {**theirs.settings, **({} if ours.lang == "en" else {"lang": ours.lang})}
    options = "".join(f", {name}={json.dumps(clipped(value, 60))}" for name, value in named.items())
    call = f"sw.lesson({lesson[1]}{options}).collect(…)"
    return problem(
        "elsewhere", "dice" if theirs.id == ours.id else "lesson", file=file, title=title, call=call
    )


def _latest(pupils: list[Pupil], problems: list[Problem]) -> list[Pupil]:
    kept = []
    for copies in _grouped(pupils, lambda pupil: (pupil.record.token, folded(pupil.name))):
        latest = max(
            copies, key=lambda pupil: (_when(pupil.record), len(pupil.record.entries), -len(pupil.file))
        )
        kept.append(latest)
        for other in copies:
            if other is not latest:
                key = "copy" if other.record == latest.record else "earlier"
                problems.append(problem("doubled", key, file=other.file, kept=latest.file))
    return kept


def _told_apart(pupils: list[Pupil], problems: list[Problem]) -> list[Pupil]:
    taken, apart = {pupil.name for pupil in pupils}, []
    for alike in _grouped(pupils, lambda pupil: folded(pupil.name)):
        if len(alike) == 1:
            apart += alike
            continue
        problems.append(problem("twice", "namesakes", files=_files(alike), name=alike[0].name))
        for pupil in alike:
            names = (f"{pupil.name} ({n})" for n in range(1, len(taken) + 2))
            apart.append(replace(pupil, name=next(name for name in names if name not in taken)))
            taken.add(apart[-1].name)
    return apart


def _grouped(pupils: list[Pupil], key: Callable[[Pupil], Hashable]) -> list[list[Pupil]]:
    groups = defaultdict(list)
    for pupil in pupils:
        groups[key(pupil)].append(pupil)
    return list(groups.values())


def _files(pupils: list[Pupil]) -> Listed:
    return Listed([pupil.file for pupil in pupils])


def _when(record: PupilWork) -> datetime:
    return datetime.fromisoformat(record.handed_in or "0001-01-01T00:00+00:00")


def alphabetical(name: str) -> str:
    """É goes with E, and 2 before 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(8), folded(name))
