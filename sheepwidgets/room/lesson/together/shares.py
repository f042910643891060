"""What each pupil gave to one part and what the teacher decided, kept on disk."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from typing import Any, Generic, TypeVar

from sheepwidgets.core.files import read_json, write_text
from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene import Art
from sheepwidgets.words import Catalogue, Refusal, Text, Voice

WORDS = Catalogue("sheepwidgets.room.lesson.together")
LONGEST_TYPED = 10_000
Share = TypeVar("Share")
_MOST_BYTES = 1_000_000


def room_art() -> Art:
    return Art.read(WORDS.package, "style.css")


def verb_of(act: object) -> str:
    return act.partition(" ")[0] if isinstance(act, str) else ""


def in_turn(classroom: Classroom, redraws: Iterable[Callable[[], None]]) -> None:
    """A few milliseconds apart, so that taps are answered in between."""
    for place, redraw in enumerate(redraws):
        classroom.soon(redraw, 0.004 * place)


class Curtain:
    """It hides exact values until each of some predictions is revealed."""

    def __init__(self, classroom: Classroom) -> None:
        self._classroom = classroom
        self.awaited: dict[str, Text] = {}
        """The words of those that are not."""
        self.subscribers: list[Callable[[], None]] = []

    def follow(self, name: str, words: Text, *, is_revealed: bool) -> None:
        self.awaited = {key: each for key, each in self.awaited.items() if key != name}
        self.awaited = self.awaited if is_revealed else {**self.awaited, name: words}
        in_turn(self._classroom, self.subscribers)


class Shares(Generic[Share]):
    """A pupil's share is replaced whole and never added to, so nothing can count twice.

    `asked` is what the shares are about: when it changes, the class starts afresh.
    """

    def __init__(self, classroom: Classroom, name: str, asked: Text, read: Callable[[Any], Share]) -> None:
        self.classroom = classroom
        key = sha256(f"{name}\n{Voice().say(asked)}".encode(errors="replace")).hexdigest()[:16]
        self._folder = classroom.folder / "together" / key
        self.decided: dict[str, Any] = self.kept("teacher") or {}
        self.of: dict[str, Share] = {}
        self.subscribers: list[Callable[[], None]] = []
        """They hear soon after a change."""
        for pupil in (*classroom.pupils, *classroom.register.removed):  # The removed may be let back in.
            if (kept := self.kept(pupil)) is not None:
                with suppress(Unfit):
                    self.of[pupil] = read(kept)
        classroom.subscribe(self.changed)

    def kept(self, whose: str) -> Any:
        """A damaged file is set aside. Guesses and results then come back from the pupil's own work."""
        path = self._folder / f"{whose}.json"
        try:
            return read_json(path, _MOST_BYTES)["kept"] if path.exists() else None
        except (ValueError, LookupError, TypeError):
            with suppress(OSError):
                path.replace(path.with_suffix(".unreadable"))
            return None

    def keep(self, whose: str, kept: object) -> None:
        """It touches only that one's file, so any thread may call it."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            write_text(self._folder / f"{whose}.json", json.dumps({"version": 1, "kept": kept}))
        except (OSError, Refusal) as error:  # Its words would name the teacher's folders.
            raise Refusal(WORDS("unkept")) from error

    def decide(self, **decided: object) -> None:
        self.keep("teacher", self.decided | decided)
        self.decided |= decided
        self.changed()

    def give(self, pupil: Pupil, share: Share) -> None:
        self.of[pupil.id] = share
        self.changed()

    def given(self) -> dict[str, Share]:
        """By those who are in the room, in the order in which they joined."""
        return {pupil: self.of[pupil] for pupil in self.classroom.pupils if pupil in self.of}

    def changed(self) -> None:
        for subscriber in self.subscribers:
            self.classroom.soon(subscriber, 0.3)
