"""Who is let in, and as whom."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from secrets import compare_digest

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.register import TOKEN, Pupil, as_code, digest_of
from sheepwidgets.room.serving import limits
from sheepwidgets.work.names import tidy_name


class Refused(Exception):
    """`why` is a key under "refused" in the catalogue."""

    def __init__(self, why: str) -> None:
        self.why = why


@dataclass(frozen=True)
class Visitor:
    role: str
    token: str
    pupil: Pupil | None = None

    @property
    def key(self) -> str:
        return self.pupil.id if self.pupil else self.role


class Entrance:
    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self._wrong_codes = limits.Allowance(*limits.WRONG_CODES)
        self._came_from: dict[str, str] = {}

    def delay_for(self, hello: Mapping[str, str]) -> float:
        """After many wrong codes every code waits, or a quick answer would tell the right one.

        None is refused for it: a class may share one address with whoever is guessing.
        """
        return limits.GUESS_SECONDS if hello.get("code") and self._wrong_codes.spend(0) else 0

    def knows(self, typed: str) -> bool:
        codes = [self._classroom.code, *self._classroom.moving.values()]
        return any(_is_same(as_code(typed), code) for code in codes)

    def let_in(self, hello: Mapping[str, str], address: str) -> Visitor:
        if hello.get("code"):
            device = hello.get("device", "")
            token = device if TOKEN.fullmatch(device) else ""
            return self._by_code(as_code(hello["code"]), tidy_name(hello.get("name", "")), token, address)
        return self._by_token(hello.get("token", ""))

    def _by_token(self, token: str) -> Visitor:
        register = self._classroom.register
        for role, secret in ("teacher", register.teachers_token), ("projector", register.projectors_token):
            if _is_same(token, secret):
                return Visitor(role, token)
        if (pupil := register.holder_of(token)) is None:
            has_moved = digest_of(token) in (pupil.old_device for pupil in register.everyone())
            raise Refused("moved" if has_moved else "token")
        if pupil.id in register.removed:
            raise Refused("removed")
        return Visitor("pupil", token, pupil)

    def _by_code(self, code: str, name: str, token: str, address: str) -> Visitor:
        classroom, register = self._classroom, self._classroom.register
        moving = classroom.moving
        for pupil in register.everyone():
            if pupil.id in moving and _is_same(code, moving[pupil.id]):
                token = register.move(pupil, token)
                classroom.stay(pupil)
                return Visitor("pupil", token, pupil)
        if token and register.holder_of(token):  # Its welcome was lost on the way.
            return self._by_token(token)
        if not _is_same(code, register.code):
            self._wrong_codes.spend(1)
            raise Refused("code")
        if register.is_locked:
            raise Refused("locked")
        neighbours = Counter(map(self._came_from.get, register.pupils))[address]
        if len(register.pupils) >= limits.MOST_PUPILS or neighbours >= limits.MOST_PUPILS_OF_AN_ADDRESS:
            raise Refused("full")
        if not name.strip("\u200c\u200d\u2800\u3164 "):
            raise Refused("name")
        pupil, token = register.admit(name, token)
        self._came_from[pupil.id] = address
        return Visitor("pupil", token, pupil)


def _is_same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())
