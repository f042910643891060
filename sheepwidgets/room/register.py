"""Who is in a room, and what lets them back in. It is kept on disk, so that a room outlives its kernel."""

import json
import secrets
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from pathlib import Path

from sheepwidgets.core.files import read_text, write_text

_LETTERS, _CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 6
_MOST_BYTES = 1_000_000


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


@dataclass
class Pupil:
    id: str
    """Safe in a file's name, and no secret."""
    name: str
    device: str = ""
    """A digest of the token that their device holds."""


@dataclass
class Register:
    path: Path
    code: str = field(default_factory=new_code)
    teachers_token: str = field(default_factory=secrets.token_urlsafe)
    projectors_token: str = field(default_factory=secrets.token_urlsafe)
    port: int = 0
    is_locked: bool = False
    pupils: dict[str, Pupil] = field(default_factory=dict)

    @classmethod
    def at(cls, path: Path) -> "Register":
        if not path.exists():
            return cls(path)
        kept = json.loads(read_text(path, _MOST_BYTES))
        del kept["version"]
        return cls(path, **kept | {"pupils": {key: Pupil(**each) for key, each in kept["pupils"].items()}})

    def save(self) -> None:
        kept = {name: value for name, value in asdict(self).items() if name != "path"}
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_text(self.path, json.dumps({"version": 1, **kept}))

    def admit(self, name: str) -> tuple[Pupil, str]:
        """A new pupil, and their device's token."""
        token = secrets.token_urlsafe()
        pupil = Pupil(secrets.token_hex(6), name, _digest(token))
        self.pupils[pupil.id] = pupil
        self.save()
        return pupil, token

    def holder_of(self, token: str) -> Pupil | None:
        digest = _digest(token)
        return next((pupil for pupil in self.pupils.values() if pupil.device == digest), None)
