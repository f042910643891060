"""Reading users' text files however they were saved, and writing ours so that none is ever half written."""

import codecs
import os
from pathlib import Path

from sheepwidgets.core.errors import BadFile, quoted


def as_path(path: object, what: str) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"{what} must be the path of a file, not {quoted(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises on "~nobody")


def read_text(path: Path, most_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise BadFile(f"There is no file {str(path)!r}. Check its name and its folder.") from None
    except (OSError, ValueError) as error:
        raise BadFile(f"{quoted(str(path))} cannot be read: {_cause(error)}.") from None
    return decode(data, path.name, most_bytes)


def decode(data: bytes, name: str, most_bytes: int) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, with plain line ends."""
    if len(data) > most_bytes:
        raise BadFile(f"{name} is larger than the limit of {most_bytes:,} bytes. Is it the right file?")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise BadFile(f"{name} is not a text file. Save it as plain text, in UTF-8.")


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
        raise BadFile(f"{str(path)!r} cannot be written: {_cause(error)}. Choose another place.") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
