"""A real room on loopback, around an activity that only counts taps."""

import json
from contextlib import contextmanager, suppress
from pathlib import Path

from websocket import WebSocketConnectionClosedException

from sheepwidgets.room.server import open_room
from sheepwidgets.room.serving.network import Place
from sheepwidgets.room.serving.plan import Plan
from sheepwidgets.scene import el
from sheepwidgets.scene.page import FixedPage
from sheepwidgets.scene.screen import Preferences, Screen
from tests.room.phones import Connected


class Counter(Screen):
    def __init__(self, file):
        super().__init__(Preferences())
        self.file, self.note = file, ""

    def title(self):
        return "Taps"

    def scene(self):
        return el("p", f"{len(self.file.read_text()) if self.file.exists() else 0} taps", self.note)

    def do_tap(self, message):
        with self.file.open("a") as file:
            file.write("x")


class Counting:
    def __init__(self, classroom):
        self.classroom, self.pages = classroom, {}

    def title(self):
        return "Taps"

    def page_of(self, pupil):
        return self.pages.setdefault(pupil.id, FixedPage({"taps": Counter(self.classroom.folder / pupil.id)}))

    def teachers_page(self):
        return FixedPage({"key": Counter(self.classroom.folder / "key")})

    def projectors_page(self):
        return FixedPage({})

    def remove(self, pupil):
        self.pages.pop(pupil.id, None)

    def close(self):
        self.pages.clear()


class Opened:
    def __init__(self, server):
        self.server, self.classroom, self.phones = server, server.classroom, []
        self.port, self.code = self.classroom.register.port, self.classroom.code
        self.address = f"http://127.0.0.1:{self.port}"

    def connect(self, **hello):
        self.phones.append(phone := Connected(self.address, **hello))
        return phone

    def join(self, name="Pupil 1", **more):
        return self.connect(code=self.code, name=name, **more)

    def pupil(self, name):
        return next(each for each in self.classroom.register.everyone() if each.name == name)

    def faults(self):
        log = self.server.folder / "faults.log"
        return log.read_text() if log.exists() else ""

    def close(self):
        self.server.close()
        for phone in self.phones:
            phone.socket.shutdown()


@contextmanager
def counting_room(**place):
    room = Opened(open_room(Path("room").resolve(), Place("127.0.0.1", **place), Plan(Counting, "en")))
    try:
        yield room
    finally:
        room.close()


def last_words(phone):
    """Reads until the room hangs up, and gives why, if it said. A room that does not is a timeout."""
    why = None
    with suppress(ConnectionError, WebSocketConnectionClosedException):
        while text := phone.socket.recv():
            why = json.loads(text).get("why", why)
    return why
