"""Where work goes: the file that keeps it, and the file that is handed in."""

import atexit
import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import on_disk, read_text
from sheepwidgets.core.luck import digest
from sheepwidgets.work.desk import Desk
from sheepwidgets.work.drawer import FOLDER, Drawer
from sheepwidgets.work.file import MOST_BYTES, read_record
from sheepwidgets.work.problems import WORDS, bad
from sheepwidgets.work.questions import moved
from sheepwidgets.work.record import SET_ASIDE, Cover, PupilWork, Slot
from sheepwidgets.work.store import contents, is_for, work_in

DESKS: dict[Path, Desk] = {}
"""One for each place. A workbook whose cell is run again thus still reaches the widgets on the page."""


def slug(text: str) -> str:
    """A part of a file name that every system takes."""
    words = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text)))
    return words[:50].encode()[:100].decode(errors="ignore").strip("-")


def kept_at(cover: Cover, *, is_teachers: bool) -> Path:
    settings = digest(sorted(cover.settings.items())) if cover.settings else ""
    name = "-".join(filter(None, [cover.id, settings, "teacher" * is_teachers]))
    return Path(FOLDER, on_disk(f"{name}.json"))


def for_one_visit() -> Path:
    """A file that no other visitor of a served page reads, and that goes with its kernel."""
    folder = tempfile.mkdtemp(prefix="sheepwidgets-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder, FOLDER, "work.json")


def desk_at(path: Path, cover: Cover, *, is_chosen: bool) -> Desk:
    path = Path(os.path.realpath(path))
    if is_chosen:
        _check_chosen(path, cover)
    desk = DESKS.get(path)
    is_deleted = desk and desk.keeper.store.saved and not os.path.lexists(desk.keeper.store.path)
    if desk is None or is_deleted or not is_for(desk.record, cover):
        desk = DESKS[path] = Desk(Drawer(path, cover, is_chosen=is_chosen))
    else:
        desk.ask_again()
        desk.keeper.catch_up()
        desk.look()
    return desk


def _check_chosen(path: Path, cover: Cover) -> None:
    """A file that the user chose is refused if it holds something else, as it is not ours to move aside."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on too long a name)
        raise bad("chosen", cause=WORDS("bad.folder", name=path.name))
    try:
        with suppress(OSError):
            work_in(contents(path), path.name, cover)
    except BadFile as error:
        if getattr(error.reason, "key", None) in ("bad.other", "bad.workbook"):
            raise bad("chosen", cause=error.reason) from None


def to_hand_in(record: PupilWork, cover: Cover, page: Sequence[Slot]) -> PupilWork:
    record = moved(record, page)
    entries = {key: entry for key, entry in record.entries.items() if SET_ASIDE not in key}
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return replace(record, cover=cover, entries=entries, handed_in=now)


def file_name(record: PupilWork) -> str:
    return f"{slug(record.cover.title) or 'work'}-{slug(record.name) or 'pupil'}.json"


def free_place(path: Path, record: PupilWork) -> Path:
    """The file to write, for a file or a folder. Only this pupil's earlier copy is ever replaced."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on too long a name)
        first = path / on_disk(file_name(record))
        names = (first.with_stem(f"{first.stem}-{number}") if number > 1 else first for number in count(1))
        return next(name for name in names if _is_free(name, record))
    if not _is_free(path, record):
        raise bad("exists", name=path.name)
    return path


def _is_free(path: Path, record: PupilWork) -> bool:
    try:
        return not os.path.lexists(path) or read_record(read_text(path, MOST_BYTES), "").token == record.token
    except BadFile:
        return False
