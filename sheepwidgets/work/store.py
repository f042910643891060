"""The file that keeps one pupil's work. They may have two kernels open, so it is read before each write."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import decode, write_text
from sheepwidgets.words import Joined, Text
from sheepwidgets.work.file import MOST_BYTES, read_record, to_text
from sheepwidgets.work.joining import joined_entry
from sheepwidgets.work.problems import WORDS, bad
from sheepwidgets.work.record import Cover, PupilWork

_WAITS, _WAIT = 300, 0.01


def new_token() -> str:
    return os.urandom(8).hex()


def is_for(record: PupilWork, cover: Cover) -> bool:
    return (record.cover.id, dict(record.cover.settings)) == (cover.id, dict(cover.settings))


def checked_text(record: PupilWork, name: str) -> str:
    """Raises `BadFile` for a record beyond the format's limits, which could not be opened again."""
    text = to_text(record)
    read_record(text, name)
    return text


def contents(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def work_in(data: bytes, name: str, cover: Cover) -> PupilWork:
    """Raises `BadFile` unless it is work for this workbook."""
    try:
        text = decode(data, name, MOST_BYTES)
    except BadFile:
        raise bad("other", name=name) from None
    record = read_record(text, name)
    if not is_for(record, cover):
        raise bad("workbook", name=name)
    return record


class Store:
    unwritable: Text = WORDS("kept.failed")

    def __init__(self, path: Path, cover: Cover) -> None:
        self.path = path
        self.record = PupilWork(cover, new_token())
        self.saved: PupilWork | None = None
        """What the file held when we last read or wrote it."""
        self.unusable: BadFile | None = None
        """What is wrong with the file that is there now. It is moved aside before we write."""
        self.failure: Text | None = None
        """Why the last write failed."""
        self.news: list[Text] = []
        self._seen: bytes | None = None

    def pull(self) -> None:
        """Take in what the file holds, or what another kernel has added to it."""
        with suppress(OSError):  # `push` meets it again, and says so
            self._pull()

    def _pull(self) -> None:
        try:
            data = contents(self.path)
        except (FileNotFoundError, NotADirectoryError):
            self._seen = self.unusable = None
            return
        if data == self._seen:
            return
        self._seen, self.unusable = data, None
        try:
            theirs = work_in(data, self.path.name, self.record.cover)
            if self.saved and self.saved.token != theirs.token:
                raise bad("pupil", name=self.path.name)
        except BadFile as error:
            self.unusable = error
            self.news.append(Joined([error.reason, WORDS("kept.left")]))
        else:
            self.record = _merged(self.saved or PupilWork(theirs.cover, ""), self.record, theirs)
            self.saved = theirs

    def push(self) -> None:
        """Write the record. A failure stops nobody."""
        try:
            checked_text(self.record, self.path.name)
        except BadFile:
            self.failure = WORDS("kept.too_much")
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.turn():
                if self.unusable:
                    self._set_aside()
                text = to_text(self.record)
                write_text(self.path, text)
        except (OSError, BadFile):
            self.failure = self.unwritable
        else:
            self.saved, self._seen, self.failure = self.record, text.encode(errors="backslashreplace"), None

    @contextmanager
    def turn(self) -> Iterator[None]:
        """The file is ours alone, and we have taken in what it holds."""
        with _turn_at(self.path):
            self._pull()
            yield

    def _set_aside(self) -> None:
        names = (self.path.with_stem(f"{self.path.stem}-set-aside-{number}") for number in count(1))
        free = next(path for path in names if not os.path.lexists(path))
        self.path.rename(free)
        self.unusable = None
        self.news.append(WORDS("kept.aside", old=self.path.name, name=f"{free.parent.name}/{free.name}"))


@contextmanager
def _turn_at(path: Path) -> Iterator[None]:
    """One kernel at a time. A lock that stays for 3 s is a dead kernel's.

    A `--no-deps` install has no library for it. In a browser, only the tab in front gets any clicks.
    """
    lock = path.with_name(f".{path.name}.lock")
    waits = 0 if sys.platform == "emscripten" else _WAITS
    for _ in range(waits):
        with suppress(FileExistsError):
            lock.mkdir()
            break
        time.sleep(_WAIT)
    try:
        yield
    finally:
        if waits:
            with suppress(OSError):
                lock.rmdir()


def _merged(saved: PupilWork, ours: PupilWork, theirs: PupilWork) -> PupilWork:
    """Their record, with whatever we have changed since `saved`."""
    entries = dict(theirs.entries)
    for key in {**saved.entries, **ours.entries}:
        before, mine, other = saved.entries.get(key), ours.entries.get(key), entries.get(key)
        if mine is None and other == before:
            del entries[key]
        elif mine is not None and mine != before:
            entries[key] = (other and other != before and joined_entry(other, mine)) or mine
    asked = {key: each for key, each in ours.questions.items() if each != saved.questions.get(key)}
    name = theirs.name if ours.name == saved.name else ours.name
    is_theirs = (entries, name) == (theirs.entries, theirs.name)
    return replace(
        theirs,
        name=name,
        entries=entries,
        questions={**theirs.questions, **asked},
        handed_in=theirs.handed_in if is_theirs else "",
    )
