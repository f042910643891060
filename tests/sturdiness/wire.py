"""A real widget with no kernel, and the state that its page would hold."""

import json

from tests.browser import gallery
from tests.room.phones import applied
from tests.sturdiness.spoiling import EFFORT


def screens_of(story, lang):
    """The first of each kind, or with more effort all. The story, which changes them, is told first."""
    screens = list(dict.fromkeys([screen for _, screen in gallery.STORIES[story](lang)]))
    kinds = {(type(screen), type(getattr(screen, "task", None))): screen for screen in reversed(screens)}
    return screens if EFFORT > 1 else list(kinds.values())


class Wire:
    def __init__(self, widget):
        self.widget, self.state, self.answers = widget, widget.get_state(), []
        self.frame = self.art = self._serial = None
        widget._send = self._hear
        self._look()

    def send(self, act, value="", data=b""):
        message = {"id": len(self.answers), "act": act, "value": value, "revision": self.frame["revision"]}
        self.deliver(message, data)

    def deliver(self, message, data=b""):
        """Fails unless the message is answered, once."""
        before = len(self.answers)
        self.widget._receive(self.widget, message, [memoryview(data)] if data else [])
        assert self.answers[before:] == [str(message.get("id") if isinstance(message, dict) else None)]

    def settle(self):
        while self.frame["wait"] is not None:
            self.send("advance")

    def _look(self):
        self.widget._receive(self.widget, {"id": "look", "act": "look", "value": ""}, [])

    def _hear(self, message, buffers=None):
        json.dumps(message, ensure_ascii=False, allow_nan=False).encode()  # as the kernel must
        if message["method"] == "update":
            self.state = {**self.state, **message["state"]}
            return
        news = message["content"]
        if news.get("answers", "look") != "look":
            self.answers.append(news["answers"])
        if "since" in news:
            if news["since"] != self._serial:
                self._look()
                return
            scene = applied(news["frame"].get("scene", 0), [self.frame["scene"]])
            self.frame = {**self.frame, **news["frame"], "scene": scene}
        elif "frame" in news:
            self.frame, self.art = news["frame"], news["art"]
        self._serial = news.get("serial", self._serial)
