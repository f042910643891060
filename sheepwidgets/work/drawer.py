"""Where a workbook's work is put aside: a folder, with a file for each pupil."""

import platform
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.luck import digest
from sheepwidgets.words import Text
from sheepwidgets.work.record import Cover, PupilWork
from sheepwidgets.work.store import Store, contents, new_token, work_in

FOLDER = ".sheepwidgets"


@dataclass(frozen=True)
class EarlierWork:
    path: Path
    record: PupilWork
    when: float
    is_copied: bool
    """Whether it came here in a copy of somebody's folder."""


class Drawer:
    def __init__(self, first: Path, cover: Cover, *, is_chosen: bool) -> None:
        """`first` is the one file that `file=` names, or in which version 0.1.0 kept the work."""
        self.first, self.cover = first, cover
        self.chosen = first if is_chosen else None
        self._folder = first.parent / FOLDER / first.name if is_chosen else first.with_suffix("")
        self._marks = _marks_of(self._folder.parent.parent)
        self.unreadable: list[Text] = []

    def new_store(self) -> Store:
        return Store(self._folder / f"{'-'.join(self._marks)}-{new_token()}.json", self.cover)

    def is_in_place(self, kept: EarlierWork) -> bool:
        """Version 0.1.0's file has no marks, so its work moves to one that has."""
        return kept.path != self.first or kept.path == self.chosen

    def kept(self) -> list[EarlierWork]:
        """The latest first."""
        found, paths, self.unreadable = [], [self.first], []
        with suppress(OSError):
            paths += self._folder.glob("*.json")
        for path in paths:
            try:
                record = work_in(contents(path), path.name, self.cover)
                is_copied = path != self.first and set(self._marks).isdisjoint(path.name.split("-"))
                found.append(EarlierWork(path, record, path.stat().st_mtime, is_copied))
            except BadFile as error:
                self.unreadable.append(error.reason)
            except OSError:  # not there, or another account's
                continue
        return sorted(found, key=lambda kept: -kept.when)


def _marks_of(folder: Path) -> tuple[str, str]:
    """A copy of a folder has neither mark. A renamed one keeps the first, and a restored one the second."""
    place, number = digest(platform.node(), str(folder)), 0
    with suppress(OSError):
        number = folder.stat().st_ino
    return digest(number or place)[:8], place[:8]
