"""The model behind any widget: it takes the page's messages, and says what the page should show."""

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from threading import RLock
from typing import Any, Protocol

from sheepwidgets.scene.art import Art, icons
from sheepwidgets.scene.controls import WORDS, act_button, choices
from sheepwidgets.scene.fittings import Notice, header, notices
from sheepwidgets.scene.nodes import Child, Node, to_data
from sheepwidgets.scene.still import to_svg
from sheepwidgets.words import LANGUAGES, NOTATIONS, Refusal, Text, Voice

Reply = dict[str, Any]
_MOST_DRAFTS, _LONGEST_DRAFT = 20, 2_000_000


@dataclass
class Reading:
    """How the reader wants things said. A guest shares its host's."""

    lang: str = "en"
    notation: str = "percent"


@dataclass(frozen=True)
class Message:
    act: str
    value: str
    is_fresh: bool
    """Whether it was sent for the present revision."""
    data: bytes

    def fields(self) -> dict[str, str]:
        """What was filled into a form."""
        try:
            fields = json.loads(self.value)
        except (ValueError, RecursionError):
            raise Refusal(WORDS("notice.unknown")) from None
        if not isinstance(fields, dict) or not all(isinstance(text, str) for text in fields.values()):
            raise Refusal(WORDS("notice.unknown"))
        return {name: text.encode(errors="replace").decode() for name, text in fields.items()}

    def number(self, least: int, most: int) -> int:
        digits = self.value.removeprefix("-")
        if not (
            digits.isascii() and digits.isdigit() and len(digits) < 12 and least <= int(self.value) <= most
        ):
            raise Refusal(WORDS("notice.unknown"))
        return int(self.value)


class Host(Protocol):
    """What a screen is part of, such as a workbook. It may ask something among the screen's notices."""

    def asking(self) -> Child:
        """Its buttons send the action "host"."""

    def hear(self, value: str) -> None: ...


class Screen:
    """A screen may show a guest in its place, such as a stepper on a table, until "Back" is pressed."""

    still_width = 720

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.changed: Callable[[], None] = lambda: None
        """Call it when the screen changes other than by a message."""
        self.catch_up: Callable[[], bool] = lambda: True
        """A workbook's, called before a message. False if the message was for work that is now cleared."""
        self.worked: Callable[[], None] = lambda: None
        """A workbook's, called after anything that may have changed the pupil's work."""
        self.host: Host | None = None
        self.drafts: dict[str, dict[str, str]] = {}
        """What is typed and not yet submitted: each form's fields, under the action that submits it."""
        self._wipes = 0
        self.revision = 0
        """Counts the changes that make a message stale."""
        self.notice: Notice | None = None
        self.guest: Screen | None = None
        self.is_guest = False
        self._lock = RLock()

    # What a kind of screen supplies.

    def title(self) -> Text:
        raise NotImplementedError

    def scene(self) -> Node:
        raise NotImplementedError

    def act(self, message: Message) -> Reply | None:
        """Subclasses pass on what they do not know."""
        if message.act == "lang" and message.value in LANGUAGES:
            self.reading.lang = message.value
        elif message.act == "notation" and message.value in NOTATIONS:
            self.reading.notation = message.value
        elif message.act == "dismiss":
            self.notice = None
        elif message.act == "host" and self.host:
            self.host.hear(message.value)
        elif message.act == "svg":
            return download("picture.svg", self.picture())
        elif message.act not in ("advance", "leave"):  # both may come late, and then mean nothing
            raise Refusal(WORDS("notice.unknown"))
        return None

    def typed(self, form: str, fields: dict[str, str]) -> None:
        """Hear of what is being typed in a form."""
        self.drafts.pop(form, None)
        if any(text.strip() for text in fields.values()) and len(self.drafts) < _MOST_DRAFTS:
            self.drafts[form] = fields

    @property
    def lock(self) -> RLock:
        return self._lock

    def voice(self) -> Voice:
        return Voice(self.reading.lang, self.reading.notation)

    def own_art(self) -> Art:
        return icons()

    def pacing(self) -> dict[str, Any]:
        """`wait` is how many milliseconds the page lets pass before it sends "advance"; None for never."""
        return {"wait": None}

    def still_scene(self) -> Node:
        return self.scene()

    def picture(self) -> str:
        with self.lock:
            voice = self.voice()
            return to_svg(
                [(to_data(self.still_scene(), voice), self.still_width)],
                self.own_art(),
                voice.say(self.title()),
            )

    def stored_picture(self) -> str:
        """The picture that is saved with a notebook, so it holds only what a stranger may see."""
        return self.picture()

    def close(self) -> None:
        self.send_guest_away()

    def notice_of(self, error: BaseException) -> Notice:
        if isinstance(error, Refusal):
            return Notice("error", error.reason)
        logging.getLogger("sheepwidgets").debug("Shown in a widget", exc_info=error)
        text = WORDS("notice.error", error=f"{type(error).__name__}: {error}"[:300])
        if isinstance(error, KeyboardInterrupt):
            text = WORDS("notice.interrupted")
        return Notice("halt", text, buttons=[act_button("dismiss", "", WORDS("notice.go_on"))])

    # What the widget calls.

    def art(self) -> Art:
        return self.guest.art() if self.guest else self.own_art()

    def frame(self) -> dict[str, Any]:
        with self.lock:
            if self.guest:
                return self.guest.frame()
            voice, scene = self.voice(), self.scene()
            return {
                "scene": to_data(scene.set(key=f"wipe {self._wipes}") if self._wipes else scene, voice),
                "revision": self.revision,
                "drafts": dict(self.drafts),
                **({"wait": None} if self.is_halted else self.pacing()),
                "hinted": self.notice.move if self.notice else None,
                "lang": voice.lang,
                "silent": voice.say(WORDS("kernel.silent")),
                "gone": voice.say(WORDS("kernel.gone")),
            }

    def receive(self, message: object, data: bytes = b"") -> Reply:
        """Act on a message. Whatever goes wrong is shown on the screen."""
        with self.lock:
            if not self.catch_up():
                return {}
            sent = message if isinstance(message, Mapping) else {}
            act, value = sent.get("act"), sent.get("value")
            if self.guest and (self.guest.guest or act != "leave"):
                return self.guest.receive(message, data)
            self.send_guest_away()
            try:
                if not isinstance(act, str) or not isinstance(value, str):
                    raise Refusal(WORDS("notice.unknown"))
                return self._take(Message(act, value, sent.get("revision") == self.revision, data)) or {}
            except (Exception, KeyboardInterrupt) as error:
                self.notice = self.notice_of(error)
                return {}
            finally:
                self.worked()

    def _take(self, message: Message) -> Reply | None:
        verb, _, form = message.act.partition(" ")
        if verb != "draft":
            reply = self.act(message)
            self.drafts.pop(message.act, None)
            return reply
        if len(message.act + message.value) <= _LONGEST_DRAFT:
            self.typed(form, message.fields())
        return None

    def halt(self, interrupt: KeyboardInterrupt) -> None:
        """Say that the kernel was interrupted, and wait to be told to go on."""
        if self.guest:
            self.guest.halt(interrupt)
        else:
            self.notice = self.notice_of(interrupt)

    def wipe(self) -> None:
        """Have the page draw everything anew, with nothing typed. To fill its forms, set `drafts` after."""
        self.send_guest_away()
        self.drafts = {}
        self.notice = None
        self.revision += 1
        self._wipes += 1

    # What subclasses use.

    @property
    def is_halted(self) -> bool:
        return self.notice is not None and self.notice.halts

    def welcome(self, guest: "Screen") -> None:
        guest.is_guest, guest.revision, guest.changed = True, self.revision + 1, self.changed
        self.guest = guest

    def send_guest_away(self) -> None:
        if self.guest:
            self.guest.close()
            self.revision, self.guest = self.guest.revision + 1, None

    def header(self, progress: Text | None, *tools: Child) -> Node:
        return header(self.title(), progress, tools, has_back=self.is_guest)

    def notices(self) -> Node:
        return notices(self.notice, self.host.asking() if self.host else None)

    def notations(self) -> Node:
        names = {notation: WORDS(f"notation.{notation}") for notation in NOTATIONS}
        return choices("notation", names, self.reading.notation, WORDS("notation.name"))


def download(name: str, text: str) -> Reply:
    stem, _, ending = name.rpartition(".")
    safe = "".join(letter if letter.isalnum() else "-" for letter in stem)
    return {"download": {"name": f"{safe}.{ending}", "text": text.encode(errors="backslashreplace").decode()}}


def download_csv(name: str, text: str) -> Reply:
    """The byte order mark makes Excel read accents rightly."""
    return download(name, "\ufeff" + text)
