"""What a page sends to a screen, and the files that it may get in reply."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar

from sheepwidgets.scene.controls import WORDS
from sheepwidgets.words import Refusal

Reply = dict[str, Any]
Receiver = TypeVar("Receiver")


@dataclass(frozen=True)
class Message:
    act: str
    """A verb, which names the screen's method `do_VERB`, and perhaps what it is about: "choose heat"."""
    value: str = ""
    is_fresh: bool = True
    """Whether it was sent for the present revision."""
    data: bytes = b""

    @property
    def about(self) -> "Message":
        """The words after the verb, to be read as a value is."""
        return Message(self.act, self.act.partition(" ")[2])

    @property
    def is_on(self) -> bool:
        return self.one_of(("on", "off")) == "on"

    def one_of(self, options: Collection[str]) -> str:
        if self.value not in options:
            raise unknown()
        return self.value

    def number(self, least: int, most: int) -> int:
        digits = self.value.removeprefix("-")
        if not (
            digits.isascii() and digits.isdigit() and len(digits) < 12 and least <= int(self.value) <= most
        ):
            raise unknown()
        return int(self.value)

    def fields(self) -> dict[str, str]:
        """What was filled into a form."""
        try:
            fields = json.loads(self.value)
        except (ValueError, RecursionError):
            raise unknown() from None
        if not isinstance(fields, dict) or not all(isinstance(text, str) for text in fields.values()):
            raise unknown()
        return {name: text.encode(errors="replace").decode() for name, text in fields.items()}


def unknown() -> Refusal:
    return Refusal(WORDS("notice.unknown"))


def when_fresh(action: Callable[[Receiver, Message], None]) -> Callable[[Receiver, Message], None]:
    """For an action that means nothing once the screen has moved on, such as a move."""

    @wraps(action)
    def guarded(screen: Receiver, message: Message) -> None:
        if message.is_fresh:
            action(screen, message)

    return guarded


def download(name: str, text: str) -> Reply:
    stem, _, ending = name.rpartition(".")
    safe = "".join(letter if letter.isalnum() else "-" for letter in stem)
    return {"download": {"name": f"{safe}.{ending}", "text": text.encode(errors="backslashreplace").decode()}}


def download_csv(name: str, text: str) -> Reply:
    """The byte order mark makes Excel read accents rightly."""
    return download(name, "\ufeff" + text)
