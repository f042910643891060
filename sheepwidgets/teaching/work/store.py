"""The file that keeps a pupil's work. Another kernel may write it too, so it is read before each write."""

import os
from dataclasses import replace
from itertools import count
from pathlib import Path

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import decode, write_text
from sheepwidgets.teaching.work.file import MOST_BYTES, read_record, to_text
from sheepwidgets.teaching.work.problems import WORDS, bad
from sheepwidgets.teaching.work.record import Cover, Record
from sheepwidgets.words import Joined, Text


def blank(cover: Cover) -> Record:
    return Record(cover, os.urandom(8).hex())


def is_for(record: Record, cover: Cover) -> bool:
    return (record.cover.id, dict(record.cover.settings)) == (cover.id, dict(cover.settings))


def checked_text(record: Record, name: str) -> str:
    """Raises `BadFile` for a record beyond the format's limits, which could not be opened again."""
    text = to_text(record)
    read_record(text, name)
    return text


class Store:
    def __init__(self, path: Path, cover: Cover) -> None:
        self.path = path
        self.record = blank(cover)
        self.saved: Record | None = None
        """What the file held when we last read or wrote it."""
        self.unusable: BadFile | None = None
        """What is wrong with the file that is there now. It is moved aside before we write."""
        self.failure: Text | None = None
        """Why the last write failed."""
        self.news: list[Text] = []
        self._seen: bytes | None = None

    def pull(self) -> bool:
        """Take in what another kernel wrote. Returns whether it has begun with a new pupil."""
        try:
            return self._pull()
        except OSError:  # `push` meets it again, and says so
            return False

    def _pull(self) -> bool:
        try:
            with self.path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            self._seen = self.unusable = None
            return False
        if data == self._seen:
            return False
        self._seen, self.unusable = data, None
        try:
            theirs = self._read(data)
        except BadFile as error:
            self.unusable = error
            self.news.append(Joined([error.reason, WORDS("kept.left")]))
            return False
        saved, self.saved = self.saved, theirs
        if saved and saved.token != theirs.token:
            self.record = theirs
            return True
        if not saved or saved.token == self.record.token:  # or else our own "new pupil" is still to write
            self.record = _merged(saved or blank(theirs.cover), self.record, theirs)
        return False

    def _read(self, data: bytes) -> Record:
        name = self.path.name
        try:
            text = decode(data, name, MOST_BYTES)
        except BadFile:
            raise bad("other", name=name) from None
        record = read_record(text, name)
        if not is_for(record, self.record.cover):
            raise bad("workbook", name=name)
        return record

    def push(self) -> bool:
        """Write the record, unless `pull` finds a new pupil: that is returned. A failure stops nobody."""
        try:
            checked_text(self.record, self.path.name)
        except BadFile:
            self.failure = WORDS("kept.too_much")
            return False
        try:
            if self._pull():
                return True
            if self.unusable:
                self._set_aside()
            self.path.parent.mkdir(parents=True, exist_ok=True)
            text = to_text(self.record)
            write_text(self.path, text)
        except (OSError, BadFile):
            is_uncleared = self.saved is not None and self.saved.token != self.record.token
            self.failure = WORDS("kept.uncleared" if is_uncleared else "kept.failed", name=self.path.name)
        else:
            self.saved, self._seen, self.failure = self.record, text.encode(errors="backslashreplace"), None
        return False

    def _set_aside(self) -> None:
        names = (self.path.with_stem(f"{self.path.stem}-set-aside-{number}") for number in count(1))
        free = next(path for path in names if not os.path.lexists(path))
        self.path.rename(free)
        self.unusable = None
        self.news.append(WORDS("kept.aside", old=self.path.name, name=f"{free.parent.name}/{free.name}"))


def _merged(saved: Record, ours: Record, theirs: Record) -> Record:
    """Their record, with whatever we have changed since `saved`."""
    changed = {
        key for key in {*saved.entries, *ours.entries} if saved.entries.get(key) != ours.entries.get(key)
    }
    entries = {key: entry for key, entry in theirs.entries.items() if key not in changed}
    entries |= {key: entry for key, entry in ours.entries.items() if key in changed}
    name = theirs.name if ours.name == saved.name else ours.name
    is_theirs = (entries, name) == (theirs.entries, theirs.name)
    return replace(theirs, name=name, entries=entries, handed_in=theirs.handed_in if is_theirs else "")
