"""Phones for tests: one that sits at a page with no socket, and one that joins a real room on loopback."""

import asyncio
import json
import time
from contextlib import contextmanager
from itertools import count

from websocket import create_connection

from sheepwidgets.room.classroom import Classroom
from sheepwidgets.scene.page import PageFeed

_IDS = count(time.time_ns())
"""A room does nothing twice for one id, even on another socket."""


def applied(change, siblings):
    """As js/src/feed.ts does."""
    if isinstance(change, int):
        return siblings[change]
    if isinstance(change, str) or isinstance(change[0], str):
        return change
    place, attributes, *children = change
    tag, before, *old = siblings[place]
    return [tag, before if attributes == 0 else attributes, *(applied(child, old) for child in children)]


def elements(scene):
    if not isinstance(scene, str):
        yield scene
        for child in scene[2:]:
            yield from elements(child)


def words(scene):
    return scene if isinstance(scene, str) else " ".join(map(words, scene[2:]))


class Phone:
    """Keeps each block's frame as the page does. `heard` has every byte that it was sent."""

    def __init__(self):
        self.blocks, self.frames, self.about, self.heard = [], {}, {}, []
        self.answers = {}

    def hear(self, text):
        self.heard.append(text)
        news = json.loads(text)
        if "blocks" in news:
            self.blocks, self.about = news["blocks"], news["about"]
        if "since" in news:
            old = self.frames[news["to"]]
            scene = (
                applied(news["frame"]["scene"], [old["scene"]]) if "scene" in news["frame"] else old["scene"]
            )
            self.frames[news["to"]] = old | news["frame"] | {"scene": scene}
        elif "frame" in news:
            self.frames[news["to"]] = news["frame"]
        if "answers" in news:
            self.answers[news["answers"]] = news
        return news

    def block(self, kind):
        """Such as "seats". In a class that is split, its name goes on to say which table it is."""
        return next((name for name in self.blocks if name.partition("-")[0] == kind), None)

    def text(self, block=None):
        names = [block] if block else [name for name in self.blocks if name in self.frames]
        return " ".join(words(self.frames[name]["scene"]) for name in names)

    def having(self, block, attribute):
        """The attributes of each element that has this one, such as "data-move"."""
        return [each[1] for each in elements(self.frames[block]["scene"]) if attribute in each[1]]

    def message(self, block, act, value=""):
        revision = self.frames.get(block, {}).get("revision")
        return {"to": block, "id": str(next(_IDS)), "act": act, "value": value, "revision": revision}


class Seated(Phone):
    def __init__(self, page):
        super().__init__()
        self.feed = PageFeed(page, lambda news: self.hear(json.dumps(news, ensure_ascii=False)))

    def send(self, block, act, value=""):
        self.feed.receive(message := self.message(block, act, value))
        return self.answers[message["id"]]


class Connected(Phone):
    """`hello` is token=, or code= and name=."""

    def __init__(self, address, **hello):
        super().__init__()
        self.socket = create_connection(
            address.replace("http", "ws", 1) + "/socket", timeout=20, origin=address
        )
        self.socket.send(json.dumps(hello))
        self.greeting = self.hear(self.socket.recv())
        if "welcome" in self.greeting:
            self.until(lambda: self.blocks and set(self.blocks) <= set(self.frames))

    def until(self, is_done):
        while not is_done():
            self.hear(self.socket.recv())

    def send(self, block, act, value=""):
        self.socket.send(json.dumps(message := self.message(block, act, value)))
        self.until(lambda: message["id"] in self.answers)
        return self.answers[message["id"]]

    def close(self):
        self.socket.close()


class Quiet(Classroom):
    """A room with no server and no thread. Nothing that was put off happens until `settle`."""

    def __init__(self, folder, lang="en"):
        super().__init__(folder, lang, asyncio.new_event_loop())

    def join(self, name):
        pupil, _ = self.register.admit(name)
        self.present.add(pupil.id)
        self.changed()
        return pupil

    def soon(self, work, seconds=0):
        super().soon(work, 0)

    def settle(self, is_done=None):
        deadline = time.monotonic() + 20
        while True:
            self._loop.run_until_complete(asyncio.sleep(0.001))
            if is_done() if is_done else not self._waiting:
                return
            assert time.monotonic() < deadline


@contextmanager
def quiet_room(folder, lang="en"):
    room = Quiet(folder, lang)
    try:
        yield room
    finally:
        room.close()
        room._loop.close()
