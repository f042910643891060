"""What is published from a teacher's folder: the pupils' notebooks, the files that they use, and no more."""

import os
import posixpath
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import decode
from sheepwidgets.site.archives import Files
from sheepwidgets.site.errors import CannotBuild
from sheepwidgets.site.folder import RECORD
from sheepwidgets.site.lessons import has_teachers_share, pupils_copy
from sheepwidgets.site.private import MOST_BYTES, Reason, by_content, by_name, by_source
from sheepwidgets.site.reading import Source, cells_of
from sheepwidgets.site.uses import Uses

_WORTH_A_LOOK = 2_000_000
"""A file that nothing uses stays out anyway. Up to this size it is read, to give the better reason."""


@dataclass(frozen=True)
class Asked:
    """What the teacher wants published, beyond what is safe."""

    teacher_copies: bool = False
    paths: Collection[str] = ()


@dataclass
class Choice:
    """By path from the teacher's folder."""

    files: Files = field(default_factory=dict)
    left_out: dict[str, Reason] = field(default_factory=dict)
    private: set[str] = field(default_factory=set)
    """Those of `files` that are there only because they were asked for."""
    lessons: set[str] = field(default_factory=set)
    """Those of `files` that are the pupils' copy of the notebook of that name."""


def choose(folder: Path, site: Path, asked: Asked) -> Choice:
    if not folder.is_dir():
        raise CannotBuild(f"{folder} is not a folder. Give --notebooks the folder that holds your notebooks.")
    names, hidden = _listing(folder, site)
    notebooks = [name for name in names if name.endswith(".ipynb")]
    if not notebooks:
        raise CannotBuild(f"{folder} holds no notebook (.ipynb). Check the folder given to --notebooks.")
    chooser = _Chooser(folder, names, asked)
    for name in [*notebooks, *sorted(chooser.wanted)]:
        try:
            chooser.offer(name, posixpath.dirname(name), trusts_name=False)
        except BadFile as error:
            raise CannotBuild(str(error)) from error
    choice = chooser.choice
    for name in names:
        if name not in choice.files and name not in choice.left_out:
            choice.left_out[name] = _why_unused(folder / name, name)
    choice.left_out |= dict.fromkeys(hidden, Reason.HIDDEN)
    return choice


class _Chooser:
    def __init__(self, folder: Path, names: Collection[str], asked: Asked) -> None:
        self.folder, self.asked, self.uses, self.choice = folder, asked, Uses(names), Choice()
        self.names = names
        self.insisted: set[str] = set()
        """Asked for one by one, and so published whatever they hold."""
        self.wanted: set[str] = set()
        for path in asked.paths:
            place = folder / path if (folder / path).exists() else Path(path)
            name = Path(os.path.relpath(place, folder)).as_posix() if place.exists() else ".."
            found = {each for each in names if name in (each, ".") or each.startswith(f"{name}/")}
            if not found:
                raise CannotBuild(
                    f"--publish {path}: {folder} has no such file or folder, or it is hidden or empty."
                )
            self.wanted |= found
            self.insisted |= found & {name}

    def offer(self, name: str, home: str, *, trusts_name: bool) -> None:
        """Publish a file unless it is private, and then what it uses.

        A name is trusted if code reads the file by that name: "answers.csv" is then a survey's.
        """
        if name in self.choice.files:
            return
        suspicion = None if trusts_name else by_name(name)
        if suspicion and not self._allows(name, suspicion):
            self.choice.left_out[name] = _why_unused(self.folder / name, name)
            return
        data = _read(self.folder / name)
        source = _source(name, data)
        reason = (by_source(source) if source else by_content(data)) or suspicion
        if source and name.endswith(".ipynb") and has_teachers_share(data, name):
            reason = reason or Reason.ANSWERS
            if not suspicion and (copy := pupils_copy(self.folder / name)):
                self._publish(name, copy, home, is_private=False)
                self.choice.lessons.add(name)
                if self._allows(name, reason):
                    self._publish(self._name_for_teacher(name), data, home, is_private=True)
                return
        if reason and not self._allows(name, reason):
            self.choice.left_out[name] = reason
        else:
            self._publish(name, data, home, is_private=bool(reason))

    def _name_for_teacher(self, name: str) -> str:
        """Beside the pupils' copy, where it finds the same files."""
        while name in self.names or name in self.choice.files:
            name = name.removesuffix(".ipynb") + "-teacher.ipynb"
        return name

    def _publish(self, name: str, data: bytes, home: str, *, is_private: bool) -> None:
        if odd := re.search(r"[%#?:\\\x00-\x1f\ud800-\udfff]", name):
            file = self.folder / name
            raise CannotBuild(f"JupyterLite cannot open a file with {odd[0]!a} in its name. Rename {file}.")
        self.choice.files[name] = _as_utf8(name, data)
        self.choice.left_out.pop(name, None)
        if is_private:
            self.choice.private.add(name)
        if source := _source(name, data):
            self._follow(source.opened, home, posixpath.dirname(name))

    def _follow(self, source: Source, home: str, beside: str) -> None:
        read = self.uses.read_by(source, home)
        others = self.uses.imported_by(source, home, beside) | self.uses.suggested_by(source, home)
        for name in sorted(read | others):
            if not name.endswith(".ipynb"):  # each of those is judged on its own
                self.offer(name, home, trusts_name=name in read)

    def _allows(self, name: str, reason: Reason) -> bool:
        return name in self.insisted or (self.asked.teacher_copies and reason.is_answers)


def _listing(folder: Path, site: Path) -> tuple[list[str], list[str]]:
    """The files that may be published, and the files and folders that never are."""
    names, hidden = [], []
    for parent, folders, files in os.walk(folder):
        for each in sorted(folders) + sorted(files):
            path = Path(parent, each)
            name, is_folder = path.relative_to(folder).as_posix(), each in folders
            is_site = is_folder and (path.resolve() == site or os.path.lexists(path / RECORD))
            if is_site or re.match(r"\.|__pycache__$|ipynb_checkpoints$|.*-checkpoint\.\w+$", each):
                hidden.append(name + "/" * is_folder)
                if is_folder:
                    folders.remove(each)
            elif not is_folder and path.is_file():
                names.append(name)
    return names, hidden


def _read(file: Path) -> bytes:
    if file.stat().st_size > MOST_BYTES:
        raise CannotBuild(f"{file} is over {MOST_BYTES // 10**6} MB. Move it out of the folder.")
    return file.read_bytes()


def _source(name: str, data: bytes) -> Source | None:
    if name.endswith(".ipynb"):
        return Source.of(cells_of(data, name))
    return Source(data.decode(errors="replace")) if name.endswith(".py") else None


def _why_unused(file: Path, name: str) -> Reason:
    with suppress(OSError):
        if file.stat().st_size <= _WORTH_A_LOOK and (reason := by_content(file.read_bytes())):
            return reason
    return by_name(name) or Reason.UNUSED


def _as_utf8(name: str, data: bytes) -> bytes:
    """JupyterLite reads every text file as UTF-8, which would spoil the accents of a CSV from Excel."""
    if name.lower().endswith((".csv", ".tsv", ".txt")):
        with suppress(BadFile):
            return decode(data, name, MOST_BYTES).encode()
    return data
