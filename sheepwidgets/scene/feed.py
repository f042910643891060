"""Between a screen and a transport. The first frame goes out whole, and then only what changed."""

from collections.abc import Callable
from itertools import takewhile
from operator import eq
from typing import Any

from sheepwidgets.scene.art import Art
from sheepwidgets.scene.garbage import collecting_later
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.nodes import Data
from sheepwidgets.scene.screen import Screen

News = dict[str, Any]
"""`serial` numbers the frames. With `since`, `frame` holds only what differs from that earlier frame."""


class Feed:
    """A transport gives it a way to `send` JSON to the page, and hands what the page sends to `receive`."""

    def __init__(self, screen: Screen, send: Callable[[News], object], *, rehearses: bool = True) -> None:
        self.screen, self._send, self._rehearses = screen, send, rehearses
        self.frame: dict[str, Any] = {}
        """The last frame that went out."""
        self._art: Art | None = None
        self._serial = 0
        self._is_answering = False
        self._answered: object = None
        self._tell()  # unasked, as a kernel that is running the next cells would not answer
        screen.subscribe(self._tell)

    def close(self) -> None:
        self.screen.unsubscribe(self._tell)

    def receive(self, message: object, data: bytes = b"") -> None:
        """Every message is answered, with what it changed. "look" asks for the whole frame."""
        sent = message if isinstance(message, dict) else {}
        verb, _, act = str(sent.get("act")).partition(" ")
        if verb == "rehearse":
            return self._rehearse(Message(act, str(sent.get("value"))), message)
        with self.screen.lock, self.screen.answering():
            try:
                self._is_answering = True
                reply = self.screen.receive(sent, data)
            finally:
                self._is_answering = False
            with collecting_later():
                self._send(reply | self._news(whole=sent.get("act") == "look") | _answering(message))
            self._answered = message
        return None

    def _rehearse(self, action: Message, message: object) -> None:
        with self.screen.lock, collecting_later():
            scene = self.screen.rehearse(action) if self._rehearses else None
            change = scene and _changes({"scene": self.frame["scene"]}, {"scene": scene}).get("scene")
            self._send(({"rehearsed": change} if change else {}) | _answering(message))
            self._answered = message

    def interrupted(self, message: object, interrupt: KeyboardInterrupt) -> None:
        """Answer a message whose work an interrupt cut short."""
        with self.screen.lock:
            self.screen.halt(interrupt)
            self._send(self._news(whole=True) | ({} if message is self._answered else _answering(message)))

    def _tell(self) -> None:
        try:
            if not self._is_answering and (news := self._news()):
                self._send(news)
        except KeyboardInterrupt:  # it may have come between drawing a frame and sending it
            self._send(self._news(whole=True))
            raise

    def _news(self, *, whole: bool = False) -> News:
        """Empty if nothing has changed."""
        art, frame = self.screen.art(), self._draw()
        news: News = {"serial": self._serial + 1, "frame": frame}
        if whole or (art is not self._art and art != self._art):
            news["art"] = {"symbols": list(art.symbols), "css": art.css}
        elif changes := _changes(self.frame, frame):
            news |= {"since": self._serial, "frame": changes}
        else:
            return {}
        self._serial, self._art, self.frame = self._serial + 1, art, frame
        return news

    def _draw(self) -> dict[str, Any]:
        try:
            return self.screen.frame() | ({} if self._rehearses else {"rehearses": []})
        except Exception as error:  # a game's own drawing code: keep the last scene, and say why
            if not self.frame:
                raise
            return {**self.frame, "wait": None, "fault": f"{type(error).__name__}: {error}"}


def _answering(message: object) -> News:
    return {"answers": str(message.get("id") if isinstance(message, dict) else None)[:100]}


def _changes(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    changes = {name: new.get(name) for name in {**old, **new} if old.get(name) != new.get(name)}
    if "scene" in changes and _kind(old["scene"]) == _kind(new["scene"]):
        changes["scene"] = _difference(0, old["scene"], new["scene"])
    return changes


def _difference(place: int, old: Data, new: Data) -> list[Any]:
    """`[place, attributes, *children]` makes the old element at that place into the new one.

    The attributes are 0 if they stay. A child is the place of an old one that stays, a difference, or new.
    """
    olds, news = old[2:], new[2:]
    kept = len([*takewhile(bool, map(eq, olds, news))])
    places: dict[object, list[int]] = {}
    for number in range(len(olds) - 1, kept - 1, -1):
        places.setdefault(_kind(olds[number]), []).append(number)
    children: list[Any] = [*range(kept)]
    for child in news[kept:]:  # matched as the page matches them: by kind, and then in order
        if not (alike := places.get(_kind(child))):
            children.append(child)
        elif olds[before := alike.pop()] == child:
            children.append(before)
        else:
            children.append(child if isinstance(child, str) else _difference(before, olds[before], child))
    return [place, 0 if old[1] == new[1] else new[1], *children]


def _kind(child: Data | str) -> tuple[str, str | None] | None:
    return None if isinstance(child, str) else (child[0], child[1].get("key"))
