"""What a transport carries from a screen to its pages: the first frame whole, and then only what changed."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from sheepwidgets.scene.art import Art
from sheepwidgets.scene.nodes import Data
from sheepwidgets.scene.screen import Screen

News = dict[str, Any]
"""`serial` numbers the frames. With `since`, `frame` holds only what differs from that earlier frame."""


class Feed:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.frame: dict[str, Any] = {}
        """The last frame that went out."""
        self._art: Art | None = None
        self._serial = 0

    def whole(self) -> News:
        """For a page that is new, or has missed a frame."""
        self._art = None
        return self.news()

    def news(self) -> News:
        """Empty if nothing has changed."""
        with self.screen.lock:
            art, frame = self.screen.art(), self._draw()
            news: News = {"serial": self._serial + 1, "frame": frame}
            if art is not self._art and art != self._art:
                news["art"] = {"symbols": list(art.symbols), "css": art.css}
            elif changes := _changes(self.frame, frame):
                news |= {"since": self._serial, "frame": changes}
            else:
                return {}
            self._serial, self._art, self.frame = self._serial + 1, art, frame
            return news

    def answer(self, message: object, data: bytes = b"") -> News:
        """Hand a page's message to the screen. Every message is answered, with what it changed."""
        with self.screen.lock:
            if isinstance(message, dict) and message.get("act") == "look":
                return self.whole() | _answering(message)
            return self.screen.receive(message, data) | self.news() | _answering(message)

    def interrupted(self, message: object, interrupt: KeyboardInterrupt) -> News:
        """The answer to a message whose work an interrupt cut short."""
        self.screen.halt(interrupt)
        return self.whole() | _answering(message)

    def _draw(self) -> dict[str, Any]:
        try:
            return self.screen.frame()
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
    places = {name: number for number, name in enumerate(_names(old))}
    children: list[Any] = []
    for name, child in zip(_names(new), new[2:], strict=True):
        before = places.get(name)
        if before is not None and old[before + 2] == child:
            children.append(before)
        elif before is None or isinstance(child, str):
            children.append(child)
        else:
            children.append(_difference(before, old[before + 2], child))
    return [place, 0 if old[1] == new[1] else new[1], *children]


def _names(parent: Data) -> Iterator[tuple[object, int]]:
    """Children are matched as the page matches them: by tag and key, and then in order."""
    seen: Counter[object] = Counter()
    for child in parent[2:]:
        kind = None if isinstance(child, str) else _kind(child)
        seen[kind] += 1
        yield kind, seen[kind]


def _kind(element: Data) -> tuple[str, str | None]:
    return element[0], element[1].get("key")
