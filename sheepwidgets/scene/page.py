"""Several screens, one under another, on one connection."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sheepwidgets.scene.feed import Feed, News
from sheepwidgets.scene.screen import Screen


class Page:
    """What one reader has before them. A kind of page gives its `blocks`, and says when they change."""

    def __init__(self) -> None:
        self._subscribers: list[Callable[[], None]] = []

    def blocks(self) -> Mapping[str, Screen]:
        """By names of the page's own choosing. Only these screens can be sent a message."""
        raise NotImplementedError

    def about(self) -> dict[str, Any]:
        """For the page as a whole. When its "place" changes, the page scrolls to the top."""
        return {}

    def allows(self, block: str, act: object) -> bool:
        """A message that is not allowed is answered, and changes nothing."""
        return True

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers = [*self._subscribers, subscriber]

    def unsubscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers = [other for other in self._subscribers if other != subscriber]

    def changed(self) -> None:
        for subscriber in self._subscribers:
            subscriber()


class FixedPage(Page):
    def __init__(self, screens: Mapping[str, Screen]) -> None:
        super().__init__()
        self._screens = screens

    def blocks(self) -> Mapping[str, Screen]:
        return self._screens


class PageFeed:
    """Sends {"blocks": names, "about": ...} at each change, and each screen's news with "to": its name.

    Only a page with a Python of its own `rehearses`. A room's screens are shared, and one thread serves all.
    """

    def __init__(self, page: Page, send: Callable[[News], object], *, rehearses: bool = False) -> None:
        self.page, self._send, self._rehearses = page, send, rehearses
        self._feeds: dict[str, Feed] = {}
        self._told: News | None = None
        self._screens: Mapping[str, Screen] = {}
        try:
            self._follow()
        except BaseException:
            self.close()
            raise
        page.subscribe(self._follow)

    def close(self) -> None:
        self.page.unsubscribe(self._follow)
        for feed in self._feeds.values():
            feed.close()
        self._feeds = {}

    def receive(self, message: object, data: bytes = b"") -> None:
        sent = message if isinstance(message, dict) else {}
        name = str(sent.get("to"))[:100]
        feed = self._feeds.get(name)
        if feed and (sent.get("act") == "look" or self.page.allows(name, sent.get("act"))):
            feed.receive(message, data)
        else:
            self._send({"to": name, "answers": str(sent.get("id"))[:100]})

    def _follow(self) -> None:
        self._screens = blocks = dict(self.page.blocks())
        for name in [name for name, feed in self._feeds.items() if blocks.get(name) is not feed.screen]:
            self._feeds.pop(name).close()
        if (layout := {"blocks": list(blocks), "about": self.page.about()}) != self._told:
            self._told = layout
            self._send(layout)
        for name, screen in blocks.items():
            if name not in self._feeds:
                send = partial(self._send_to, name, screen)
                self._feeds[name] = Feed(screen, send, rehearses=self._rehearses)

    def _send_to(self, name: str, screen: Screen, news: News) -> None:
        if self._screens.get(name) is not screen:  # Its own message took it off the page.
            news = {part: news[part] for part in ("answers", "download") if part in news}
        self._send({"to": name, **news})
