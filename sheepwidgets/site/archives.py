"""Files in memory, and the archives that they come from and go to."""

import io
import json
import tarfile
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Files = dict[str, bytes]
"""{path with forward slashes: content}"""


def from_npm(archive: Path) -> Files:
    with tarfile.open(archive, "r|gz") as tar:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in tar
            if not member.name.endswith(".map") and (file := tar.extractfile(member))
        }


def from_zip(archive: Path | bytes) -> Files:
    with ZipFile(io.BytesIO(archive) if isinstance(archive, bytes) else archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def from_folder(folder: Path) -> Files:
    return {
        file.relative_to(folder).as_posix(): file.read_bytes()
        for file in sorted(folder.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts and file.suffix != ".map"
    }


def to_zip(files: Files, method: int = ZIP_DEFLATED) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method)
    return buffer.getvalue()


def to_json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def version(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:10]
