"""Reading users' text files however they were saved, and writing ours so that none is ever half written."""

import json
import os
from contextlib import suppress
from math import isfinite
from pathlib import Path
from typing import Any

from sheepwidgets.core.errors import WORDS, BadFile, cause_of, quoted
from sheepwidgets.words import Whole


def as_path(path: object, what: str) -> Path:
    """A `Path` drops a final separator, so a folder that is missing would pass for the name of a file."""
    place = as_place(path, what)
    if isinstance(path, str) and path.endswith(("/", os.sep)) and not os.path.isdir(place):  # noqa: PTH112 (never raises)
        raise BadFile(WORDS("file.no_folder", path=quoted(path)))
    return place


def as_place(path: object, what: str) -> Path:
    """A file or a folder, which need not exist."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"{what} must be the path of a file, not {quoted(path)}.")
    name = on_disk(os.fsdecode(path))
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on "~nobody")


def on_disk(name: str) -> str:
    """A name that the locale cannot spell is kept in UTF-8, so it is the same file as under a usual one."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="replace"))
    return name


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise BadFile(WORDS("file.missing", path=repr(str(path)))) from None
    except (OSError, ValueError) as error:
        raise BadFile(WORDS("file.unreadable", path=quoted(str(path)), cause=cause_of(error))) from None
    return decode(data, path.name, most_bytes)


def read_json(path: Path, most_bytes: int) -> Any:
    """A file that we wrote. Whatever keeps it from being plain JSON is a `ValueError`."""
    try:
        return json.loads(read_text(path, most_bytes), parse_constant=_finite, parse_float=_finite)
    except RecursionError as error:
        raise ValueError(path.name) from error


def _finite(number: str) -> float:
    if not isfinite(float(number)):
        raise ValueError(number)
    return float(number)


def decode(data: bytes, name: str, most_bytes: int) -> str:
    """Text from Unicode or else Windows-1252, with plain line ends.

    Libraries that guess an encoding get short French files wrong, and a `--no-deps` install has none.
    """
    if len(data) > most_bytes:
        raise BadFile(WORDS("file.large", name=name, most=Whole(most_bytes)))
    for encoding in json.detect_encoding(data), "cp1252":
        with suppress(UnicodeDecodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadFile(WORDS("file.not_text", name=name))


def write_text(path: Path, text: str) -> None:
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        try:
            with draft.open("wb") as file:
                file.write(text.encode(errors="backslashreplace"))
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(WORDS("file.unwritable", path=repr(str(path)), cause=cause_of(error))) from None
