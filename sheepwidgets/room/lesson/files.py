"""The class's work on the teacher's disk: a file for each pupil, in the format of handed-in work."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from sheepwidgets.core.files import write_text
from sheepwidgets.room.register import Pupil
from sheepwidgets.words import Catalogue
from sheepwidgets.work.booklet.outline import Outline
from sheepwidgets.work.file import to_text
from sheepwidgets.work.keeper import Keeper
from sheepwidgets.work.names import tidy_name
from sheepwidgets.work.places import file_name, free_place, to_hand_in
from sheepwidgets.work.record import PupilWork
from sheepwidgets.work.store import Store

WORDS = Catalogue("sheepwidgets.room.lesson")


class _RoomStore(Store):
    unwritable = WORDS("kept.failed")

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Only the room writes here, and the lock that a killed kernel left would stall the whole class."""
        yield


class ClassFiles:
    def __init__(self, folder: Path, outline: Outline) -> None:
        self._folder, self._outline = folder, outline
        self.handed_in_folder = folder / "handed-in"
        self._keepers: dict[str, Keeper] = {}

    def keeper_of(self, pupil: Pupil) -> Keeper:
        if pupil.id not in self._keepers:
            store = _RoomStore(self._folder / "work" / f"{pupil.id}.json", self._outline.cover)
            store.pull()
            self._keepers[pupil.id] = Keeper(store)
        keeper = self._keepers[pupil.id]
        if keeper.store.record.name != (name := tidy_name(pupil.name)):
            keeper.write(replace(keeper.store.record, name=name))
        return keeper

    def forget(self, pupil: Pupil) -> None:
        self._keepers.pop(pupil.id, None)

    def to_hand_in(self, pupils: Iterable[Pupil]) -> list[PupilWork]:
        outline = self._outline
        return [to_hand_in(self.keeper_of(p).store.record, outline.cover, outline.slots) for p in pupils]

    def as_files(self, pupils: Iterable[Pupil]) -> list[tuple[str, bytes]]:
        """It needs no disk, which may be full."""
        records = self.to_hand_in(pupils)
        return [(file_name(each), to_text(each).encode(errors="backslashreplace")) for each in records]

    def hand_in(self, pupils: Iterable[Pupil]) -> list[Path]:
        self.handed_in_folder.mkdir(parents=True, exist_ok=True)
        paths = []
        for record in self.to_hand_in(pupils):
            paths.append(free_place(self.handed_in_folder, record))
            write_text(paths[-1], to_text(record))
        return paths
