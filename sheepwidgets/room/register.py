"""Who is in a room, and what lets them back in. It is kept on disk, so that a room outlives its kernel."""

import json
import re
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from sheepwidgets.core.errors import BadFile
from sheepwidgets.core.files import read_json, write_text
from sheepwidgets.room.serving import WORDS
from sheepwidgets.work.file import LONGEST_NAME
from sheepwidgets.work.names import plain

_LETTERS, _CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 6
_VERSION, _MOST_BYTES = 1, 20_000_000
TOKEN = re.compile(r"[\w-]{20,100}", re.ASCII)


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def as_code(typed: str) -> str:
    """In any letter case, with any spaces or dashes."""
    return "".join(filter(str.isalnum, plain(typed[:100]))).upper()


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Pupil:
    id: str
    """Safe in a file's name, and no secret."""
    name: str
    """No other pupil of the room has it."""
    device: str = ""
    """A digest of the token that their device holds."""
    old_device: str = ""
    """That of the device from which they were last moved."""


@dataclass
class Register:
    path: Path
    code: str = field(default_factory=new_code)
    teachers_token: str = field(default_factory=secrets.token_urlsafe, repr=False)
    projectors_token: str = field(default_factory=secrets.token_urlsafe, repr=False)
    port: int = 0
    address: str = ""
    """The one that the teacher chose, if any."""
    is_locked: bool = False
    pupils: dict[str, Pupil] = field(default_factory=dict)
    removed: dict[str, Pupil] = field(default_factory=dict)
    was_mended: bool = False

    @classmethod
    def at(cls, path: Path) -> "Register":
        """It has a spare copy, as without it nobody could get back to their work."""
        copies = [copy for copy in (path, _spare(path)) if copy.exists()]
        for copy in copies:
            if register := cls._read(copy, path):
                register.was_mended = copy != path
                return register
        if copies:
            raise BadFile(WORDS("open.damaged", path=str(path)))
        return cls(path)

    @classmethod
    def _read(cls, copy: Path, path: Path) -> "Register | None":
        try:
            kept = read_json(copy, _MOST_BYTES)
            if kept.pop("version") <= _VERSION:
                return cls(path, **kept["room"] | _pupils_in(kept["room"])) if _is_whole(kept) else None
        except (BadFile, ValueError, LookupError, TypeError, AttributeError):
            return None
        raise BadFile(WORDS("open.newer", path=str(copy)))

    def save(self) -> None:
        room = {name: value for name, value in vars(self).items() if name not in ("path", "was_mended")}
        room = json.loads(json.dumps(room, default=asdict))
        text = json.dumps({"version": _VERSION, "room": room, "check": _check(room)})
        self.path.parent.mkdir(parents=True, exist_ok=True)
        for copy in self.path, _spare(self.path):
            write_text(copy, text)
            with suppress(OSError):  # A memory stick has no permissions.
                copy.chmod(0o600)

    def admit(self, name: str, token: str = "") -> tuple[Pupil, str]:
        """A new pupil, and their device's token. A name gives no right to the work that is kept under it."""
        token = token or secrets.token_urlsafe()
        pupil = Pupil(secrets.token_hex(6), self._unused(name), digest_of(token))
        self.pupils[pupil.id] = pupil
        try:
            self.save()
        except Exception:
            del self.pupils[pupil.id]
            raise
        return pupil, token

    def move(self, pupil: Pupil, token: str = "") -> str:
        """Give them a new device, and bring them back if they were removed. Returns its token."""
        token = token or secrets.token_urlsafe()
        for other in self.everyone():
            if other.device == digest_of(token):  # A device is one pupil's at a time.
                other.device = ""
        pupil.old_device, pupil.device = pupil.device, digest_of(token)
        self.pupils[pupil.id] = self.removed.pop(pupil.id, pupil)
        self.save()
        return token

    def holder_of(self, token: str) -> Pupil | None:
        """Who may have been removed since."""
        digest = digest_of(token)
        return next((pupil for pupil in self.everyone() if pupil.device == digest), None)

    def everyone(self) -> list[Pupil]:
        return [*self.pupils.values(), *self.removed.values()]

    def _unused(self, name: str) -> str:
        taken = {_as_seen(pupil.name) for pupil in self.everyone()}
        endings = (f" ({number})" if number > 1 else "" for number in count(1))
        names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
        return next(each for each in names if _as_seen(each) not in taken)


def _as_seen(name: str) -> str:
    return "".join(filter(str.isprintable, plain(name)))


def _spare(path: Path) -> Path:
    return path.with_suffix(".spare.json")


def _check(room: object) -> str:
    return digest_of(json.dumps(room, sort_keys=True))


def _is_whole(kept: dict[str, Any]) -> bool:
    """Damage may leave good JSON, with a wrong token in it."""
    return bool(kept["check"] == _check(kept["room"]))


def _pupils_in(room: dict[str, Any]) -> dict[str, dict[str, Pupil]]:
    return {part: {key: Pupil(**each) for key, each in room[part].items()} for part in ("pupils", "removed")}
