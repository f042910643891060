"""The pile of handed-in files, from folders, zips or the page's chooser."""

import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from sheepwidgets.class_data.cells import tidy
from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.core.files import as_place, decode
from sheepwidgets.gradebook.problems import WORDS, Problem, problem
from sheepwidgets.scene.controls import WORDS as SCENE
from sheepwidgets.words import Refusal, Text
from sheepwidgets.words.refusals import WrongKind
from sheepwidgets.work.file import MOST_BYTES, read_record
from sheepwidgets.work.record import PupilWork

MOST_FILES = 500
_MOST_IN_ALL = 100_000_000
_MOST_IN_A_ZIP = 50_000_000
MOST_CHOSEN = 8_000_000
"""Jupyter drops the connection at a message of 10 MB."""
_MOST_FOLDERS = 2_000
_LITTER = {"__macosx", "thumbs.db", "desktop.ini", "icon\r"}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)

Chosen = tuple[str, bytes | None]
"""A file's name, and its contents if the page could send them."""


class _Full(Exception):
    pass


def places_of(folder: object) -> list[Path]:
    if folder is None:
        return []
    is_many = isinstance(folder, Iterable) and not isinstance(folder, str | bytes | Mapping)
    places = list(folder) if is_many and isinstance(folder, Iterable) else [folder]
    if not all(isinstance(place, str | os.PathLike) for place in places):
        raise WrongKind(WORDS("call.folder", given=quoted(folder)))
    return [as_place(place, "folder").absolute() for place in places]


def unbundled(listing: str, data: bytes) -> list[Chosen]:
    """The page sends the files end to end, with a list of their names and sizes."""
    chosen: list[Chosen] = []
    stream = io.BytesIO(data)
    try:
        for name, size in json.loads(listing):
            chosen.append((str(name), None if size is None else stream.read(size)))
    except (ValueError, TypeError, OverflowError, RecursionError):
        raise Refusal(SCENE("notice.unknown")) from None
    return chosen


class Pile:
    def __init__(self, places: Iterable[Path], chosen: Iterable[Chosen]) -> None:
        self.records: list[tuple[str, PupilWork]] = []
        self.problems: list[Problem] = []
        self._files, self._bytes, self._folders = 0, 0, 0
        try:
            for name, data in chosen:
                if data is None:
                    self._refuse("unsent", name, most=MOST_CHOSEN // 10**6)
                elif not _is_litter(name):
                    self._take(name, data)
            for place in places:
                if os.path.isdir(place):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
                    self._walk(place)
                elif not _is_litter(place.name):
                    self._open(place, place.name)
        except _Full:
            self.problems.insert(0, problem("full", "full", files=MOST_FILES, most=_MOST_IN_ALL // 10**6))

    def _refuse(self, key: str, name: str, /, **values: Text) -> None:
        self.problems.append(problem("unread", key, file=_shown(name), **values))

    def _walk(self, folder: Path) -> None:
        def locked(error: OSError) -> None:
            self._refuse("locked", Path(error.filename).name)

        for here, folders, files in os.walk(folder, onerror=locked):
            self._folders += 1
            if self._folders > _MOST_FOLDERS:
                raise _Full
            folders[:] = sorted(name for name in folders if not _is_litter(name))
            for path in (Path(here, name) for name in sorted(files) if not _is_litter(name)):
                self._open(path, path.relative_to(folder).as_posix())

    def _open(self, path: Path, name: str) -> None:
        try:
            if path.exists() and not path.is_file():  # reading a pipe would never end
                return self._refuse("locked", name)
            with path.open("rb") as file:
                data = file.read(_limit(name) + 1)
        except FileNotFoundError:
            self.problems.append(problem("missing", "missing", file=tidy(str(path))))
        except (OSError, ValueError):
            self._refuse("locked", name)
        else:
            self._take(name, data)

    def _count(self, size: int) -> None:
        self._files, self._bytes = self._files + 1, self._bytes + size
        if self._files > MOST_FILES or self._bytes > _MOST_IN_ALL:
            raise _Full

    def _take(self, name: str, data: bytes, depth: int = 0) -> None:
        self._count(len(data))
        if len(data) > _limit(name):
            self._refuse("large_zip" if _is_zip(name) else "large", name, most=_MOST_IN_A_ZIP // 10**6)
        elif _is_zip(name):
            self._unzip(name, data, depth)
        else:
            self._read(_shown(name), data)

    def _read(self, name: str, data: bytes) -> None:
        try:
            text = decode(data, name, MOST_BYTES)
        except BadFile:
            return self._refuse("not_text", name)
        try:
            self.records.append((name, read_record(text, name)))
        except BadFile as error:
            self.problems.append(Problem("unread", error.reason))

    def _unzip(self, name: str, data: bytes, depth: int) -> None:
        """A pupil's own zip may lie inside the platform's. Nothing is written to disk."""
        archive = None
        with suppress(*_ZIP_ERRORS):
            archive = zipfile.ZipFile(io.BytesIO(data)) if depth <= 1 else None
        if archive is None:
            self._refuse("zip", name)
            return
        with archive:
            for member in archive.infolist():
                inside = member.filename.replace("\\", "/")
                if inside.endswith("/") or any(map(_is_litter, inside.split("/"))):
                    continue
                if (contents := _unpacked(archive, member)) is None:
                    self._count(0)
                    self._refuse("zip", f"{name}/{inside}")
                else:
                    self._take(f"{name}/{inside}", contents, depth + 1)


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | None:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return None  # Python unpacks the other kinds with no limit on their size
    try:
        with archive.open(member) as file:
            return file.read(_limit(member.filename) + 1)
    except _ZIP_ERRORS:
        return None


def _is_litter(name: str) -> bool:
    """What a system or an editor leaves behind, such as .DS_Store and .ipynb_checkpoints."""
    return name.casefold() in _LITTER or (name.startswith((".", "~$")) and name not in (".", ".."))


def _is_zip(name: str) -> bool:
    return name.casefold().endswith(".zip")


def _limit(name: str) -> int:
    return _MOST_IN_A_ZIP if _is_zip(name) else MOST_BYTES


def _shown(name: str) -> str:
    name = tidy(name)
    return name if len(name) <= 120 else "…" + name[-119:]
